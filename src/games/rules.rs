//! What a game's rule book answers. A replay's result depends on this and on nothing else.

use std::any::Any;
use std::fmt::{self, Display};

use super::{Opening, Unranked};
use crate::engine::{Action, Digest, Inputs, Seat};

pub trait Rules: Any + Send + Sync {
    fn tick(&mut self, inputs: Inputs);

    fn status(&self) -> Status;

    /// The first seat's.
    fn score(&self) -> u64;

    /// What it is ranked by, where partners each have a score.
    fn total_score(&self) -> u64 {
        self.score()
    }

    /// Of a contest that is over, and no draw.
    fn winner(&self) -> Option<Seat> {
        None
    }

    /// Adds the position to a replay's digest. What it adds is fixed for each rules revision.
    fn digest(&self, digest: &mut Digest);

    /// How far a timed game has come, to compare it with another. It never falls.
    fn progress(&self) -> u64 {
        self.score()
    }

    /// Whether it goes on while the player does nothing.
    fn is_real_time(&self) -> bool {
        true
    }

    /// Whether a player needs warning before its first tick.
    fn starts_fast(&self) -> bool {
        self.is_real_time()
    }

    /// What to press with an action that was held this long before play began, to give it its due.
    fn head_start(&self, _: Seat, _: Action, _ticks_held: u32) -> Option<Action> {
        None
    }

    /// Reads its handling options anew, since another player has taken over.
    fn change_handling(&mut self, _: &Opening) {}

    /// The action that leads from the present `Won` or `Over` back to play, if any does.
    fn continue_action(&self) -> Option<Action> {
        None
    }

    /// Help that the player has had, such as an undo.
    fn aid_taken(&self) -> Option<Unranked> {
        None
    }
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The game goes on.
    Playing,
    /// The mode's goal is reached. Some games go on after the `continue` action.
    Won,
    /// The game is lost, or a match between two is decided.
    Over,
}

impl Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Over => "over",
        })
    }
}
