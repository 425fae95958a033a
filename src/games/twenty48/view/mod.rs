//! The screen: a tray of tiles on a table, with the figures on a card beside it.

pub mod effects;
mod materials;
pub mod table;
pub mod tiles;

use super::rules::{Goal, Tile, Twenty48};
use crate::engine::motion::spring;
use crate::engine::palette::{INK, YELLOW, ramp, rgb};
use crate::engine::{
    Backdrop, Canvas, Color, Direction, Grouped, Look, Pen, Ramp, Rect, Stopwatch, panel,
};
use crate::games::{Hud, Layout, MINIATURE, Ranking, Theme};
use materials::{GOLD, LADDER, Material};
use table::{PAPER, PENCIL, TRAY};
use tiles::TileSet;

pub const ACCENT: Ramp = YELLOW;
pub const RED_INK: Color = rgb(0xb83828);
pub const FAINT_INK: Color = rgb(0x8a6c54);

const BOARD: Rect = Rect::new(106, 10, 203, 203);
const CARD: Rect = Rect::new(4, 6, 90, 88);
const KEYS: Rect = Rect::new(4, 145, 90, 50);
const TITLE: Rect = Rect::new(CARD.x + 5, CARD.y + 8, CARD.w - 10, 7);
const HEADLINE: Rect = TITLE.below(11, 24);
const ASIDES: Rect = HEADLINE.below(8, 5);
const CAPTION: Rect = Rect::new(100, 226, 103, 11);
const FIRST_RUNG: Rect = Rect::new(207, 227, 9, 9);
const RUNGS_ON_SHOW: usize = 11;

pub const LAYOUT: Layout = Layout {
    field: BOARD,
    controls: KEYS.inset(1),
    pause_button: Rect::new(4, 202, 90, 14),
    restart_button: Rect::new(4, 220, 90, 14),
    restart_label: "NEW GAME",
    scoreboard: None,
    notices: None,
    badge: Rect::new(CARD.x, CARD.y - 4, CARD.w, 9),
    theme: Theme {
        ink: PENCIL,
        has_plate: false,
        keys: ramp(0x98643f, 0x7a4c34, 0x4c2c26),
    },
};

pub fn backdrop(game: &Twenty48) -> &'static Backdrop {
    table::backdrop(game.position.board.largest())
}

pub fn is_in_motion(game: &Twenty48) -> bool {
    game.last_move
        .is_some_and(|last| game.now - last.tick < effects::ticks_of(game, &last))
}

pub fn draw(game: &Twenty48, canvas: &mut Canvas, hud: &Hud) {
    backdrop(game).draw(canvas, hud.look);
    if !hud.look.hides_keys {
        table::draw_note(canvas, KEYS);
    }
    draw_card(game, canvas, hud);
    draw_caption(game, canvas);
    draw_ladder(game, canvas, hud.look);
    if game.countdown().is_some() {
        (2..5).for_each(|margin| canvas.outline(BOARD.inset(-margin), RED_INK));
    }
    tiles::draw_board(game, canvas, BOARD, hud.look);
    effects::draw(game, canvas, BOARD, hud.look);
    if let Some(direction) = game.hint {
        draw_hint(direction, canvas);
    }
}

fn draw_card(game: &Twenty48, canvas: &mut Canvas, hud: &Hud) {
    canvas.label(Pen::bold(RED_INK), TITLE, "2048");
    let caption = Pen::small(FAINT_INK);
    canvas.label(caption.right_aligned(), TITLE, hud.mode_name);
    let score = Grouped(game.position.score);
    let pens = [caption, Pen::bold(PENCIL).scaled(2)];
    match hud.ranking {
        Ranking::Time => panel::figure(canvas, HEADLINE, pens, "TIME", Stopwatch(game.clock)),
        _ => panel::figure(canvas, HEADLINE, pens, "SCORE", score),
    }
    let mut aside = |row, label, ink, value: &dyn std::fmt::Display| {
        let line = ASIDES.nth_row(row, 7);
        canvas.label(caption, line, label);
        let taken = canvas.width_of(caption, label) + 3;
        canvas.label(
            Pen::bold(ink).right_aligned(),
            Rect::new(line.x + taken, line.y - 1, line.w - taken, 7),
            value,
        );
    };
    match hud.best {
        Some(best) => aside(0, "BEST", PENCIL, &best),
        None => aside(0, "BEST", FAINT_INK, &"-"),
    }
    match game.goal {
        Goal::Milestone => aside(1, "MOVES", PENCIL, &Grouped(game.moves() as u64)),
        Goal::Race(_) => aside(1, "SCORE", PENCIL, &score),
        Goal::Ticks(limit) => {
            let ink = if game.countdown().is_some() {
                RED_INK
            } else {
                PENCIL
            };
            aside(
                1,
                "TIME LEFT",
                ink,
                &Stopwatch(limit.saturating_sub(game.clock)),
            );
        }
    }
}

