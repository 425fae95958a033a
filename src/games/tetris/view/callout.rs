//! The words that cheer a clear.

use super::LONGEST_EFFECT_TICKS;
use crate::engine::palette::{CYAN, GREEN, ORANGE, PEARL, PURPLE, WHITE, YELLOW};
use crate::engine::{Canvas, Grouped, Pen, Rect};
use crate::games::tetris::rules::{Lock, Spin, Tetris};

const ROW_NAMES: [&str; 5] = ["", "SINGLE", "DOUBLE", "TRIPLE", "QUAD"];

pub fn draw(game: &Tetris, canvas: &mut Canvas, area: Rect) {
    let is_fresh = |tick: u32| game.now - tick < LONGEST_EFFECT_TICKS;
    if game.last_sweep.is_some_and(is_fresh) {
        canvas.label(Pen::title(GREEN, 1), area, "FRESH START");
    } else if let Some(lock) = game.last_scoring_lock.filter(|lock| is_fresh(lock.tick)) {
        draw_lock(&lock, game.now - lock.tick, canvas, area);
    }
}

/// An empty well has room for more than a word at its side.
pub fn draw_all_clear(game: &Tetris, canvas: &mut Canvas, well: Rect) {
    let is_news =
        |lock: Lock| lock.award.empty_field && game.now - lock.tick < LONGEST_EFFECT_TICKS;
    if game.last_scoring_lock.is_some_and(is_news) {
        let words = well.centered(well.w - 16, well.h);
        canvas.centered_paragraph(Pen::title(YELLOW, 2), words, "ALL CLEAR!");
    }
}

fn draw_lock(lock: &Lock, age: u32, canvas: &mut Canvas, area: Rect) {
    let award = lock.award;
    let rise = 3_u32.saturating_sub(age) as i32;
    let (x, mut y) = (area.center().x, area.y + rise);
    let mut line = |pen: Pen, text: &dyn std::fmt::Display| {
        canvas.text(pen.fitted(area.w, text), x, y, text);
        y += pen.height() + 3;
    };
    let note = |color| Pen::small(color).centered();

    if award.back_to_back {
        line(note(ORANGE.light), &"BACK-TO-BACK");
    }
    let rows = ROW_NAMES[award.rows];
    match award.spin {
        Spin::None if award.rows == 4 => line(Pen::title(CYAN, 2), &rows),
        Spin::None => line(Pen::title(PEARL, 1), &rows),
        Spin::Mini => line(Pen::title(PURPLE, 1), &"MINI T-SPIN"),
        Spin::Full => line(Pen::title(PURPLE, 1), &"T-SPIN"),
    }
    if award.spin != Spin::None && award.rows > 0 {
        line(Pen::title(PURPLE, 1), &rows);
    }
    if award.empty_field {
        line(Pen::title(YELLOW, 1), &"ALL CLEAR");
    }
    match (award.combo, lock.raised_level) {
        (0, false) => {}
        (0, true) => line(note(GREEN.light), &"LEVEL UP"),
        (combo, false) => line(note(GREEN.light), &format_args!("COMBO {combo}")),
        (combo, true) => line(note(GREEN.light), &format_args!("COMBO {combo} · LEVEL UP")),
    }
    let points = Grouped(lock.points);
    line(Pen::body(WHITE).centered(), &format_args!("+{points}"));
}
