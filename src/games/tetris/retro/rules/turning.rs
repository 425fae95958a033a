//! Where pieces appear and how they turn. Each has some of its modern facings, and no kicks.

use crate::games::tetris::rules::{COLUMNS, Facing, Kind, Piece, Turn, VISIBLE_ROWS};

const SPAWN_ROW: i32 = VISIBLE_ROWS - 1;

/// As it appears, and then after each clockwise turn.
pub fn facings(kind: Kind) -> &'static [Facing] {
    use Facing::{Down, Left, Right, Up};
    match kind {
        Kind::O => &[Down],
        Kind::I | Kind::S | Kind::Z => &[Down, Right],
        Kind::J | Kind::L | Kind::T => &[Down, Left, Up, Right],
    }
}

/// With its pivot in the sixth column of the top row.
pub fn spawned(kind: Kind) -> Piece {
    let left_of_pivot = if kind == Kind::I { 2 } else { 1 };
    Piece {
        kind,
        facing: Facing::Down,
        x: COLUMNS / 2 - left_of_pivot,
        y: SPAWN_ROW - 1,
    }
}

/// Every pivot is in the second row of its piece's box.
pub fn pivot_row(piece: Piece) -> i32 {
    piece.y + 1
}

pub fn turned(piece: Piece, turn: Turn) -> Piece {
    let facings = facings(piece.kind);
    let index = facings.iter().position(|&facing| facing == piece.facing);
    let facing = facings[(index.unwrap_or(0) + turn as usize) % facings.len()];
    Piece { facing, ..piece }
}

/// A script's piece, in the facing that has the same cells under these rules.
pub fn staged(piece: Piece) -> Result<Piece, String> {
    let cells = piece.sorted_cells();
    let over_it = |&facing: &Facing| {
        let turned = Piece { facing, ..piece };
        let (x, y) = turned.sorted_cells()[0];
        turned.moved(cells[0].0 - x, cells[0].1 - y)
    };
    (facings(piece.kind).iter().map(over_it))
        .find(|same| same.sorted_cells() == cells && pivot_row(*same) <= SPAWN_ROW)
        .ok_or_else(|| format!("in retro, no piece has its pivot above row {SPAWN_ROW}"))
}
