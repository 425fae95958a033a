//! The piece in play: its moves, and the lock delay that they restart.

use super::board::Stack;
use super::gravity::Gravity;
use super::piece::{Facing, Kind, Piece, Turn};
use super::scoring::Spin;

const MOST_LOCK_RESTARTS: u32 = 15;
/// The last of a quarter turn's five attempts makes any T-spin a full one.
const LAST_ATTEMPT: usize = 4;

/// What the player did with the piece in the latest tick. The rules only note it, for the sounds.
#[derive(Clone, Copy, Default)]
pub struct Deeds {
    pub held: bool,
    pub turned: bool,
    pub shifted: bool,
    pub soft_dropped: bool,
}

#[derive(Clone, Copy)]
pub struct Active {
    pub piece: Piece,
    pub gravity: Gravity,
    /// Ticks on the ground since the lock delay last restarted.
    pub resting_ticks: u32,
    pub restarts_left: u32,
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
        let Piece { kind, facing, x, y } = self.piece;
        let (Kind::T, Some(attempt)) = (kind, self.last_turn) else {
            return Spin::None;
        };
        // Clockwise from the top left, so that a facing points between its own corner and the next.
        let corners = [(x, y + 2), (x + 2, y + 2), (x + 2, y), (x, y)];
        let is_filled = |corner: Facing| stack.is_filled(corners[corner as usize]);
        let pinned = is_filled(facing) && is_filled(facing.turned(Turn::Clockwise));
        match Facing::ALL.into_iter().filter(|&c| is_filled(c)).count() {
            ..3 => Spin::None,
            _ if pinned || attempt == LAST_ATTEMPT => Spin::Full,
            _ => Spin::Mini,
        }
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
