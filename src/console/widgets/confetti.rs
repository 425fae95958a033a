//! Scraps of coloured paper, for a record and for attract mode.

use crate::engine::motion::sway;
use crate::engine::palette::{CYAN, GREEN, ORANGE, PINK, YELLOW};
use crate::engine::{Canvas, Rect, SCREEN, scatter};

/// By now the last scrap has left the screen.
pub const TICKS: u32 = 150;

pub fn draw(canvas: &mut Canvas, count: u32, age: u32) {
    let mut rng = scatter(count.cast_signed(), 0);
    for (_, ramp) in (0..count).zip([YELLOW, PINK, CYAN, GREEN, ORANGE].iter().cycle()) {
        let (x, above, speed) = (
            rng.below(SCREEN.w as usize) as i32,
            rng.below(90) as i32,
            9 + rng.below(8) as i32,
        );
        let flutter = age + rng.below(40) as u32;
        let y = speed * age.min(TICKS) as i32 / 4 - above - 4;
        // It turns over as it swings, and shows its edge in between.
        let (w, h, color) = [
            (3, 3, ramp.base),
            (3, 1, ramp.light),
            (2, 3, ramp.base),
            (1, 3, ramp.dark),
        ][flutter as usize / 10 % 4];
        canvas.fill(Rect::new(x + sway(8, flutter, 40), y, w, h), color);
    }
}
