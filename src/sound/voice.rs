//! One note, from its attack to the end of its release.

use super::block::{self, Block, FRAMES, Samples};
use super::oscillator::{Oscillator, Timbre, hertz, slow_sine};
use crate::engine::cue::{Decay, Instrument, Pitch};

const VIBRATO_HERTZ: f32 = 5.6;
/// Vibrato waits this long, and takes as long again to reach its depth.
const VIBRATO_DELAY_SECONDS: f32 = 0.16;
const SWEEP_HERTZ: f32 = 0.7;
/// A note that has died away to this share of its level is over.
const SPENT: f32 = 0.002;

#[derive(Clone, Copy)]
pub struct Tone {
    pub instrument: &'static Instrument,
    /// Where it begins, and where it ends.
    pub pitches: (Pitch, Pitch),
    pub seconds: f32,
    pub gain: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
}

pub struct Voice {
    tone: Tone,
    oscillator: Oscillator,
    age: f32,
    loudness: Decaying,
    brightness: Decaying,
    bend: Decaying,
    /// The envelope at the end of the last block.
    level: f32,
}

impl Voice {
    pub fn new(tone: Tone, seed: u32) -> Self {
        Self {
            tone,
            oscillator: Oscillator::new(seed),
            age: 0.0,
            loudness: Decaying::new(tone.instrument.loudness),
            brightness: Decaying::new(tone.instrument.brightness),
            bend: Decaying::new(tone.instrument.bend),
            level: 0.0,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.age > 0.0 && self.level == 0.0
    }

    /// Adds a block of `seconds` to `out`, and its share of that to what is `sent` to the echo.
    pub fn play(&mut self, seconds: f32, out: &mut Block, sent: &mut Samples) {
        let Tone { gain, pan, .. } = self.tone;
        let timbre = Timbre {
            wave: self.tone.instrument.wave,
            frequency: hertz(self.pitch(seconds)) * seconds / FRAMES as f32,
            brightness: self.brightness.advance(seconds),
            sweep: 0.5 + 0.5 * slow_sine(0.75 + self.age * SWEEP_HERTZ),
        };
        let mut samples = [0.0; FRAMES];
        self.oscillator.fill(&timbre, &mut samples);

        self.age += seconds;
        let level = self.envelope(seconds);
        block::ramp(&mut samples, self.level, level);
        self.level = level;

        // The two sides always add up to the same, so panning changes nothing in mono.
        block::add(&mut out[0], &samples, gain * (1.0 - pan));
        block::add(&mut out[1], &samples, gain * (1.0 + pan));
        let echo = f32::from(self.tone.instrument.echo) / 100.0;
        block::add(sent, &samples, gain * echo);
    }

    fn pitch(&mut self, seconds: f32) -> f32 {
        let (from, to) = self.tone.pitches;
        let glide = (f32::from(to) - f32::from(from)) * (self.age / self.tone.seconds).min(1.0);
        let depth = (self.age / VIBRATO_DELAY_SECONDS - 1.0).clamp(0.0, 1.0);
        let cents = f32::from(self.tone.instrument.vibrato_cents) * depth;
        let vibrato = cents / 100.0 * slow_sine(self.age * VIBRATO_HERTZ);
        f32::from(from) + glide + vibrato + self.bend.advance(seconds)
    }

    fn envelope(&mut self, seconds: f32) -> f32 {
        let instrument = self.tone.instrument;
        let share_of = |millis: u16, span: f32| (span * 1000.0 / f32::from(millis)).clamp(0.0, 1.0);
        let attack = share_of(instrument.attack_millis, self.age);
        let release = 1.0 - share_of(instrument.release_millis, self.age - self.tone.seconds);
        let body = self.loudness.advance(seconds) / 100.0;
        match body > SPENT {
            true => attack * body * release * release,
            false => 0.0,
        }
    }
}

/// A [`Decay`] under way.
struct Decaying {
    decay: Decay,
    /// The share of the way that is still to go.
    left: f32,
}

impl Decaying {
    fn new(decay: Decay) -> Self {
        Self { decay, left: 1.0 }
    }

    /// Returns the value, and then lets `seconds` pass.
    fn advance(&mut self, seconds: f32) -> f32 {
        let Decay { start, end, millis } = self.decay;
        let value = f32::from(end) + f32::from(start - end) * self.left;
        // Numbers that dwindle for ever become slow to work with.
        self.left = (self.left / (1.0 + seconds * 1000.0 / f32::from(millis))).max(f32::EPSILON);
        value
    }
}
