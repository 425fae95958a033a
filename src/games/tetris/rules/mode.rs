//! The ways in which a mode may vary the rules.

use super::scoring::Scoring;
use crate::engine::TICKS_PER_SECOND;

pub const LINES_A_LEVEL: u32 = 10;
pub const OVERTIME_TICKS: u32 = 120 * TICKS_PER_SECOND;
const TICKS_AN_OVERTIME_LEVEL: u32 = 5 * TICKS_PER_SECOND;
const LOCK_DELAY_TICKS: u32 = 30;
const SHORTEST_INSTANT_LOCK_DELAY_TICKS: u32 = 10;
const FIRST_LEVEL_OF_FULL_GRAVITY: u32 = 19;

#[derive(Clone, Copy)]
pub struct ModeRules {
    pub goal: Goal,
    pub scoring: Scoring,
    pub speed: Speed,
    /// How long a clear holds play.
    pub clear_ticks: u32,
    /// Whether topping out sweeps the field instead of ending the game.
    pub forgives_top_out: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Endless,
    Lines(u32),
    /// Last this long.
    Ticks(u32),
    /// Clear this many rows of garbage.
    Garbage(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Speed {
    /// The level stays 1.
    FirstLevel,
    /// Gravity rises with the level.
    Rising,
    /// Pieces land at once, and the lock delay shrinks with the level.
    Instant,
    /// After two minutes the level rises with the clock. Once gravity is at its most, the lock
    /// delay shrinks until nobody can last.
    Overtime,
}

impl Speed {
    pub fn level(self, first_level: u32, lines: u32, clock: u32) -> u32 {
        match self {
            Self::FirstLevel => 1,
            Self::Rising | Self::Instant => first_level.max(1 + lines / LINES_A_LEVEL),
            Self::Overtime => (clock.checked_sub(OVERTIME_TICKS))
                .map_or(1, |ticks| 2 + ticks / TICKS_AN_OVERTIME_LEVEL),
        }
    }

    pub fn lock_delay_ticks(self, level: u32) -> u32 {
        let shrunk_from = |first: u32| LOCK_DELAY_TICKS.saturating_sub(level.saturating_sub(first));
        match self {
            Self::FirstLevel | Self::Rising => LOCK_DELAY_TICKS,
            Self::Instant => shrunk_from(1).max(SHORTEST_INSTANT_LOCK_DELAY_TICKS),
            Self::Overtime => shrunk_from(FIRST_LEVEL_OF_FULL_GRAVITY).max(1),
        }
    }
}
