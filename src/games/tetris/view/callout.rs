//! The words that cheer a clear, and the streaks that are still alive.

use std::fmt::Display;

use super::LONGEST_EFFECT_TICKS;
use crate::engine::motion::eased;
use crate::engine::palette::{CYAN, GREEN, INK, ORANGE, PEARL, PINK, RED, WHITE, YELLOW};
use crate::engine::{Canvas, Grouped, Look, Pen, Ramp, Rect, panel};
use crate::games::Status;
use crate::games::tetris::rules::{Award, Lock, Spin, Tetris};

const ROW_NAMES: [&str; 5] = ["", "SINGLE", "DOUBLE", "TRIPLE", "QUAD"];
const SLIDE_TICKS: u32 = 6;
const TAG_PEN: Pen = Pen::small(INK).centered();

/// The latest award slides out from behind the tower, into `area`.
pub fn draw(game: &Tetris, canvas: &mut Canvas, area: Rect, look: Look) {
    let is_fresh = |tick: u32| game.now - tick < LONGEST_EFFECT_TICKS;
    if game.last_sweep.is_some_and(is_fresh) {
        canvas.label(Pen::title(GREEN, 1), area, "FRESH START");
    } else if let Some(lock) = game.last_scoring_lock.filter(|lock| is_fresh(lock.tick)) {
        let to_go = if look.reduced_motion {
            0
        } else {
            30 - eased(30, game.now - lock.tick + 1, SLIDE_TICKS)
        };
        draw_lock(&lock, canvas, area.shifted(to_go, 0));
    }
}

fn draw_lock(lock: &Lock, canvas: &mut Canvas, area: Rect) {
    let language = canvas.language();
    let pen = |ramp, scale, text: &dyn Display| {
        (Pen::title(ramp, scale).right_aligned()).fitted(area.w, language.of(text))
    };
    let pitch = |pen: Pen| pen.height() + 4 + pen.height() / 14;
    let (mut w, mut h) = (0, 0);
    each_line(lock, |ramp, scale, text| {
        let pen = pen(ramp, scale, text);
        (w, h) = (w.max(canvas.width_of(pen, text)), h + pitch(pen));
    });
    let plate = Rect::new(area.right() - w - 4, area.y - 3, w + 10, h + 2);
    canvas.fill_rounded(plate, INK);
    let mut y = area.y;
    each_line(lock, |ramp, scale, text| {
        let pen = pen(ramp, scale, text);
        canvas.text(pen, area.right(), y, text);
        y += pitch(pen);
    });
}

/// Gives `line` the colours, the scale and the words of each.
fn each_line(lock: &Lock, mut line: impl FnMut(Ramp, i32, &dyn Display)) {
    name_the_award(lock.award, &mut line);
    line(YELLOW, 1, &format_args!("+{}", Grouped(lock.points)));
    if lock.raised_level {
        line(GREEN, 1, &"LEVEL UP");
    }
}

pub fn name_the_award(award: Award, line: &mut impl FnMut(Ramp, i32, &dyn Display)) {
    let rows = ROW_NAMES[award.rows];
    match award.spin {
        Spin::None if award.rows == 0 => {}
        Spin::None if award.rows == 4 => line(CYAN, 3, &rows),
        Spin::None => line(PEARL, 1 + award.rows as i32 / 3, &rows),
        Spin::Mini => line(PINK, 1, &"MINI T-SPIN"),
        Spin::Full => line(PINK, 2, &"T-SPIN"),
    }
    if award.spin != Spin::None && award.rows > 0 {
        line(PINK, 1, &rows);
    }
}

/// Tags on the tower, from `first` upwards, for as long as each streak lasts.
pub fn draw_streaks(game: &Tetris, canvas: &mut Canvas, first: Rect) {
    let mut place = first;
    let mut tag = |ramp: Ramp, text: &dyn Display| {
        let w = canvas.width_of(TAG_PEN, text) + 8;
        let tag = Rect {
            x: place.right() - w,
            w,
            ..place
        };
        draw_tag(canvas, tag, ramp, text);
        place.y -= place.h + 3;
    };
    if game.streak.last_was_difficult {
        let has_paid = game
            .last_scoring_lock
            .is_some_and(|lock| lock.award.back_to_back);
        tag(ORANGE, if has_paid { &"BACK-TO-BACK" } else { &"B2B" });
    }
    if let combo @ 1.. = game.streak.clears_in_a_row.saturating_sub(1) {
        tag(GREEN, &format_args!("COMBO {combo}"));
    }
}

pub fn draw_tag(canvas: &mut Canvas, area: Rect, hue: Ramp, text: &dyn Display) {
    canvas.fill_rounded(area.inset(-1), INK);
    panel::bevel(canvas, area, Ramp::new(WHITE, hue.light, hue.base), 1);
    canvas.label(TAG_PEN, area, text);
}

/// Large words on the back wall of the well, where the blocks pass in front of them.
pub fn draw_in_the_well(game: &Tetris, canvas: &mut Canvas, well: Rect) {
    let is_news =
        |lock: Lock| lock.award.empty_field && game.now - lock.tick < LONGEST_EFFECT_TICKS;
    let line = well.centered(well.w, 26).shifted(0, -30);
    if game.last_scoring_lock.is_some_and(is_news) {
        canvas.label(Pen::title(YELLOW, 3), line, "ALL");
        canvas.label(Pen::title(YELLOW, 3), line.nth_row(1, 2), "CLEAR");
    } else if let Some(countdown) = game.countdown()
        && game.phase.status() == Status::Playing
    {
        canvas.label(
            Pen::bold(RED.dark).scaled(4).centered(),
            line,
            countdown.seconds_left(),
        );
    }
}
