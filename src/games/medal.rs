//! What a mode's games are measured against: bronze, silver and gold, and a race's splits.

use super::{GameResult, Strength};
use crate::engine::TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn name(self) -> &'static str {
        ["bronze", "silver", "gold"][self as usize]
    }
}

/// The results that earn bronze, silver and gold in one mode.
pub struct Standard {
    pub(crate) mode: &'static str,
    /// The value of the mode's variant, if it has one.
    pub(crate) variant: Option<u32>,
    /// Bronze first.
    results: [GameResult; 3],
    pub(crate) course: Option<Course>,
}

/// The points of a race at which the time is taken.
#[derive(Clone, Copy)]
pub struct Course {
    /// What the marks count.
    pub unit: &'static str,
    /// Values of `Presentation::headway`, of which the last is the goal.
    pub marks: &'static [u64],
}

impl Standard {
    /// The least scores, bronze first.
    pub const fn points(mode: &'static str, [bronze, silver, gold]: [u64; 3]) -> Self {
        use GameResult::Score;
        Self::new(mode, [Score(bronze), Score(silver), Score(gold)])
    }

    /// The longest times, bronze first.
    pub const fn seconds(mode: &'static str, [bronze, silver, gold]: [u32; 3]) -> Self {
        const fn time(seconds: u32) -> GameResult {
            GameResult::Ticks(seconds * TICKS_PER_SECOND)
        }
        Self::new(mode, [time(bronze), time(silver), time(gold)])
    }

    /// The computer's weakest, middle and strongest play are to be beaten.
    pub(crate) const fn contest(mode: &'static str) -> Self {
        use GameResult::Beat;
        let (first, last) = (Strength::WEAKEST, Strength::STRONGEST);
        Self::new(mode, [Beat(first), Beat(Strength::REGULAR), Beat(last)])
    }

    pub(crate) const fn of_variant(self, value: u32) -> Self {
        let variant = Some(value);
        Self { variant, ..self }
    }

    pub(crate) const fn split_at(self, unit: &'static str, marks: &'static [u64]) -> Self {
        let course = Some(Course { unit, marks });
        Self { course, ..self }
    }

    const fn new(mode: &'static str, results: [GameResult; 3]) -> Self {
        Self {
            mode,
            variant: None,
            results,
            course: None,
        }
    }

    /// The least that earns it.
    pub(crate) const fn result_for(&self, medal: Medal) -> GameResult {
        self.results[medal as usize]
    }

    /// The highest that this result earns.
    pub(crate) fn medal(&self, result: Option<GameResult>) -> Option<Medal> {
        (Medal::ALL.into_iter()).rfind(|&medal| !self.result_for(medal).beats(result))
    }

    /// The lowest that it does not.
    pub(crate) fn next_medal(&self, result: Option<GameResult>) -> Option<Medal> {
        (Medal::ALL.into_iter()).find(|&medal| self.result_for(medal).beats(result))
    }
}
