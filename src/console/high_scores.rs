//! The top ten of each category. Every entry carries the replay that proves it.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::Arc;

use jiff::civil::Date;

use crate::games::{Cartridge, Catalog, GameResult, Unranked};
use crate::playthrough::Playthrough;

pub const TABLE_LENGTH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Initials(pub [u8; 3]);

impl Initials {
    pub const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
}

impl Default for Initials {
    fn default() -> Self {
        Self(*b"AAA")
    }
}

impl FromStr for Initials {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let letters = <[u8; 3]>::try_from(text.to_ascii_uppercase().as_bytes()).ok();
        let letters = letters.filter(|letters| letters.iter().all(|c| Self::ALPHABET.contains(c)));
        let refusal = || {
            format!(
                "initials are three letters or digits, not `{}`",
                text.escape_debug()
            )
        };
        letters.map(Self).ok_or_else(refusal)
    }
}

impl Display for Initials {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|&c| char::from(c).fmt(f))
    }
}

#[derive(Clone)]
pub struct Entry {
    /// Tells one game from another, so that a game that goes on replaces its own entry.
    pub seed: u64,
    pub result: GameResult,
    pub initials: Initials,
    pub date: Date,
    pub replay: Arc<[u8]>,
}

impl Entry {
    pub fn playthrough(&self, catalog: Catalog) -> Result<Playthrough, String> {
        Playthrough::from_replay(&self.replay, catalog).map_err(|error| format!("line {error}"))
    }

    /// Plays the replay, and sees that it is a ranked game of `category` with this result.
    pub fn verify(&self, category: &str, catalog: Catalog) -> Result<(), String> {
        let game = self.playthrough(catalog)?;
        let result = game
            .result()
            .map_or("nothing".to_owned(), |result| result.to_string());
        if !game.counts() {
            Err(format!(
                "the game is unranked: {}",
                Unranked::listed(&game.setup().unranked)
            ))
        } else if &*game.setup().category() != category {
            Err(format!("the game is one of {}", game.setup().category()))
        } else if game.setup().seed != self.seed {
            Err(format!(
                "the replay's seed is {}, and its file has another name",
                game.setup().seed
            ))
        } else if game.result() != Some(self.result) {
            Err(format!("the replay comes to {result}, not {}", self.result))
        } else {
            Ok(())
        }
    }
}

#[derive(Clone, Default)]
pub struct HighScores(BTreeMap<String, Vec<Entry>>);

impl HighScores {
    /// The best first; of equals, the earlier.
    pub fn table(&self, category: &str) -> &[Entry] {
        self.0.get(category).map_or(&[], Vec::as_slice)
    }

    pub fn tables(&self) -> impl Iterator<Item = (&str, &[Entry])> {
        (self.0.iter()).map(|(category, table)| (category.as_str(), table.as_slice()))
    }

    /// The best of each day's challenge, the latest day first.
    pub fn days(&self, game: &Cartridge) -> impl Iterator<Item = &Entry> {
        let prefix = format!("{}-daily-", game.id);
        let days = (self.0.iter().rev()).filter(move |(category, _)| category.starts_with(&prefix));
        days.flat_map(|(_, table)| table)
    }

    pub fn place_of(&self, category: &str, seed: u64) -> Option<usize> {
        self.table(category)
            .iter()
            .position(|entry| entry.seed == seed)
    }

    /// Returns the entry that falls off the table's end, which may be this one.
    pub fn insert(&mut self, category: &str, entry: Entry) -> Option<Entry> {
        let own = self.place_of(category, entry.seed);
        let table = self.0.entry(category.to_owned()).or_default();
        match own {
            Some(place) if table[place].result == entry.result => table[place] = entry,
            Some(place) if !entry.result.beats(Some(table[place].result)) => {}
            _ => {
                table.retain(|other| other.seed != entry.seed);
                let place = table.partition_point(|other| !entry.result.beats(Some(other.result)));
                table.insert(place, entry);
            }
        }
        (table.len() > TABLE_LENGTH).then(|| table.pop()).flatten()
    }
}
