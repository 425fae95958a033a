//! The screen: the board, with figures and controls in a column to its left.

mod tiles;

use super::rules::{Goal, Hint, Tile, Twenty48};
use crate::engine::palette::{GREEN, GREY, INK, SILVER, WHITE, YELLOW};
use crate::engine::panel::{self, READOUT_HEIGHT};
use crate::engine::{Canvas, Direction, Grouped, Look, Pen, Ramp, Rect, Stopwatch};
use crate::games::{Hud, Layout, MINIATURE};

pub const ACCENT: Ramp = YELLOW;
pub const LONGEST_EFFECT_TICKS: u32 = 24;

const BOARD: Rect = Rect::new(99, 10, 212, 212);
const CAPTION: Rect = BOARD.below(8, 7);

const NAMEPLATE: Rect = Rect::new(6, 7, 84, 23);
const SCORE: Rect = NAMEPLATE.below(4, READOUT_HEIGHT);
const BEST: Rect = SCORE.below(3, READOUT_HEIGHT);
const COUNTER: Rect = BEST.below(3, READOUT_HEIGHT);

pub const LAYOUT: Layout = Layout {
    field: BOARD,
    controls: Rect::new(6, 130, 84, 67),
    pause_button: Rect::new(6, 200, 84, 15),
    restart_button: Rect::new(6, 218, 84, 15),
    restart_label: "NEW GAME",
    notices: None,
    badge: COUNTER.below(3, 9),
};

pub fn draw(game: &Twenty48, canvas: &mut Canvas, hud: &Hud) {
    panel::backdrop_around(canvas, BOARD.inset(-panel::RIM_WIDTH));
    hud.draw_nameplate(canvas, NAMEPLATE);
    panel::rim(canvas, BOARD, ACCENT.base);
    tiles::draw_board(game, canvas, BOARD, hud.look);
    draw_score(game, canvas);
    hud.draw_best(canvas, BEST);
    draw_counter(game, canvas);
    match game.hint {
        Hint::Given(direction) => draw_hint(direction, canvas),
        Hint::None | Hint::Asked => draw_caption(game, canvas),
    }
}

fn draw_score(game: &Twenty48, canvas: &mut Canvas) {
    panel::readout(canvas, SCORE, "SCORE", WHITE, Grouped(game.position.score));
    let is_fresh = |tick: u32| game.now - tick < LONGEST_EFFECT_TICKS;
    if let Some(last) = (game.last_move).filter(|last| last.points > 0 && is_fresh(last.tick)) {
        let pen = Pen::small(GREEN.light).right_aligned();
        let gain = format_args!("+{}", last.points);
        if pen.width(gain) < SCORE.w / 3 {
            canvas.text(pen, SCORE.right() - 3, SCORE.y + 3, gain);
        }
    }
}

fn draw_counter(game: &Twenty48, canvas: &mut Canvas) {
    let moves = Grouped(game.moves() as u64);
    match game.goal {
        Goal::Milestone => panel::readout(canvas, COUNTER, "MOVES", SILVER, moves),
        Goal::Race(_) => panel::readout(canvas, COUNTER, "TIME", WHITE, Stopwatch(game.clock)),
        Goal::Ticks(limit) => {
            let left = Stopwatch(limit.saturating_sub(game.clock));
            panel::readout(canvas, COUNTER, "TIME LEFT", WHITE, left);
        }
    }
}

/// A tab with an arrow, on the wall to slide towards.
fn draw_hint(direction: Direction, canvas: &mut Canvas) {
    let reach = BOARD.w / 2;
    let (word, arrow, dx, dy) = match direction {
        Direction::Left => ("LEFT", '◀', -reach, 0),
        Direction::Right => ("RIGHT", '▶', reach, 0),
        Direction::Up => ("UP", '▲', 0, -reach),
        Direction::Down => ("DOWN", '▼', 0, reach),
    };
    let (w, h) = if dx == 0 { (44, 11) } else { (11, 44) };
    let tab = BOARD.centered(w, h).shifted(dx, dy);
    canvas.fill_rounded(tab.inset(-1), INK);
    panel::edged(canvas, tab, WHITE, GREEN.base);
    canvas.label(Pen::body(INK).centered(), tab, arrow);
    let pen = Pen::small(GREEN.light).centered();
    canvas.label(pen, CAPTION, format_args!("HINT: SLIDE {word}"));
}

fn draw_caption(game: &Twenty48, canvas: &mut Canvas) {
    let pen = Pen::small(GREY).centered();
    let next = match game.continued {
        true => Some(Tile(game.position.board.largest().0 + 1)),
        false => game.goal_tile(),
    };
    match next {
        Some(tile) => canvas.label(
            pen,
            CAPTION,
            format_args!("JOIN EQUAL TILES TO MAKE {tile}"),
        ),
        None => canvas.label(pen, CAPTION, "JOIN EQUAL TILES BEFORE TIME RUNS OUT"),
    }
}

pub fn draw_miniature(game: &Twenty48, canvas: &mut Canvas, look: Look) {
    const BOARD: Rect = Rect::new(1, MINIATURE.h - 95, 94, 94);
    const SCORE: Rect = Rect::new(3, 2, 90, 22);
    canvas.clear(INK);
    panel::readout(canvas, SCORE, "SCORE", WHITE, Grouped(game.position.score));
    tiles::draw_board(game, canvas, BOARD, look);
}
