//! TOML files that only the program writes, each under a `format` line.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Store;
use super::shelf::{Shelf, from_a_newer_release};
use crate::engine::text_of;
use crate::script::line_at;

const FORMAT: u32 = 1;

#[derive(Deserialize)]
struct Version {
    format: u32,
}

/// A file that is missing, or wrecked and now set aside, reads as the default.
pub fn load<T: Default + DeserializeOwned>(
    shelf: &mut Shelf<impl Store>,
    name: &str,
) -> Result<T, String> {
    match read(&shelf.store, name)? {
        None => Ok(T::default()),
        Some(Ok(contents)) => Ok(contents),
        Some(Err(cause)) => shelf.set_aside(name, cause).map(|()| T::default()),
    }
}

/// If there is such a file: its contents, or how it is wrecked.
pub fn read<T: DeserializeOwned>(
    store: &impl Store,
    name: &str,
) -> Result<Option<Result<T, String>>, String> {
    let Some(bytes) = store.read(name)? else {
        return Ok(None);
    };
    let text = text_of(&bytes);
    let contents = match toml::from_str(&text) {
        Ok(Version { format }) if format > FORMAT => return Err(from_a_newer_release(store, name)),
        version => version.and_then(|_| toml::from_str(&text)),
    };
    Ok(Some(contents.map_err(|error| {
        let line = line_at(&text, error.span().map_or(0, |span| span.start));
        format!("line {line}: {}", error.message().trim())
    })))
}

/// Replaces the file with what `change` makes of it, unless it is from a newer release.
pub fn update<T: Default + DeserializeOwned + Serialize>(
    shelf: &mut Shelf<impl Store>,
    name: &str,
    change: impl FnOnce(T) -> T,
) -> Result<(), String> {
    let text =
        toml::to_string(&change(load(shelf, name)?)).map_err(|error| format!("{name}: {error}"))?;
    (shelf.store).write(name, format!("format = {FORMAT}\n\n{text}").as_bytes())
}
