//! Sound is made a few frames at a time. Pitches and levels are worked out once for each such
//! block, and only the waves for each frame.

/// Two thirds of a millisecond at 48 kHz.
pub const FRAMES: usize = 32;

pub type Samples = [f32; FRAMES];
/// Left and right.
pub type Block = [Samples; 2];

pub const SILENCE: Block = [[0.0; FRAMES]; 2];

/// Multiplies by a gain that moves evenly from `from`, and reaches `to` at the last frame.
pub fn ramp(samples: &mut Samples, from: f32, to: f32) {
    let slope = (to - from) / FRAMES as f32;
    for (sample, frames_left) in samples.iter_mut().zip((0..FRAMES as i32).rev()) {
        *sample *= to - slope * frames_left as f32;
    }
}

pub fn add(sum: &mut Samples, samples: &Samples, gain: f32) {
    for frame in 0..FRAMES {
        sum[frame] += samples[frame] * gain;
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}
