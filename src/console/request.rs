//! What the console asks of the outside world.

use std::collections::BTreeMap;

use super::high_scores::Entry;
use super::kiosk::Ledger;
use super::settings::{Setting, Value};
use crate::games::Feat;
use crate::playthrough::Playthrough;

/// Something that only the host can do.
#[derive(Clone)]
pub enum Request {
    Quit,
    ToggleFullscreen,
    SetFullscreen(bool),
    Screenshot,
    Store(Change),
}

/// A change to the player's files.
#[derive(Clone)]
pub enum Change {
    Setting(Setting, Value),
    Bests(BTreeMap<String, Feat>),
    /// A high score, and its category.
    Entry(String, Entry),
    /// What a slot holds from now on.
    Save(String, Option<Box<Playthrough>>),
    Ledger(Ledger),
    /// Moves the bests and the high scores into a backup.
    ClearScores,
    Scene(Box<Playthrough>),
    /// The last moments of this game, as a GIF.
    Clip(Box<Playthrough>),
}

impl Request {
    /// What scripts call it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Quit => "quit",
            Self::ToggleFullscreen => "toggle-fullscreen",
            Self::SetFullscreen(_) => "set-fullscreen",
            Self::Screenshot => "save-screenshot",
            Self::Store(Change::Setting(..)) => "save-setting",
            Self::Store(Change::Bests(_)) => "save-bests",
            Self::Store(Change::Entry(..)) => "save-high-score",
            Self::Store(Change::Save(_, Some(_))) => "save-game",
            Self::Store(Change::Save(_, None)) => "delete-game",
            Self::Store(Change::Ledger(_)) => "save-ledger",
            Self::Store(Change::ClearScores) => "clear-scores",
            Self::Store(Change::Scene(_)) => "save-scene",
            Self::Store(Change::Clip(_)) => "save-gif",
        }
    }
}
