//! Listing the files of one kind below a folder.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::headless::{Error, files};

/// A relative path with `/` on every system.
pub fn name_of(id: &Path) -> String {
    let parts: Vec<_> = id.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}

/// Sorted, relative to `folder`, and without hidden files, which editors leave around.
pub fn files_below(
    folder: &Path,
    extension: &str,
    follows_links: bool,
) -> Result<Vec<PathBuf>, Error> {
    let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(folder)
        .follow_links(follows_links)
        .min_depth(1)
        .sort_by_file_name();
    let mut found = Vec::new();
    for entry in walk
        .into_iter()
        .filter_entry(|entry| !is_hidden(entry.file_name()))
    {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            // A link that leads nowhere counts as a file, and fails if it is read.
            Err(error) => match error
                .path()
                .filter(|path| path.is_symlink() && !path.exists())
            {
                Some(link) => link.to_owned(),
                None => return Err(Error::cannot("read", folder)(error)),
            },
        };
        if files::has_extension(&path, extension) && !path.file_name().is_some_and(is_hidden) {
            found.extend(path.strip_prefix(folder).map(Path::to_owned));
        }
    }
    Ok(found)
}
