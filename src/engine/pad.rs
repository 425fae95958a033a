//! A game's whole input: the actions that each seat holds during one tick.

use super::{Seat, Seats};

/// One of a game's actions, by its place in that game's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActionId(pub u8);

/// A set of actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pad(u16);

impl Pad {
    pub const EMPTY: Self = Self(0);
    pub const MOST_ACTIONS: usize = u16::BITS as usize;

    pub const fn has(self, action: ActionId) -> bool {
        self.0 & 1 << action.0 != 0
    }

    pub const fn with(self, action: ActionId) -> Self {
        Self(self.0 | 1 << action.0)
    }

    pub const fn without(self, action: ActionId) -> Self {
        Self(self.0 & !(1 << action.0))
    }

    /// Those that `other` lacks.
    pub const fn beyond(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn actions(self) -> impl Iterator<Item = ActionId> {
        (0..Self::MOST_ACTIONS as u8)
            .map(ActionId)
            .filter(move |&action| self.has(action))
    }
}

impl From<ActionId> for Pad {
    fn from(action: ActionId) -> Self {
        Self::EMPTY.with(action)
    }
}

pub type Pads = Seats<Pad>;

impl Pads {
    pub const EMPTY: Self = Self([Pad::EMPTY; Seat::ALL.len()]);

    pub fn with(mut self, seat: Seat, action: ActionId) -> Self {
        self[seat] = self[seat].with(action);
        self
    }
}
