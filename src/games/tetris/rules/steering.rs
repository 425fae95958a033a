//! What the controls and gravity do to the piece in play, until it locks.

use super::active::Active;
use super::gravity::{Gravity, MOST_ROWS_A_TICK};
use super::record::Bump;
use super::scoring::{HARD_DROP_POINTS_A_ROW, SOFT_DROP_POINTS_A_ROW};
use super::{Phase, ROWS, Scoring, Speed, Tetris, Turn};
use crate::engine::Input;
use crate::games::tetris::{HARD_DROP, LEFT, RIGHT, SOFT_DROP};

impl Tetris {
    pub(super) fn turn(&mut self, turn: Turn) {
        if let Phase::Falling(active) = &mut self.phase {
            let before = active.piece;
            active.turn(self.board.stack(), turn);
            self.this_tick.turned |= active.piece != before;
        }
    }

    /// Shift, drop, gravity and lock.
    pub(super) fn steer(&mut self, columns: i32, input: Input) {
        let Phase::Falling(mut active) = self.phase else {
            return;
        };
        if input.held.has(SOFT_DROP) {
            self.finesse.excuse_piece();
        }
        let before = active.piece;
        active.shift(self.board.stack(), columns);
        self.this_tick.shifted = active.piece != before;
        self.note_bump(columns, input);
        if input.pressed.has(HARD_DROP) && self.now > self.drop_guard_until {
            let rows = active.fall(self.board.stack(), u32::MAX);
            self.pay_for_drop(rows, HARD_DROP_POINTS_A_ROW);
            return self.lock(active, rows, input);
        }
        self.sink(&mut active, input);
        if self.board.stack().supports(active.piece) {
            active.resting_ticks += 1;
            active.gravity = Gravity::default();
        }
        self.phase = Phase::Falling(active);
        if active.resting_ticks >= self.lock_delay_ticks() {
            self.drop_guard_until = self.now + self.handling.drop_guard_ticks;
            self.lock(active, 0, input);
        }
    }

    fn note_bump(&mut self, columns: i32, input: Input) {
        if self.this_tick.shifted || input.pressed.has(LEFT) || input.pressed.has(RIGHT) {
            self.is_leaning = false;
        }
        if columns != 0 && !self.this_tick.shifted && !self.is_leaning {
            self.is_leaning = true;
            self.last_bump = Some(Bump {
                tick: self.now,
                direction: columns.signum(),
            });
        }
    }

    /// Soft drop and gravity.
    fn sink(&mut self, active: &mut Active, input: Input) {
        let (is_pressed, is_held) = (input.pressed.has(SOFT_DROP), input.held.has(SOFT_DROP));
        let mut haste = 1;
        if is_pressed {
            active.gravity = Gravity::default();
        } else if is_held {
            haste = self.handling.soft_drop_speed;
        }
        let by_gravity = match self.mode.speed {
            Speed::Instant => MOST_ROWS_A_TICK,
            _ => active.gravity.rows(self.level(), haste),
        };
        let fallen = active.fall(self.board.stack(), by_gravity + self.rows_pushed(input));
        if is_held {
            self.pay_for_drop(fallen, SOFT_DROP_POINTS_A_ROW);
            self.this_tick.soft_dropped = fallen > 0;
        }
    }

    /// How far a soft drop moves the piece at once, besides hastening its gravity.
    fn rows_pushed(&self, input: Input) -> u32 {
        if input.held.has(SOFT_DROP) && self.handling.drops_at_once {
            ROWS as u32
        } else if !input.pressed.has(SOFT_DROP) {
            0
        } else if self.revision.soft_drop_starts_fast {
            let at_speed = Gravity::default().rows(self.level(), self.handling.soft_drop_speed);
            at_speed.max(1)
        } else {
            1
        }
    }

    fn pay_for_drop(&mut self, rows: u32, points_a_row: u64) {
        if self.mode.scoring == Scoring::Guideline {
            self.score += u64::from(rows) * points_a_row;
        }
    }
}
