//! What a replay holds besides its setup: the inputs, and where they led.

use std::fmt::{self, Display};

use crate::engine::{Digest, Pad};

/// The pad in every tick, as runs of equal ones.
#[derive(Clone, Default, PartialEq)]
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

    /// The runs of the ticks after `tick`. Finding them costs as much as there are of them.
    pub fn runs_from(&self, tick: u32) -> impl Iterator<Item = (Pad, u32)> {
        let (mut first, mut start) = (self.runs.len(), self.ticks);
        while start > tick {
            first -= 1;
            start -= self.runs[first].1;
        }
        let mut skipped = tick - start;
        let runs = self.runs[first..].iter();
        runs.map(move |&(pad, ticks)| (pad, ticks - std::mem::take(&mut skipped)))
    }

    /// Keeps the first `ticks` alone.
    pub fn truncate(&mut self, ticks: u32) {
        while let Some((_, length)) = self.runs.last_mut().filter(|_| self.ticks > ticks) {
            let cut = (*length).min(self.ticks - ticks);
            (*length, self.ticks) = (*length - cut, self.ticks - cut);
            self.runs.pop_if(|(_, length)| *length == 0);
        }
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
