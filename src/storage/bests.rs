//! `bests.toml`: the best result in each category.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::folder::{Folder, from_a_newer_release, read_if_there};
use crate::console::Profile;
use crate::games::Feat;
use crate::headless::{Error, files};

const FILE_NAME: &str = "bests.toml";
const FORMAT: u32 = 1;

type Bests = BTreeMap<String, Feat>;

#[derive(Deserialize)]
struct Version {
    format: u32,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct BestsFile {
    format: u32,
    scores: BTreeMap<String, u64>,
    ticks: BTreeMap<String, u32>,
}

pub fn load(folder: &Folder) -> Result<Bests, Error> {
    let path = &folder.places.data.join(FILE_NAME);
    let Some(bytes) = read_if_there(path)? else {
        return Ok(Bests::new());
    };
    let file = match toml::from_slice(&bytes) {
        Ok(Version { format }) if format > FORMAT => {
            return Err(from_a_newer_release(path));
        }
        version => version.and_then(|_| toml::from_slice::<BestsFile>(&bytes)),
    };
    let file = match file {
        Ok(file) => file,
        Err(error) => {
            return folder
                .set_aside(path, error.message())
                .map(|()| Bests::new());
        }
    };
    let scores = file
        .scores
        .into_iter()
        .map(|(name, n)| (name, Feat::Score(n)));
    let ticks = file
        .ticks
        .into_iter()
        .map(|(name, n)| (name, Feat::Ticks(n)));
    Ok(scores.chain(ticks).collect())
}

/// Merges with what is on the disk, where another running copy may have put its own.
pub fn save(folder: &Folder, ours: Bests) -> Result<(), Error> {
    let mut merged = Profile::default();
    for (category, feat) in load(folder)?.into_iter().chain(ours) {
        merged.offer_best(category, feat);
    }
    let mut file = BestsFile {
        format: FORMAT,
        ..BestsFile::default()
    };
    for (category, feat) in merged.bests {
        match feat {
            Feat::Score(score) => drop(file.scores.insert(category, score)),
            Feat::Ticks(ticks) => drop(file.ticks.insert(category, ticks)),
        }
    }
    let path = &folder.places.data.join(FILE_NAME);
    files::write(
        path,
        toml::to_string(&file).map_err(Error::cannot("write", path))?,
    )
}
