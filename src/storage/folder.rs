//! Where the player's files are, and what all of them share: the lock, warnings, setting aside.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use walkdir::WalkDir;

use crate::headless::{Error, files};

pub struct Places {
    pub data: PathBuf,
    pub config: PathBuf,
}

impl Places {
    /// Everything in one folder, or else in the platform's usual two.
    pub fn new(chosen: Option<PathBuf>) -> Self {
        let usual = etcetera::base_strategy::choose_native_strategy().ok();
        let within = |base: Option<PathBuf>| {
            (chosen.clone()).unwrap_or_else(|| base.unwrap_or_default().join("framecade"))
        };
        Self {
            data: within(usual.as_ref().map(BaseStrategy::data_dir)),
            config: within(usual.as_ref().map(BaseStrategy::config_dir)),
        }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }
}

pub struct Folder {
    pub places: Places,
    pub tell: Box<dyn Fn(String) + Send>,
    /// What was wrong with the files at the start, which writing them only finds again.
    known_faults: RefCell<BTreeSet<String>>,
    has_failed_to_write: Cell<bool>,
}

impl Folder {
    pub fn new(places: Places, tell: Box<dyn Fn(String) + Send>) -> Self {
        Self {
            places,
            tell,
            known_faults: RefCell::default(),
            has_failed_to_write: Cell::new(false),
        }
    }

    /// Keeps other running copies away from the files until the result is dropped.
    pub fn lock(&self) -> Result<File, Error> {
        let data = &self.places.data;
        let file = fs::create_dir_all(data).and_then(|()| File::create(data.join("lock")));
        let locked = file.and_then(|file| file.lock().map(|()| file));
        locked.map_err(Error::cannot("write", data))
    }

    /// Makes a change under the lock. The next is tried even if this one fails.
    pub fn change(&self, attempt: impl FnOnce(&Self) -> Result<(), Error>) {
        if let Err(error) = self.lock().and_then(|_lock| attempt(self))
            && !self.known_faults.borrow().contains(&error.to_string())
            && !self.has_failed_to_write.replace(true)
        {
            self.warn(&error);
        }
    }

    /// Reports a file that could not be loaded.
    pub fn go_on_without(&self, error: &Error) {
        self.known_faults.borrow_mut().insert(error.to_string());
        self.warn(error);
    }

    fn warn(&self, error: &Error) {
        (self.tell)(format!("Play goes on, but not all can be saved. {error}"));
    }

    /// Moves a file that cannot be understood out of the way, where it can still be mended.
    pub fn set_aside(&self, path: &Path, cause: impl Display) -> Result<(), Error> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let aside = free_path(files::folder_of(path), &name, "wrecked");
        fs::rename(path, &aside).map_err(Error::cannot("set aside", path))?;
        (self.tell)(format!(
            "{name} is damaged ({cause}). It is kept as {}",
            aside.display()
        ));
        Ok(())
    }

    /// Clears up after a program that was killed while it wrote.
    pub fn remove_drafts(&self) {
        let places = [&self.places.data, &self.places.config];
        for entry in places
            .iter()
            .flat_map(|place| WalkDir::new(place).max_depth(3))
            .flatten()
        {
            if entry
                .file_name()
                .to_string_lossy()
                .starts_with(files::DRAFT_PREFIX)
            {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

pub fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    match fs::read(path) {
        Err(e) if matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some).map_err(Error::cannot("read", path)),
    }
}

/// The replays directly in a folder, each with its name less the ending.
pub fn replays_in(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    let entries = WalkDir::new(folder)
        .min_depth(1)
        .max_depth(1)
        .sort_by_file_name();
    entries.into_iter().flatten().filter_map(|entry| {
        let name = entry
            .file_name()
            .to_str()?
            .strip_suffix(".play")?
            .to_owned();
        Some((name, entry.into_path()))
    })
}

pub fn from_a_newer_release(path: &Path) -> Error {
    Error::cannot("use", path)("it is from a newer version, and is left as it is")
}

pub fn free_path(folder: &Path, name: &str, extension: &str) -> PathBuf {
    let numbered = (2..).map(|number| format!("{name}-{number}"));
    let names = [name.to_owned()].into_iter().chain(numbered);
    let mut paths = names.map(|name| folder.join(format!("{name}.{extension}")));
    paths
        .find(|path| !path.exists())
        .expect("the numbers never end")
}
