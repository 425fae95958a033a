//! Results go to stdout and messages to stderr. Neither panics when its reader has gone.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};

use crate::headless::Error;

/// A result of up to this size is one write, so that a reader who waits for it is woken once. A long
/// report is never in memory whole.
const PIPE_BYTES: usize = 64 << 10;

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
    let mut out = BufWriter::with_capacity(PIPE_BYTES, io::stdout());
    match writeln!(out, "{line}").and_then(|()| out.flush()) {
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
