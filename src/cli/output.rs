//! Results go to stdout and messages to stderr. Neither panics when its reader has gone.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use crate::headless::Error;

/// The exit status. Of several, the highest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Success = 0,
    CheckFailed = 1,
    BadInput = 2,
}

/// A reader that has seen enough is no error, but a full disk is.
pub fn result(line: impl Display) -> Result<(), Error> {
    result_if_read(line).map(drop)
}

/// The same, and returns whether the reader is still there.
pub fn result_if_read(line: impl Display) -> Result<bool, Error> {
    // In one write, so that a reader who waits for the line is woken once.
    match io::stdout().write_all(format!("{line}\n").as_bytes()) {
        Ok(()) => Ok(true),
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(cause) => Err(Error::BadInput(format!("cannot write to stdout: {cause}"))),
    }
}

pub fn message(line: impl Display) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn complain(error: Error) -> Outcome {
    message(&error);
    match error {
        Error::CheckFailed(_) => Outcome::CheckFailed,
        Error::BadInput(_) => Outcome::BadInput,
    }
}
