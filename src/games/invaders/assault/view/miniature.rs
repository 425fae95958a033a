//! The launcher's picture: the whole field at half its size.

use super::art::Cast;
use super::layout::WINDOW;
use super::{boss, scenery};
use crate::engine::palette::WHITE;
use crate::engine::{Canvas, Look, Point, Rect, Sprite};
use crate::games::MINIATURE;
use crate::games::invaders::assault::rules::{Assault, Boss, Power, What};
use crate::games::invaders::rules::FIELD;
use crate::games::invaders::view::CHIPS;

pub fn draw(game: &Assault, canvas: &mut Canvas, look: Look) {
    let cast = Cast::of(look);
    scenery::draw(
        game,
        &mut canvas.clipped(MINIATURE).shifted(-WINDOW.x, 0),
        look,
    );
    if let Some(boss) = boss::on_show(game) {
        let hull = cast.hull(game);
        blit_halved(canvas, &hull.body, boss.core().at.point());
        for (index, part) in boss.standing() {
            let sprite = if index == Boss::CORE {
                &hull.cores[boss.phase]
            } else {
                hull.part(index, false)
            };
            blit_halved(canvas, sprite, part.at.point());
        }
    }
    let aliens = game
        .aliens
        .iter()
        .map(|alien| (cast.alien(alien, game.clock), alien.at));
    let capsules = game
        .capsules
        .iter()
        .map(|capsule| (&cast.capsules[capsule.power as usize], capsule.at));
    let ships = (game.ships.iter().filter(|ship| ship.is_flying()))
        .map(|ship| (&cast.ships[ship.seat].body, ship.at()));
    for (sprite, at) in aliens.chain(capsules).chain(ships) {
        blit_halved(canvas, sprite, at.point());
    }
    let shots = game.shots.iter().map(|shot| (shot.at, (1, 4), WHITE));
    for (at, (w, h), color) in shots.chain(
        game.bolts
            .iter()
            .map(|bolt| (bolt.at, (2, 2), cast.danger.light)),
    ) {
        canvas.fill(Rect::around(shrunk(at.point()), 0).centered(w, h), color);
    }
    for event in game.events.iter().filter(|_| !look.reduced_motion) {
        let (age, at) = (game.now - event.tick, shrunk(event.at));
        match event.what {
            What::Kill(kind, _) => CHIPS.draw(
                canvas,
                at,
                &cast.hues[kind as usize].shades(),
                age,
                event.tick,
            ),
            What::ShipFires(seat, Some(Power::Beam)) if age < 10 => {
                canvas.fill(Rect::new(at.x, 0, 1, at.y), cast.ships[seat].hue.light)
            }
            _ => {}
        }
    }
}

fn shrunk(point: Point) -> Point {
    Point::new(
        point.x * MINIATURE.w / FIELD.w,
        point.y * MINIATURE.h / FIELD.h,
    )
}

/// Every other pixel, counted from the middle so that it stays symmetrical.
fn blit_halved(canvas: &mut Canvas, sprite: &Sprite, at: Point) {
    let (at, half) = (shrunk(at), Point::new(sprite.width / 2, sprite.height / 2));
    for dy in -half.y / 2..=half.y / 2 {
        for dx in -half.x / 2..=half.x / 2 {
            if let Some(color) = sprite.at(half.x + 2 * dx, half.y + 2 * dy) {
                canvas.plot(at.x + dx, at.y + dy, color);
            }
        }
    }
}
