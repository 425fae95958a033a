//! How fast pieces fall.

use crate::engine::TICKS_PER_SECOND;

/// `(0.8 - 0.007 (level - 1)) ^ (level - 1)` seconds, for levels 1 to 18.
const MICROSECONDS_A_ROW: [u32; 18] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457,
];
pub const MOST_ROWS_A_TICK: u32 = 20;

/// Carries the fraction of a row that a piece has fallen from one tick to the next.
#[derive(Clone, Copy, Default)]
pub struct Gravity {
    /// In sixtieths of a microsecond, so that a tick is a whole number of them.
    elapsed: u32,
}

impl Gravity {
    /// The whole rows to fall in this tick, when time passes `haste` times as fast.
    pub fn rows(&mut self, level: u32, haste: u32) -> u32 {
        const TICK: u32 = 1_000_000;
        let Some(microseconds) = MICROSECONDS_A_ROW.get(level as usize - 1) else {
            return MOST_ROWS_A_TICK;
        };
        let row = microseconds * TICKS_PER_SECOND;
        self.elapsed += TICK * haste;
        let rows = self.elapsed / row;
        self.elapsed %= row;
        rows.min(MOST_ROWS_A_TICK)
    }
}
