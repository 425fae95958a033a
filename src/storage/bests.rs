//! `bests.toml`: the best result in each category.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::shelf::Shelf;
use super::{Store, versioned};
use crate::console::Profile;
use crate::games::{GameResult, Strength};

pub const FILE_NAME: &str = "bests.toml";

type Bests = BTreeMap<String, GameResult>;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct BestsFile {
    scores: BTreeMap<String, u64>,
    ticks: BTreeMap<String, u32>,
    /// The strongest computer that has been beaten.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    strengths: BTreeMap<String, u8>,
}

impl BestsFile {
    fn of(bests: Bests) -> Self {
        let mut file = Self::default();
        for (category, result) in bests {
            match result {
                GameResult::Score(score) => file.scores.extend([(category, score)]),
                GameResult::Ticks(ticks) => file.ticks.extend([(category, ticks)]),
                GameResult::Beat(strength) => {
                    file.strengths.extend([(category, strength.number())])
                }
            }
        }
        file
    }

    fn into_bests(self) -> Bests {
        let scores = (self.scores.into_iter()).map(|(name, n)| (name, GameResult::Score(n)));
        let ticks = (self.ticks.into_iter()).map(|(name, n)| (name, GameResult::Ticks(n)));
        let beat = |(name, n)| Some((name, GameResult::Beat(Strength::new(n)?)));
        scores
            .chain(ticks)
            .chain(self.strengths.into_iter().filter_map(beat))
            .collect()
    }
}

pub fn load(shelf: &mut Shelf<impl Store>) -> Result<Bests, String> {
    versioned::load(shelf, FILE_NAME).map(BestsFile::into_bests)
}

/// Merges with what is on the disk, where another running copy may have put its own.
pub fn save(shelf: &mut Shelf<impl Store>, ours: Bests) -> Result<(), String> {
    versioned::update(shelf, FILE_NAME, |theirs: BestsFile| {
        let mut merged = Profile::default();
        for (category, result) in theirs.into_bests().into_iter().chain(ours) {
            merged.offer_best(&category, result);
        }
        BestsFile::of(merged.bests)
    })
}

/// Even by a worse one, or by none.
pub fn replace(
    shelf: &mut Shelf<impl Store>,
    category: &str,
    best: Option<GameResult>,
) -> Result<(), String> {
    versioned::update(shelf, FILE_NAME, |file: BestsFile| {
        let mut bests = file.into_bests();
        bests.remove(category);
        bests.extend(best.map(|best| (category.to_owned(), best)));
        BestsFile::of(bests)
    })
}

/// Forgets those of the catalogue's games.
pub fn clear(shelf: &mut Shelf<impl Store>) -> Result<(), String> {
    let catalog = shelf.catalog;
    versioned::update(shelf, FILE_NAME, |mut file: BestsFile| {
        file.scores.retain(|name, _| !Profile::is_of(catalog, name));
        file.ticks.retain(|name, _| !Profile::is_of(catalog, name));
        file.strengths
            .retain(|name, _| !Profile::is_of(catalog, name));
        file
    })
}
