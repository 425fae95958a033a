//! What is in the well: the stack and the piece, the wipe of a clear, and the static at the end.

use super::cast::{Cast, Cells};
use super::television::{CELL, CHARGE, WELL};
use crate::engine::motion::Spray;
use crate::engine::palette::{GREY, INK, RED, SILVER, SLATE, WHITE};
use crate::engine::texture::pick;
use crate::engine::{Canvas, Grouped, Look, Pen, Rect, panel};
use crate::games::tetris::retro::rules::{CLEAR_TICKS, Charge, Lock, Phase, Retro};
use crate::games::tetris::rules::{Block, COLUMNS, Cell, VISIBLE_ROWS};
use crate::games::tetris::view::{Grid, blocks_of};

const GRID: Grid = Grid { cell_size: CELL };
const FIELD: Rect = Rect { x: 0, y: 0, ..WELL };
const NEWS: Rect = Rect::new(0, 38, FIELD.w, 18);
const STRIPE: i32 = 6;
const GLINT_TICKS: u32 = 4;
const STATIC_HEIGHT: i32 = 2 * CELL;
const STATIC_PIXELS_A_TICK: i32 = 7;
const SPARKS: Spray = Spray {
    count: 2,
    reach: 22,
    fall: 10,
    size: 2,
    ticks: 26,
};

pub fn draw(game: &Retro, canvas: &mut Canvas, cast: &Cast, look: Look) {
    let charge = game.charge.ticks();
    panel::meter(
        canvas,
        CHARGE,
        cast.hues[1].base,
        charge,
        Charge::FULL_TICKS,
    );
    if game.is_in_danger() {
        draw_alarm(canvas, look);
    }
    let canvas = &mut canvas.within(WELL);
    if let Some(clear) = game
        .last_clear
        .filter(|_| !matches!(game.phase, Phase::Over(_)))
    {
        draw_news(canvas, &clear, game, cast);
        if clear.is_a_quad() && !look.reduced_motion {
            draw_sparks(canvas, &clear, game.now - clear.tick, cast);
        }
    }
    draw_blocks(game, canvas, GRID, &cast.field);
    match (game.phase, game.last_lock) {
        (Phase::Over(_), _) => draw_sign_off(game, canvas, &cast.field, look),
        (_, Some(lock)) if !look.reduced_motion => draw_glow(canvas, &lock, game.now - lock.tick),
        _ => {}
    }
}

/// Stripes down both walls, which stand out from the hues of any level.
fn draw_alarm(canvas: &mut Canvas, look: Look) {
    for index in 0..WELL.h / STRIPE {
        let color = [look.hue(RED).base, WHITE][index as usize % 2];
        for x in [WELL.x - 3, WELL.right() + 1] {
            canvas.fill(Rect::new(x, WELL.y + index * STRIPE, 2, STRIPE), color);
        }
    }
}

/// The stack, what is left of the rows that are being wiped, and the piece.
pub fn draw_blocks(game: &Retro, canvas: &mut Canvas, grid: Grid, cells: &Cells) {
    // The rules drop the stack at the lock; the picture holds it up until the wipe is done.
    let wipe = (game.last_clear).filter(|clear| game.now - clear.tick <= CLEAR_TICKS);
    let stack = blocks_of(&game.board, wipe.map_or(0, |clear| clear.cleared));
    let unwiped = (wipe.iter()).flat_map(|clear| unwiped(clear, game.now - clear.tick));
    for (place, block) in stack.chain(unwiped) {
        let cell = grid.cell(place);
        canvas.copy(cells.of(block), cell.x, cell.y);
    }
    let piece = match game.phase {
        Phase::Over(piece) => Some(piece),
        _ => game.piece(),
    };
    if let Some(piece) = piece {
        grid.draw_piece(canvas, piece, cells.of(Block::Of(piece.kind)));
    }
}

/// Rows are wiped from the middle outwards, two cells at a time.
fn ticks_until_wiped(x: i32) -> u32 {
    let pair = (2 * x + 1 - COLUMNS).unsigned_abs() / 2;
    (pair + 1) * CLEAR_TICKS / (COLUMNS as u32 / 2)
}

fn cleared_cells(clear: &Lock) -> impl Iterator<Item = (Cell, Block)> {
    let cells_of = |(y, row)| (0..).zip(row).map(move |(x, block)| ((x, y), block));
    clear.cleared_rows().flat_map(cells_of)
}

fn unwiped(clear: &Lock, age: u32) -> impl Iterator<Item = (Cell, Block)> {
    cleared_cells(clear).filter(move |&((x, _), _)| age < ticks_until_wiped(x))
}

/// Full rows glow until they are wiped, and any other lock glints.
fn draw_glow(canvas: &mut Canvas, lock: &Lock, age: u32) {
    for (place, _) in unwiped(lock, age) {
        canvas.tint(
            GRID.cell(place),
            WHITE,
            if lock.is_a_quad() { 10 } else { 5 },
        );
    }
    if lock.cleared == 0 && age < GLINT_TICKS {
        for place in lock.piece.cells() {
            canvas.tint(GRID.cell(place), WHITE, 2 * (GLINT_TICKS - age) as u16);
        }
    }
}

fn draw_sparks(canvas: &mut Canvas, clear: &Lock, age: u32, cast: &Cast) {
    for (place @ (x, y), _) in cleared_cells(clear) {
        if let Some(age) = age.checked_sub(ticks_until_wiped(x)) {
            let colors = cast.hues[y as usize % 2].shades();
            SPARKS.draw(canvas, GRID.cell(place).center(), &colors, age, y as u32);
        }
    }
}

/// A quad and a new level are announced on the back wall, until the next piece needs the eye.
fn draw_news(canvas: &mut Canvas, clear: &Lock, game: &Retro, cast: &Cast) {
    let is_latest = game.last_lock.is_some_and(|lock| lock.tick == clear.tick);
    if !is_latest || game.piece().is_some() {
        return;
    }
    let [first, second] = cast.hues;
    let mut line = NEWS;
    if clear.is_a_quad() {
        canvas.label(Pen::title(second, 2), line, "QUAD");
        let points = format_args!("+{}", Grouped(clear.points));
        canvas.label(Pen::bold(WHITE).centered(), line.below(2, 7), points);
        line = line.below(14, 9);
    }
    if clear.raised_level {
        canvas.label(
            Pen::title(first, 1),
            line,
            format_args!("LEVEL {}", game.level()),
        );
    }
}

/// A band of static rolls down the well, and leaves the stack in black and white.
fn draw_sign_off(game: &Retro, canvas: &mut Canvas, cells: &Cells, look: Look) {
    let ticks_to_pass = (VISIBLE_ROWS * CELL + STATIC_HEIGHT) / STATIC_PIXELS_A_TICK + 1;
    let age = match look.reduced_motion {
        true => ticks_to_pass,
        false => (game.now - game.clock).min(ticks_to_pass as u32) as i32,
    };
    let passed = Rect {
        h: age * STATIC_PIXELS_A_TICK - STATIC_HEIGHT,
        ..FIELD
    };
    for cell in blocks_of(&game.board, 0).map(|(place, _)| GRID.cell(place)) {
        canvas.clipped(passed).copy(&cells.grey, cell.x, cell.y);
    }
    let band = passed.below(0, STATIC_HEIGHT).intersection(FIELD);
    for y in band.y..band.bottom() {
        for x in (0..band.w).step_by(3) {
            let color = [INK, SLATE, GREY, SILVER][pick(4, x, y + 199 * age) as usize];
            canvas.fill(Rect::new(x, y, 3, 1), color);
        }
    }
}
