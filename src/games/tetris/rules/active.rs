//! The piece in play: its moves, and the lock delay that they restart.

use super::board::Stack;
use super::gravity::Gravity;
use super::piece::{Piece, Turn};
use super::scoring::Spin;

const MOST_LOCK_RESTARTS: u32 = 15;

#[derive(Clone, Copy)]
pub struct Active {
    pub piece: Piece,
    pub gravity: Gravity,
    /// Ticks on the ground since the lock delay last restarted.
    pub resting_ticks: u32,
    restarts_left: u32,
    lowest_row: i32,
    /// Which attempt fitted, if the last movement was a turn.
    last_turn: Option<usize>,
}

impl Active {
    pub fn new(piece: Piece) -> Self {
        Self {
            piece,
            gravity: Gravity::default(),
            resting_ticks: 0,
            restarts_left: MOST_LOCK_RESTARTS,
            lowest_row: piece.lowest_row(),
            last_turn: None,
        }
    }

    pub fn turn(&mut self, stack: &Stack, turn: Turn) {
        if let Some((attempt, turned)) = stack.turned(self.piece, turn) {
            self.restart_lock_delay(stack);
            self.move_to(turned, Some(attempt));
        }
    }

    /// Moves up to `columns` sideways, which counts as one move.
    pub fn shift(&mut self, stack: &Stack, columns: i32) {
        if let Some(shifted) = stack.shifted(self.piece, columns) {
            self.restart_lock_delay(stack);
            self.move_to(shifted, None);
        }
    }

    /// Falls up to `rows`, and returns how many it did.
    pub fn fall(&mut self, stack: &Stack, rows: u32) -> u32 {
        let fallen = stack.fallen(self.piece, rows);
        let distance = self.piece.y.abs_diff(fallen.y);
        if distance > 0 {
            self.move_to(fallen, None);
        }
        distance
    }

    /// What kind of T-spin locking here would be.
    pub fn spin(&self, stack: &Stack) -> Spin {
        let spin = |attempt| Spin::of(self.piece, attempt, |cell| stack.is_filled(cell));
        self.last_turn.map_or(Spin::None, spin)
    }

    fn restart_lock_delay(&mut self, stack: &Stack) {
        let is_running = self.resting_ticks > 0 || stack.supports(self.piece);
        if is_running && self.restarts_left > 0 {
            self.restarts_left -= 1;
            self.resting_ticks = 0;
        }
    }

    fn move_to(&mut self, piece: Piece, last_turn: Option<usize>) {
        if piece.lowest_row() < self.lowest_row {
            *self = Self {
                gravity: self.gravity,
                ..Self::new(piece)
            };
        }
        self.piece = piece;
        self.last_turn = last_turn;
    }
}
