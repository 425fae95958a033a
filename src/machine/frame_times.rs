//! How long the latest frames took.

use std::time::Duration;

use crate::console::Gauges;
use crate::engine::TICKS_PER_SECOND;

const KEPT: usize = TICKS_PER_SECOND as usize;

/// In microseconds, the latest first.
pub struct FrameTimes([u32; KEPT]);

impl FrameTimes {
    pub fn new() -> Self {
        Self([0; KEPT])
    }

    pub fn add(&mut self, time: Duration) {
        self.0.rotate_right(1);
        self.0[0] = time.as_micros().try_into().unwrap_or(u32::MAX);
    }

    pub fn gauges(&self, dropped_ticks: u64, presenter: &'static str) -> Gauges {
        Gauges {
            frame_microseconds: self.0[0],
            worst_microseconds: self.0.into_iter().fold(0, u32::max),
            dropped_ticks,
            presenter: Some(presenter),
        }
    }
}
