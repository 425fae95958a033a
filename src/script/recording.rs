//! What a replay holds besides its setup: the inputs, and where they led.

use std::fmt::{self, Display};

use crate::engine::{Digest, Pads};

/// The pads in every tick, as runs of equal ones.
#[derive(Clone, Default, PartialEq)]
pub struct Recording {
    runs: Vec<(Pads, u32)>,
    ticks: u32,
}

impl Recording {
    pub fn push(&mut self, pads: Pads) {
        self.hold(pads, 1);
    }

    pub fn hold(&mut self, pads: Pads, length: u32) {
        self.ticks += length;
        match self.runs.last_mut() {
            Some((last, ticks)) if *last == pads => *ticks += length,
            _ => self.runs.push((pads, length)),
        }
    }

    pub fn runs(&self) -> &[(Pads, u32)] {
        &self.runs
    }

    /// The runs of the ticks after `tick`. Finding them costs as much as there are of them.
    pub fn runs_from(&self, tick: u32) -> impl Iterator<Item = (Pads, u32)> {
        let (mut first, mut start) = (self.runs.len(), self.ticks);
        while start > tick {
            first -= 1;
            start -= self.runs[first].1;
        }
        let mut skipped = tick - start;
        let runs = self.runs[first..].iter();
        runs.map(move |&(pads, ticks)| (pads, ticks - std::mem::take(&mut skipped)))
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
    pub fn last_pads(&self) -> Pads {
        self.runs.last().map_or(Pads::EMPTY, |&(pads, _)| pads)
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
