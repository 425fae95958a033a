//! A file in the making, which takes another's place in one step once it is complete.
//!
//! On Linux it has no name until then, so a killed program leaves nothing behind. Elsewhere, and on
//! file systems such as FAT, it is a hidden file, which [`remove_abandoned`] can clear away.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::Path;

use tempfile::{NamedTempFile, TempPath};

use super::{DRAFT_PREFIX, folder_of};

pub struct Draft {
    pub file: File,
    name: Option<TempPath>,
}

/// Whether a file is on the disk by the time that it has its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    Synced,
    /// For what the next run makes anew. Waiting for a disk takes longer than most of those runs.
    Disposable,
}

impl Draft {
    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        match nameless::create(folder) {
            Ok(file) => Ok(Self::locked(file, None)),
            Err(_) => Self::named(folder),
        }
    }

    fn named(folder: &Path) -> io::Result<Self> {
        let (file, name) = under_a_free_name(folder, |at| File::create_new(at))?.into_parts();
        Ok(Self::locked(file, Some(name)))
    }

    /// The lock marks a draft as in use. Writing does not depend on it.
    fn locked(file: File, name: Option<TempPath>) -> Self {
        let _ = file.try_lock();
        Self { file, name }
    }

    /// Becomes `path`, which is in the same folder.
    pub fn publish(mut self, path: &Path, durability: Durability) -> io::Result<()> {
        let folder = folder_of(path);
        if let Ok(existing) = fs::metadata(path) {
            self.file.set_permissions(existing.permissions())?;
        }
        if durability == Durability::Synced {
            self.file.sync_all()?;
        }
        let link = || under_a_free_name(folder, |at| nameless::link(&self.file, at));
        let Some(name) = self.name.or_else(|| Some(link().ok()?.into_temp_path())) else {
            // Without /proc, a copy is the only way to a name.
            let mut copy = Self::named(folder)?;
            self.file.rewind()?;
            io::copy(&mut self.file, &mut copy.file)?;
            return copy.publish(path, durability);
        };
        name.persist(path)?;
        if durability == Durability::Synced {
            // Only the folder's own sync makes the new name last. Not every system has one.
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }
}

/// Deletes the drafts that killed programs left in `folder`.
pub fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        // An empty one may be too new to have its lock.
        if (entry.file_name().to_string_lossy()).starts_with(DRAFT_PREFIX)
            && (entry.metadata()).is_ok_and(|found| found.is_file() && found.len() > 0)
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn under_a_free_name<T>(
    folder: &Path,
    make: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<NamedTempFile<T>> {
    (tempfile::Builder::new().prefix(DRAFT_PREFIX)).make_in(folder, make)
}

#[cfg(target_os = "linux")]
mod nameless {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    use super::{File, Path, io};

    pub fn create(folder: &Path) -> io::Result<File> {
        let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
        Ok(open(folder, flags, Mode::from_raw_mode(0o666))?.into())
    }

    pub fn link(file: &File, name: &Path) -> io::Result<()> {
        let handle = format!("/proc/self/fd/{}", file.as_raw_fd());
        Ok(linkat(CWD, handle, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod nameless {
    use super::{File, Path, io};

    pub fn create(_: &Path) -> io::Result<File> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn an_abandoned_draft_is_cleared_away_and_one_in_use_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        fs::write(at(&format!("{DRAFT_PREFIX}killed")), "half").unwrap();
        fs::write(at("notes"), "mine").unwrap();
        let mut busy = Draft::named(folder.path()).unwrap();
        busy.file.write_all(b"whole").unwrap();
        remove_abandoned(folder.path());
        busy.publish(&at("film"), Durability::Synced).unwrap();
        assert_eq!(fs::read(at("film")).unwrap(), b"whole");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_draft_that_cannot_be_given_a_name_is_copied() {
        let folder = tempfile::tempdir().unwrap();
        let Draft { file, name } = Draft::named(folder.path()).unwrap();
        drop(name);
        let mut draft = Draft { file, name: None };
        draft.file.write_all(b"whole").unwrap();
        draft
            .publish(&folder.path().join("film"), Durability::Synced)
            .unwrap();
        assert_eq!(fs::read(folder.path().join("film")).unwrap(), b"whole");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
