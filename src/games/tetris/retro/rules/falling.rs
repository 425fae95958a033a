//! One tick of the piece in play. The bot tries its moves out on a copy.

use super::turning::turned;
use crate::engine::{Input, Pad};
use crate::games::tetris::rules::{Piece, Stack, Turn};
use crate::games::tetris::{LEFT, RIGHT, ROTATE_CCW, ROTATE_CW, SOFT_DROP};

const REPEAT_TICKS: u32 = 6;
const SOFT_DROP_TICKS_A_ROW: u32 = 2;

/// How near a held direction is to moving the piece. It carries over to the next piece.
#[derive(Clone, Copy, Default)]
pub struct Charge(u32);

impl Charge {
    pub const FULL_TICKS: u32 = 16;

    pub fn ticks(self) -> u32 {
        self.0
    }

    /// For a tick with a direction held. Returns whether the piece is to move.
    fn build(&mut self, is_new_press: bool) -> bool {
        let is_full = self.0 + 1 >= Self::FULL_TICKS;
        self.0 = match (is_new_press, is_full) {
            (true, _) => 0,
            (false, true) => Self::FULL_TICKS - REPEAT_TICKS,
            (false, false) => self.0 + 1,
        };
        is_new_press || is_full
    }
}

/// What became of the piece in one tick.
#[derive(Clone, Copy, Default)]
pub struct TickEvents {
    pub appeared: bool,
    pub shifted: bool,
    pub turned: bool,
    /// A step down failed, so it locks.
    pub landed: bool,
}

#[derive(Clone, Copy)]
pub struct Falling {
    pub piece: Piece,
    ticks_in_this_row: u32,
    /// Since the press, for as long as a soft drop is unbroken.
    soft_drop_ticks: Option<u32>,
}

impl Falling {
    pub fn new(piece: Piece) -> Self {
        Self {
            piece,
            ticks_in_this_row: 0,
            soft_drop_ticks: None,
        }
    }

    /// `ticks_a_row` is `None` while gravity waits.
    pub fn step(
        &mut self,
        stack: &Stack,
        charge: &mut Charge,
        ticks_a_row: Option<u32>,
        input: Input,
    ) -> TickEvents {
        TickEvents {
            appeared: false,
            shifted: self.shift(stack, charge, input),
            turned: self.turn(stack, input.pressed),
            landed: self.is_due_to_drop(ticks_a_row, input) && !self.drop(stack),
        }
    }

    /// Its steps, less one.
    pub fn soft_drop_points(self) -> u64 {
        let steps = self.soft_drop_ticks.unwrap_or(0) / SOFT_DROP_TICKS_A_ROW;
        steps.saturating_sub(1).into()
    }

    fn shift(&mut self, stack: &Stack, charge: &mut Charge, input: Input) -> bool {
        let is_steered = has_a_direction(input.held) && !input.held.has(SOFT_DROP);
        if !is_steered || !charge.build(has_a_direction(input.pressed)) {
            return false;
        }
        let columns = if input.held.has(RIGHT) { 1 } else { -1 };
        let has_moved = self.move_to(self.piece.moved(columns, 0), stack);
        if !has_moved {
            *charge = Charge(Charge::FULL_TICKS);
        }
        has_moved
    }

    fn turn(&mut self, stack: &Stack, pressed: Pad) -> bool {
        let turn = match (pressed.has(ROTATE_CW), pressed.has(ROTATE_CCW)) {
            (true, _) => Turn::Clockwise,
            (false, true) => Turn::Anticlockwise,
            (false, false) => return false,
        };
        self.move_to(turned(self.piece, turn), stack)
    }

    /// Runs the timers of the soft drop and of gravity.
    fn is_due_to_drop(&mut self, ticks_a_row: Option<u32>, input: Input) -> bool {
        self.ticks_in_this_row += 1;
        self.soft_drop_ticks = match self.soft_drop_ticks {
            _ if !input.held.has(SOFT_DROP) || has_a_direction(input.held) => None,
            Some(ticks) => Some(ticks + 1),
            None => input.pressed.has(SOFT_DROP).then_some(0),
        };
        let is_pushed = |ticks: u32| ticks > 0 && ticks.is_multiple_of(SOFT_DROP_TICKS_A_ROW);
        self.soft_drop_ticks.is_some_and(is_pushed)
            || ticks_a_row.is_some_and(|ticks| self.ticks_in_this_row >= ticks)
    }

    fn drop(&mut self, stack: &Stack) -> bool {
        self.ticks_in_this_row = 0;
        self.move_to(self.piece.moved(0, -1), stack)
    }

    /// Returns whether the place was free.
    fn move_to(&mut self, place: Piece, stack: &Stack) -> bool {
        let is_free = stack.fits(place);
        if is_free {
            self.piece = place;
        }
        is_free
    }
}

fn has_a_direction(pad: Pad) -> bool {
    pad.has(LEFT) || pad.has(RIGHT)
}
