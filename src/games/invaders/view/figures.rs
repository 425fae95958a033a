//! The line of scores above the field, and the lives below it.

use super::WINDOW;
use super::art::{Cast, blit_centered};
use crate::engine::palette::{GREY, INK, SILVER, WHITE};
use crate::engine::{Canvas, Grouped, Pen, Rect, Seat, Seats, panel, words};
use crate::games::invaders::rules::{Defender, Invaders};
use crate::games::{GameResult, Hud, Rules};

const SCORE_LINE: Rect = Rect::new(WINDOW.x + 6, 5, WINDOW.w - 12, 23);
const LESSER_LINE: Rect = Rect {
    h: 16,
    ..SCORE_LINE
};
const LIVES: Rect = Rect::new(WINDOW.x + 2, 229, 10, 10);
const MOST_LIVES_DRAWN: u32 = 5;

const CAPTION: Pen = Pen::small(GREY);
const HEADLINE: [Pen; 2] = [CAPTION, Pen::bold(WHITE).scaled(2).shadowed(INK)];
const LESSER: [Pen; 2] = [CAPTION, Pen::bold(SILVER).shadowed(INK)];

pub fn draw(game: &Invaders, canvas: &mut Canvas, hud: &Hud, cast: &Cast) {
    let score = Grouped(game.total_score());
    if let [alone] = &game.defenders[..] {
        let half = |line: Rect, index| line.nth_column(index, 2, 30);
        let best = hud.best.unwrap_or(GameResult::Score(0));
        let (middle, right) = (LESSER.map(Pen::centered), LESSER.map(Pen::right_aligned));
        panel::figure(canvas, half(SCORE_LINE, 0), HEADLINE, "SCORE", score);
        panel::figure(canvas, LESSER_LINE, middle, "WAVE", game.wave);
        panel::figure(canvas, half(LESSER_LINE, 1), right, "BEST", best);
        draw_lives(alone, canvas, cast);
    } else {
        let wave = words(format_args!("WAVE {}", game.wave));
        let middle = SCORE_LINE.centered(SCORE_LINE.w / 2, SCORE_LINE.h);
        panel::figure(canvas, middle, HEADLINE.map(Pen::centered), &wave, score);
        for partner in &game.defenders {
            draw_partner(partner, canvas, hud, cast);
        }
    }
}

fn draw_lives(alone: &Defender, canvas: &mut Canvas, cast: &Cast) {
    canvas.label(Pen::bold(WHITE).centered(), LIVES, alone.lives);
    for life in 1..=alone.lives.min(MOST_LIVES_DRAWN) as i32 {
        let place = LIVES.shifted(15 * life, 0);
        blit_centered(canvas, &cast.large.cannons[alone.seat], place.center());
    }
}

/// Each on their own side.
fn draw_partner(partner: &Defender, canvas: &mut Canvas, hud: &Hud, cast: &Cast) {
    let (seat, hue) = (partner.seat, cast.hues.cannons[partner.seat]);
    let pens = [Pen::small(hue.base), Pen::bold(hue.light).shadowed(INK)];
    let pens = if seat == Seat::First {
        pens
    } else {
        pens.map(Pen::right_aligned)
    };
    let side = LESSER_LINE.nth_column(3 * seat as usize, 4, 0);
    panel::figure(
        canvas,
        side,
        pens,
        &words(hud.players[seat].name(seat)),
        Grouped(partner.score),
    );

    let place = LIVES.shifted(Seats([4, WINDOW.w - 36])[seat], 0);
    let sprite = if partner.lives > 0 {
        &cast.large.cannons[seat]
    } else {
        &cast.wreck
    };
    blit_centered(canvas, sprite, place.center());
    canvas.label(
        Pen::bold(hue.light),
        Rect {
            w: 22,
            ..place.shifted(14, 0)
        },
        format_args!("×{}", partner.lives),
    );
}
