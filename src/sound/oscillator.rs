//! The waveforms. Each stays between -1 and 1, and is zero on average.

use crate::engine::cue::{Pitch, Wave};

/// The octave from C0, with A4 at 440 Hz. `powf` would differ from one system to the next.
const LOWEST_OCTAVE_HERTZ: [f64; 12] = [
    16.3516, 17.3239, 18.3540, 19.4454, 20.6017, 21.8268, 23.1247, 24.4997, 25.9565, 27.5, 29.1352,
    30.8677,
];
/// So that the notes of a keyboard reach from a rumble to a hiss.
const NOISE_BITS_A_PERIOD: f64 = 8.0;

pub fn hertz(pitch: Pitch) -> f64 {
    LOWEST_OCTAVE_HERTZ[usize::from(pitch % 12)] * f64::from(1 << (pitch / 12))
}

pub struct Oscillator {
    wave: Wave,
    /// How much of the period has passed.
    phase: f64,
    /// A shift register of 15 bits, whose lowest is the noise.
    noise: u16,
}

impl Oscillator {
    pub fn new(wave: Wave) -> Self {
        Self {
            wave,
            phase: 0.0,
            noise: 0x2b6d,
        }
    }

    /// Moves on by this many periods, which is a fraction of one.
    pub fn sample(&mut self, periods: f64) -> f64 {
        self.phase += match self.wave {
            Wave::Noise => periods * NOISE_BITS_A_PERIOD,
            _ => periods,
        };
        if self.phase >= 1.0 {
            self.phase = self.phase.fract();
            self.noise = self.noise >> 1 | ((self.noise ^ self.noise >> 1) & 1) << 14;
        }
        match self.wave {
            Wave::Square => self.pulse(0.5, periods),
            Wave::Pulse => self.pulse(0.25, periods),
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Noise => f64::from(self.noise & 1) * 2.0 - 1.0,
        }
    }

    /// High for `duty` of the period. An edge is spread over two samples, as a sharp one would
    /// alias into tones that are out of tune.
    fn pulse(&self, duty: f64, periods: f64) -> f64 {
        let depth = duty / 2.0 - (self.phase - 0.5).abs();
        let along = (depth / periods).clamp(-1.0, 1.0);
        let height = 0.5 + along - along * along.abs() / 2.0;
        (height - duty) / (1.0 - duty)
    }
}
