//! The bot's fingers. They tap, as the fastest players do, since a held direction is slower.

use std::cmp::Ordering;

use crate::engine::{Input, Pad};
use crate::games::tetris::rules::{Facing, Piece, Turn};
use crate::games::tetris::{LEFT, RIGHT, ROTATE_CCW, ROTATE_CW, SOFT_DROP};

/// Fifteen taps a second.
const TICKS_A_TAP: u32 = 4;

/// How a piece is to face and where its box is to be, at whatever height.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Aim {
    pub facing: Facing,
    pub x: i32,
}

impl Aim {
    pub fn at(Piece { facing, x, .. }: Piece) -> Self {
        Self { facing, x }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Hands {
    held: Pad,
    ticks_to_rest: u32,
}

impl Hands {
    /// One tick's input: a tap that shifts and turns at once, a rest, or at last the soft drop.
    pub fn steer(&mut self, piece: Piece, aim: Aim) -> Input {
        let pad = if Aim::at(piece) == aim {
            SOFT_DROP.into()
        } else if self.ticks_to_rest > 0 {
            self.ticks_to_rest -= 1;
            Pad::EMPTY
        } else {
            self.ticks_to_rest = TICKS_A_TAP - 1;
            tap_toward(aim, piece)
        };
        Input::between(std::mem::replace(&mut self.held, pad), pad)
    }
}

fn tap_toward(aim: Aim, piece: Piece) -> Pad {
    let shift = match aim.x.cmp(&piece.x) {
        Ordering::Less => LEFT.into(),
        Ordering::Equal => Pad::EMPTY,
        Ordering::Greater => RIGHT.into(),
    };
    match piece.facing {
        facing if facing == aim.facing => shift,
        facing if facing.turned(Turn::Anticlockwise) == aim.facing => shift.with(ROTATE_CCW),
        _ => shift.with(ROTATE_CW),
    }
}
