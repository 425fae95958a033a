//! What flies in the field: aliens, capsules, ships, shots and bolts.

use super::art::{Cast, draw_ring, power_hue};
use crate::engine::motion::sway;
use crate::engine::palette::WHITE;
use crate::engine::{Canvas, Look, Point};
use crate::games::invaders::assault::rules::{Ammo, Assault, Doing, Power, SHIP_Y, Ship};
use crate::games::invaders::view::blit_centered;

/// A shield or a new ship's protection thins for this long before it ends.
const FADING_TICKS: u32 = 50;

pub fn draw_fliers(game: &Assault, canvas: &mut Canvas, cast: &Cast, look: Look) {
    for alien in game.aliens.iter().filter(|alien| alien.is_in_sight()) {
        let at = alien.at.point();
        if matches!(alien.doing, Doing::Charging { .. }) && !look.reduced_motion {
            for (ticks, color) in [9, 7, 5]
                .into_iter()
                .zip(cast.hues[alien.kind as usize].shades().into_iter().rev())
            {
                canvas.fill(
                    (alien.at - alien.velocity.scaled(ticks, 1)).area((2, 2)),
                    color,
                );
            }
        }
        blit_centered(canvas, cast.alien(alien, game.clock), at);
        if alien.is_shielded() {
            blit_centered(canvas, &cast.ward, Point::new(at.x, at.y + 6));
        }
    }
    for capsule in &game.capsules {
        let swell = if look.reduced_motion {
            0
        } else {
            sway(2, game.clock, 24)
        };
        draw_ring(
            canvas,
            capsule.at.point(),
            10 + swell,
            power_hue(capsule.power, look).base,
        );
        blit_centered(
            canvas,
            &cast.capsules[capsule.power as usize],
            capsule.at.point(),
        );
    }
    for shot in &game.shots {
        let art = &cast.ships[shot.seat];
        blit_centered(
            canvas,
            if shot.is_a_bomb { &art.bomb } else { &art.dart },
            shot.at.point(),
        );
    }
    for ship in game.ships.iter().filter(|ship| ship.is_flying()) {
        draw_ship(game, ship, canvas, cast, look);
    }
}

fn draw_ship(game: &Assault, ship: &Ship, canvas: &mut Canvas, cast: &Cast, look: Look) {
    let (art, at) = (&cast.ships[ship.seat], ship.at().point());
    let flicker = if look.reduced_motion {
        0
    } else {
        game.now as usize / 4 % 2
    };
    for side in [-1, 1] {
        // The outer engine burns longer in a turn.
        let thrust = i32::from(side == -ship.heading);
        blit_centered(
            canvas,
            &art.flames[flicker],
            Point::new(at.x + 3 * side, SHIP_Y + 8 + thrust),
        );
    }
    blit_centered(canvas, &art.body, at);
    let shield_ticks = ship
        .power
        .filter(|&(power, _)| power == Power::Shield)
        .map_or(0, |(_, ticks)| ticks);
    match shield_ticks.max(ship.protected_ticks) {
        0 => {}
        1..FADING_TICKS => draw_ring(canvas, at, 12, art.hue.dark),
        _ => {
            draw_ring(canvas, at, 12, art.hue.base);
            draw_ring(canvas, at, 13, art.hue.light);
        }
    }
}

/// Last of all, so that nothing hides one.
pub fn draw_bolts(game: &Assault, canvas: &mut Canvas, cast: &Cast) {
    for bolt in &game.bolts {
        match bolt.ammo {
            Ammo::Pellet => blit_centered(canvas, &cast.pellet, bolt.at.point()),
            Ammo::Orb => blit_centered(canvas, &cast.orb, bolt.at.point()),
            Ammo::Needle => {
                for back in (0..10).rev() {
                    let speck = (bolt.at - bolt.velocity.scaled(back, 3)).area((3 - back / 4, 3));
                    canvas.fill(speck, if back < 3 { WHITE } else { cast.danger.base });
                }
            }
        }
    }
}
