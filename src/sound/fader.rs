//! A gain that slides to a new value, and never jumps.

use super::block::{self, Samples};

/// From full to nothing: too long to click, and too short to hear as lag.
pub const QUICK_SECONDS: f32 = 0.005;

#[derive(Clone, Copy)]
pub struct Fader(f32);

impl Fader {
    pub const fn at(gain: f32) -> Self {
        Self(gain)
    }

    pub fn is_shut(self) -> bool {
        self.0 == 0.0
    }

    /// Applies the gain to a block, in the course of which it moves toward `target`.
    pub fn apply(&mut self, target: f32, most_change: f32, channels: &mut [Samples]) {
        let from = self.0;
        self.0 = target.clamp(from - most_change, from + most_change);
        for samples in channels {
            block::ramp(samples, from, self.0);
        }
    }
}
