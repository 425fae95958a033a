//! The beat of the march, which quickens as the rack thins. It is only heard: no rule reads it.

use super::rack::{COLUMNS, ROWS};

const FULL_RACK_TICKS: u32 = 52;
const LAST_ALIEN_TICKS: u32 = 5;

#[derive(Clone, Default)]
pub struct Beat {
    ticks_since: u32,
    count: usize,
}

impl Beat {
    /// Lets a tick pass. If a beat falls on it, returns how many came before.
    pub fn advance(&mut self, aliens: u32) -> Option<usize> {
        self.ticks_since += 1;
        if self.count > 0 && self.ticks_since < interval_ticks(aliens) {
            return None;
        }
        self.ticks_since = 0;
        self.count += 1;
        Some(self.count - 1)
    }
}

fn interval_ticks(aliens: u32) -> u32 {
    let (others, most_others) = (aliens - 1, (ROWS * COLUMNS) as u32 - 1);
    LAST_ALIEN_TICKS + (FULL_RACK_TICKS - LAST_ALIEN_TICKS) * others / most_others
}
