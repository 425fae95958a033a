//! What has happened in a game. The rules only note it, for pictures, sounds and statistics.

use super::board::{Block, COLUMNS, Row, RowSet};
use super::garbage::Exchange;
use super::piece::Piece;
use super::scoring::{Award, Spin};

/// A piece that locked, and what came of it.
#[derive(Clone, Copy)]
pub struct Lock {
    pub tick: u32,
    pub piece: Piece,
    pub hard_dropped_rows: u32,
    pub cleared: RowSet,
    /// The four rows from the piece's lowest up, as it found them.
    pub(super) rows_met: [Row; 4],
    pub award: Award,
    pub points: u64,
    pub raised_level: bool,
    pub exchange: Exchange,
}

impl Lock {
    pub fn cleared_rows(&self) -> impl Iterator<Item = (i32, [Block; COLUMNS as usize])> {
        cleared_rows(self.piece, self.rows_met, self.cleared)
    }
}

/// The height of each row that `piece` cleared among those that it met, and what was in it.
pub fn cleared_rows(
    piece: Piece,
    rows_met: [Row; 4],
    cleared: RowSet,
) -> impl Iterator<Item = (i32, [Block; COLUMNS as usize])> {
    let completed = move |row: Row| row.map(|cell| cell.unwrap_or(Block::Of(piece.kind)));
    ((piece.lowest_row()..).zip(rows_met))
        .filter(move |(y, _)| cleared >> y & 1 == 1)
        .map(move |(y, row)| (y, completed(row)))
}

/// What the player did with the piece in the latest tick.
#[derive(Clone, Copy, Default)]
pub struct TickEvents {
    pub held: bool,
    pub turned: bool,
    pub shifted: bool,
    pub soft_dropped: bool,
}

/// A shift that a wall or the stack stopped.
#[derive(Clone, Copy)]
pub struct Bump {
    pub tick: u32,
    /// -1 is left, and 1 right.
    pub direction: i32,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub pieces: u32,
    pub quads: u32,
    pub spins: u32,
    pub longest_combo: u32,
    /// Before any cancelling.
    pub attack: u32,
}

impl Tally {
    pub fn of(award: Award) -> Self {
        Self {
            pieces: 1,
            quads: (award.rows == 4).into(),
            spins: (award.spin != Spin::None).into(),
            longest_combo: award.combo,
            attack: award.attack(),
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            pieces: self.pieces + other.pieces,
            quads: self.quads + other.quads,
            spins: self.spins + other.spins,
            longest_combo: self.longest_combo.max(other.longest_combo),
            attack: self.attack + other.attack,
        }
    }
}
