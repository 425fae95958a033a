//! Writing a file so that it is either the old one or the new one, whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek};
use std::path::{Path, PathBuf, is_separator};

use super::Error;

/// How the name of a file begins while it is being written.
pub const DRAFT_PREFIX: &str = ".framecade-draft-";

/// Replaces `path` in one step, and does not return before the bytes are on the disk.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    replace(path, &mut bytes.as_ref()).map_err(Error::cannot("write", path))
}

/// Like [`write`], and makes the folders that lead to `path`.
pub fn write_with_folders(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    fs::create_dir_all(folder_of(path)).map_err(Error::cannot("write", path))?;
    write(path, bytes)
}

/// Like [`write`], for contents that take long to make. Until they are complete they are in a
/// file without a name, so that not even a killed program leaves a part of them behind.
pub fn stream(
    path: &Path,
    produce: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> Result<(), Error> {
    let attempt = || {
        let mut draft = BufWriter::new(draft_for(path)?);
        produce(&mut draft)?;
        let mut draft = draft.into_inner()?;
        draft.rewind()?;
        replace(path, &mut draft)
    };
    attempt().map_err(Error::cannot("write", path))
}

/// Fails now if writing `path` later is bound to.
pub fn ensure_writable(path: &Path) -> Result<(), Error> {
    (draft_for(path).map(drop)).map_err(Error::cannot("write", path))
}

/// Whether files can be made in `folder`.
pub fn try_folder(folder: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder).map(drop)
}

pub fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

fn draft_for(path: &Path) -> io::Result<File> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => tempfile::tempfile(),
        _ if path.to_string_lossy().ends_with(is_separator) => {
            Err(io::ErrorKind::IsADirectory.into())
        }
        _ => tempfile::tempfile_in(folder_of(&behind_links(path))),
    }
}

/// A link keeps pointing where it did, even if nothing is there yet.
fn behind_links(path: &Path) -> PathBuf {
    let dangling = |_| fs::read_link(path).map(|target| folder_of(path).join(target));
    (fs::canonicalize(path).or_else(dangling)).unwrap_or_else(|_| path.to_owned())
}

fn replace(path: &Path, contents: &mut impl io::Read) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    // A pipe or a device is written to, never replaced.
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        return io::copy(contents, &mut File::create(path)?).map(drop);
    }
    let path = &behind_links(path);
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder_of(path), |at| File::create_new(at))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    io::copy(contents, draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    // Only the folder's own sync makes the new name last. Not every system has one.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_name_that_can_never_be_a_file_is_refused_early() {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink("nowhere/file", folder.path().join("link")).unwrap();
        for name in ["link", "new/"] {
            assert!(
                ensure_writable(&folder.path().join(name)).is_err(),
                "{name}"
            );
        }
    }

    #[test]
    fn a_failed_stream_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept");
        write(&path, "old").unwrap();
        let error = stream(&path, |out| {
            out.write_all(&[0; 100_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert!(
            error
                .unwrap_err()
                .to_string()
                .contains("kept: cannot write")
        );
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
