//! One row or column: where it slides to, and how promising it looks. The features and their
//! weights are those that Robert Xiao published for his expectimax player.

const EMPTY_CELL_WORTH: f32 = 270.0;
/// For each tile that lies beside its equal.
const PAIRED_TILE_WORTH: f32 = 700.0;
/// For each step against the line's slope, in fourth powers of the exponents.
const DISORDER_COST: f32 = 47.0;
/// For each tile, times its exponent to the power of 3.5, so that merging pays.
const CLUTTER_COST: f32 = 11.0;

/// The tiles' exponents, one to a byte, with the first cell lowest.
pub type Line = u64;

pub fn pack<const SIZE: usize>(cells: [u8; SIZE]) -> Line {
    let mut bytes = [0; _];
    bytes[..SIZE].copy_from_slice(&cells);
    Line::from_le_bytes(bytes)
}

pub fn unpack<const SIZE: usize>(line: Line) -> [u8; SIZE] {
    std::array::from_fn(|cell| line.to_le_bytes()[cell])
}

/// All that the search asks about a line.
#[derive(Clone, Copy)]
pub struct Facts {
    /// The line after sliding toward its first cell, and toward its last.
    pub slid: [Line; 2],
    pub worth: f32,
}

impl Facts {
    #[cold]
    pub fn of<const SIZE: usize>(line: Line) -> Self {
        let cells = unpack::<SIZE>(line);
        Self {
            slid: [slid(cells), reversed(slid(reversed(cells)))].map(pack),
            worth: worth(cells),
        }
    }
}

fn reversed<const SIZE: usize>(mut cells: [u8; SIZE]) -> [u8; SIZE] {
    cells.reverse();
    cells
}

fn slid<const SIZE: usize>(cells: [u8; SIZE]) -> [u8; SIZE] {
    let mut tiles = cells.into_iter().filter(|&tile| tile > 0).peekable();
    std::array::from_fn(|_| match tiles.next() {
        Some(tile) => tile + u8::from(tiles.next_if_eq(&tile).is_some()),
        None => 0,
    })
}

fn worth<const SIZE: usize>(mut cells: [u8; SIZE]) -> f32 {
    let disorder = disorder(cells);
    let cubed = |tile: f32| tile * tile * tile;
    let bulk = cells.map(f32::from).map(|tile| cubed(tile) * tile.sqrt());
    // Gaps do not keep a pair apart, so they move to the end.
    cells.sort_by_key(|&tile| tile == 0);
    let (tiles, gaps) = cells.split_at(cells.partition_point(|&tile| tile > 0));
    let runs = tiles.chunk_by(u8::eq).map(<[u8]>::len);
    let paired: usize = runs.filter(|&length| length > 1).sum();

    EMPTY_CELL_WORTH * gaps.len() as f32 + PAIRED_TILE_WORTH * paired as f32
        - DISORDER_COST * disorder
        - CLUTTER_COST * bulk.iter().sum::<f32>()
}

/// How far the line is from only rising or only falling.
fn disorder<const SIZE: usize>(cells: [u8; SIZE]) -> f32 {
    let heights = cells.map(|tile| u32::from(tile).pow(4));
    let (mut rises, mut falls) = (0, 0);
    for pair in heights.windows(2) {
        rises += pair[1].saturating_sub(pair[0]);
        falls += pair[0].saturating_sub(pair[1]);
    }
    rises.min(falls) as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Direction;
    use crate::games::twenty48::rules::{Board, Tile};

    #[test]
    fn lines_slide_as_the_rules_say() {
        for digits in 0..=u8::MAX {
            let cells = [0, 2, 4, 6].map(|shift| digits >> shift & 3);
            let mut board = Board::empty(4);
            (0..4).for_each(|cell| board.put(cell, Tile(cells[cell])));
            let by_the_rules = [Direction::Left, Direction::Right].map(|direction| {
                let after = board.slid(direction, |_| {});
                pack([0, 1, 2, 3].map(|cell| after.cells()[cell].0))
            });
            assert_eq!(Facts::of::<4>(pack(cells)).slid, by_the_rules);
        }
    }
}
