//! The ways in which a mode or a player may vary the rules.

use super::scoring::Scoring;
use crate::games::{OptionKind, OptionSpec};

pub const LEVEL: OptionSpec = OptionSpec {
    name: "level",
    label: "Starting level",
    about: "The level that a game starts at, in the modes whose level rises.",
    kind: OptionKind::Difficulty,
    range: 1..=30,
    default: 1,
};

pub const DAS: OptionSpec = OptionSpec {
    name: "das",
    label: "Auto-shift delay",
    about: "Ticks until a held direction repeats, from the next game.",
    kind: OptionKind::Handling,
    range: 0..=60,
    default: 10,
};

pub const ARR: OptionSpec = OptionSpec {
    name: "arr",
    label: "Auto-shift repeat",
    about: "Ticks between repeats; 0 goes straight to the wall.",
    kind: OptionKind::Handling,
    range: 0..=60,
    default: 2,
};

/// In multiples of gravity. At the most, even level 1 falls twenty rows a tick.
pub const SOFT_DROP_SPEED: OptionSpec = OptionSpec {
    name: "soft-drop",
    label: "Soft drop speed",
    about: "How many times as fast as gravity, from the next game.",
    kind: OptionKind::Handling,
    range: 1..=1200,
    default: 20,
};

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
    /// Start on this many rows of garbage, and clear them.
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
}
