//! What announces each attack: corners that close in on the attacker, and a mark where it will strike.

use super::art::Cast;
use crate::engine::motion::eased;
use crate::engine::palette::WHITE;
use crate::engine::{Canvas, Color, Look, Point, Rect};
use crate::games::invaders::assault::rules::{
    Ammo, Assault, Attack, BLAST_RADIUS, Doing, GunState, Kind, PIXEL, Vector, WARNING_TICKS,
    Weapon,
};
use crate::games::invaders::rules::FIELD;

pub fn draw(game: &Assault, canvas: &mut Canvas, cast: &Cast, look: Look) {
    let close_in = |canvas: &mut Canvas, area: Rect, age: u32| {
        let gap = if look.reduced_motion {
            3
        } else {
            10 - eased(7, age, WARNING_TICKS / 2)
        };
        draw_corners(
            canvas,
            area.inset(-gap),
            if 2 * age < WARNING_TICKS {
                cast.danger.base
            } else {
                WHITE
            },
        );
    };
    for alien in &game.aliens {
        match alien.doing {
            Doing::Warning { target } => {
                close_in(canvas, alien.hit_box(), alien.age);
                if matches!(alien.kind.traits().attack, Attack::Fire(volley) if volley.ammo == Ammo::Needle)
                {
                    draw_sight(canvas, alien.at, target, alien.age, cast);
                }
            }
            Doing::Charging { curve, .. } if alien.kind == Kind::Mine => {
                let ground = curve.end().area((2 * BLAST_RADIUS, 20));
                canvas.tint(ground, cast.danger.base, 3);
                draw_corners(canvas, ground, cast.danger.base);
            }
            _ => {}
        }
    }
    for part in game
        .boss
        .iter()
        .filter(|boss| !boss.is_dead())
        .flat_map(|boss| &boss.parts)
    {
        let Some((weapon, GunState::Warning(age))) = part.gun_state() else {
            continue;
        };
        close_in(canvas, part.hit_box(), age);
        if let Some((ray, _)) = part.ray() {
            canvas.tint(ray.shifted(0, 12), cast.danger.base, 3);
            canvas.fill(ray.centered(1, ray.h).shifted(0, 12), cast.danger.base);
        } else if matches!(weapon, Weapon::Fire(volley) if volley.ammo == Ammo::Needle) {
            draw_sight(canvas, part.at, part.target, age, cast);
        }
    }
}

fn draw_corners(canvas: &mut Canvas, area: Rect, color: Color) {
    const ARM: i32 = 4;
    for (x, left) in [(area.x, area.x), (area.right() - 1, area.right() - ARM)] {
        for (y, top) in [(area.y, area.y), (area.bottom() - 1, area.bottom() - ARM)] {
            canvas.fill(Rect::new(left, y, ARM, 1), color);
            canvas.fill(Rect::new(x, top, 1, ARM), color);
        }
    }
}

/// A line of dots, which close up as the shot comes near.
fn draw_sight(canvas: &mut Canvas, from: Vector, target: Vector, age: u32, cast: &Cast) {
    let (pitch, color) = if 2 * age < WARNING_TICKS {
        (4, cast.danger.base)
    } else {
        (2, cast.danger.light)
    };
    let dots = (4..)
        .step_by(pitch)
        .map(|pixels| (from + (target - from).with_length(pixels * PIXEL)).point());
    for Point { x, y } in dots.take_while(|&dot| FIELD.contains(dot)) {
        canvas.plot(x, y, color);
    }
}
