//! What a replay holds besides its setup: the inputs, and where they led.

use std::fmt::{self, Display};

use crate::engine::{Digest, Pad};

/// The pad in every tick, as runs of equal ones.
#[derive(Clone, Default)]
pub struct Recording {
    runs: Vec<(Pad, u32)>,
    ticks: u32,
}

impl Recording {
    pub fn push(&mut self, pad: Pad) {
        self.ticks += 1;
        match self.runs.last_mut() {
            Some((last, ticks)) if *last == pad => *ticks += 1,
            _ => self.runs.push((pad, 1)),
        }
    }

    pub fn runs(&self) -> &[(Pad, u32)] {
        &self.runs
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// What was held in the latest tick.
    pub fn last_pad(&self) -> Pad {
        self.runs.last().map_or(Pad::EMPTY, |&(pad, _)| pad)
    }
}

/// Where a run arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub ticks: u32,
    pub score: u64,
    pub digest: Digest,
}

impl Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (ticks, score, digest) = (self.ticks, self.score, self.digest);
        write!(f, "ticks {ticks} score {score} digest {digest}")
    }
}
