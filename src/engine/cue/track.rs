//! Who plays, from where, and what.

use super::instrument::Instrument;
use super::notation::{Notes, Pitch, Sound, pitch};

/// In percent of the way from the middle to the right; negative is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pan(pub i8);

impl Pan {
    pub const MIDDLE: Self = Self(0);
    /// A sound in one ear alone is tiring on headphones.
    const WIDEST: i32 = 70;

    /// Where something at `x` is heard, in a field that reaches from 0 to `last`.
    pub fn across(x: i32, last: i32) -> Self {
        Self((Self::WIDEST * (2 * x.clamp(0, last) - last) / last) as i8)
    }
}

/// One member of a tune's band.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    /// `None` for the drums.
    pub(crate) instrument: Option<&'static Instrument>,
    /// In percent.
    pub(crate) level: u8,
    pub(crate) pan: Pan,
    /// The bottom of the register in which it plays what follows the chord.
    pub(crate) lowest: Pitch,
}

impl Player {
    /// `level` is its loudness, in percent.
    pub const fn new(instrument: &'static Instrument, level: u8) -> Self {
        Self {
            instrument: Some(instrument),
            ..Self::drums(level)
        }
    }

    /// The drummer.
    pub const fn drums(level: u8) -> Self {
        Self {
            instrument: None,
            level,
            pan: Pan::MIDDLE,
            lowest: pitch(b"G3"),
        }
    }

    /// From -100 at the left to 100 at the right.
    pub const fn panned(mut self, percent: i8) -> Self {
        self.pan = Pan(percent);
        self
    }

    /// It plays the notes of a chord from this one up, such as `"C2"`, in place of `"G3"`.
    pub const fn above(mut self, lowest: &str) -> Self {
        self.lowest = pitch(lowest.as_bytes());
        self
    }

    /// The phrases follow each other, so one that comes back is written only once.
    ///
    /// # Panics
    ///
    /// If a word is misspelt, or a bar has a word too many or too few.
    pub const fn plays(self, phrases: &'static [&'static str]) -> Track {
        Track::checked(self, Notes::in_bars(phrases))
    }
}

/// The notes of one instrument. A tune's come from a [`Player`].
#[derive(Debug, PartialEq, Eq)]
pub struct Track {
    pub(crate) player: Player,
    pub(crate) notes: Notes,
    /// How long it waits before its first note.
    pub(crate) delay_steps: u32,
    pub(super) steps: u32,
    pub(super) needs_chords: bool,
}

impl Track {
    /// A part of an effect. `level` is its loudness, in percent.
    ///
    /// # Panics
    ///
    /// If a word is misspelt.
    pub const fn new(instrument: &'static Instrument, level: u8, words: &'static str) -> Self {
        Self::checked(Player::new(instrument, level), Notes::in_steps(words))
    }

    /// The drums of an effect.
    pub const fn drums(level: u8, words: &'static str) -> Self {
        Self::checked(Player::drums(level), Notes::in_steps(words))
    }

    /// For a part of an effect that comes in late.
    pub(crate) const fn after(mut self, steps: u32) -> Self {
        self.delay_steps = steps;
        self
    }

    const fn checked(player: Player, notes: Notes) -> Self {
        let (mut unread, mut steps, mut needs_chords) = (notes, 0, false);
        while let Some(note) = unread.read() {
            let is_playable = match note.sound {
                Sound::Rest => true,
                Sound::Drums(_) => player.instrument.is_none(),
                _ => player.instrument.is_some(),
            };
            assert!(is_playable, "drums and notes are in one track");
            needs_chords |= note.sound.follows_the_chord();
            steps += note.steps;
        }
        assert!(steps > 0, "a track is empty");
        Self {
            player,
            notes,
            delay_steps: 0,
            steps,
            needs_chords,
        }
    }
}
