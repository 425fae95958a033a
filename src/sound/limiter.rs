//! Turns the sound down just before it would clip. To see a peak coming, it runs a block late.

use super::block::{self, Block, SILENCE};

/// A decibel below full scale, which leaves room for the peaks between samples.
pub const CEILING: f32 = 0.89;
const RECOVERY_SECONDS: f32 = 0.12;

pub struct Limiter {
    held: Block,
    /// The most that the held block can bear.
    held_gain: f32,
    gain: f32,
}

impl Limiter {
    pub const AT_REST: Self = Self {
        held: SILENCE,
        held_gain: 1.0,
        gain: 1.0,
    };

    /// Takes a block of `seconds`, and returns the one before.
    pub fn pass(&mut self, next: Block, seconds: f32) -> Block {
        let next_gain = CEILING / block::peak(next.as_flattened()).max(CEILING);
        let recovered = self.gain + (1.0 - self.gain) * seconds / RECOVERY_SECONDS;
        let gain = recovered.min(self.held_gain).min(next_gain);
        let mut out = std::mem::replace(&mut self.held, next);
        for samples in &mut out {
            block::ramp(samples, self.gain, gain);
        }
        (self.gain, self.held_gain) = (gain, next_gain);
        out
    }
}
