//! Explosions, debris and floating points. Each is worked out from its age.

use super::art::{Cast, blit_centered};
use crate::engine::motion::{Spray, eased, spring};
use crate::engine::palette::{DUSK, GREY, INK, ORANGE, PEARL, RED, SLATE, WHITE, YELLOW};
use crate::engine::texture::pick;
use crate::engine::{Canvas, Color, Look, Pen, Point, Ramp, Rect};
use crate::games::invaders::rules::{BURST_TICKS, Burst, Casualty, FIELD, Invaders, POINTS};

pub const DEBRIS: Spray = Spray {
    count: 14,
    reach: 20,
    fall: 14,
    size: 2,
    ticks: 30,
};
pub const CHIPS: Spray = Spray {
    count: 6,
    reach: 8,
    fall: 4,
    size: 2,
    ticks: 14,
};
pub const WRECKAGE: Spray = Spray {
    count: 30,
    reach: 46,
    fall: 18,
    size: 3,
    ticks: BURST_TICKS,
};
const SMOKE: Spray = Spray {
    count: 12,
    reach: 12,
    fall: -34,
    size: 4,
    ticks: BURST_TICKS,
};
const FIRE: [Color; 4] = [WHITE, YELLOW.base, ORANGE.base, RED.dark];
const TICKS_A_BLAST_POSE: u32 = 4;
const FIREBALL_TICKS: u32 = 20;
const POINTS_TICKS: u32 = 36;

/// How far the field is from its place.
pub fn shake(game: &Invaders) -> Point {
    game.bursts.iter().fold(Point::default(), |so_far, burst| {
        let age = 2 * (game.now - burst.tick);
        match burst.of {
            Casualty::Cannon(_) => Point::new(spring(4, age), spring(2, age / 2)),
            Casualty::Saucer { .. } => Point::new(spring(2, age), 0),
            _ => so_far,
        }
    })
}

pub fn draw_burst(canvas: &mut Canvas, burst: &Burst, now: u32, cast: &Cast, look: Look) {
    let (age, at) = (now - burst.tick, burst.at);
    if let Casualty::Alien { row } = burst.of
        && let Some(blast) = cast.blasts[row].get((age / TICKS_A_BLAST_POSE) as usize)
    {
        blit_centered(
            canvas,
            if look.reduced_motion {
                &cast.blasts[row][2]
            } else {
                blast
            },
            at,
        );
    }
    if !look.reduced_motion {
        draw_debris(canvas, burst, age, cast);
    }
    let rise = if look.reduced_motion {
        0
    } else {
        eased(9, age, POINTS_TICKS)
    };
    match burst.of {
        Casualty::Alien { row } if (3 * TICKS_A_BLAST_POSE..POINTS_TICKS).contains(&age) => {
            canvas.text(
                Pen::small(cast.hues.rows[row].light)
                    .outlined(INK)
                    .centered(),
                at.x,
                at.y + 3 - rise,
                POINTS[row],
            );
        }
        Casualty::Saucer { points } if age >= FIREBALL_TICKS / 2 || look.reduced_motion => canvas
            .text(
                Pen::title(YELLOW, 1),
                at.x.clamp(12, FIELD.w - 12),
                at.y + 4 - rise,
                points,
            ),
        _ => {}
    }
}

fn draw_debris(canvas: &mut Canvas, burst: &Burst, age: u32, cast: &Cast) {
    let mut spray =
        |spray: Spray, ramp: Ramp| spray.draw(canvas, burst.at, &ramp.shades(), age, burst.tick);
    match burst.of {
        Casualty::Alien { row } => spray(DEBRIS, cast.hues.rows[row]),
        Casualty::Shield => spray(CHIPS, cast.hues.shields),
        Casualty::Missile => spray(CHIPS, PEARL),
        Casualty::Saucer { .. } => {
            spray(WRECKAGE, cast.hues.saucer);
            draw_fireball(canvas, burst.at, 8, age);
        }
        Casualty::Cannon(seat) => {
            spray(WRECKAGE, cast.hues.cannons[seat]);
            SMOKE.draw(canvas, burst.at, &[GREY, SLATE, DUSK], age, burst.tick);
            draw_fireball(canvas, burst.at, 11, age);
        }
    }
}

/// Balls of fire swell one after another, rise, cool and shrink away.
pub fn draw_fireball(canvas: &mut Canvas, middle: Point, radius: i32, age: u32) {
    const BALLS: [(i32, i32, u32); 5] = [
        (-10, -2, 3),
        (9, -4, 5),
        (-3, -10, 8),
        (4, -14, 12),
        (0, 0, 0),
    ];
    // The coolest colour is outermost. Each goes on all the balls, so that they run together.
    for (layer, (dx, dy, delay)) in (0..4).flat_map(|layer| BALLS.map(|ball| (layer, ball))) {
        let Some(age @ ..FIREBALL_TICKS) = age.checked_sub(delay) else {
            continue;
        };
        // The hottest burns out first.
        let Some(&color) = FIRE.iter().skip(age as usize / 6).nth_back(layer as usize) else {
            continue;
        };
        let size = radius * (12 - delay as i32 / 2) / 12;
        let size = eased(size, age + 2, 6)
            .min(2 * size * (FIREBALL_TICKS - age) as i32 / FIREBALL_TICKS as i32);
        let at = Point::new(
            middle.x + dx * radius / 12,
            middle.y + dy * radius / 12 - age as i32 / 3,
        );
        let radius = size * (9 - 2 * layer) / 9;
        for dx in 1 - radius..radius {
            let half = (radius * radius - dx * dx).isqrt();
            let tongue = pick(1 + radius * 2 / 3, at.x + dx, layer + age as i32 / 3);
            let flame = Rect::new(at.x + dx, at.y - half - tongue, 1, 2 * half + tongue);
            canvas.fill(flame, color);
        }
    }
}
