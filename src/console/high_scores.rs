//! The top ten of each category. Every entry carries the replay that proves it.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;

use super::censor::Censor;
use super::initials::Initials;
use crate::games::{Cartridge, Catalog, GameResult, Unranked};
use crate::playthrough::Playthrough;

pub const TABLE_LENGTH: usize = 10;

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
pub struct HighScores {
    tables: BTreeMap<String, Vec<Entry>>,
    censor: Censor,
    /// What the censor keeps out of the tables, each with its category.
    hidden: Vec<(String, Entry)>,
}

impl HighScores {
    pub fn under(censor: Censor) -> Self {
        Self {
            censor,
            ..Self::default()
        }
    }

    pub fn censor(&self) -> &Censor {
        &self.censor
    }

    pub fn hidden(&self) -> &[(String, Entry)] {
        &self.hidden
    }

    /// Hides what the new censor blocks, and brings back what only the old one did.
    pub fn set_censor(&mut self, censor: Censor) {
        let old = std::mem::replace(self, Self::under(censor));
        for (category, table) in old.tables {
            for entry in table {
                self.insert(&category, entry);
            }
        }
        for (category, entry) in old.hidden {
            self.insert(&category, entry);
        }
    }

    pub fn remove(&mut self, category: &str, seed: u64) {
        if let Some(table) = self.tables.get_mut(category) {
            table.retain(|entry| entry.seed != seed);
        }
    }

    /// The best first; of equals, the earlier.
    pub fn table(&self, category: &str) -> &[Entry] {
        self.tables.get(category).map_or(&[], Vec::as_slice)
    }

    pub fn tables(&self) -> impl Iterator<Item = (&str, &[Entry])> {
        (self.tables.iter()).map(|(category, table)| (category.as_str(), table.as_slice()))
    }

    /// The best of each day's challenge, the latest day first.
    pub fn days(&self, game: &Cartridge) -> impl Iterator<Item = &Entry> {
        let prefix = format!("{}-daily-", game.id);
        let days =
            (self.tables.iter().rev()).filter(move |(category, _)| category.starts_with(&prefix));
        days.flat_map(|(_, table)| table)
    }

    pub fn place_of(&self, category: &str, seed: u64) -> Option<usize> {
        self.table(category)
            .iter()
            .position(|entry| entry.seed == seed)
    }

    /// Returns the entry that falls off the table's end, which may be this one.
    pub fn insert(&mut self, category: &str, entry: Entry) -> Option<Entry> {
        if self.censor.hides(entry.initials) {
            self.hidden.push((category.to_owned(), entry));
            return None;
        }
        let own = self.place_of(category, entry.seed);
        let table = self.tables.entry(category.to_owned()).or_default();
        match own {
            Some(place) if table[place].result == entry.result => table[place] = entry,
            Some(place) if !entry.result.beats(Some(table[place].result)) => {}
            _ => {
                table.retain(|other| other.seed != entry.seed);
                let place = table.partition_point(|other| !entry.result.beats(Some(other.result)));
                table.insert(place, entry);
            }
        }
        if table.len() > TABLE_LENGTH {
            table.pop()
        } else {
            None
        }
    }
}
