//! An `expect` or `end` line that failed, and the grids that show where two boards differ.

use std::fmt::{self, Display};

use serde_json::Value;

use super::playback::Playback;
use crate::script::{Expectation, Probe};

/// In characters. A larger grid is no help, and one line of a script could ask for gigabytes of it.
const LONGEST_GRID_SIDE: usize = 500;

/// It displays as its message, with grids below if the value is a board.
pub struct Failure<'a> {
    /// As `FILE:LINE: cause`.
    pub message: String,
    pub line: u32,
    pub probe: &'a Probe,
    /// The run, at that line.
    pub playback: &'a Playback,
}

impl Display for Failure<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)?;
        if let Probe::Expect(expectation) = self.probe
            && let Some(wanted) = expectation.wanted()
            && let fields = self.playback.fields()
            && let Some(found) = fields.iter().find(|field| field.name == expectation.field)
            && let Some(grids) = grids(wanted, &found.value)
        {
            grids.iter().try_for_each(|line| write!(f, "\n  {line}"))?;
        }
        Ok(())
    }
}

/// Rows of cells, from the top.
type Grid = Vec<Vec<String>>;

/// The lines of a table with the expected board, the one found, and an `x` for each cell that
/// differs. There is none unless both are boards of a readable size, and differ.
fn grids(expected: &str, found: &Value) -> Option<Vec<String>> {
    let has_numbers = found.as_array()?.first().is_some_and(Value::is_array);
    let expected = match serde_json::from_str(expected) {
        Ok(json @ Value::Array(_)) => grid_of(&json)?,
        Ok(_) => return None,
        Err(_) => parse(expected, has_numbers),
    };
    let mut sides = [expected, grid_of(found)?];
    let height = sides.iter().map(Vec::len).max()?;
    let width = sides.iter().flatten().map(Vec::len).max()?;
    let cells = sides.iter().flatten().flatten();
    let cell_width = cells.fold(1, |widest, cell| cell.chars().count().max(widest));
    if height.max(width * cell_width) > LONGEST_GRID_SIDE {
        return None;
    }
    for grid in &mut sides {
        // A board of letters stands on its floor, and its empty sky is left out.
        let sky = vec![if has_numbers { "" } else { "." }.to_owned(); width];
        let place = if has_numbers { grid.len() } else { 0 };
        grid.splice(place..place, vec![sky; height - grid.len()]);
        grid.iter_mut()
            .for_each(|row| row.resize(width, String::new()));
    }
    let [expected, found] = sides;
    let mark = |(a, b): (&String, &String)| if a.eq_ignore_ascii_case(b) { "." } else { "x" };
    let marks: Grid = (expected.iter().zip(&found))
        .map(|(a, b)| a.iter().zip(b).map(mark).map(str::to_owned).collect())
        .collect();
    let differs = marks.iter().flatten().any(|mark| mark == "x");
    let titled = [("expected", expected), ("found", found), ("differs", marks)];
    differs.then(|| side_by_side(&titled, cell_width, if has_numbers { " " } else { "" }))
}

fn grid_of(value: &Value) -> Option<Grid> {
    let Some(first) = value.as_array()?.first() else {
        return Some(Vec::new());
    };
    // What is no board is spelled as JSON.
    let text = Expectation::spell(value);
    (!text.starts_with('[')).then(|| parse(&text, first.is_array()))
}

fn parse(board: &str, has_numbers: bool) -> Grid {
    let cells = |row: &str| match has_numbers {
        true => row.split(',').map(str::to_owned).collect(),
        false => row.chars().map(String::from).collect(),
    };
    board.split('/').map(cells).collect()
}

/// The grids have one size.
fn side_by_side(grids: &[(&str, Grid)], cell_width: usize, gap: &str) -> Vec<String> {
    let spell = |row: &Vec<String>| {
        let cells: Vec<_> = row
            .iter()
            .map(|cell| format!("{cell:>cell_width$}"))
            .collect();
        cells.join(gap)
    };
    let mut lines = vec![String::new(); grids[0].1.len() + 1];
    for (title, grid) in grids {
        let column: Vec<_> = [title.to_string()]
            .into_iter()
            .chain(grid.iter().map(spell))
            .collect();
        let width = column
            .iter()
            .map(|text| text.chars().count())
            .max()
            .unwrap_or(0);
        for (line, text) in lines.iter_mut().zip(column) {
            *line += &format!("{text:<width$}   ");
        }
    }
    lines
        .iter()
        .map(|line| line.trim_end().to_owned())
        .collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn boards_of_letters_stand_on_one_floor() {
        let lines = [
            "expected   found   differs",
            ".t.        ...     .x.",
            "ttt        TT#     ..x",
        ];
        assert_eq!(grids(".t./ttt", &json!(["TT#"])).unwrap(), lines);
        assert_eq!(grids("#.", &json!([])).unwrap()[1], "#.         ..      x.");
    }

    #[test]
    fn numbers_stand_in_columns_however_the_board_is_spelled() {
        let lines = [
            "expected   found     differs",
            "  2 128      2  64     .   x",
            "  0   4      0   4     .   .",
        ];
        for spelling in ["2,128/0,4", "[[2,128],[0,4]]"] {
            assert_eq!(grids(spelling, &json!([[2, 64], [0, 4]])).unwrap(), lines);
        }
    }

    #[test]
    fn a_cell_that_one_board_lacks_differs() {
        let lines = grids("1,2,3", &json!([[1, 2], [3, 4]])).unwrap();
        assert_eq!(
            lines[1..],
            ["1 2 3      1 2     . . x", "           3 4     x x ."]
        );
    }

    #[test]
    fn a_board_that_is_too_large_to_read_gets_no_grids() {
        let wide = "1".repeat(300) + &",".repeat(300);
        let high = "1,2/".repeat(1000);
        for board in [wide, high] {
            assert_eq!(grids(&board, &json!([[1, 2], [3, 4]])), None);
        }
    }

    #[test]
    fn other_values_get_no_grids() {
        assert_eq!(grids("3", &json!(4)), None);
        assert_eq!(grids("null", &json!(["#."])), None);
        assert_eq!(grids("[1,2,3,4]", &json!([1, 2, 3, 5])), None);
        assert_eq!(grids("1,2/3,4", &json!([[1, 2], [3, 4], [5, 6]])), None);
    }
}
