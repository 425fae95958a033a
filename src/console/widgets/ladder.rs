//! The computer's five strengths as steps, with those that have been beaten in gold.

use crate::engine::palette::{GREY, INK, SHADE, SILVER, WHITE, YELLOW};
use crate::engine::{Canvas, Pen, Ramp, Rect, panel};
use crate::games::{GameResult, Strength};

pub fn strongest_beaten(best: Option<GameResult>) -> Option<Strength> {
    match best {
        Some(GameResult::Beat(strength)) => Some(strength),
        _ => None,
    }
}

/// The one to try next. After the strongest there is only the strongest.
pub fn next_to_beat(best: Option<GameResult>) -> Strength {
    strongest_beaten(best).map_or(Strength::WEAKEST, |beaten| beaten.next().unwrap_or(beaten))
}

/// The steps stand on the bottom of `area`, and one of them may be lit.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    best: Option<GameResult>,
    lit: Option<(Strength, Ramp)>,
) {
    const LOWEST_STEP: i32 = 11;
    for (index, strength) in Strength::each().enumerate() {
        let h = LOWEST_STEP + (area.h - LOWEST_STEP) * index as i32 / (Strength::COUNT as i32 - 1);
        let step = area.nth_column(index, Strength::COUNT, 3).bottom_strip(h);
        let (face, ink) = match lit.filter(|&(lit, _)| lit == strength) {
            Some((_, hue)) => {
                canvas.fill_rounded(step.inset(-1), WHITE);
                (hue, INK)
            }
            None if Some(strength) <= strongest_beaten(best) => (YELLOW, INK),
            None => (SHADE, SILVER),
        };
        panel::bevel(canvas, step, face, 2);
        canvas.label(Pen::bold(ink).centered(), step.top_strip(10), strength);
    }
}

/// In place of the top three.
pub fn draw_card(canvas: &mut Canvas, area: Rect, best: Option<GameResult>) {
    panel::card(canvas, area);
    let (room, pen, next) = (
        area.inset(5),
        Pen::small(GREY).centered(),
        next_to_beat(best),
    );
    let heading = room.shifted(0, -1).top_strip(5);
    match strongest_beaten(best) == Some(next) {
        true => canvas.label(pen, heading, "ALL FIVE BEATEN"),
        false => canvas.label(pen, heading, format_args!("NEXT TO BEAT: CPU {next}")),
    }
    draw(canvas, heading.below(4, room.h - 8), best, None);
}
