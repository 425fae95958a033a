//! When the level rises, and how fast pieces fall at each.

use crate::games::tetris::rules::LINES_A_LEVEL;
use crate::games::{InModes, OptionKind, OptionSpec, Revision, Unit, Values};

pub const START_LEVEL: OptionSpec = OptionSpec {
    name: "start-level",
    since: Revision(2),
    modes: InModes::Only(&["retro"]),
    label: "Starting level",
    about: "The level that Retro starts at.",
    kind: OptionKind::Difficulty,
    unit: Unit::Plain,
    values: Values::Range(0..=29),
    default: 0,
};

pub fn ticks_a_row(level: u32) -> u32 {
    match level {
        0..=9 => [48, 43, 38, 33, 28, 23, 18, 13, 8, 6][level as usize],
        10..=12 => 5,
        13..=15 => 4,
        16..=18 => 3,
        19..=28 => 2,
        29.. => 1,
    }
}

#[derive(Clone, Copy)]
pub struct Levels {
    pub first: u32,
    /// The lines at which the level first rises. From then on it does every ten.
    first_rise: u32,
}

impl Levels {
    pub fn starting_at(first: u32) -> Self {
        let tens = LINES_A_LEVEL * first;
        Self {
            first,
            first_rise: (tens + LINES_A_LEVEL).min(tens.saturating_sub(50).max(100)),
        }
    }

    pub fn after(self, lines: u32) -> u32 {
        let beyond = lines.checked_sub(self.first_rise);
        self.first + beyond.map_or(0, |lines| 1 + lines / LINES_A_LEVEL)
    }

    /// The lines that are done of the present level, and all that it takes.
    pub fn progress(self, lines: u32) -> (u32, u32) {
        match lines.checked_sub(self.first_rise) {
            Some(beyond) => (beyond % LINES_A_LEVEL, LINES_A_LEVEL),
            None => (lines, self.first_rise),
        }
    }
}
