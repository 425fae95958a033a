//! Replays under a heading: a first line, which a script takes for a comment, that lets a list
//! show the game without playing it.

use std::fmt::Display;

use jiff::civil::Date;

use super::Store;
use super::shelf::{Shelf, from_a_newer_release};
use crate::engine::{number_in, text_of};
use crate::games::GameResult;

const FORMAT: u32 = 1;

/// Why a file could not be read.
pub enum Fault {
    Wrecked {
        name: String,
        cause: String,
    },
    /// The file may be sound, and must stay where it is.
    Unusable(String),
}

impl Fault {
    pub(super) fn wrecked(name: &str) -> impl Fn(String) -> Self {
        move |cause| Self::Wrecked {
            name: name.to_owned(),
            cause,
        }
    }

    /// Tells the player, and sets the file aside if it is wrecked.
    pub(super) fn settle(self, shelf: &mut Shelf<impl Store>) {
        shelf.load_or_default(|shelf| match self {
            Self::Wrecked { name, cause } => shelf.set_aside(&name, cause),
            Self::Unusable(error) => Err(error),
        });
    }
}

pub fn file(heading: &str, words: impl Display, replay: &[u8]) -> Vec<u8> {
    [format!("{heading} {FORMAT} {words}\n").as_bytes(), replay].concat()
}

/// The words after the heading and its format, and the replay.
pub fn read<const N: usize>(
    store: &impl Store,
    name: &str,
    heading: &str,
) -> Result<([String; N], String), Fault> {
    let bytes = (store.read(name).map_err(Fault::Unusable)?).unwrap_or_default();
    let text = text_of(&bytes);
    let (line, replay) = text.trim_start().split_once('\n').unwrap_or_default();
    let mut words = line.strip_prefix(heading).unwrap_or("").split_whitespace();
    if words.next().and_then(|word| word.parse().ok()) > Some(FORMAT) {
        return Err(Fault::Unusable(from_a_newer_release(store, name)));
    }
    let words = Vec::from_iter(words.map(str::to_owned)).try_into();
    (words.map(|words| (words, replay.to_owned())))
        .map_err(|_| Fault::wrecked(name)(format!("its first line is not a `{heading}` line")))
}

pub fn date(word: &str) -> Result<Date, String> {
    word.parse().map_err(|_| format!("`{word}` is not a date"))
}

pub fn result(unit: &str, number: &str) -> Result<GameResult, String> {
    match unit {
        "ticks" => number_in(unit, number, 0..=u32::MAX).map(GameResult::Ticks),
        "score" => number_in(unit, number, 0..=u64::MAX).map(GameResult::Score),
        _ => Err(format!("a result is in `score` or `ticks`, not `{unit}`")),
    }
}
