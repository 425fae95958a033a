//! `saves/SLOT.play`: unfinished games and quick saves, as replays that grow.
//!
//! A save adds only the new inputs, and then a seal: the `end` line, as a comment. Loading stops at
//! the last whole seal, so a write that was cut short costs only itself. Any other change, such as
//! a rewind, replaces the file in one step.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::folder::{Folder, from_a_newer_release, replays_in};
use crate::headless::{Error, files};
use crate::playthrough::Playthrough;
use crate::script::{MOST_FILE_BYTES, MOST_TICKS, Recording, ScriptError};

const SUBFOLDER: &str = "saves";
const SEAL_START: &str = "\n# end ";
/// Only the last write can be torn, but it may have left a seal that looks whole.
const SEALS_TRIED: usize = 2;

#[derive(Default)]
pub struct Saves {
    written: BTreeMap<String, Written>,
    /// The slots whose files we could not use, and must not replace.
    off_limits: BTreeSet<String>,
}

/// What we last left in a slot's file.
struct Written {
    header: String,
    recording: Recording,
    seal: String,
    bytes: usize,
}

impl Saves {
    pub fn load(&mut self, folder: &Folder) -> BTreeMap<String, Playthrough> {
        let mut games = BTreeMap::new();
        for (slot, path) in replays_in(&folder.places.data.join(SUBFOLDER)) {
            let bytes = fs::read(&path).map_err(Error::cannot("read", &path));
            let loaded = bytes.and_then(|bytes| match resume(&String::from_utf8_lossy(&bytes)) {
                Ok(game) => Ok(Some(game)),
                Err(error) if error.is_from_a_newer_release() => Err(from_a_newer_release(&path)),
                Err(error) => folder
                    .set_aside(&path, format_args!("line {error}"))
                    .map(|()| None),
            });
            match loaded {
                Ok(game) => games.extend(game.map(|game| (slot, game))),
                Err(error) => {
                    folder.go_on_without(&error);
                    self.off_limits.insert(slot);
                }
            }
        }
        games
    }

    pub fn save(
        &mut self,
        folder: &Folder,
        slot: String,
        game: Option<&Playthrough>,
    ) -> Result<(), Error> {
        if self.off_limits.contains(&slot) {
            return Ok(());
        }
        let path = &folder
            .places
            .data
            .join(SUBFOLDER)
            .join(format!("{slot}.play"));
        let before = self.written.remove(&slot);
        let Some(game) = game else {
            return match fs::remove_file(path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
                other => other.map_err(Error::cannot("delete", path)),
            };
        };

        let replay = game.replay();
        let (header, seal) = (
            replay.header().to_string(),
            format!("# end {}\n", replay.ending),
        );
        let start = before.filter(|before| before.leads_to(&header, game) && before.is_in(path));
        let (kept, text) = match &start {
            Some(start) if start.seal == seal => (start.bytes, String::new()),
            Some(start) => (
                start.bytes,
                format!("{}{seal}", replay.inputs_from(start.recording.ticks())),
            ),
            None => (0, format!("{header}{}{seal}", replay.inputs_from(0))),
        };
        let bytes = kept + text.len();
        if bytes > MOST_FILE_BYTES || replay.ending.ticks > MOST_TICKS {
            return Err(Error::cannot("write", path)(
                "the game is too long; its last save stands",
            ));
        }
        match start {
            Some(_) => append(path, &text).map_err(Error::cannot("write", path))?,
            None => files::write_with_folders(path, &text)?,
        }
        let recording = game.recording().clone();
        self.written.insert(
            slot,
            Written {
                header,
                recording,
                seal,
                bytes,
            },
        );
        Ok(())
    }
}

impl Written {
    fn leads_to(&self, header: &str, game: &Playthrough) -> bool {
        let mut beginning = game.recording().clone();
        beginning.truncate(self.recording.ticks());
        self.header == header && beginning == self.recording
    }

    /// Another running copy may have put its own game there.
    fn is_in(&self, path: &Path) -> bool {
        let tail = File::open(path).and_then(|mut file| {
            let mut tail = Vec::new();
            file.seek(SeekFrom::Start((self.bytes - self.seal.len()) as u64))?;
            file.read_to_end(&mut tail).map(|_| tail)
        });
        tail.is_ok_and(|tail| tail == self.seal.as_bytes())
    }
}

fn append(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::options().append(true).open(path)?;
    file.write_all(text.as_bytes())?;
    file.sync_data()
}

fn resume(text: &str) -> Result<Playthrough, ScriptError> {
    let seals = text.rmatch_indices(SEAL_START).filter_map(|(at, _)| {
        let (ending, _) = text[at + SEAL_START.len()..].split_once('\n')?;
        Some(format!("{}\nend {ending}", &text[..at]))
    });
    let mut attempts = seals
        .take(SEALS_TRIED)
        .map(|text| Playthrough::from_replay(text.as_bytes()));
    // Without a seal it may be a whole replay, or from a newer release, and the parser will say.
    let first = attempts
        .next()
        .unwrap_or_else(|| Playthrough::from_replay(text.as_bytes()));
    first.or_else(|error| attempts.find_map(Result::ok).ok_or(error))
}
