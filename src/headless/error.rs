//! The one error type that leaves the library.

use std::any::Any;
use std::fmt::Display;
use std::path::Path;

/// Why something did not succeed, in words for the user.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An `expect` line, an `end` line or a golden image did not match.
    #[error("{0}")]
    CheckFailed(String),
    /// A name, number or file could not be used.
    #[error("{0}")]
    BadInput(String),
}

impl Error {
    pub(crate) fn no_window(cause: impl Display) -> Self {
        Self::BadInput(format!(
            "cannot open a window: {cause}\n\
             These commands need no display: run, check, export, compare, bot and scores. \
             `framecade doctor` says what was found."
        ))
    }

    /// Turns a cause into bad input that names `path`, and what could not be done with it.
    pub(crate) fn cannot<E: Display>(verb: &str, path: &Path) -> impl Fn(E) -> Self {
        move |cause| Self::BadInput(format!("{}: cannot {verb}: {cause}", path.display()))
    }
}

/// What a panic that has been caught said, if that was a text.
pub fn panic_message(payload: &(dyn Any + Send)) -> Option<&str> {
    (payload.downcast_ref::<String>().map(String::as_str))
        .or(payload.downcast_ref::<&str>().copied())
}
