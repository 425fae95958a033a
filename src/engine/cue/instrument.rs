//! What gives a note its character. Times are in milliseconds, and shares in percent.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    /// High for `duty` of its period. That widens by up to `sweep` and narrows again, slowly.
    Pulse {
        duty: u8,
        sweep: u8,
    },
    Saw,
    Triangle,
    /// A sine whose phase is shaken by another, at this many halves of its frequency.
    Fm {
        halves: u8,
    },
    /// A band of noise around the note.
    Noise,
}

/// A value that moves from `start` toward `end`, and is two thirds of the way after `millis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decay {
    pub start: i16,
    pub end: i16,
    pub millis: u16,
}

impl Decay {
    const fn new(start: i16, end: i16, millis: u16) -> Self {
        assert!(millis > 0, "a decay takes time");
        Self { start, end, millis }
    }
}

/// What gives a note its character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instrument {
    pub(crate) wave: Wave,
    pub(crate) attack_millis: u16,
    pub(crate) loudness: Decay,
    /// How long a note rings on after its end.
    pub(crate) release_millis: u16,
    /// For a pulse or a saw, the harmonic above which it is muffled. For FM, how hard it is
    /// shaken, in tenths of a radian.
    pub(crate) brightness: Decay,
    /// In semitones off the note.
    pub(crate) bend: Decay,
    /// It sets in once a note has been held for a moment, as a singer's does.
    pub(crate) vibrato_cents: u8,
    /// The share that is sent to the echo.
    pub(crate) echo: u8,
}

impl Instrument {
    /// Steady, bright and dry.
    pub(crate) const fn new(wave: Wave) -> Self {
        Self {
            wave,
            attack_millis: 2,
            loudness: Decay::new(100, 100, 1),
            release_millis: 10,
            brightness: Decay::new(16, 16, 1),
            bend: Decay::new(0, 0, 1),
            vibrato_cents: 0,
            echo: 0,
        }
    }

    pub(crate) const fn envelope(
        mut self,
        attack: u16,
        decay: u16,
        sustain: u8,
        release: u16,
    ) -> Self {
        assert!(attack > 0 && release > 0, "a note without edges clicks");
        (self.attack_millis, self.release_millis) = (attack, release);
        self.loudness = Decay::new(100, sustain as i16, decay);
        self
    }

    pub(crate) const fn brightness(mut self, start: i16, end: i16, millis: u16) -> Self {
        self.brightness = Decay::new(start, end, millis);
        self
    }

    pub(crate) const fn bend(mut self, semitones: i16, millis: u16) -> Self {
        self.bend = Decay::new(semitones, 0, millis);
        self
    }

    pub(crate) const fn vibrato(mut self, cents: u8) -> Self {
        self.vibrato_cents = cents;
        self
    }

    pub(crate) const fn echo(mut self, share: u8) -> Self {
        self.echo = share;
        self
    }
}
