//! What stands between the towers: each player's name, wins, hold, next pieces and pace.

use super::MIDDLE;
use crate::engine::palette::{GREEN, INK, ORANGE, RED, SILVER, WHITE};
use crate::engine::{Canvas, Look, Pen, Ramp, Rect, Seat, Stopwatch, panel};
use crate::games::Hud;
use crate::games::tetris::rules::{OVERTIME_TICKS, Tetris, Versus};
use crate::games::tetris::view::Rate;
use crate::games::tetris::view::blocks::{self, Skin};
use crate::games::tetris::view::callout::draw_tag;
use crate::games::tetris::view::scenes::Scene;

const NAMES: Rect = Rect::new(MIDDLE.x + 2, 2, MIDDLE.w - 4, 9);
const WINS: Rect = NAMES.below(2, 15);
const GOAL: Rect = WINS.below(2, 5);
const CLOCK: Rect = GOAL.below(3, 7);
const HOLD: Rect = CLOCK.below(3, 27);
const NEXT: Rect = HOLD.below(1, 99);
const STREAKS: Rect = NEXT.below(2, 7);
const PACE: Rect = STREAKS.below(11, 5);
const HEADING_HEIGHT: i32 = 8;
const PREVIEW_HEIGHT: i32 = 18;

pub fn draw(game: &Versus, canvas: &mut Canvas, hud: &Hud, scene: &Scene) {
    let caption = Pen::small(scene.trim.light).outlined(INK).centered();
    canvas.label(
        caption,
        GOAL,
        format_args!("FIRST TO {}", game.rounds_to_win),
    );
    canvas.label(caption, PACE, "APM");
    let clock = game.round_clock();
    let ink = if clock < OVERTIME_TICKS {
        WHITE
    } else {
        RED.light
    };
    canvas.label(
        Pen::bold(ink).outlined(INK).centered(),
        CLOCK,
        format_args!("{:#}", Stopwatch(clock)),
    );
    for (seat, well) in game.wells.each() {
        let half = |area: Rect| area.nth_column(seat as usize, 2, 2);
        let hue = seat.hue(hud.look);
        draw_tag(canvas, half(NAMES), hue, &hud.players[seat].name(seat));
        canvas.label(Pen::title(hue, 2), half(WINS), game.wins[seat]);
        draw_pieces(well, canvas, [HOLD, NEXT].map(half), hue, hud.look);
        draw_streaks(well, canvas, half(STREAKS));
        let pen = Pen::small(SILVER).outlined(INK);
        let pen = if seat == Seat::First {
            pen
        } else {
            pen.right_aligned()
        };
        canvas.label(
            pen,
            PACE.centered(PACE.w - 4, PACE.h),
            Rate::a_minute(well.tally.attack, clock),
        );
    }
}

fn draw_pieces(game: &Tetris, canvas: &mut Canvas, [hold, next]: [Rect; 2], hue: Ramp, look: Look) {
    let slots = [(hold, "HOLD"), (next, "NEXT")].map(|(board, heading)| {
        panel::edged(canvas, board, hue.dark, INK);
        let band = Rect {
            h: HEADING_HEIGHT,
            ..board
        };
        canvas.label(
            Pen::small(hue.light).centered(),
            band.shifted(0, 1),
            heading,
        );
        band.below(0, PREVIEW_HEIGHT)
    });
    blocks::draw_hold_and_previews(game, canvas, slots, &Skin::of(look).narrow_preview);
}

fn draw_streaks(game: &Tetris, canvas: &mut Canvas, first: Rect) {
    if game.streak.last_was_difficult {
        draw_tag(canvas, first, ORANGE, &"B2B");
    }
    if let combo @ 1.. = game.streak.clears_in_a_row.saturating_sub(1) {
        draw_tag(
            canvas,
            first.nth_row(1, 2),
            GREEN,
            &format_args!("COMBO {combo}"),
        );
    }
}
