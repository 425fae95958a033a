//! What one tick sees of the pads.

use std::ops::Index;

use super::{Button, Pad, Pads, Seat, Seats, Wiring};

/// What one seat does in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Input {
    pub held: Pad,
    /// Held now, and not in the tick before.
    pub pressed: Pad,
}

impl Input {
    pub const fn between(before: Pad, now: Pad) -> Self {
        Self {
            held: now,
            pressed: now.beyond(before),
        }
    }
}

/// What the player does in one tick.
///
/// No press is lost, however short it is, and two directions come in the order in which they were
/// pressed.
#[derive(Clone, Copy, Debug)]
pub struct Inputs {
    pub(crate) seats: Seats<Input>,
    wiring: &'static Wiring,
}

impl Inputs {
    /// Whether the button is down. One that the game has no action for never is.
    pub fn is_held(self, button: Button) -> bool {
        self.has(self[Seat::First].held, button)
    }

    /// Whether it is down, and was not in the tick before.
    pub fn is_pressed(self, button: Button) -> bool {
        self.has(self[Seat::First].pressed, button)
    }

    pub(crate) fn between(before: Pads, now: Pads) -> Self {
        Self {
            seats: Seats::from_fn(|seat| Input::between(before[seat], now[seat])),
            wiring: &Wiring::NONE,
        }
    }

    pub(crate) fn wired(self, wiring: &'static Wiring) -> Self {
        Self { wiring, ..self }
    }

    fn has(self, pad: Pad, button: Button) -> bool {
        (self.wiring.action(button)).is_some_and(|action| pad.has(action))
    }
}

#[doc(hidden)]
impl Index<Seat> for Inputs {
    type Output = Input;

    fn index(&self, seat: Seat) -> &Input {
        &self.seats[seat]
    }
}
