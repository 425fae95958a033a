//! The reasons why a game cannot enter the high scores.

use std::fmt::{self, Display};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unranked {
    /// The player chose the seed.
    Seed,
    Staged,
    Daily,
    Bot,
    TakenOver,
    Rewind,
    SlowMotion,
    /// It came from a quick save.
    Loaded,
    Undo,
    Hint,
    /// A script may give any reason.
    Other(String),
}

impl Unranked {
    const NAMES: [(Self, &str); 10] = [
        (Self::Seed, "seed"),
        (Self::Staged, "staged"),
        (Self::Daily, "daily"),
        (Self::Bot, "bot"),
        (Self::TakenOver, "taken-over"),
        (Self::Rewind, "rewind"),
        (Self::SlowMotion, "slow-motion"),
        (Self::Loaded, "loaded"),
        (Self::Undo, "undo"),
        (Self::Hint, "hint"),
    ];

    pub fn named(name: &str) -> Self {
        let known = Self::NAMES.into_iter().find(|(_, known)| *known == name);
        known.map_or_else(|| Self::Other(name.to_owned()), |(reason, _)| reason)
    }

    pub fn listed(reasons: &[Self]) -> String {
        Vec::from_iter(reasons.iter().map(Self::to_string)).join(", ")
    }
}

impl Display for Unranked {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Self::Other(name) = self {
            return f.write_str(name);
        }
        let known = Self::NAMES.into_iter().find(|(reason, _)| reason == self);
        f.write_str(known.expect("every other reason has a name").1)
    }
}
