//! Reading the `start` lines of a script.

use super::board::{Board, Tile};
use crate::engine::number_in;

/// More than any board can reach, and little enough that no sum of such tiles overflows.
const LARGEST_TILE: u64 = 1 << 40;

pub fn board(text: &str, size: usize) -> Result<Board, String> {
    let rows: Vec<Vec<&str>> = text.split('/').map(|r| r.split(',').collect()).collect();
    if rows.len() != size || rows.iter().any(|row| row.len() != size) {
        return Err(format!(
            "the board must have {size} rows of {size} tiles; `option size N` sets another size"
        ));
    }
    let mut board = Board::empty(size);
    for (cell, word) in rows.concat().into_iter().enumerate() {
        match number_in("a tile", word, 0..=LARGEST_TILE)? {
            0 => {}
            value if value > 1 && value.is_power_of_two() => board.put(cell, Tile::of(value)),
            value => {
                return Err(format!(
                    "a tile is 2, 4, 8 and so on, or 0 for none; not {value}"
                ));
            }
        }
    }
    Ok(board)
}
