//! The words in a well during a match.

use std::fmt::Display;

use crate::engine::palette::{GREEN, INK, PEARL, RED, YELLOW};
use crate::engine::{Canvas, Look, Pen, Ramp, Rect, Seat};
use crate::games::contest::Decision;
use crate::games::tetris::rules::{Interval, Lock, Tetris, Versus};
use crate::games::tetris::view::callout;
use crate::games::tetris::view::field::WELL;

const AWARD_TICKS: u32 = 60;
const GO_TICKS: u32 = 24;
const BAND: Rect = Rect::new(WELL.x, 64, WELL.w, 34);

/// On the back wall, where the blocks pass in front of it. A mere single is no news.
pub fn draw_award(game: &Tetris, canvas: &mut Canvas) {
    let is_news = |lock: &Lock| lock.award.attack() > 0 && game.now - lock.tick < AWARD_TICKS;
    let Some(Lock {
        award, exchange, ..
    }) = game.last_scoring_lock.filter(is_news)
    else {
        return;
    };
    let mut y = 30;
    let mut line = |ramp: Ramp, scale: i32, text: &dyn Display| {
        let pen = Pen::title(ramp, scale.min(2));
        canvas.label(
            pen,
            Rect {
                y,
                h: pen.height(),
                ..WELL
            },
            text,
        );
        y += pen.height() + 5;
    };
    if award.empty_field {
        line(YELLOW, 2, &"ALL");
        line(YELLOW, 2, &"CLEAR");
    } else {
        callout::name_the_award(award, &mut line);
    }
    if exchange.cancelled > 0 {
        line(GREEN, 1, &format_args!("BLOCKED {}", exchange.cancelled));
    }
    if exchange.outgoing > 0 {
        line(YELLOW, 1, &format_args!("SENT {}", exchange.outgoing));
    }
}

/// How a round begins and ends, on a band across the well.
pub fn draw_round(game: &Versus, canvas: &mut Canvas, seat: Seat, look: Look) {
    let mut shout = |ramp: Ramp, scale, text: &dyn Display| {
        canvas.tint(BAND, INK, 12);
        for y in [BAND.y - 1, BAND.bottom()] {
            canvas.fill(Rect { y, h: 1, ..BAND }, ramp.base);
        }
        canvas.label(Pen::title(ramp, scale), BAND, text);
    };
    let follows_a_round = game.ticks_fought() > game.round_clock();
    match game.interval {
        Some(Interval::Aftermath(Decision::Draw, _)) => shout(PEARL, 3, &"DRAW"),
        Some(Interval::Aftermath(Decision::Winner(winner), _)) if winner == seat => {
            shout(YELLOW, 3, &"WIN")
        }
        Some(Interval::Aftermath(..)) => shout(look.hue(RED), 3, &"K.O."),
        Some(Interval::Ready(_)) => shout(PEARL, 2, &format_args!("ROUND {}", game.round)),
        None if follows_a_round && game.round_clock() < GO_TICKS => {
            canvas.label(Pen::title(seat.hue(look), 3), BAND, "GO!");
        }
        None => {}
    }
}
