//! What the player's files mean, written once for every kind of [`Store`].
//!
//! A file that is damaged is set aside. One from a newer release, or of a game that the catalogue
//! lacks, is left as it is.

mod bests;
#[cfg(test)]
mod career_tests;
#[cfg(test)]
mod compat;
mod headed;
mod kept;
mod memory;
mod saves;
pub mod scores;
pub mod settings;
mod shelf;
mod store;
#[cfg(test)]
mod tests;
mod toml_lines;
mod versioned;

pub use memory::Memory;
pub use store::{Reading, Store};

use crate::console::career::Career;
use crate::console::ledger::Ledger;
use crate::console::{Censor, Change, Policy, Profile, Right};
use crate::games::Catalog;
use saves::Saves;
use shelf::Shelf;

const CAREER: &str = "career.toml";
const LEDGER: &str = "ledger.toml";
const LAST_PLAYED: &str = "last-played.toml";

/// Changes nothing and takes no lock, so a kiosk may be running. `None` if there is no ledger.
pub fn read_ledger(store: &impl Store) -> Result<Option<Ledger>, String> {
    let damaged = |cause| format!("{} is damaged: {cause}", store.locate(LEDGER));
    let contents = versioned::read(store, LEDGER)?;
    contents.map(|ledger| ledger.map_err(damaged)).transpose()
}

#[derive(Clone)]
pub struct Storage<S> {
    pub shelf: Shelf<S>,
    saves: Saves,
    /// False if the ledger could not be read. Ours would then wipe out its takings.
    has_the_ledger: bool,
    censor: Censor,
    /// Oldest first.
    unwritten: Vec<Change>,
}

impl<S: Store> Storage<S> {
    /// Reads the profile, less what the policy has no use for.
    pub fn open(store: S, catalog: Catalog, policy: &Policy) -> (Self, Profile) {
        // Another copy may be in the middle of a save. Where there can be no lock, nobody is writing.
        let _lock = store.lock();
        let (mut shelf, mut saves) = (Shelf::new(store, catalog), Saves::default());
        let mut profile = Profile::default();
        profile.bests = shelf.load_or_default(bests::load);
        let ledger = shelf.load_or_default(|shelf| versioned::load(shelf, LEDGER).map(Some));
        let has_the_ledger = ledger.is_some();
        profile.ledger = ledger.unwrap_or_default();
        if policy.allows(Right::Settings) {
            profile.settings = shelf.load_or_default(settings::load);
        }
        if policy.allows(Right::Saves) {
            profile.saves = saves.load(&mut shelf);
            profile.last_played =
                shelf.load_or_default(|shelf| versioned::load(shelf, LAST_PLAYED));
        }
        if policy.allows(Right::Career) {
            profile.career = shelf.load_or_default(|shelf| versioned::load(shelf, CAREER));
        }
        if policy.allows(Right::Replays) {
            profile.kept = kept::load(&mut shelf);
        }
        scores::load_into(&mut profile, &mut shelf, &policy.censor);
        let storage = Self {
            shelf,
            saves,
            has_the_ledger,
            censor: policy.censor.clone(),
            unwritten: Vec::new(),
        };
        (storage, profile)
    }

    /// Does the slow work that [`open`](Self::open) left, which the first save would otherwise do.
    #[cfg(feature = "window")]
    pub fn prove_long_saves(&mut self) {
        // Other copies need not wait for the slow part.
        if !self.saves.are_all_sound() {
            let _lock = self.shelf.store.lock();
            self.saves.prove(&mut self.shelf);
        }
    }

    pub fn apply(&mut self, change: Change) {
        self.queue(change);
        self.flush();
    }

    pub fn queue(&mut self, change: Change) {
        self.unwritten.retain(|older| !change.outdates(older));
        self.unwritten.push(change);
    }

    /// Writes what is queued, and keeps what fails for the next time. Returns whether all is written.
    pub fn flush(&mut self) -> bool {
        if self.unwritten.is_empty() {
            return true;
        }
        let lock = self.shelf.store.lock();
        for change in std::mem::take(&mut self.unwritten) {
            let written = (lock.as_ref().map_err(String::clone)).and_then(|_| self.write(&change));
            // A later try at clearing would take the scores that were made since.
            if written.is_err_and(|error| self.shelf.note_failure(&error))
                && !matches!(change, Change::ClearScores(_))
            {
                self.unwritten.push(change);
            }
        }
        self.shelf.has_warned &= !self.unwritten.is_empty();
        self.unwritten.is_empty()
    }

    fn write(&mut self, change: &Change) -> Result<(), String> {
        let shelf = &mut self.shelf;
        match change {
            Change::Setting(setting, value) => settings::save(shelf, *setting, value),
            Change::Bests(ours) => bests::save(shelf, ours.clone()),
            Change::Entry(category, entry) => {
                scores::save(&mut shelf.store, category, entry.clone(), &self.censor)
            }
            Change::Career(news) => versioned::update(shelf, CAREER, |mut career: Career| {
                career.add(news);
                career
            }),
            Change::Kept(name, replay) => kept::save(&mut shelf.store, name, replay.as_deref()),
            Change::Save(slot, game) => self.saves.save(shelf, slot, game.as_deref()),
            Change::Ledger(_) if !self.has_the_ledger => Ok(()),
            Change::Ledger(ledger) => versioned::update(shelf, LEDGER, |_| ledger.clone()),
            Change::LastPlayed(played) => versioned::update(shelf, LAST_PLAYED, |_| played.clone()),
            Change::ClearScores(today) => scores::clear(shelf, *today),
            Change::RemoveScore(removal) => scores::remove(shelf, removal),
            Change::Censor(censor) => {
                self.censor = censor.clone();
                Ok(())
            }
        }
    }

    /// What the player should know.
    pub fn take_messages(&mut self) -> Vec<String> {
        std::mem::take(&mut self.shelf.messages)
    }
}
