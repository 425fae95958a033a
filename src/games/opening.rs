//! What a game's rules are told as they start.

use std::ops::RangeInclusive;

use super::Revision;
use crate::engine::{Seat, Seats};

#[derive(Clone, Copy)]
pub struct Opening<'a> {
    pub revision: Revision,
    pub seed: u64,
    /// Whose handling and staged parts it tells.
    pub(super) seat: Seat,
    pub(super) specs: &'static [&'static OptionSpec],
    /// One for each of `specs`.
    pub(super) values: Seats<&'a [u32]>,
    pub(super) stage: &'a [(&'static str, String)],
}

impl Opening<'_> {
    pub fn of(&self, seat: Seat) -> Self {
        Self { seat, ..*self }
    }

    pub fn option(&self, wanted: &OptionSpec) -> u32 {
        let index = self.specs.iter().position(|spec| spec.name == wanted.name);
        index.map_or(wanted.default, |index| {
            self.values[wanted.owner(self.seat)][index]
        })
    }

    /// `None` under a revision that lacks it.
    pub fn option_if_any(&self, wanted: &OptionSpec) -> Option<u32> {
        (wanted.since <= self.revision).then(|| self.option(wanted))
    }

    /// Reads one staged part with `parse`, if it is there.
    pub fn staged<T>(
        &self,
        part: &'static str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, StageError> {
        let is_it = |(name, _): &&(&str, _)| Seat::of_word(name) == (self.seat, part);
        let read = |&(part, ref text): &(&'static str, String)| {
            parse(text).map_err(|cause| StageError { part, cause })
        };
        self.stage.iter().find(is_it).map(read).transpose()
    }
}

/// Why a staged position is impossible.
#[derive(Debug)]
pub struct StageError {
    /// The staged part that is at fault.
    pub part: &'static str,
    pub cause: String,
}

#[derive(PartialEq)]
pub struct OptionSpec {
    pub name: &'static str,
    /// The first revision that has it.
    pub since: Revision,
    pub modes: InModes,
    pub label: &'static str,
    pub about: &'static str,
    pub kind: OptionKind,
    pub unit: Unit,
    pub range: RangeInclusive<u32>,
    pub default: u32,
}

impl OptionSpec {
    /// Whose value counts for `seat`. Each has its own handling, and the rest is common.
    pub fn owner(&self, seat: Seat) -> Seat {
        match self.kind {
            OptionKind::Handling => seat,
            _ => Seat::First,
        }
    }
}

/// The ids of the modes that have an option.
#[derive(PartialEq)]
pub enum InModes {
    AllBut(&'static [&'static str]),
    Only(&'static [&'static str]),
}

impl InModes {
    pub const ALL: Self = Self::AllBut(&[]);

    pub fn contains(&self, id: &str) -> bool {
        match self {
            Self::AllBut(ids) => !ids.contains(&id),
            Self::Only(ids) => ids.contains(&id),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OptionKind {
    /// How the controls feel.
    Handling,
    /// How hard the game starts.
    Difficulty,
    /// Makes a different game, which keeps its own best result.
    Variant,
    /// How two players settle who wins.
    Terms,
}

/// What an option's number counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Plain,
    Ticks,
    /// Of a speed that begins at one a second.
    Times,
    /// 0 is off, and 1 is on.
    Switch,
}
