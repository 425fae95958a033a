//! The screen: the well in the middle, hold and score to its left, previews to its right.

mod blocks;
mod callout;
mod field;

use std::fmt::{self, Display};

use super::rules::{COLUMNS, Goal, LINES_A_LEVEL, Speed, Tetris};
use crate::engine::palette::{CYAN, DUSK, INK, NIGHT, SILVER, WHITE};
use crate::engine::panel::{self, READOUT_HEIGHT};
use crate::engine::{Canvas, Grouped, Look, Ramp, Rect, Stopwatch, TICKS_PER_SECOND};
use crate::games::{Hud, Layout, MINIATURE};
use blocks::Skin;

pub const ACCENT: Ramp = CYAN;
pub const LONGEST_EFFECT_TICKS: u32 = 90;

const FIELD: Rect = Rect::new(110, 30, 100, 200);

const NAMEPLATE: Rect = Rect::new(6, 7, 96, 17);
const HOLD: Rect = Rect::new(56, 28, 46, 36);
const LEVEL: Rect = Rect::new(6, 28, 46, 36);
const SCORE: Rect = Rect::new(6, 68, 96, READOUT_HEIGHT);
const BEST: Rect = SCORE.below(4, READOUT_HEIGHT);
const CALLOUT: Rect = BEST.below(7, 58);

const NEXT: Rect = Rect::new(218, 7, 44, 143);
const LINES: Rect = Rect::new(266, 7, 48, 33);
const TIME: Rect = LINES.below(4, 33);
const PACE: Rect = TIME.below(4, 33);
const PIECES: Rect = PACE.below(4, 32);

pub const LAYOUT: Layout = Layout {
    field: FIELD,
    controls: Rect::new(218, 154, 96, 79),
    pause_button: Rect::new(6, 200, 96, 15),
    restart_button: Rect::new(6, 218, 96, 15),
    restart_label: "RESTART",
    notices: Some(CALLOUT.inset(1).shifted(0, -3)),
    badge: Rect::new(6, 188, 96, 9),
};

pub fn draw(game: &Tetris, canvas: &mut Canvas, hud: &Hud) {
    panel::backdrop_around(canvas, FIELD.inset(-panel::RIM_WIDTH));
    hud.draw_nameplate(canvas, NAMEPLATE);
    let skin = Skin::of(hud.look);
    field::draw(game, canvas, FIELD, skin);
    draw_hold(game, canvas, skin);
    draw_previews(game, canvas, skin);
    draw_level(game, canvas);
    draw_goal(game, canvas);
    panel::readout(canvas, SCORE, "SCORE", WHITE, Grouped(game.score));
    hud.draw_best(canvas, BEST);
    panel::readout(canvas, PACE, "PIECES/S", SILVER, Pace::of(game));
    panel::readout(canvas, PIECES, "PIECES", SILVER, game.tally.pieces);
    callout::draw(game, canvas, CALLOUT);
}

fn draw_hold(game: &Tetris, canvas: &mut Canvas, skin: &Skin) {
    let room = panel::headed(canvas, HOLD, "HOLD");
    if let Some(kind) = game.hold {
        let block = match game.hold_is_spent {
            true => &skin.field.faded,
            false => skin.field.of(kind),
        };
        blocks::draw_centered(canvas, room, kind, block);
    }
}

fn draw_previews(game: &Tetris, canvas: &mut Canvas, skin: &Skin) {
    let room = panel::headed(canvas, NEXT, "NEXT");
    let first = Rect { h: 32, ..room };
    canvas.fill(first.below(0, 1), DUSK);
    for (index, kind) in game.previews().enumerate() {
        let (area, blocks) = match index {
            0 => (first, &skin.field),
            _ => (first.below(3, 24).nth_row(index - 1, 0), &skin.preview),
        };
        blocks::draw_centered(canvas, area, kind, blocks.of(kind));
    }
}

fn draw_level(game: &Tetris, canvas: &mut Canvas) {
    let level = game.level();
    panel::readout(canvas, LEVEL, "LEVEL", ACCENT.base, level);
    if game.mode.speed != Speed::FirstLevel {
        let to_go = level * LINES_A_LEVEL - game.lines;
        let done = LINES_A_LEVEL.saturating_sub(to_go);
        panel::meter(canvas, foot_of(LEVEL), ACCENT.base, done, LINES_A_LEVEL);
    }
}

/// Lines and time. The one that is the goal counts down.
fn draw_goal(game: &Tetris, canvas: &mut Canvas) {
    let mut lines = ("LINES", game.lines);
    let mut time = ("TIME", game.clock);
    let progress = match game.mode.goal {
        Goal::Endless => None,
        Goal::Lines(goal) => {
            lines = ("LINES LEFT", goal.saturating_sub(game.lines));
            Some((LINES, game.lines, goal))
        }
        Goal::Garbage(rows) => {
            let (rows, left) = (rows as u32, game.board.garbage_rows() as u32);
            lines = ("ROWS LEFT", left);
            Some((LINES, rows.saturating_sub(left), rows))
        }
        Goal::Ticks(limit) => {
            time = ("TIME LEFT", limit - game.clock);
            Some((TIME, game.clock, limit))
        }
    };
    panel::readout(canvas, LINES, lines.0, WHITE, lines.1);
    panel::readout(canvas, TIME, time.0, WHITE, Stopwatch(time.1));
    if let Some((area, done, total)) = progress {
        panel::meter(canvas, foot_of(area), ACCENT.base, done, total);
    }
}

const fn foot_of(readout: Rect) -> Rect {
    Rect::new(readout.x + 4, readout.bottom() - 5, readout.w - 8, 2)
}

/// Pieces a second, written with two decimals.
pub struct Pace {
    hundredths: u64,
}

impl Pace {
    pub fn of(game: &Tetris) -> Self {
        let pieces = u64::from(game.tally.pieces) * u64::from(100 * TICKS_PER_SECOND);
        let hundredths = pieces / u64::from(game.clock.max(TICKS_PER_SECOND));
        Self { hundredths }
    }
}

impl Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{:02}", self.hundredths / 100, self.hundredths % 100)
    }
}

pub fn draw_miniature(game: &Tetris, canvas: &mut Canvas, look: Look) {
    const CELL: i32 = 6;
    const WELL: Rect = Rect::new(8, 0, COLUMNS * CELL, MINIATURE.h);
    const FIRST_PREVIEW: Rect = Rect::new(WELL.right() + 1, 4, MINIATURE.w - WELL.right() - 1, 16);
    canvas.clear(NIGHT);
    canvas.fill(WELL.inset(-1), DUSK);
    canvas.fill(WELL, INK);
    let skin = Skin::of(look);
    let grid = field::Grid {
        skin,
        cell_size: CELL,
        floor: WELL.h,
    };
    field::draw_blocks(game, &mut canvas.within(WELL), grid, &skin.miniature);
    for (index, kind) in game.previews().enumerate() {
        let area = FIRST_PREVIEW.nth_row(index, 0);
        blocks::draw_centered(canvas, area, kind, skin.tiny.of(kind));
    }
}
