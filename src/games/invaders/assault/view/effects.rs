//! Beams, explosions, debris and floating words. Each is worked out from its event's age.

use std::fmt::Display;
use std::ops::Range;

use super::art::{Cast, draw_ring, power_hue};
use super::boss::BURNING_TICKS;
use crate::engine::motion::{Spray, eased, spring};
use crate::engine::palette::{INK, ORANGE, PEARL, WHITE, YELLOW};
use crate::engine::texture::pick;
use crate::engine::{Canvas, Look, Pen, Point, Ramp, Rect, Sprite};
use crate::games::invaders::assault::rules::{
    Assault, BLAST_RADIUS, EVENT_TICKS, Event, Power, What,
};
use crate::games::invaders::rules::FIELD;
use crate::games::invaders::view::{CHIPS, DEBRIS, WRECKAGE, blit_centered};

const BEAM_TICKS: u32 = 14;
const TICKS_A_BLAST_POSE: u32 = 4;
const TICKS_A_FIREBALL: u32 = 12;
const SHARDS: Spray = Spray {
    count: 60,
    reach: 120,
    fall: 30,
    size: 4,
    ticks: 54,
};

/// How far the field is from its place.
pub fn shake(game: &Assault, look: Look) -> Point {
    if look.reduced_motion {
        return Point::default();
    }
    let knocks = game.events.iter().map(|event| {
        let age = game.now - event.tick;
        match event.what {
            What::ShipHit(_) => (4, age),
            What::PartLost(_) | What::BossRages => (3, age),
            What::Blast => (1, age),
            What::BossFalls(_) if age < BURNING_TICKS => (2, age % TICKS_A_FIREBALL),
            What::BossFalls(_) => (6, age - BURNING_TICKS),
            _ => (0, age),
        }
    });
    let offsets = knocks
        .map(|(strength, age)| Point::new(spring(strength, 2 * age), spring(strength / 2, age)));
    offsets
        .max_by_key(|offset| offset.x.abs() + offset.y.abs())
        .unwrap_or_default()
}

pub fn draw(game: &Assault, canvas: &mut Canvas, cast: &Cast, look: Look) {
    for event in &game.events {
        let age = game.now - event.tick;
        draw_essentials(canvas, event, age, cast, look);
        if !look.reduced_motion {
            draw_debris(canvas, event, age, game, cast);
        }
    }
    // Words go over all the fire.
    for event in &game.events {
        draw_words(canvas, event, game.now - event.tick, cast, look);
    }
}

/// What a player must see, even with reduced motion.
fn draw_essentials(
    canvas: &mut Canvas,
    &Event { at, what, .. }: &Event,
    age: u32,
    cast: &Cast,
    look: Look,
) {
    let mut ring = |radius: i32, ticks: u32, ramp: Ramp| {
        if let Some(&color) = ramp.shades().get((3 * age / ticks) as usize) {
            let radius = if look.reduced_motion {
                radius
            } else {
                eased(radius, age + 2, ticks)
            };
            draw_ring(canvas, at, radius, color);
            draw_ring(canvas, at, radius - 1, color);
        }
    };
    match what {
        What::ShipFires(seat, Some(Power::Beam)) if age < BEAM_TICKS => {
            let (hue, width) = (cast.ships[seat].hue, 4 - (4 * age / BEAM_TICKS) as i32);
            for (half, color) in [
                (width, hue.dark),
                (width - 1, hue.base),
                (width - 2, hue.light),
                (width - 3, WHITE),
            ] {
                canvas.fill(Rect::new(at.x - half, 0, 2 * half + 1, at.y - 7), color);
            }
        }
        What::Kill(kind, _) if age < 3 * TICKS_A_BLAST_POSE => {
            let pose = if look.reduced_motion {
                2
            } else {
                age / TICKS_A_BLAST_POSE
            };
            blit_centered(canvas, &cast.blasts[kind as usize][pose as usize], at);
        }
        What::Blast => ring(BLAST_RADIUS + 4, 15, look.hue(ORANGE)),
        What::ShipHit(seat) => ring(30, 30, cast.ships[seat].hue),
        What::Collected(_, power) => ring(24, 18, power_hue(power, look)),
        What::BossRages => ring(90, 36, cast.danger),
        What::Ricochet => ring(4, 6, PEARL),
        What::Fizzle => ring(4, 12, cast.danger),
        _ => {}
    }
}

