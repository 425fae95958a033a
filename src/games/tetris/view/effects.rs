//! How the tower and the scenery answer a bump, a drop, a clear and a top-out.

use super::blocks::hue;
use super::field::{CELL, GRID, ROWS_IN_SIGHT, WELL};
use crate::engine::motion::{Spray, spring};
use crate::engine::palette::{STEEL, WHITE};
use crate::engine::{Canvas, Look, Point, Ramp, Rect, SCREEN};
use crate::games::tetris::rules::{Award, Block, COLUMNS, Lock, Phase, Spin, Tetris};

const GLINT_TICKS: u32 = 6;
const GIVE_TICKS: u32 = 6;
const TRAIL_TICKS: u32 = 8;
const WAVE_TICKS: u32 = 26;
const SHARDS: Spray = Spray {
    count: 3,
    reach: 24,
    fall: 22,
    size: 3,
    ticks: 30,
};
const DUST: Spray = Spray {
    count: 3,
    reach: 8,
    fall: -3,
    size: 2,
    ticks: 14,
};

/// How loud the answer to a lock is, from 0 for no clear to 4.
fn weight(award: Award) -> i32 {
    let is_spin = award.spin != Spin::None && award.rows > 0;
    match award.rows as i32 {
        _ if award.empty_field => 4,
        rows => (rows + 2 * i32::from(is_spin)).min(4),
    }
}

/// How far the tower is from its place.
pub fn sway(game: &Tetris, look: Look) -> Point {
    if look.reduced_motion {
        return Point::default();
    }
    let bump = game
        .last_bump
        .map_or(0, |bump| spring(2 * bump.direction, game.now - bump.tick));
    let drop = game.last_lock.map_or(0, |lock| {
        // Drops come several times a second, so this one does not swing past its place.
        let age = (game.now - lock.tick).min(GIVE_TICKS);
        let depth = 2 * lock.hard_dropped_rows.min(1);
        (depth * (GIVE_TICKS - age)).div_ceil(GIVE_TICKS) as i32
    });
    let clear = game.last_scoring_lock.map_or(0, |lock| {
        spring(weight(lock.award), 2 * (game.now - lock.tick))
    });
    let collapse = ticks_since_top_out(game).map_or(0, |age| spring(3, 2 * age));
    let heave = game.last_lock.map_or(0, |lock| {
        spring(
            lock.exchange.risen.min(4) as i32,
            2 * (game.now - lock.tick),
        )
    });
    Point::new(
        bump + collapse + clear / 2,
        (drop + clear - heave).clamp(-2, 4),
    )
}

fn ticks_since_top_out(game: &Tetris) -> Option<u32> {
    matches!(game.phase, Phase::Over).then(|| game.now - game.clock)
}

/// After a top-out the stack turns to rubble from the top down, a row a tick.
pub fn rows_not_yet_crumbled(game: &Tetris, look: Look) -> i32 {
    match ticks_since_top_out(game) {
        None => i32::MAX,
        Some(_) if look.reduced_motion => 0,
        Some(age) => height_in_sight(game) - age.min(60) as i32,
    }
}

fn height_in_sight(game: &Tetris) -> i32 {
    ROWS_IN_SIGHT.min(game.board.rows().len() as i32)
}

/// Rings of light run out from the cleared rows and wear thin: more of them for a greater clear. The
/// tower stands at `tower`.
pub fn draw_wave(game: &Tetris, canvas: &mut Canvas, tower: Point, light: Ramp) {
    const SPACING: i32 = 9;
    /// A ring is made of steps this high.
    const STEP: i32 = 3;
    let is_fresh = |lock: &Lock| lock.cleared != 0 && game.now - lock.tick < WAVE_TICKS;
    let Some(lock) = game.last_scoring_lock.filter(is_fresh) else {
        return;
    };
    let (age, weight) = ((game.now - lock.tick) as i32, weight(lock.award));
    let middle = GRID
        .cell((COLUMNS / 2, lock.cleared.trailing_zeros() as i32))
        .shifted(tower.x, tower.y);
    for (ring, color) in (0..weight / 2 + 1).zip(light.shades()) {
        let outer = WELL.w / 2 + 7 * age - SPACING * ring;
        let thickness = (weight - ring - age / 8).max(2);
        for y in ((middle.y - outer).max(0)..SCREEN.h.min(middle.y + outer)).step_by(STEP as usize)
        {
            let reach = |radius: i32| {
                let square = radius * radius - (y - middle.y).pow(2);
                (square.max(0) as f32).sqrt() as i32
            };
            let (from, to) = (reach(outer - thickness).max(WELL.w / 2), reach(outer));
            if from < to.min(SCREEN.w / 2) {
                for x in [middle.x + from, middle.x - to] {
                    canvas.fill(Rect::new(x, y, to - from, STEP), color);
                }
            }
        }
    }
}

