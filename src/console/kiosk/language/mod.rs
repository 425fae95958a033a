//! The `language` line: one that is built in, or an operator's own file.

#[cfg(not(target_family = "wasm"))]
mod po;
#[cfg(not(target_family = "wasm"))]
mod room;
#[cfg(not(target_family = "wasm"))]
mod sources;
#[cfg(not(target_family = "wasm"))]
mod template;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tour;

#[cfg(not(target_family = "wasm"))]
pub use sources::{file_to_translate, read};

/// A web page is no kiosk, and has no room for the translations.
#[cfg(target_family = "wasm")]
pub fn read(name: &str, _: super::line::Files) -> Result<crate::engine::Language, String> {
    (name == "en")
        .then(Default::default)
        .ok_or_else(|| "a web page has only `en`".to_owned())
}