fn draw_debris(canvas: &mut Canvas, event: &Event, age: u32, game: &Assault, cast: &Cast) {
    let (at, [small, middling, large]) = (event.at, &cast.fireballs);
    let mut spray =
        |spray: Spray, ramp: Ramp, age| spray.draw(canvas, at, &ramp.shades(), age, event.tick);
    match event.what {
        What::Kill(kind, _) => spray(DEBRIS, cast.hues[kind as usize], age),
        What::Dent | What::PartDented(_) => spray(CHIPS, YELLOW, age),
        What::Blast => draw_fire(canvas, at, small, age),
        What::ShipHit(seat) => {
            spray(WRECKAGE, cast.ships[seat].hue, age);
            draw_fire(canvas, at, middling, age);
        }
        What::PartLost(_) => {
            spray(WRECKAGE, cast.hull(game).hue, age);
            draw_fire(canvas, at, middling, age);
        }
        What::BossFalls(_) if age < BURNING_TICKS => {
            for fire in (age / TICKS_A_FIREBALL).saturating_sub(2)..=age / TICKS_A_FIREBALL {
                let place = Point::new(
                    at.x - 36 + pick(72, fire as i32, 1),
                    at.y - 18 + pick(44, fire as i32, 2),
                );
                draw_fire(canvas, place, middling, age - fire * TICKS_A_FIREBALL);
            }
        }
        What::BossFalls(_) => {
            let age = age - BURNING_TICKS;
            spray(SHARDS, cast.hull(game).hue, age);
            for (dx, dy, poses, delay) in [
                (-38, -6, middling, 4),
                (38, -6, middling, 6),
                (-22, 26, middling, 9),
                (24, 28, middling, 11),
                (0, 6, large, 0),
            ] {
                if let Some(age) = age.checked_sub(delay) {
                    draw_fire(canvas, Point::new(at.x + dx, at.y + dy), poses, age);
                }
            }
            for (lag, color) in [(0, WHITE), (2, YELLOW.base), (4, ORANGE.base)] {
                draw_ring(canvas, at, 6 * age as i32 - lag + 6, color);
            }
        }
        _ => {}
    }
}

fn draw_fire(canvas: &mut Canvas, at: Point, poses: &[Sprite], age: u32) {
    if let Some(pose) = poses.get(age as usize) {
        blit_centered(canvas, pose, at);
    }
}

fn draw_words(
    canvas: &mut Canvas,
    &Event { at, what, .. }: &Event,
    age: u32,
    cast: &Cast,
    look: Look,
) {
    let mut float = |pen: Pen, ticks: Range<u32>, above: i32, text: &dyn Display| {
        if ticks.contains(&age) {
            let rise = if look.reduced_motion {
                0
            } else {
                eased(9, age - ticks.start, ticks.len() as u32)
            };
            let half = (canvas.width_of(pen, text) / 2 + 2).min(FIELD.w / 2);
            canvas.text(
                pen,
                at.x.clamp(half, FIELD.w - half),
                at.y - above - rise,
                text,
            );
        }
    };
    match what {
        What::Kill(kind, points @ 1..) => float(
            Pen::small(cast.hues[kind as usize].light)
                .outlined(INK)
                .centered(),
            12..34,
            0,
            &points,
        ),
        What::PartLost(points) => float(Pen::title(YELLOW, 1), 14..70, 0, &points),
        What::BossFalls(points) => float(
            Pen::title(YELLOW, 2),
            BURNING_TICKS + 16..EVENT_TICKS,
            6,
            &points,
        ),
        What::Collected(_, power) => float(
            Pen::title(power_hue(power, look), 1),
            0..50,
            20,
            &power.name(),
        ),
        What::MultiplierRises(seat, multiplier) => float(
            Pen::title(cast.ships[seat].hue, 2),
            0..44,
            40,
            &format_args!("×{multiplier}"),
        ),
        What::ExtraLife => float(Pen::title(YELLOW, 1), 30..130, 20, &"EXTRA SHIP"),
        _ => {}
    }
}
