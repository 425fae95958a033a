//! The score or the time that a game is ranked by.

use std::fmt::{self, Display};

use super::Strength;
use crate::engine::{Grouped, Stopwatch};

/// What a mode compares its games by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ranking {
    Score,
    Time,
    /// One seat wins. What is kept is the strongest computer that a person has beaten.
    Contest,
    Unranked,
}

impl Ranking {
    pub fn has_a_table(self) -> bool {
        matches!(self, Self::Score | Self::Time)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Score(u64),
    Ticks(u32),
    Beat(Strength),
}

impl GameResult {
    /// What files call its [`number`](Self::number).
    pub fn unit(self) -> &'static str {
        match self {
            Self::Score(_) => "score",
            Self::Ticks(_) => "ticks",
            Self::Beat(_) => "strength",
        }
    }

    pub const fn number(self) -> u64 {
        match self {
            Self::Score(score) => score,
            Self::Ticks(ticks) => ticks as u64,
            Self::Beat(strength) => strength.number() as u64,
        }
    }

    pub fn beats(self, other: Option<Self>) -> bool {
        match (self, other) {
            (Self::Score(score), Some(Self::Score(other))) => score > other,
            (Self::Ticks(ticks), Some(Self::Ticks(other))) => ticks < other,
            (Self::Beat(strength), Some(Self::Beat(other))) => strength > other,
            _ => true,
        }
    }
}

impl Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Score(score) => Grouped(score).fmt(f),
            Self::Ticks(ticks) => Stopwatch(ticks).fmt(f),
            Self::Beat(strength) => write!(f, "CPU {strength}"),
        }
    }
}
