//! A gain that slides to a new value, and never jumps.

/// From full to nothing: too long to click, and too short to hear as lag.
const RAMP_SECONDS: f64 = 0.005;

#[derive(Clone, Copy)]
pub struct Ramp(f64);

impl Ramp {
    pub const fn at(gain: f64) -> Self {
        Self(gain)
    }

    pub fn is_shut(self) -> bool {
        self.0 == 0.0
    }

    /// Lets `seconds` pass, and returns the gain that it has reached.
    pub fn toward(&mut self, target: f64, seconds: f64) -> f64 {
        let reach = seconds / RAMP_SECONDS;
        self.0 = target.clamp(self.0 - reach, self.0 + reach);
        self.0
    }
}
