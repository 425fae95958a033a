//! What has happened in a game. The rules only note it, for pictures, sounds and statistics.

use crate::games::tetris::rules::{self, Block, COLUMNS, Kind, Piece, Row, RowSet};

/// Players call this many pieces without an I a drought.
const DROUGHT_PIECES: u32 = 13;

/// A piece that locked, and what came of it.
#[derive(Clone, Copy)]
pub struct Lock {
    pub tick: u32,
    pub piece: Piece,
    pub cleared: RowSet,
    /// The four rows from the piece's lowest up, as it found them.
    pub(super) rows_met: [Row; 4],
    /// For the rows alone.
    pub points: u64,
    pub raised_level: bool,
}

impl Lock {
    pub fn is_a_quad(&self) -> bool {
        self.cleared.count_ones() == 4
    }

    pub fn cleared_rows(&self) -> impl Iterator<Item = (i32, [Block; COLUMNS as usize])> {
        rules::cleared_rows(self.piece, self.rows_met, self.cleared)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// By kind, the piece in play included.
    pub dealt: [u32; Kind::ALL.len()],
    /// The pieces that have been dealt since the last I.
    pub drought: u32,
    pub longest_drought: u32,
    /// Whether the latest piece is the I that ended a drought.
    pub is_relieved: bool,
    pub quads: u32,
    /// The lines of all lesser clears.
    pub burned: u32,
}

impl Tally {
    pub fn pieces(&self) -> u32 {
        self.dealt.iter().sum()
    }

    pub fn is_in_a_drought(&self) -> bool {
        self.drought >= DROUGHT_PIECES
    }

    /// The share of the cleared lines that quads took, in whole percent, rounded down.
    pub fn quad_rate(&self) -> u32 {
        let in_quads = 4 * u64::from(self.quads);
        (100 * in_quads / (in_quads + u64::from(self.burned)).max(1)) as u32
    }

    pub(super) fn count_piece(&mut self, kind: Kind) {
        self.dealt[kind as usize] += 1;
        self.is_relieved = kind == Kind::I && self.is_in_a_drought();
        self.drought = if kind == Kind::I { 0 } else { self.drought + 1 };
        self.longest_drought = self.longest_drought.max(self.drought);
    }

    pub(super) fn count_clear(&mut self, rows: u32) {
        match rows {
            4 => self.quads += 1,
            _ => self.burned += rows,
        }
    }
}
