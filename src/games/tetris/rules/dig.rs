//! The garbage of `dig`. Each row has one hole, and no hole lies over the next row's.

use super::board::{Board, COLUMNS, garbage_row};
use super::mode::Goal;
use crate::engine::Rng;

/// The rest wait under the floor, and rise as these are cleared.
const MOST_ROWS_IN_THE_WELL: usize = 10;
const WIDTH: usize = COLUMNS as usize;

/// The board at the start of a dig through this many rows.
pub fn first_rows(rows: usize, rng: &mut Rng) -> Board {
    let mut hole = rng.below(WIDTH);
    Board::from_rows((0..rows.min(MOST_ROWS_IN_THE_WELL)).map(|_| {
        hole = another_column(hole, rng);
        garbage_row(hole)
    }))
}

fn another_column(column: usize, rng: &mut Rng) -> usize {
    (column + 1 + rng.below(WIDTH - 1)) % WIDTH
}

/// The rows that are still under the floor.
#[derive(Clone)]
pub struct Buried {
    pub rows: usize,
    holes: Rng,
}

impl Buried {
    /// The holes have a stream of their own, so that the pace of digging does not change the pieces.
    pub fn new(goal: Goal, seed: u64) -> Self {
        Self {
            rows: match goal {
                Goal::Garbage(rows) => rows.saturating_sub(MOST_ROWS_IN_THE_WELL),
                _ => 0,
            },
            holes: Rng::new(seed.rotate_left(29) ^ 2),
        }
    }

    /// Raises a row for each that was cleared. Returns whether a cell went off the top.
    pub fn refill(&mut self, board: &mut Board) -> bool {
        let mut has_overflowed = false;
        while self.rows > 0 && board.garbage_rows() < MOST_ROWS_IN_THE_WELL {
            let hole_above = board.stack().0[0].trailing_ones() as usize;
            has_overflowed |= board.raise(another_column(hole_above, &mut self.holes));
            self.rows -= 1;
        }
        has_overflowed
    }
}
