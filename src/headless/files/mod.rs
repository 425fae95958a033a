//! Writing a file so that it is either the old one or the new one, whole.

mod draft;
mod guard;

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Component, Path, PathBuf, is_separator};

use draft::{Draft, Durability};
pub use guard::{ensure_replaceable, ensure_spares};

use super::Error;
use crate::games::Catalog;

/// How the name of a file begins while it is being written.
pub const DRAFT_PREFIX: &str = ".framecade-draft-";
const BUFFER_BYTES: usize = 64 << 10;

/// Replaces `path` in one step, and does not return before the bytes are on the disk.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    let attempt = || match is_special(path) {
        true => pour(&mut bytes.as_ref(), path),
        false => replace(path, Durability::Synced, |out| {
            out.write_all(bytes.as_ref())
        }),
    };
    attempt().map_err(Error::cannot("write", path))
}

/// Like [`write`], and makes the folders that lead to `path`.
pub fn write_with_folders(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    fs::create_dir_all(folder_of(path)).map_err(Error::cannot("write", path))?;
    write(path, bytes)
}

/// Like [`write`], for contents that are large and take long to make.
pub fn stream(
    path: &Path,
    produce: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> Result<(), Error> {
    if !is_special(path) {
        draft::remove_abandoned(folder_of(&behind_links(path)));
    }
    produce_at(path, Durability::Synced, produce).map_err(Error::cannot("write", path))
}

/// Like [`stream`], for a report: it makes the folders on the way, and does not wait for the disk.
pub fn write_disposable(
    path: &Path,
    produce: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> Result<(), Error> {
    fs::create_dir_all(folder_of(path))
        .and_then(|()| produce_at(path, Durability::Disposable, produce))
        .map_err(Error::cannot("write", path))
}

/// For `--record`: fails now if writing a replay to `path` later is bound to, or would replace
/// something that [`ensure_replaceable`] protects, other than an earlier replay.
pub fn ensure_writable(path: &Path, catalog: Catalog) -> Result<(), Error> {
    if !guard::holds_only_a_replay(path, catalog) {
        ensure_replaceable(path)?;
    }
    match is_special(path) {
        true => Ok(()),
        false => (draft_for(path).map(drop)).map_err(Error::cannot("write", path)),
    }
}

/// A file's first `count` bytes, so that a vast one costs no more memory than that.
pub fn read_at_most(path: &Path, count: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(count as u64)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether files can be made in `folder`.
pub fn try_folder(folder: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder).map(drop)
}

pub fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    (path.extension()).is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Absolute and without `..`, but with its links left as they are.
pub fn plain_path(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.into());
    let mut plain = PathBuf::new();
    for part in absolute.components() {
        match part {
            Component::ParentDir => drop(plain.pop()),
            part => plain.push(part),
        }
    }
    plain
}

/// One spelling for all the ways to a file, which need not exist yet.
pub fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| {
        let plain = plain_path(path);
        match plain.parent().zip(plain.file_name()) {
            Some((folder, name)) => real_path(folder).join(name),
            None => plain,
        }
    })
}

/// A pipe, a device or one of the program's own streams, which is written to and never replaced.
pub fn is_special(path: &Path) -> bool {
    own_stream(path).is_some()
        || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// These names may lead to a log file that the shell has opened.
fn own_stream(path: &Path) -> Option<Box<dyn Write>> {
    match path.to_str()? {
        "/dev/stdout" | "/dev/fd/1" | "/proc/self/fd/1" => Some(Box::new(io::stdout())),
        "/dev/stderr" | "/dev/fd/2" | "/proc/self/fd/2" => Some(Box::new(io::stderr())),
        _ => None,
    }
}

fn pour(contents: &mut impl Read, special: &Path) -> io::Result<()> {
    let mut out = match own_stream(special) {
        Some(stream) => stream,
        None => Box::new(File::create(special)?),
    };
    io::copy(contents, &mut out)?;
    out.flush()
}

fn draft_for(path: &Path) -> io::Result<Draft> {
    match path.is_dir() || path.to_string_lossy().ends_with(is_separator) {
        true => Err(io::ErrorKind::IsADirectory.into()),
        false => Draft::in_folder(folder_of(&behind_links(path))),
    }
}

/// A link keeps pointing where it did, even if nothing is there yet.
fn behind_links(path: &Path) -> PathBuf {
    let dangling = |_| fs::read_link(path).map(|target| folder_of(path).join(target));
    (fs::canonicalize(path).or_else(dangling)).unwrap_or_else(|_| path.to_owned())
}

fn produce_at(
    path: &Path,
    durability: Durability,
    produce: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> io::Result<()> {
    if !is_special(path) {
        return replace(path, durability, produce);
    }
    // `produce` may seek, which a pipe cannot.
    let mut whole = BufWriter::new(tempfile::tempfile()?);
    produce(&mut whole)?;
    whole.rewind()?;
    pour(whole.get_mut(), path)
}

fn replace(
    path: &Path,
    durability: Durability,
    produce: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> io::Result<()> {
    let draft = draft_for(path)?;
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, draft.file.try_clone()?);
    produce(&mut out)?;
    out.flush()?;
    draft.publish(&behind_links(path), durability)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_name_that_can_never_be_a_file_is_refused_early() {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink("nowhere/file", folder.path().join("link")).unwrap();
        for name in ["link", "new/"] {
            assert!(
                ensure_writable(&folder.path().join(name), crate::games::BUILT_IN).is_err(),
                "{name}"
            );
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_stream_becomes_the_file_without_being_copied() {
        use std::os::unix::fs::MetadataExt;
        let folder = tempfile::tempdir().unwrap();
        let (path, usual) = (folder.path().join("film"), folder.path().join("usual"));
        let mut draft = None;
        let written = stream(&path, |out| {
            draft = Some(out.get_ref().try_clone()?);
            out.write_all(b"new")
        });
        written.unwrap();
        let found = fs::metadata(&path).unwrap();
        assert_eq!(found.ino(), draft.unwrap().metadata().unwrap().ino());
        assert_eq!(fs::read(&path).unwrap(), b"new");
        fs::write(&usual, "").unwrap();
        assert_eq!(found.mode(), fs::metadata(usual).unwrap().mode());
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
