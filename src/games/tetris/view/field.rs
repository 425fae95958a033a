//! What is in a well: the stack, the piece in play and its ghost.

use super::blocks::{self, Blocks, Material, Skin};
use super::effects;
use crate::engine::{Canvas, Look, Rect, Sprite};
use crate::games::tetris::rules::{
    Block, Board, COLUMNS, Cell, Phase, Piece, RowSet, Tetris, VISIBLE_ROWS,
};

pub const CELL: i32 = 11;
/// The twenty rows start at y 0. Pieces appear in the room above them.
pub const WELL: Rect = Rect::new(0, -15, COLUMNS * CELL, VISIBLE_ROWS * CELL + 15);
pub const GRID: Grid = Grid { cell_size: CELL };
pub const ROWS_IN_SIGHT: i32 = VISIBLE_ROWS + 2;

/// Maps cells to pixels.
#[derive(Clone, Copy)]
pub struct Grid {
    pub cell_size: i32,
}

impl Grid {
    pub fn cell(self, (x, y): (i32, i32)) -> Rect {
        let size = self.cell_size;
        Rect::new(x * size, (VISIBLE_ROWS - 1 - y) * size, size, size)
    }

    pub fn draw_piece(self, canvas: &mut Canvas, piece: Piece, block: &Sprite) {
        for cell in piece.cells().map(|cell| self.cell(cell)) {
            canvas.blit(block, cell.x, cell.y);
        }
    }
}

pub fn draw(game: &Tetris, canvas: &mut Canvas, material: Material, look: Look) {
    let (canvas, skin) = (&mut canvas.clipped(WELL), Skin::of(look));
    let blocks = skin.field(material);
    if let Some(piece) = game.piece() {
        GRID.draw_piece(
            canvas,
            game.board.stack().landed(piece),
            skin.ghost.of(piece.kind),
        );
    }
    let sound_rows = effects::rows_not_yet_crumbled(game, look);
    for (place @ (_, y), block) in stack(game) {
        let cell = GRID.cell(place);
        match y < sound_rows {
            true => canvas.copy(blocks.of_block(block), cell.x, cell.y),
            false => canvas.blit(skin.rubble.of_block(block), cell.x, cell.y),
        }
    }
    draw_piece_in_play(game, canvas, blocks, look);
}

/// Each locked block in sight, and its place.
pub fn stack(game: &Tetris) -> impl Iterator<Item = (Cell, Block)> {
    // The rules drop the stack at the lock; the picture holds it up until play goes on.
    let gaps = match (game.phase, game.last_lock) {
        (Phase::Clearing(_), Some(lock)) => lock.cleared,
        _ => 0,
    };
    blocks_of(&game.board, gaps)
}

/// The same of any board, with its rows parted at `gaps`.
pub fn blocks_of(board: &Board, gaps: RowSet) -> impl Iterator<Item = (Cell, Block)> {
    let heights = (0..ROWS_IN_SIGHT).filter(move |y| gaps >> y & 1 == 0);
    heights.zip(board.rows()).flat_map(|(y, row)| {
        (0..)
            .zip(row)
            .filter_map(move |(x, block)| Some(((x, y), (*block)?)))
    })
}

/// A resting piece's cells fill in as its lock delay runs out.
fn draw_piece_in_play(game: &Tetris, canvas: &mut Canvas, blocks: &Blocks, look: Look) {
    let Phase::Falling(active) = game.phase else {
        return;
    };
    GRID.draw_piece(canvas, active.piece, blocks.of(active.piece.kind));
    let size = 2 * (5 * active.resting_ticks / game.lock_delay_ticks()) as i32 - 1;
    let color = blocks::hue(Block::Of(active.piece.kind), look).light;
    for cell in active.piece.cells() {
        canvas.fill(GRID.cell(cell).centered(size, size), color);
    }
}
