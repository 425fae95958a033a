//! The player's files. A thread of their own writes them, so that no frame waits for a disk.

mod bests;
mod captures;
#[cfg(test)]
mod compat;
mod folder;
mod saves;
pub mod scores;
mod settings;
#[cfg(test)]
mod soak;
#[cfg(test)]
mod tests;
mod versioned;

pub use folder::Places;

use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

use crate::console::{Change, Profile};
use crate::headless::{Error, Frame};
use crate::playthrough::Playthrough;
use folder::Folder;
use saves::Saves;

const LEDGER: &str = "ledger.toml";

type Job = Box<dyn FnOnce(&mut Writer) + Send>;

/// Whom the files are opened for.
#[derive(Clone, Copy, PartialEq)]
pub enum User {
    Player,
    /// It leaves a player's settings and saves unread.
    Kiosk,
}

pub struct Storage {
    /// `None` only while it is being dropped.
    writer: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
}

struct Writer {
    folder: Folder,
    saves: Saves,
}

impl Storage {
    /// Reads the profile. `notify` gets whatever the player should know, now and later.
    pub fn open(
        places: Places,
        user: User,
        notify: impl Fn(String) + Send + 'static,
    ) -> (Self, Profile) {
        let mut writer = Writer {
            folder: Folder::new(places, Box::new(notify)),
            saves: Saves::default(),
        };
        let profile = writer.load(user);
        let (sender, jobs) = mpsc::channel::<Job>();
        let thread = thread::spawn(move || {
            writer.folder.change(|folder| {
                folder.remove_drafts();
                match user {
                    User::Player => settings::write_defaults_if_missing(folder),
                    User::Kiosk => Ok(()),
                }
            });
            jobs.iter().for_each(|job| job(&mut writer));
        });
        let writer = Some((sender, thread));
        (Self { writer }, profile)
    }

    pub fn apply(&self, change: Change) {
        self.enqueue(|Writer { folder, saves }| match change {
            Change::Setting(setting, value) => {
                folder.change(|f| settings::save(f, setting, &value))
            }
            Change::Bests(ours) => folder.change(|f| bests::save(f, ours)),
            Change::Entry(category, entry) => folder.change(|f| scores::save(f, &category, entry)),
            Change::Save(slot, game) => folder.change(|f| saves.save(f, slot, game.as_deref())),
            Change::Ledger(ledger) => {
                folder.change(|f| versioned::update(f, &f.places.data.join(LEDGER), |_| ledger));
            }
            Change::ClearScores => folder.change(scores::clear),
            Change::Scene(game) => captures::scene(folder, &game),
            Change::Clip(game) => captures::clip(folder, &game),
        });
    }

    pub fn add_screenshot(&self, frame: Frame) {
        self.enqueue(move |writer| captures::screenshot(&writer.folder, &frame));
    }

    /// Keeps a replay that could not be written where the player wanted it.
    pub fn rescue(&self, game: Playthrough) {
        self.enqueue(move |writer| captures::replay(&writer.folder, &game));
    }

    fn enqueue(&self, job: impl FnOnce(&mut Writer) + Send + 'static) {
        // The thread is gone only after a panic, which has been printed.
        let _ = self
            .writer
            .as_ref()
            .map(|(jobs, _)| jobs.send(Box::new(job)));
    }
}

impl Drop for Storage {
    /// Waits for the files that are still to be written.
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.writer.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

impl Writer {
    /// Whatever cannot be read is reported and left out.
    fn load(&mut self, user: User) -> Profile {
        fn or_default<T: Default>(loaded: Result<T, Error>, folder: &Folder) -> T {
            loaded
                .inspect_err(|error| folder.go_on_without(error))
                .unwrap_or_default()
        }
        let folder = &self.folder;
        // Another copy may be in the middle of a save. Without a lock, nobody is writing.
        let _lock = folder.lock();
        let mut profile = Profile {
            bests: or_default(bests::load(folder), folder),
            ledger: or_default(
                versioned::load(folder, &folder.places.data.join(LEDGER)),
                folder,
            ),
            ..Profile::default()
        };
        if user == User::Player {
            profile.settings = or_default(settings::load(folder), folder);
            profile.saves = self.saves.load(folder);
        }
        scores::load_into(&mut profile, folder);
        profile
    }
}

/// In UTC.
pub fn now() -> DateTime {
    Offset::UTC.to_datetime(Timestamp::now())
}
