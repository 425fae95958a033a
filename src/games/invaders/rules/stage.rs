//! Reading the `start` lines of a script.

use super::rack::{COLUMNS, Places, ROWS, place};
use super::shields::Shields;
use crate::engine::choose;

pub fn aliens(text: &str) -> Result<Places, String> {
    let rows: Vec<&str> = text.split('/').collect();
    if rows.len() != ROWS {
        return Err(format!("a rack has {ROWS} rows, not {}", rows.len()));
    }
    let mut living = 0;
    for (row, marks) in rows.into_iter().enumerate() {
        if marks.len() != COLUMNS || marks.contains(|mark| mark != '#' && mark != '.') {
            return Err(format!("the row `{marks}` is not {COLUMNS} of `#` or `.`"));
        }
        for (column, _) in marks.match_indices('#') {
            living |= 1 << place(row, column);
        }
    }
    match living {
        0 => Err("a rack needs at least one alien".to_owned()),
        _ => Ok(living),
    }
}

pub fn shields(word: &str) -> Result<Shields, String> {
    choose("kind of shields", word, ["none"], |name| *name).map(|_| Shields::NONE)
}
