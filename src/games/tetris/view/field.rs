//! The well: the stack, the piece in play and its ghost, and the effects of a lock.

use super::blocks::{Blocks, Skin};
use crate::engine::palette::{DUSK, INK, NIGHT, RED, WHITE};
use crate::engine::{Canvas, Rect, Sprite, panel, scatter};
use crate::games::tetris::rules::{COLUMNS, Lock, Phase, Piece, Tetris, VISIBLE_ROWS};

const LOCK_FLASH_TICKS: u32 = 5;
const TRAIL_TICKS: u32 = 8;
const WIPE_TICKS: u32 = 15;
const SPARK_TICKS: u32 = 24;
/// A stack this high turns the rim red.
const DANGER_ROWS: usize = 16;
/// The rows that show above the rim, where pieces appear.
const SPAWN_ROWS: i32 = 2;

/// Maps cells to pixels, and knows how they look.
#[derive(Clone, Copy)]
pub struct Grid {
    pub skin: &'static Skin,
    pub cell_size: i32,
    /// The height of the floor below the top of the canvas.
    pub floor: i32,
}

impl Grid {
    fn cell(self, (x, y): (i32, i32)) -> Rect {
        let size = self.cell_size;
        Rect::new(x * size, self.floor - (y + 1) * size, size, size)
    }

    fn draw_piece(self, canvas: &mut Canvas, piece: Piece, block: &Sprite) {
        for cell in piece.cells().map(|cell| self.cell(cell)) {
            canvas.blit(block, cell.x, cell.y);
        }
    }
}

pub fn draw(game: &Tetris, canvas: &mut Canvas, field: Rect, skin: &'static Skin) {
    let cell_size = field.w / COLUMNS;
    let sky = SPAWN_ROWS * cell_size;
    let well = Rect::new(field.x, field.y - sky, field.w, field.h + sky);
    let in_danger = game.board.rows().len() >= DANGER_ROWS;
    let glow = if in_danger { RED } else { super::ACCENT };
    panel::rim(canvas, well, glow.base);

    let canvas = &mut canvas.within(well);
    let floor = well.h;
    let grid = Grid {
        skin,
        cell_size,
        floor,
    };
    canvas.fill(Rect::new(0, 0, field.w, sky), INK);
    canvas.repeat_top_row(Rect::new(0, sky, field.w, field.h), |canvas| {
        canvas.clear(INK);
        for x in 1..COLUMNS {
            canvas.fill(Rect::new(x * cell_size, sky, 1, field.h), NIGHT);
        }
    });
    for y in 1..VISIBLE_ROWS {
        canvas.fill(Rect::new(0, sky + y * cell_size, field.w, 1), NIGHT);
    }
    let limit = if in_danger { RED.base } else { DUSK };
    for x in 0..COLUMNS {
        canvas.fill(
            Rect::new(x * cell_size + 2, sky - 1, cell_size - 4, 1),
            limit,
        );
    }

    super::callout::draw_all_clear(game, canvas, Rect { x: 0, y: 0, ..well });
    let lively_lock = game.last_lock.filter(|_| !skin.look.reduced_motion);
    if let Some(lock) = lively_lock {
        draw_trail(canvas, grid, &lock, game.now - lock.tick);
    }
    if let Some(piece) = game.piece() {
        let ghost = game.board.stack().landed(piece);
        grid.draw_piece(canvas, ghost, skin.ghost.of(piece.kind));
    }
    draw_blocks(game, canvas, grid, &skin.field);
    draw_lock_timer(game, canvas, grid);
    if let Some(lock) = lively_lock {
        draw_flash(canvas, grid, &lock, game.now - lock.tick);
    }
}

