//! TOML files that only the program writes, each under a `format` line.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::folder::{Folder, from_a_newer_release, read_if_there};
use crate::headless::{Error, files};

const FORMAT: u32 = 1;

#[derive(Deserialize)]
struct Version {
    format: u32,
}

/// A file that is missing, or wrecked and now set aside, reads as the default.
pub fn load<T: Default + DeserializeOwned>(folder: &Folder, path: &Path) -> Result<T, Error> {
    let Some(bytes) = read_if_there(path)? else {
        return Ok(T::default());
    };
    let contents = match toml::from_slice(&bytes) {
        Ok(Version { format }) if format > FORMAT => return Err(from_a_newer_release(path)),
        version => version.and_then(|_| toml::from_slice(&bytes)),
    };
    contents.or_else(|error| {
        folder
            .set_aside(path, error.message())
            .map(|()| T::default())
    })
}

/// Replaces the file with what `change` makes of it, unless it is from a newer release.
pub fn update<T: Default + DeserializeOwned + Serialize>(
    folder: &Folder,
    path: &Path,
    change: impl FnOnce(T) -> T,
) -> Result<(), Error> {
    let text =
        toml::to_string(&change(load(folder, path)?)).map_err(Error::cannot("write", path))?;
    files::write(path, format!("format = {FORMAT}\n\n{text}"))
}
