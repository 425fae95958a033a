//! A stack by its columns, which is how a search reads it fastest.

use crate::games::tetris::rules::{COLUMNS, Cell, Kind, Piece, Stack, VISIBLE_ROWS};

pub const WIDTH: usize = COLUMNS as usize;

/// One bit a row, the floor first. No piece gets as high as the rows that are left out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Field(pub [u32; WIDTH]);

impl Field {
    pub fn of(stack: &Stack) -> Self {
        let rows = &stack.0[..stack.height()];
        Self(std::array::from_fn(|x| {
            (rows.iter().rev()).fold(0, |column, row| column << 1 | u32::from(row >> x & 1))
        }))
    }

    /// Walls and floor count as filled.
    pub fn is_filled(&self, (x, y): Cell) -> bool {
        let column = self.0.get(x as usize);
        y < 0 || column.is_none_or(|column| column.unbounded_shr(y as u32) & 1 == 1)
    }

    pub fn fits(&self, piece: Piece) -> bool {
        !piece.cells().into_iter().any(|cell| self.is_filled(cell))
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; WIDTH]
    }

    pub fn heights(&self) -> [i32; WIDTH] {
        self.0
            .map(|column| (u32::BITS - column.leading_zeros()) as i32)
    }

    /// Where a new piece is, unless it has no room. The floor may have `risen` under this field.
    pub fn spawned(&self, kind: Kind, risen: u32) -> Option<Piece> {
        let piece = Piece::centered(kind, VISIBLE_ROWS - risen as i32);
        if !self.fits(piece) {
            return None;
        }
        let lower = piece.moved(0, -1);
        Some(if self.fits(lower) { lower } else { piece })
    }

    /// Fills the piece's cells, and returns how many rows that clears.
    pub fn lock(&mut self, piece: Piece) -> usize {
        for (x, y) in piece.cells() {
            self.0[x as usize] |= 1_u32.unbounded_shl(y as u32);
        }
        let mut full = self.0.iter().fold(u32::MAX, |all, column| all & column);
        let mut rows = 0;
        while let Some(highest) = full.checked_ilog2() {
            let below = (1 << highest) - 1;
            self.0 = self.0.map(|column| column & below | column >> 1 & !below);
            (full, rows) = (full & below, rows + 1);
        }
        rows
    }
}