/// The stack, the rows that are going, and the piece in play.
pub fn draw_blocks(game: &Tetris, canvas: &mut Canvas, grid: Grid, blocks: &Blocks) {
    // The rules drop the stack at the lock; the picture holds it up until play goes on.
    let gaps = match (game.phase, game.last_lock) {
        (Phase::Clearing(_), Some(lock)) => lock.cleared,
        _ => 0,
    };
    let heights = (0..VISIBLE_ROWS + SPAWN_ROWS).filter(|y| gaps >> y & 1 == 0);
    for (y, row) in heights.zip(game.board.rows()) {
        for (x, block) in (0..).zip(row) {
            if let Some(block) = *block {
                let cell = grid.cell((x, y));
                canvas.blit(blocks.of_block(block), cell.x, cell.y);
            }
        }
    }
    if let Some(lock) = game
        .last_scoring_lock
        .filter(|_| !grid.skin.look.reduced_motion)
    {
        for y in (0..VISIBLE_ROWS + SPAWN_ROWS).filter(|y| lock.cleared >> y & 1 == 1) {
            draw_cleared_row(canvas, grid, &lock, y, game.now - lock.tick, gaps != 0);
        }
    }
    if let Some(piece) = game.piece() {
        grid.draw_piece(canvas, piece, blocks.of(piece.kind));
    }
}

/// A row goes from the middle outwards, and leaves sparks behind.
fn draw_cleared_row(canvas: &mut Canvas, grid: Grid, lock: &Lock, y: i32, age: u32, is_gap: bool) {
    if age >= SPARK_TICKS {
        return;
    }
    let ramp = grid.skin.ramp(lock.piece.kind);
    let first = grid.cell((0, y));
    let row = Rect::new(0, first.y, first.w * COLUMNS, first.h);
    if age < WIPE_TICKS {
        // Where the stack has fallen already, a thin line leaves it readable.
        let bar = row.centered(row.w, if is_gap { row.h - 2 } else { 2 });
        let left = Rect {
            w: row.w / 2 * (WIPE_TICKS - age) as i32 / WIPE_TICKS as i32,
            ..bar
        };
        for half in [left, left.shifted(row.w - left.w, 0)] {
            canvas.fill(half.inset(-1), ramp.base);
            canvas.fill(half, WHITE);
        }
    }
    let mut rng = scatter(lock.tick as i32, y);
    let age = age as i32;
    for _ in 0..COLUMNS {
        let (x, speed) = (rng.below(row.w as usize) as i32, rng.below(12) as i32);
        let x = x + (x - row.w / 2) * age / 48;
        let y = row.center().y - speed * age / 8 + age * age / 24;
        let size = if age < 16 { 2 } else { 1 };
        canvas.fill(Rect::new(x, y, size, size), ramp.light);
    }
}

/// Streaks above a hard drop.
fn draw_trail(canvas: &mut Canvas, grid: Grid, lock: &Lock, age: u32) {
    let left = TRAIL_TICKS.saturating_sub(age);
    let length = (lock.hard_dropped_rows.min(8) * left / TRAIL_TICKS) as i32 * grid.cell_size;
    let color = grid.skin.ramp(lock.piece.kind).dark;
    for cell in lock.piece.cells().map(|cell| grid.cell(cell)) {
        canvas.fill(Rect::new(cell.x + 2, cell.y - length, 1, length), color);
        let short = length * 2 / 3;
        canvas.fill(Rect::new(cell.right() - 3, cell.y - short, 1, short), color);
    }
}

fn draw_flash(canvas: &mut Canvas, grid: Grid, lock: &Lock, age: u32) {
    if age < LOCK_FLASH_TICKS && lock.cleared == 0 {
        for cell in lock.piece.cells() {
            canvas.outline(grid.cell(cell), WHITE);
        }
    }
}

/// A resting piece's cells fill in as its lock delay runs out.
fn draw_lock_timer(game: &Tetris, canvas: &mut Canvas, grid: Grid) {
    let Phase::Falling(active) = game.phase else {
        return;
    };
    let size = 2 * (4 * active.resting_ticks / game.lock_delay_ticks()) as i32;
    let color = grid.skin.ramp(active.piece.kind).light;
    for cell in active.piece.cells() {
        canvas.fill(grid.cell(cell).centered(size, size), color);
    }
}