/// Shards stay behind, so that they hide nothing of the stack.
pub fn draw_behind_the_blocks(game: &Tetris, canvas: &mut Canvas, look: Look) {
    let Some(lock) = game.last_scoring_lock else {
        return;
    };
    let age = game.now - lock.tick;
    for (y, row) in lock.cleared_rows() {
        for (x, block) in (0..).zip(row) {
            draw_shattering(canvas, (x, y), hue(block, look), age);
        }
    }
}

pub fn draw_over_the_blocks(game: &Tetris, canvas: &mut Canvas, look: Look) {
    match game.last_lock.map(|lock| (lock, game.now - lock.tick)) {
        Some((lock, age)) if lock.cleared == 0 => draw_landing(canvas, &lock, age, look),
        // Where the stack has fallen at once, a thin line shows what went.
        Some((lock, age @ ..GLINT_TICKS)) if game.mode.clear_ticks == 0 => {
            for (y, _) in lock.cleared_rows() {
                canvas.fill(
                    Rect {
                        w: WELL.w,
                        ..GRID.cell((0, y))
                    }
                    .centered(WELL.w, 3 - age as i32 / 2),
                    WHITE,
                );
            }
        }
        _ => {}
    }
    if let Some(age) = ticks_since_top_out(game) {
        draw_crumbling(game, canvas, age);
    }
}

/// Streaks above a hard drop, dust under it, and a glint on the piece.
fn draw_landing(canvas: &mut Canvas, lock: &Lock, age: u32, look: Look) {
    let ramp = hue(Block::Of(lock.piece.kind), look);
    let piece = lock.piece.moved(0, lock.exchange.risen as i32);
    let cells = piece.cells();
    let length = (lock.hard_dropped_rows.min(8) * TRAIL_TICKS.saturating_sub(age) / TRAIL_TICKS)
        as i32
        * CELL;
    for (x, y) in cells {
        let cell = GRID.cell((x, y));
        if !cells.contains(&(x, y + 1)) {
            for part in 1..=3 {
                let h = length * part / 3;
                canvas.tint(
                    Rect::new(cell.x + part - 1, cell.y - h, CELL + 2 - 2 * part, h),
                    ramp.base,
                    2,
                );
            }
        }
        if lock.hard_dropped_rows > 0 && y == piece.lowest_row() {
            DUST.draw(
                canvas,
                Point::new(cell.center().x, cell.bottom()),
                &[WHITE, ramp.light],
                age,
                lock.tick,
            );
        }
        if age < GLINT_TICKS {
            canvas.tint(cell, WHITE, (GLINT_TICKS - age) as u16);
        }
    }
}

/// A row breaks from its middle outwards. Until its turn comes, each cell glows.
fn draw_shattering(canvas: &mut Canvas, (x, y): (i32, i32), ramp: Ramp, age: u32) {
    let cell = GRID.cell((x, y));
    match age.checked_sub((2 * x + 1 - COLUMNS).unsigned_abs() + 1) {
        Some(age) => SHARDS.draw(
            canvas,
            cell.center(),
            &[ramp.light, ramp.base, ramp.base, ramp.dark],
            age,
            y as u32,
        ),
        None => {
            canvas.fill(cell, ramp.light);
            canvas.fill(cell.inset(1), ramp.light.blend(WHITE, 10));
        }
    }
}

fn draw_crumbling(game: &Tetris, canvas: &mut Canvas, age: u32) {
    const GRIT: Spray = Spray {
        count: 1,
        reach: 16,
        fall: 50,
        size: 4,
        ticks: 30,
    };
    let top = height_in_sight(game);
    for ((x, y), _) in super::field::stack(game).filter(|((x, y), _)| (x + y) % 2 == 0) {
        if let Some(age) = age.checked_sub((top - y) as u32) {
            GRIT.draw(
                canvas,
                GRID.cell((x, y)).center(),
                &STEEL.shades(),
                age,
                y as u32,
            );
        }
    }
}