fn draw_caption(game: &Twenty48, canvas: &mut Canvas) {
    canvas.fill(CAPTION.shifted(1, 1), TRAY.light);
    canvas.fill(CAPTION, PAPER.base);
    let mut say =
        |ink, text: &dyn std::fmt::Display| canvas.label(Pen::small(ink).centered(), CAPTION, text);
    let news = game
        .last_move
        .filter(|_| is_in_motion(game))
        .and_then(|last| effects::new_top_tile(game, &last));
    let next = match game.continued {
        true => Some(Tile(game.position.board.largest().0 + 1)),
        false => game.goal_tile(),
    };
    match (game.hint, news, next) {
        (Some(direction), ..) => say(RED_INK, &format_args!("HINT: SLIDE {direction:?}")),
        (_, Some(tile), _) => say(
            RED_INK,
            &format_args!("{tile} · {}!", Material::of(tile).name),
        ),
        (.., Some(tile)) => say(PENCIL, &format_args!("JOIN TILES · MAKE {tile}")),
        _ => draw_time_bar(game, canvas),
    }
}

fn draw_time_bar(game: &Twenty48, canvas: &mut Canvas) {
    if let Goal::Ticks(limit) = game.goal {
        let bar = CAPTION.inset(2);
        let w = bar.w * limit.saturating_sub(game.clock) as i32 / limit as i32;
        canvas.fill(bar, PAPER.dark);
        canvas.fill(Rect { w, ..bar }, RED_INK);
    }
}

/// A chip of each material that has been made, and a socket for each still to come.
fn draw_ladder(game: &Twenty48, canvas: &mut Canvas, look: Look) {
    let top = Material::rung_of(game.position.board.largest());
    let first = (top + 2).clamp(RUNGS_ON_SHOW, LADDER.len()) - RUNGS_ON_SHOW;
    let is_a_record =
        |last: &_| !look.reduced_motion && effects::new_top_tile(game, last).is_some();
    let hop = game
        .last_move
        .filter(is_a_record)
        .map_or(0, |last| spring(-4, (game.now - last.tick) / 2));
    for (index, rung) in (0..).zip(first..first + RUNGS_ON_SHOW) {
        let place = FIRST_RUNG.shifted(index * (FIRST_RUNG.w + 1), 0);
        if rung > top {
            canvas.tint(place.inset(2), TRAY.dark, 6);
        } else {
            let place = place.shifted(0, if rung == top { hop } else { 0 });
            canvas.fill_rounded(place.inset(-1), TRAY.dark);
            canvas.copy(&TileSet::of_side(place.w).blanks[rung], place.x, place.y);
        }
    }
}

/// A brass arrowhead, on the wall to slide towards.
fn draw_hint(direction: Direction, canvas: &mut Canvas) {
    let (middle, reach) = (BOARD.center(), BOARD.w / 2 + 5);
    for (grow, color) in [(2, INK), (1, GOLD.light), (0, GOLD.base)] {
        for back in -grow..11 + grow {
            let out = reach - back;
            let half = 1 + back.max(0) * 3 / 2 + 2 * grow.min(back + grow);
            canvas.fill(
                match direction {
                    Direction::Left => Rect::new(middle.x - out, middle.y - half, 1, 2 * half),
                    Direction::Right => Rect::new(middle.x + out, middle.y - half, 1, 2 * half),
                    Direction::Up => Rect::new(middle.x - half, middle.y - out, 2 * half, 1),
                    Direction::Down => Rect::new(middle.x - half, middle.y + out, 2 * half, 1),
                },
                color,
            );
        }
    }
}

pub fn draw_miniature(game: &Twenty48, canvas: &mut Canvas, look: Look) {
    const BOARD: Rect = Rect::new(4, MINIATURE.h - 92, 89, 89);
    const NOTE: Rect = Rect::new(8, 5, 80, 13);
    backdrop(game).draw_unfurnished(&mut canvas.clipped(MINIATURE), look);
    table::draw_note(canvas, NOTE);
    canvas.label(Pen::small(FAINT_INK), NOTE.inset(3), "SCORE");
    canvas.label(
        Pen::bold(RED_INK).right_aligned(),
        NOTE.inset(3),
        Grouped(game.position.score),
    );
    table::draw_small_tray(canvas, BOARD);
    tiles::draw_board(game, canvas, BOARD, look);
}
