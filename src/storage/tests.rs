//! That storage loses nothing, whatever becomes of its files. Here is what the topics share.

mod faults;
mod opening;
mod saves;
mod scores;
mod settings;

use std::cell::RefCell;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use jiff::civil::Date;
use tempfile::TempDir;

use super::*;
use crate::console::high_scores::Entry;
use crate::console::settings::{Setting, Value};
use crate::engine::ActionId;
use crate::games::trial::alone;
use crate::games::{BUILT_IN, GameResult};
use crate::headless::Folder;
use crate::playthrough::Playthrough;

const SLOT: &str = "tetris-classic";
const SAVE: &str = "saves/tetris-classic.play";

pub struct Home {
    folder: TempDir,
    messages: RefCell<Vec<String>>,
}

impl Home {
    pub fn new() -> Self {
        let (folder, messages) = (TempDir::new().unwrap(), RefCell::default());
        Self { folder, messages }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        crate::headless::files::write_with_folders(&self.path(name), bytes).unwrap();
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn list(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    }

    /// Puts a folder in a file's place, so that it can be neither read nor written.
    fn block(&self, name: &str) {
        _ = fs::remove_file(self.path(name));
        fs::create_dir(self.path(name)).unwrap();
    }

    fn unblock(&self, name: &str) {
        fs::remove_dir(self.path(name)).unwrap();
    }

    /// Files that are written one after the other may get the same time.
    fn make_newer(&self, name: &str) {
        let file = fs::File::options()
            .write(true)
            .open(self.path(name))
            .unwrap();
        let written = file.metadata().unwrap().modified().unwrap();
        file.set_modified(written + Duration::from_secs(9)).unwrap();
    }

    pub fn open(&self) -> (Storage<Folder>, Profile) {
        self.open_under(BUILT_IN, &Policy::desktop(BUILT_IN))
    }

    pub fn open_under(&self, catalog: Catalog, policy: &Policy) -> (Storage<Folder>, Profile) {
        let (mut storage, profile) = Storage::open(Folder::at(self.path("")), catalog, policy);
        self.messages.borrow_mut().extend(storage.take_messages());
        (storage, profile)
    }

    /// One run of the program that makes these changes.
    pub fn run(&self, changes: impl IntoIterator<Item = Change>) {
        let (mut storage, _) = self.open();
        changes.into_iter().for_each(|change| storage.apply(change));
        self.messages.borrow_mut().extend(storage.take_messages());
    }

    pub fn profile(&self) -> Profile {
        self.open().1
    }

    pub fn take_messages(&self) -> Vec<String> {
        self.messages.take()
    }
}

/// The same game at any length, since its inputs depend on the tick alone.
pub fn game(seed: u64, ticks: u32) -> Playthrough {
    let mut game = Playthrough::begin(BUILT_IN.setup("tetris", None, seed).unwrap());
    (0..ticks).for_each(|tick| game.tick(alone(ActionId((tick / 7 % 3) as u8))));
    game
}

fn save(game: &Playthrough) -> Change {
    Change::Save(SLOT.to_owned(), Some(Box::new(game.clone())))
}

fn high_score(score: u64) -> Change {
    let entry = Entry {
        seed: score,
        result: GameResult::Score(score),
        initials: "ABC".parse().unwrap(),
        date: Date::constant(2026, 1, 2),
        replay: b"framecade 1\n".as_slice().into(),
    };
    Change::Entry(SLOT.to_owned(), entry)
}

fn music(level: u32) -> Change {
    Change::Setting(Setting::Music, Value::Number(level))
}

fn one_of_each_change() -> [Change; 4] {
    let bests = Change::Bests([(SLOT.to_owned(), GameResult::Score(9))].into());
    [music(3), bests, save(&game(1, 10)), high_score(4)]
}

#[track_caller]
fn assert_has_one_of_each_change(profile: &Profile) {
    assert_eq!(
        (profile.settings.volumes.music, profile.bests[SLOT]),
        (3, GameResult::Score(9))
    );
    assert_eq!(
        (profile.saves.len(), profile.high_scores.table(SLOT).len()),
        (1, 1)
    );
}

fn saved(profile: &Profile) -> Playthrough {
    profile.saved_in(SLOT).unwrap().clone()
}
