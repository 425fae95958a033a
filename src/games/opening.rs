//! What a game's rules are told as they start.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::Revision;
use crate::engine::{Rng, Seat, Seats, number_in};

/// What a game is told as it starts.
#[derive(Clone, Copy)]
pub struct Opening<'a> {
    pub(crate) revision: Revision,
    pub(crate) seed: u64,
    /// Whose handling and staged parts it tells.
    pub(super) seat: Seat,
    pub(super) specs: &'static [&'static OptionSpec],
    /// One for each of `specs`.
    pub(super) values: Seats<&'a [u32]>,
    pub(super) stage: &'a [(&'static str, String)],
}

impl Opening<'_> {
    /// The generator of this game's seed. Keep it in the game: a second call starts it over.
    pub fn rng(&self) -> Rng {
        Rng::new(self.seed)
    }

    /// The [revision](crate::sdk::Cartridge::revised) of the rules to play by.
    pub fn revision(&self) -> u32 {
        self.revision.0
    }

    pub(crate) fn of(&self, seat: Seat) -> Self {
        Self { seat, ..*self }
    }

    pub(crate) fn option(&self, wanted: &OptionSpec) -> u32 {
        let index = self.specs.iter().position(|spec| spec.name == wanted.name);
        index.map_or(wanted.default, |index| {
            self.values[wanted.owner(self.seat)][index]
        })
    }

    /// `None` under a revision that lacks it.
    pub(crate) fn option_if_any(&self, wanted: &OptionSpec) -> Option<u32> {
        (wanted.since <= self.revision).then(|| self.option(wanted))
    }

    /// Reads one staged part with `parse`, if it is there.
    pub(crate) fn staged<T>(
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
    pub values: Values,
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

/// The numbers that an option may take.
#[derive(Clone, PartialEq)]
pub enum Values {
    Range(RangeInclusive<u32>),
    /// The least first.
    OneOf(&'static [u32]),
}

impl Values {
    /// The least first.
    pub fn each(&self) -> impl DoubleEndedIterator<Item = u32> + Clone + use<> {
        let (range, list) = match self {
            Self::Range(range) => (Some(range.clone()), &[][..]),
            Self::OneOf(list) => (None, *list),
        };
        range.into_iter().flatten().chain(list.iter().copied())
    }

    /// The next one up or down from `value`, if there is any.
    pub fn beyond(&self, value: u32, up: bool) -> Option<u32> {
        match up {
            true => self.each().find(|&other| other > value),
            false => self.each().rfind(|&other| other < value),
        }
    }

    /// The error calls the number `what`.
    pub fn parse(&self, what: &str, word: &str) -> Result<u32, String> {
        match self {
            Self::Range(range) => number_in(what, word, range.clone()),
            Self::OneOf(list) => (word.parse().ok())
                .filter(|number| list.contains(number))
                .ok_or_else(|| format!("{what} must be {self}, not `{}`", word.escape_debug())),
        }
    }
}

/// As in `from 1 to 30`, or `20, 40 or 100`.
impl Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Range(range) => write!(f, "from {} to {}", range.start(), range.end()),
            Self::OneOf(list) => list.iter().enumerate().try_for_each(|(index, value)| {
                let joint = match index {
                    0 => "",
                    _ if index + 1 == list.len() => " or ",
                    _ => ", ",
                };
                write!(f, "{joint}{value}")
            }),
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
    /// Advice on the screen. It changes no rule, and costs no rank.
    Coaching,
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
