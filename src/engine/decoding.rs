//! From a file's bytes to its text.

use std::borrow::Cow;

/// UTF-8, unless a byte-order mark says UTF-16.
#[cfg(not(target_family = "wasm"))]
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A browser has decoded it already, and the library's tables would be a fifth of the page.
#[cfg(target_family = "wasm")]
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}
