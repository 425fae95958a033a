//! `saves/SLOT.play`: unfinished games and quick saves, as replays that grow.
//!
//! A save adds only the new inputs, and then a seal: the `end` line, as a comment. Loading stops at
//! the last whole seal, so a write that was cut short costs only itself. Any other change, such as
//! a rewind, replaces the file in one step.

use std::collections::{BTreeMap, BTreeSet};

use super::Store;
use super::shelf::{Shelf, from_a_newer_release};
use crate::console::{Profile, Saved};
use crate::engine::text_of;
use crate::games::Catalog;
use crate::playthrough::Playthrough;
use crate::script::{ErrorKind, MOST_FILE_BYTES, MOST_TICKS, Recording, ScriptError};

const SEAL_START: &str = "\n# end ";
/// Only the last write can be torn, but it may have left a seal that looks whole.
const SEALS_TRIED: usize = 2;
/// A save of up to this size plays back in about a millisecond. The start waits for no longer one.
const SHORT_BYTES: usize = 16 << 10;

#[derive(Clone, Default)]
pub struct Saves {
    written: BTreeMap<String, Written>,
    /// The slots whose files we could not use, and must not replace.
    off_limits: BTreeSet<String>,
    /// The long saves that have yet to prove sound.
    unproven: BTreeMap<String, Saved>,
}

/// What we last left in a slot's file.
#[derive(Clone)]
struct Written {
    header: String,
    recording: Recording,
    seal: String,
    bytes: usize,
}

impl Saves {
    pub fn load(&mut self, shelf: &mut Shelf<impl Store>) -> BTreeMap<String, Saved> {
        let mut games = BTreeMap::new();
        for name in shelf.store.list("saves") {
            let slot = (name.strip_prefix("saves/")).and_then(|rest| rest.strip_suffix(".play"));
            let Some(slot) = slot.filter(|slot| Profile::is_of(shelf.catalog, slot)) else {
                continue;
            };
            let saved = match shelf.store.read_if_longer(&name, SHORT_BYTES) {
                Some(read) => {
                    let catalog = shelf.catalog;
                    let saved = Saved::resumed_by(move || resume(&text_of(&read()?), catalog).ok());
                    self.unproven.insert(slot.to_owned(), saved.clone());
                    Some(saved)
                }
                None => self.load_now(shelf, slot).map(Saved::from),
            };
            games.extend(saved.map(|saved| (slot.to_owned(), saved)));
        }
        games
    }

    fn load_now(&mut self, shelf: &mut Shelf<impl Store>, slot: &str) -> Option<Playthrough> {
        shelf.load_or_default(|shelf| {
            load(shelf, &file_of(slot)).inspect_err(|_| _ = self.off_limits.insert(slot.to_owned()))
        })
    }

    #[cfg(feature = "window")]
    pub fn are_all_sound(&self) -> bool {
        self.unproven.values().all(|saved| saved.game().is_some())
    }

    /// Plays the long saves back. One that fails is dealt with as a short one is at the start.
    pub fn prove(&mut self, shelf: &mut Shelf<impl Store>) {
        for (slot, saved) in std::mem::take(&mut self.unproven) {
            if saved.game().is_none() {
                self.load_now(shelf, &slot);
            }
        }
    }

    pub fn save(
        &mut self,
        shelf: &mut Shelf<impl Store>,
        slot: &str,
        game: Option<&Playthrough>,
    ) -> Result<(), String> {
        self.prove(shelf);
        let store = &mut shelf.store;
        if self.off_limits.contains(slot) {
            return Ok(());
        }
        let (name, before) = (&file_of(slot), self.written.remove(slot));
        let Some(game) = game else {
            return store.remove(name);
        };

        let replay = game.replay();
        let (header, seal) = (
            replay.header().to_string(),
            format!("# end {}\n", replay.ending),
        );
        let start =
            before.filter(|before| before.leads_to(&header, game) && before.is_in(store, name));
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
            let place = store.locate(name);
            return Err(format!(
                "{place}: cannot write: the game is too long; its last save stands"
            ));
        }
        match start {
            Some(_) => store.append(name, text.as_bytes())?,
            None => store.write(name, text.as_bytes())?,
        }
        let recording = game.recording().clone();
        self.written.insert(
            slot.to_owned(),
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
    fn is_in(&self, store: &impl Store, name: &str) -> bool {
        let text = store.read(name).ok().flatten().unwrap_or_default();
        text.len() == self.bytes && text.ends_with(self.seal.as_bytes())
    }
}

fn file_of(slot: &str) -> String {
    format!("saves/{slot}.play")
}

/// `None` if it was wrecked, and has been set aside.
fn load(shelf: &mut Shelf<impl Store>, name: &str) -> Result<Option<Playthrough>, String> {
    let bytes = shelf.store.read(name)?.unwrap_or_default();
    match resume(&text_of(&bytes), shelf.catalog) {
        Ok(game) => Ok(Some(game)),
        Err(error) if error.kind == ErrorKind::Newer => {
            Err(from_a_newer_release(&shelf.store, name))
        }
        Err(error) => shelf
            .set_aside(name, format_args!("line {error}"))
            .map(|()| None),
    }
}

fn resume(text: &str, catalog: Catalog) -> Result<Playthrough, ScriptError> {
    let seals = text.rmatch_indices(SEAL_START).filter_map(|(at, _)| {
        let (ending, _) = text[at + SEAL_START.len()..].split_once('\n')?;
        Some(format!("{}\nend {ending}", &text[..at]))
    });
    let mut attempts = seals
        .take(SEALS_TRIED)
        .map(|text| Playthrough::from_replay(text.as_bytes(), catalog));
    // Without a seal it may be a whole replay, or from a newer release, and the parser will say.
    let first = attempts
        .next()
        .unwrap_or_else(|| Playthrough::from_replay(text.as_bytes(), catalog));
    first.or_else(|error| attempts.find_map(Result::ok).ok_or(error))
}
