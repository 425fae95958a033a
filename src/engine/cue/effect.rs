//! A sound effect, and the call to play it.

use super::key::Key;
use super::track::{Pan, Track};
use crate::engine::Seat;

/// A sound effect: tracks that start together and play once.
///
/// It is written in C major, and heard in the [`Key`] of the tune that it plays over.
#[derive(Debug, PartialEq, Eq)]
pub struct Effect {
    pub(crate) step_millis: u32,
    pub(crate) tracks: &'static [Track],
    pub(crate) stays_major: bool,
}

impl Effect {
    /// Each word of the tracks lasts `step_millis`.
    ///
    /// # Panics
    ///
    /// If a track has a word that follows a chord.
    pub const fn new(step_millis: u32, tracks: &'static [Track]) -> Self {
        let mut unchecked = tracks;
        while let [track, rest @ ..] = unchecked {
            assert!(!track.needs_chords, "an effect has no chords to follow");
            unchecked = rest;
        }
        Self {
            step_millis,
            tracks,
            stays_major: false,
        }
    }

    /// For a triumph, which takes its tonic from a tune in a minor key, but not its mood.
    pub(crate) const fn always_major(mut self) -> Self {
        self.stays_major = true;
        self
    }

    /// The call to play it as it is written.
    pub const fn cue(&'static self) -> Cue {
        self.raised(0)
    }

    /// The call to play it this many notes higher up the scale.
    pub const fn raised(&'static self, degrees: u8) -> Cue {
        Cue {
            effect: self,
            degrees,
            pan: Pan::MIDDLE,
            level: 100,
            key: None,
        }
    }
}

/// The call to play an effect now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub(crate) effect: &'static Effect,
    /// How much higher up the scale than it is written.
    pub(crate) degrees: u8,
    pub(crate) pan: Pan,
    /// In percent of how loud it is written.
    pub(crate) level: u8,
    /// `None` for that of the latest tune.
    pub(crate) key: Option<Key>,
}

impl Cue {
    /// A cue for each effect whose event has happened.
    pub(crate) fn each_due<const N: usize>(
        events: [(bool, &'static Effect); N],
    ) -> impl Iterator<Item = Self> {
        let due = events.into_iter().filter(|&(has_happened, _)| has_happened);
        due.map(|(_, effect)| effect.cue())
    }

    pub(crate) const fn at(self, pan: Pan) -> Self {
        Self { pan, ..self }
    }

    /// For a game of two fields. Each is heard from its own side, and more softly than alone.
    pub(crate) fn on_the_side_of(self, seat: Seat) -> Self {
        let pan = Pan(Pan::across(seat as i32, 1).0 / 4 * 3 + self.pan.0 / 4);
        Self {
            pan,
            level: 80,
            ..self
        }
    }

    pub(crate) const fn in_key(self, key: Option<Key>) -> Self {
        Self { key, ..self }
    }
}
