//! How a contest between two seats stands, in any game.

use super::Status;
use crate::engine::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Winner(Seat),
    Draw,
}

impl Decision {
    /// From each seat's own game after the same tick, so that neither seat is favoured.
    pub fn between(statuses: Seats<Status>) -> Option<Self> {
        use Status::{Over, Playing, Won};
        match statuses.0 {
            [Playing, Playing] => None,
            [Won, Won] | [Over, Over] => Some(Self::Draw),
            [Won, _] | [_, Over] => Some(Self::Winner(Seat::First)),
            [_, Won] | [Over, _] => Some(Self::Winner(Seat::Second)),
        }
    }

    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Winner(seat) => Some(seat),
            Self::Draw => None,
        }
    }
}
