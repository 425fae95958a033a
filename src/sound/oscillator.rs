//! The waveforms, and the filter that shapes them. Each is zero on average.

use super::block::Samples;
use crate::engine::cue::Wave;

/// The octave from C0, with A4 at 440 Hz. `powf` would differ from one system to the next.
const LOWEST_OCTAVE_HERTZ: [f32; 12] = [
    16.3516, 17.3239, 18.3540, 19.4454, 20.6017, 21.8268, 23.1247, 24.4997, 25.9565, 27.5, 29.1352,
    30.8677,
];
const HIGHEST_PITCH: f32 = 127.0;
/// A phase counts a period in 32 bits, and so comes round by itself.
const PERIOD: f32 = (1_u64 << 32) as f32;
/// In periods a frame. Half is the most that samples can hold.
const HIGHEST_FREQUENCY: f32 = 0.4;

/// Of a pitch that may lie between two semitones.
pub fn hertz(pitch: f32) -> f32 {
    let pitch = pitch.clamp(0.0, HIGHEST_PITCH);
    let semitone = pitch as usize;
    let beyond = pitch - semitone as f32;
    let exact = LOWEST_OCTAVE_HERTZ[semitone % 12] * (1 << (semitone / 12)) as f32;
    // The first terms of the series for 2 ^ (beyond / 12).
    exact * (1.0 + beyond * (0.057_76 + beyond * 0.001_7))
}

/// Between -1 and 1, after this many periods of a slow wave.
pub fn slow_sine(periods: f32) -> f32 {
    sine((periods * PERIOD) as u64 as u32)
}

/// A parabola, pinched to within a thousandth of the sine.
#[inline(always)]
fn sine(phase: u32) -> f32 {
    let x = phase as i32 as f32 * (2.0 / PERIOD);
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// Rises from -1 to 1. Its fall is spread over two frames, as a sharp one would alias into tones
/// that are out of tune.
#[inline(always)]
fn saw(phase: u32, frames_a_period: f32) -> f32 {
    let from_fall = phase as i32 as f32 / PERIOD;
    let nearness = (1.0 - from_fall.abs() * frames_a_period).clamp(0.0, 1.0);
    2.0 * from_fall - (1.0 - nearness * nearness).copysign(from_fall)
}

/// What holds for the length of a block.
pub struct Timbre {
    pub wave: Wave,
    /// In periods a frame.
    pub frequency: f32,
    pub brightness: f32,
    /// How far a pulse's duty has swept, from 0 to 1.
    pub sweep: f32,
}

pub struct Oscillator {
    phase: u32,
    /// The phase of FM's second sine.
    modulator: u32,
    noise: u32,
    filter: Filter,
}

impl Oscillator {
    /// Each `seed` gives other noise, so that no two strokes of a drum are quite alike.
    pub fn new(seed: u32) -> Self {
        Self {
            phase: 0,
            modulator: 0,
            noise: seed.wrapping_mul(0x9e37_79b9),
            filter: Filter::default(),
        }
    }

    pub fn fill(&mut self, timbre: &Timbre, out: &mut Samples) {
        let frequency = timbre.frequency.min(HIGHEST_FREQUENCY);
        let (stride, frames_a_period) = ((frequency * PERIOD) as u32, 1.0 / frequency);
        let cutoff = frequency * timbre.brightness;
        match timbre.wave {
            Wave::Pulse { duty, sweep } => {
                let duty = (f32::from(duty) + f32::from(sweep) * timbre.sweep) / 100.0;
                let lag = (duty * PERIOD) as u32;
                self.trace(stride, out, |phase| {
                    let late = phase.wrapping_sub(lag);
                    0.7 * (saw(late, frames_a_period) - saw(phase, frames_a_period))
                });
                self.filter.run(cutoff, out, |low, _| low);
            }
            Wave::Saw => {
                self.trace(stride, out, |phase| saw(phase, frames_a_period));
                self.filter.run(cutoff, out, |low, _| low);
            }
            Wave::Triangle => self.trace(stride, out, |phase| {
                let from_trough = phase.wrapping_add(1 << 30) as i32 as f32;
                from_trough.abs() * (4.0 / PERIOD) - 1.0
            }),
            Wave::Fm { halves } => {
                let modulator_stride = (stride / 2).wrapping_mul(halves.into());
                let depth = timbre.brightness / 10.0 / std::f32::consts::TAU * PERIOD;
                let mut modulator = self.modulator;
                self.trace(stride, out, |phase| {
                    modulator = modulator.wrapping_add(modulator_stride);
                    0.85 * sine(phase.wrapping_add((sine(modulator) * depth) as i64 as u32))
                });
                self.modulator = modulator;
            }
            Wave::Noise => {
                // A low band is a narrow one, and must be turned up to be as loud.
                let gain = 0.5 * frames_a_period.sqrt() * (2.0 / PERIOD);
                for sample in &mut *out {
                    self.noise = (self.noise.wrapping_mul(1_664_525)).wrapping_add(1_013_904_223);
                    *sample = self.noise as i32 as f32 * gain;
                }
                self.filter.run(frequency, out, |_, band| band);
            }
        }
    }

    fn trace(&mut self, stride: u32, out: &mut Samples, mut shape: impl FnMut(u32) -> f32) {
        for sample in out {
            self.phase = self.phase.wrapping_add(stride);
            *sample = shape(self.phase);
        }
    }
}

/// A state-variable filter with trapezoidal integrators, which is stable however fast it is swept.
#[derive(Default)]
struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    /// A little less than would be flat, which gives a sweep its voice.
    const DAMPING: f32 = 1.1;

    /// `choose` is given the low-pass and the band-pass.
    fn run(&mut self, cutoff: f32, samples: &mut Samples, choose: impl Fn(f32, f32) -> f32) {
        let angle = std::f32::consts::PI * cutoff.min(HIGHEST_FREQUENCY);
        // Padé's fraction for the tangent. `tan` would differ from one system to the next.
        let tangent = angle * (15.0 - angle * angle) / (15.0 - 6.0 * angle * angle);
        let keep = 1.0 / (1.0 + tangent * (tangent + Self::DAMPING));
        let (once, twice) = (tangent * keep, tangent * tangent * keep);
        for sample in samples {
            let input = *sample - self.low;
            let band = keep * self.band + once * input;
            let low = self.low + once * self.band + twice * input;
            (self.band, self.low) = (2.0 * band - self.band, 2.0 * low - self.low);
            *sample = choose(low, band);
        }
    }
}
