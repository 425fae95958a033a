//! `bests.toml`: the best result in each category.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::versioned;
use crate::console::Profile;
use crate::games::Feat;
use crate::headless::Error;

pub const FILE_NAME: &str = "bests.toml";

type Bests = BTreeMap<String, Feat>;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct BestsFile {
    scores: BTreeMap<String, u64>,
    ticks: BTreeMap<String, u32>,
}

impl BestsFile {
    fn into_bests(self) -> Bests {
        let scores = (self.scores.into_iter()).map(|(name, n)| (name, Feat::Score(n)));
        let ticks = (self.ticks.into_iter()).map(|(name, n)| (name, Feat::Ticks(n)));
        scores.chain(ticks).collect()
    }
}

pub fn load(folder: &Folder) -> Result<Bests, Error> {
    versioned::load(folder, &folder.places.data.join(FILE_NAME)).map(BestsFile::into_bests)
}

/// Merges with what is on the disk, where another running copy may have put its own.
pub fn save(folder: &Folder, ours: Bests) -> Result<(), Error> {
    versioned::update(
        folder,
        &folder.places.data.join(FILE_NAME),
        |theirs: BestsFile| {
            let (mut merged, mut file) = (Profile::default(), BestsFile::default());
            for (category, feat) in theirs.into_bests().into_iter().chain(ours) {
                merged.offer_best(&category, feat);
            }
            for (category, feat) in merged.bests {
                match feat {
                    Feat::Score(score) => drop(file.scores.insert(category, score)),
                    Feat::Ticks(ticks) => drop(file.ticks.insert(category, ticks)),
                }
            }
            file
        },
    )
}
