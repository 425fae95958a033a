//! One change to the profile, for storage to repeat.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::career::Career;
use super::censor::Censor;
use super::high_scores::Entry;
use super::kept::Kept;
use super::last_played::LastPlayed;
use super::ledger::Ledger;
use super::policy::Right;
use super::settings::{Setting, Value};
use crate::games::GameResult;
use crate::playthrough::Playthrough;

#[derive(Clone)]
pub enum Change {
    Setting(Setting, Value),
    Bests(BTreeMap<String, GameResult>),
    /// A high score, and its category.
    Entry(String, Entry),
    /// What a slot holds from now on.
    Save(String, Option<Box<Playthrough>>),
    /// What is to be added to the career.
    Career(Career),
    /// The replay that is kept under a name from now on.
    Kept(String, Option<Box<Kept>>),
    Ledger(Ledger),
    LastPlayed(LastPlayed),
    /// Moves the bests and the high scores into a backup of this date.
    ClearScores(Date),
    RemoveScore(Removal),
    /// Decides from now on which stored scores count towards a table's ten.
    Censor(Censor),
}

#[derive(Clone)]
pub struct Removal {
    pub category: String,
    pub seed: u64,
    /// The category's best without it.
    pub best: Option<GameResult>,
    pub today: Date,
}

impl Change {
    /// What scripts call it, if they are told of it.
    pub fn name(&self) -> Option<&'static str> {
        Some(match self {
            Self::Setting(..) => "save-setting",
            Self::Bests(_) => "save-bests",
            Self::Entry(..) => "save-high-score",
            Self::Save(_, Some(_)) => "save-game",
            Self::Save(_, None) => "delete-game",
            Self::Ledger(_) => "save-ledger",
            Self::ClearScores(_) => "clear-scores",
            Self::RemoveScore(_) => "remove-score",
            Self::Kept(_, Some(_)) => "save-replay",
            Self::Kept(_, None) => "delete-replay",
            Self::LastPlayed(_) | Self::Career(_) | Self::Censor(_) => return None,
        })
    }

    /// Whether storing this one leaves nothing of `older` to store.
    pub fn outdates(&self, older: &Self) -> bool {
        match (self, older) {
            (Self::Setting(ours, _), Self::Setting(theirs, _)) => ours == theirs,
            (Self::Save(ours, _), Self::Save(theirs, _))
            | (Self::Kept(ours, _), Self::Kept(theirs, _)) => ours == theirs,
            (Self::Entry(ours, new), Self::Entry(theirs, old)) => {
                (ours, new.seed) == (theirs, old.seed) && !old.result.beats(Some(new.result))
            }
            (Self::RemoveScore(removal), Self::Entry(category, entry)) => {
                (&removal.category, removal.seed) == (category, entry.seed)
            }
            (Self::Bests(new), Self::Bests(old)) => {
                old.keys().all(|category| new.contains_key(category))
            }
            (Self::Ledger(_), Self::Ledger(_)) | (Self::LastPlayed(_), Self::LastPlayed(_)) => true,
            _ => false,
        }
    }

    pub(super) fn needs(&self) -> Option<Right> {
        match self {
            Self::Setting(..) => Some(Right::Settings),
            Self::Save(..) | Self::LastPlayed(_) => Some(Right::Saves),
            Self::Career(_) => Some(Right::Career),
            Self::Kept(..) => Some(Right::Replays),
            Self::Bests(_)
            | Self::Entry(..)
            | Self::Ledger(_)
            | Self::ClearScores(_)
            | Self::RemoveScore(_)
            | Self::Censor(_) => None,
        }
    }
}
