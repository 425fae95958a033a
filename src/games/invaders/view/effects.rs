//! Stars and explosions. Each is worked out from its age, so none has any state.

use super::art::{CANNON_RAMP, ROW_RAMPS, SAUCER_RAMP, SHIELD_RAMP};
use crate::engine::palette::{DUSK, GREY, INK, ORANGE, PEARL, SLATE, WHITE, YELLOW};
use crate::engine::{Canvas, Look, Pen, Ramp, Rect, scatter};
use crate::games::invaders::rules::{BURST_TICKS, Burst, Casualty, FIELD};

/// Three layers of stars that drift down, the brighter the faster.
pub fn draw_sky(canvas: &mut Canvas, sky: Rect, clock: u32, look: Look) {
    const PIXELS_A_STAR: i32 = 700;
    let clock = if look.reduced_motion { 0 } else { clock };
    canvas.clear(INK);
    let mut rng = scatter(sky.w, sky.h);
    let layers = [(DUSK, 24), (DUSK, 24), (SLATE, 14), (SLATE, 14), (GREY, 8)];
    let count = (sky.w * sky.h / PIXELS_A_STAR) as usize;
    for (color, ticks_a_pixel) in layers.into_iter().cycle().take(count) {
        let x = rng.below(sky.w as usize) as i32;
        let y = rng.below(sky.h as usize) as u32 + clock / ticks_a_pixel;
        canvas.plot(x, (y % sky.h as u32) as i32, color);
    }
}

struct Spray {
    ramp: Ramp,
    particles: u32,
    /// How far the fastest particle gets.
    reach: i32,
    ticks: u32,
}

pub fn draw_burst(canvas: &mut Canvas, burst: &Burst, now: u32, look: Look) {
    let age = now - burst.tick;
    let mut spray = |ramp, particles, reach, ticks| {
        let spray = Spray {
            ramp,
            particles,
            reach,
            ticks,
        };
        // Without motion, the spray stands as it would be halfway, for half its time.
        match look.reduced_motion {
            false => draw_spray(canvas, &spray, burst, age),
            true if age < ticks / 2 => draw_spray(canvas, &spray, burst, ticks / 2),
            true => {}
        }
    };
    match burst.of {
        Casualty::Alien { row } => spray(ROW_RAMPS[row], 18, 15, 24),
        Casualty::Shield => spray(SHIELD_RAMP, 6, 7, 14),
        Casualty::Missile => spray(PEARL, 6, 6, 12),
        Casualty::Cannon => {
            spray(ORANGE, 36, 22, BURST_TICKS);
            spray(CANNON_RAMP, 20, 34, 45);
        }
        Casualty::Saucer { points } => {
            spray(SAUCER_RAMP, 30, 26, 36);
            let x = burst.at.x.clamp(12, FIELD.w - 12);
            canvas.fill_rounded(Rect::new(x - 12, burst.at.y - 5, 24, 11), INK);
            canvas.text(Pen::title(YELLOW, 1), x, burst.at.y - 3, points);
        }
    }
}

fn draw_spray(canvas: &mut Canvas, spray: &Spray, burst: &Burst, age: u32) {
    /// The units of a particle's direction and of its way out.
    const WHOLE: i32 = 64;
    if age >= spray.ticks {
        return;
    }
    let left = WHOLE - WHOLE * (age + 2).min(spray.ticks) as i32 / spray.ticks as i32;
    let travelled = spray.reach * (WHOLE - left * left / WHOLE);
    let (color, size) = match 4 * age / spray.ticks {
        0 => (spray.ramp.light, 2),
        1 => (spray.ramp.base, 2),
        2 => (spray.ramp.base, 1),
        _ => (spray.ramp.dark, 1),
    };
    let mut rng = scatter(burst.tick as i32, spray.reach);
    let mut coordinate = || rng.below(2 * WHOLE as usize + 1) as i32 - WHOLE;
    let directions = std::iter::repeat_with(|| (coordinate(), coordinate()));
    let round = directions.filter(|(dx, dy)| dx * dx + dy * dy <= WHOLE * WHOLE);
    for (index, (dx, dy)) in (0..spray.particles).zip(round) {
        let x = burst.at.x + dx * travelled / (WHOLE * WHOLE);
        let y = burst.at.y + dy * travelled / (WHOLE * WHOLE);
        match index % 3 {
            0 if size == 2 => canvas.plot(x, y, WHITE),
            _ => canvas.fill(Rect::new(x, y, size, size), color),
        }
    }
}
