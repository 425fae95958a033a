//! Garbage on its way: the comet that carries it across, and the meter in which it waits.

use super::TOWERS;
use crate::engine::motion::Spray;
use crate::engine::palette::{INK, NAVY, RED, WHITE, YELLOW};
use crate::engine::{Canvas, Look, Pen, Point, Rect, Seat, Seats};
use crate::games::tetris::rules::{COLUMNS, Tetris, VISIBLE_ROWS};
use crate::games::tetris::view::field::{CELL, GRID, WELL};
use crate::games::tetris::view::tower::PILLAR_WIDTH;

const FLIGHT_TICKS: u32 = 14;
const TAIL: u32 = 12;

/// It takes the place of each tower's inner pillar.
const METERS: Seats<Rect> = Seats([
    Rect::new(WELL.w, 0, PILLAR_WIDTH, WELL.bottom()),
    Rect::new(-PILLAR_WIDTH, 0, PILLAR_WIDTH, WELL.bottom()),
]);

/// A ripe row is a full red block, and one that still waits a thin yellow one.
pub fn draw_meter(game: &Tetris, canvas: &mut Canvas, seat: Seat, look: Look) {
    let (meter, pending) = (METERS[seat], game.garbage.pending());
    let ripe = game.garbage.ripe_at(game.clock + 1);
    canvas.fill(meter, seat.hue(look).dark);
    canvas.fill(meter.inset(1), INK);
    for row in 0..VISIBLE_ROWS as u32 {
        let block = meter.below(-CELL * (row as i32 + 1), CELL - 1);
        if row >= pending {
            canvas.fill(
                Rect {
                    h: 1,
                    ..block.inset(1)
                }
                .shifted(0, -2),
                NAVY,
            );
            continue;
        }
        let (hue, block) = match row < ripe {
            true => (look.hue(RED), block),
            false => (look.hue(YELLOW), block.centered(block.w - 2, block.h)),
        };
        canvas.fill(block, hue.base);
        canvas.fill(Rect { w: 1, ..block }, hue.light);
        canvas.fill(block.below(-1, 1), hue.dark);
    }
    if pending > 0 {
        let top = meter.bottom() - CELL * pending.min(VISIBLE_ROWS as u32) as i32;
        canvas.text(
            Pen::bold(WHITE).outlined(INK).centered(),
            meter.center().x,
            top - 9,
            pending,
        );
    }
}

/// It flies in an arc from the rows that `seat` cleared to the other's meter, and bursts there.
pub fn draw_comet(game: &Tetris, canvas: &mut Canvas, seat: Seat, look: Look) {
    let Some(lock) = game
        .last_scoring_lock
        .filter(|lock| lock.exchange.outgoing > 0)
    else {
        return;
    };
    let age = game.now - lock.tick;
    let rows = lock.exchange.outgoing.min(8);
    let hue = seat.hue(look);
    let on = |seat: Seat, area: Rect| area.shifted(TOWERS[seat].x, TOWERS[seat].y).center();
    let from = on(seat, GRID.cell((COLUMNS / 2, lock.piece.lowest_row())));
    let to = on(
        seat.other(),
        METERS[seat.other()].below(-CELL * rows as i32, 0),
    );
    if let Some(age) = age.checked_sub(FLIGHT_TICKS) {
        let sparks = Spray {
            count: 6 + 2 * rows,
            reach: 14 + 2 * rows as i32,
            fall: 10,
            size: 3,
            ticks: 20,
        };
        return sparks.draw(canvas, to, &[WHITE, hue.light, hue.base], age, lock.tick);
    }
    // In thirds of a tick, the tail's tip first.
    let whole = 3 * FLIGHT_TICKS as i32;
    for (behind, done) in (0..TAIL)
        .rev()
        .filter_map(|behind| Some((behind, (3 * age).checked_sub(behind)?)))
    {
        let (done, left) = (done as i32, whole - done as i32);
        let at = Point::new(
            (from.x * left + to.x * done) / whole,
            (from.y * left + to.y * done) / whole - 240 * done * left / (whole * whole),
        );
        let radius = 1 + ((2 + rows / 2) * (TAIL - behind) / TAIL) as i32;
        let color = [hue.light, hue.base, hue.dark][(3 * behind / TAIL) as usize];
        canvas.fill_rounded(Rect::around(at, radius), color);
        if behind == 0 {
            canvas.fill_rounded(Rect::around(at, radius - 1), WHITE);
        }
    }
}
