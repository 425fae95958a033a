//! What a game's rule book answers. A replay's result depends on this and on nothing else.

use std::any::Any;
use std::fmt::{self, Display};

use super::{Opening, Unranked};
use crate::engine::{ActionId, Digest, Inputs, Seat};

/// A game's state, and how it moves on. A replay holds only the seed and the buttons, so the same
/// of those must always lead to the same state: no clock, no `HashMap` that is iterated, no
/// randomness but the [`Opening`]'s, and nothing shared between copies. Use whole numbers, since
/// the likes of `sin` differ from one machine to the next.
pub trait Rules: Any + Send + Sync {
    /// Plays a sixtieth of a second.
    ///
    /// Ticks go on after the end, for the sake of animation. They must then leave the score and
    /// the status alone.
    fn tick(&mut self, inputs: Inputs);

    /// Whether it is going on, won or lost.
    fn status(&self) -> Status;

    /// The points so far.
    fn score(&self) -> u64;

    /// Whether it goes on while the player does nothing, as it does by default. A puzzle says no:
    /// it then has no count-in, and its bot plays slowly in a demo.
    fn is_real_time(&self) -> bool {
        true
    }

    /// Adds the numbers that tell one position from another. A save or a replay ends with their
    /// digest, so that other rules cannot lead it elsewhere unnoticed. Without this, only the score
    /// and the status are compared.
    ///
    /// To change what it adds is to change the rules.
    fn digest(&self, _digest: &mut Digest) {}

    // What follows is for this crate's own games, and is not promised.

    /// What it is ranked by, where partners each have a score and `score` is the first one's.
    #[doc(hidden)]
    fn total_score(&self) -> u64 {
        self.score()
    }

    /// Of a contest that is over, and no draw.
    #[doc(hidden)]
    fn winner(&self) -> Option<Seat> {
        None
    }

    /// How far a timed game has come, to compare it with another. It never falls.
    #[doc(hidden)]
    fn progress(&self) -> u64 {
        self.score()
    }

    /// Whether a player needs warning before its first tick.
    #[doc(hidden)]
    fn starts_fast(&self) -> bool {
        self.is_real_time()
    }

    /// What to press with an action that was held this long before play began, to give it its due.
    #[doc(hidden)]
    fn head_start(&self, _: Seat, _: ActionId, _ticks_held: u32) -> Option<ActionId> {
        None
    }

    /// Reads its handling options anew, since another player has taken over.
    #[doc(hidden)]
    fn change_handling(&mut self, _: &Opening) {}

    /// The action that leads from the present `Won` or `Over` back to play, if any does.
    #[doc(hidden)]
    fn continue_action(&self) -> Option<ActionId> {
        None
    }

    /// Help that the player has had, such as an undo.
    #[doc(hidden)]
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
