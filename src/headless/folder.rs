//! The player's files on a disk.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use etcetera::BaseStrategy;
use walkdir::WalkDir;

use super::{Error, files};
use crate::games::Catalog;
use crate::storage::{Reading, Store, settings};

/// Another copy holds the lock for as long as a write takes, unless it has been suspended.
const LOCK_TRIES: u32 = 200;
const LOCK_WAIT: Duration = Duration::from_millis(10);

#[derive(Clone)]
pub struct Folder {
    pub data: PathBuf,
    /// For the settings alone.
    pub config: PathBuf,
}

impl Folder {
    /// Everything in one folder.
    pub fn at(path: PathBuf) -> Self {
        Self {
            data: path.clone(),
            config: path,
        }
    }

    /// The `chosen` one, or else the platform's usual two for this program.
    pub fn of(catalog: Catalog, chosen: Option<PathBuf>) -> Self {
        if let Some(path) = chosen {
            return Self::at(path);
        }
        let usual = etcetera::base_strategy::choose_native_strategy().ok();
        let within = |base: Option<PathBuf>| base.unwrap_or_default().join(catalog.name);
        Self {
            data: within(usual.as_ref().map(BaseStrategy::data_dir)),
            config: within(usual.as_ref().map(BaseStrategy::config_dir)),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        let root = if name.starts_with(settings::FILE_NAME) {
            &self.config
        } else {
            &self.data
        };
        name.split('/')
            .fold(root.clone(), |path, part| path.join(part))
    }
}

impl Store for Folder {
    type Lock = File;

    fn lock(&self) -> Result<File, String> {
        let file = fs::create_dir_all(&self.data).and_then(|()| File::create(self.path("lock")));
        let file = file.map_err(cannot("write", &self.data))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_WAIT),
                Err(TryLockError::Error(cause)) => return Err(cannot("write", &self.data)(cause)),
            }
        }
        Err(format!(
            "{}: cannot write: another running copy holds its lock",
            self.data.display()
        ))
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.path(name);
        match fs::read(&path) {
            Err(e) if matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Ok(None)
            }
            other => other.map(Some).map_err(cannot("read", &path)),
        }
    }

    fn read_if_longer(&self, name: &str, bytes: usize) -> Option<Reading> {
        let mut file = File::open(self.path(name)).ok()?;
        let is_longer = file.metadata().ok()?.len() > bytes as u64;
        is_longer.then_some(Box::new(move || {
            let mut text = Vec::new();
            file.read_to_end(&mut text).ok().map(|_| text)
        }))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        files::write_with_folders(&self.path(name), bytes).map_err(|error| error.to_string())
    }

    fn append(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let path = self.path(name);
        let file = File::options().append(true).open(&path);
        (file.and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_data())))
            .map_err(cannot("write", &path))
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        let path = self.path(name);
        match fs::remove_file(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            other => other.map_err(cannot("delete", &path)),
        }
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        let (from, to) = (self.path(from), self.path(to));
        (fs::create_dir_all(files::folder_of(&to)).and_then(|()| fs::rename(&from, &to)))
            .map_err(cannot("move", &from))
    }

    fn list(&self, name: &str) -> Vec<String> {
        let root = self.path(name);
        let walk = WalkDir::new(&root).follow_links(true).sort_by_file_name();
        let mut files: Vec<_> = (walk.into_iter().flatten())
            .filter(|entry| entry.file_type().is_file())
            .collect();
        files.sort_by_cached_key(|file| file.metadata().ok()?.modified().ok());
        let name_of = |file: &walkdir::DirEntry| {
            let mut parts = file.path().strip_prefix(&root).ok()?.iter();
            parts.try_fold(name.to_owned(), |name, part| {
                Some(name + "/" + part.to_str()?)
            })
        };
        files.iter().filter_map(name_of).collect()
    }

    fn locate(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }
}

fn cannot(verb: &str, path: &Path) -> impl Fn(std::io::Error) -> String {
    move |cause| Error::cannot(verb, path)(cause).to_string()
}
