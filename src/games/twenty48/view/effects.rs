//! Sparks and points where tiles merge, and the cheer for a new top tile.

use super::materials::{GOLD, Material};
use super::tiles::{Grid, SLIDE_TICKS, merged_cells};
use crate::engine::motion::{Spray, eased};
use crate::engine::palette::{INK, WHITE};
use crate::engine::{Canvas, Look, Pen, Point, Rect};
use crate::games::twenty48::rules::{Move, Tile, Twenty48};

const MERGE_TICKS: u32 = 24;
const CHEER_TICKS: u32 = 54;
/// Smaller top tiles come too easily to be cheered.
const FIRST_CHEERED: Tile = Tile::of(128);
/// Only the greatest merges of a move throw sparks: one for this much of the board's width.
const PIXELS_A_MERGE: i32 = 50;

/// How long the effects of the latest move last.
pub fn ticks_of(game: &Twenty48, last: &Move) -> u32 {
    if new_top_tile(game, last).is_some() {
        CHEER_TICKS
    } else {
        MERGE_TICKS
    }
}

pub fn new_top_tile(game: &Twenty48, last: &Move) -> Option<Tile> {
    let top = game.position.board.largest();
    (top > last.before.largest() && top >= FIRST_CHEERED).then_some(top)
}

pub fn draw(game: &Twenty48, canvas: &mut Canvas, board: Rect, look: Look) {
    let is_fresh =
        |last: &Move| (SLIDE_TICKS..ticks_of(game, last)).contains(&(game.now - last.tick));
    let Some(last) = game
        .last_move
        .filter(is_fresh)
        .filter(|_| !look.reduced_motion)
    else {
        return;
    };
    let cells = game.position.board.cells();
    let age = game.now - last.tick - SLIDE_TICKS;
    let grid = Grid::new(board, game.position.board.size());
    let mut merged = merged_cells(&last);
    for _ in 0..board.w / PIXELS_A_MERGE {
        let Some(cell) = (0..cells.len())
            .filter(|cell| merged >> cell & 1 == 1)
            .max_by_key(|&cell| cells[cell])
        else {
            break;
        };
        merged ^= 1 << cell;
        if new_top_tile(game, &last) == Some(cells[cell]) {
            draw_cheer(canvas, grid.cell(cell), cells[cell], age);
        }
        if age < MERGE_TICKS - SLIDE_TICKS {
            draw_merge(canvas, grid.cell(cell), cells[cell], age, last.tick);
        }
    }
}

fn draw_merge(canvas: &mut Canvas, cell: Rect, tile: Tile, age: u32, seed: u32) {
    let ticks = MERGE_TICKS - SLIDE_TICKS;
    let sparks = Spray {
        count: 1 + u32::from(tile.0).min(12) / 2,
        reach: cell.w / 3,
        fall: 4,
        size: 3,
        ticks,
    };
    for corner in corners(cell) {
        sparks.draw(
            canvas,
            corner,
            &[WHITE, Material::of(tile).ramp.light],
            age,
            seed + corner.y as u32,
        );
    }
    let pen = Pen::bold(WHITE).outlined(INK).centered();
    canvas.text(
        pen,
        cell.center().x,
        cell.y + 4 - eased(12, age, ticks),
        format_args!("+{tile}"),
    );
}

/// Sparks start from these, so that they do not hide the number.
fn corners(cell: Rect) -> [Point; 4] {
    [(0, 0), (cell.w, 0), (0, cell.h), (cell.w, cell.h)]
        .map(|(dx, dy)| Point::new(cell.x + dx, cell.y + dy))
}

/// Stars fly out in a ring, with glitter between them.
fn draw_cheer(canvas: &mut Canvas, cell: Rect, tile: Tile, age: u32) {
    const STARS: [(i32, i32); 3] = [(16, 0), (14, 8), (8, 14)];
    let ticks = CHEER_TICKS - SLIDE_TICKS;
    let middle = cell.center();
    let ramp = Material::of(tile).ramp;
    let glitter = Spray {
        count: 10,
        reach: 44,
        fall: 24,
        size: 2,
        ticks,
    };
    for corner in corners(cell) {
        glitter.draw(
            canvas,
            corner,
            &[WHITE, GOLD.light, ramp.light, ramp.base],
            age,
            corner.y as u32,
        );
    }
    let radius = cell.w / 2 + eased(34, age, ticks);
    let arm = 4 - 4 * age as i32 / ticks as i32;
    for (dx, dy) in STARS
        .into_iter()
        .flat_map(|(a, b)| [(a, b), (-b, a), (-a, -b), (b, -a)])
    {
        let star = Rect::new(
            middle.x + dx * radius / 16,
            middle.y + dy * radius / 16,
            1,
            1,
        );
        canvas.fill(star.inset(-arm / 3), GOLD.base);
        canvas.fill(star.centered(2 * arm + 1, 1), GOLD.light);
        canvas.fill(star.centered(1, 2 * arm + 1), GOLD.light);
    }
}
