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
    match writeln!(io::stdout(), "{line}") {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Error::BadInput(format!("cannot write to stdout: {cause}")))
        }
        _ => Ok(()),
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
