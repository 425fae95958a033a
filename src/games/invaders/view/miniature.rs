//! The launcher's picture: the whole field at about half its size.

use super::art::{Cast, blit_centered};
use super::base::DECK;
use crate::engine::palette::{ORANGE, WHITE, YELLOW};
use crate::engine::{Canvas, Look, Point, Rect, Sprite};
use crate::games::MINIATURE;
use crate::games::invaders::rules::{Casualty, Invaders, Phase};

/// The corner of the part of the backdrop that shows.
const SCENERY: Point = Point::new(176, 20);
const GROUND_HEIGHT: i32 = 10;
const BURST_TICKS: u32 = 16;

pub fn draw(game: &Invaders, canvas: &mut Canvas, look: Look) {
    let Cast { hues, small, .. } = Cast::of(look);
    // The sky is cut from high up, and the ground from the foot of the screen.
    let backdrop = super::backdrop(game);
    let ground = MINIATURE.below(-GROUND_HEIGHT, GROUND_HEIGHT);
    backdrop.draw(
        &mut canvas.clipped(MINIATURE).shifted(-SCENERY.x, -SCENERY.y),
        look,
    );
    backdrop.draw(
        &mut canvas.clipped(ground).shifted(-SCENERY.x, ground.y - DECK),
        look,
    );
    for (area, mask) in game.shields.each() {
        for (y, row) in (area.y..).zip(mask).step_by(2) {
            for bit in (0..area.w).filter(|bit| row >> bit & 1 == 1) {
                let at = shrunk(Point::new(area.x + bit, y));
                canvas.plot(at.x, at.y, hues.shields.base);
            }
        }
    }
    for alien in game.rack.aliens() {
        // Rounding the width up gives every row the same centre, so that the columns line up.
        let w = alien.hit_box.w + alien.hit_box.w % 2;
        blit(canvas, small.alien(alien), Rect { w, ..alien.hit_box });
    }
    if let Some(saucer) = game.saucer.hit_box() {
        blit(canvas, &small.saucer, saucer);
    }
    for defender in &game.defenders {
        if game.phase == Phase::Fighting && defender.is_standing() {
            blit(
                canvas,
                &small.cannons[defender.seat],
                defender.cannon.hit_box(),
            );
        }
    }
    let shots = game.shots().map(|(_, shot)| (shot, WHITE));
    let bombs = game.bombs.falling().map(|bomb| (bomb.hit_box, YELLOW.base));
    for (area, color) in shots.chain(bombs) {
        let at = shrunk(area.center());
        canvas.fill(Rect::new(at.x, at.y - 1, 1, 3), color);
    }
    for burst in &game.bursts {
        let (age, at) = (game.now - burst.tick, shrunk(burst.at));
        let color = match burst.of {
            _ if age >= BURST_TICKS => continue,
            Casualty::Shield | Casualty::Missile => continue,
            Casualty::Alien { row } => hues.rows[row].light,
            Casualty::Cannon(_) | Casualty::Saucer { .. } => ORANGE.base,
        };
        let r = 1 + age as i32 / 4;
        for (dx, dy) in [
            (-r, -r),
            (r, -r),
            (-r, r),
            (r, r),
            (0, -r),
            (0, r),
            (-r, 0),
            (r, 0),
        ] {
            canvas.plot(at.x + dx, at.y + dy, color);
        }
    }
}

/// Seven sixteenths across keep the rack's pitch a whole number of pixels.
fn shrunk(point: Point) -> Point {
    Point::new(point.x * 7 / 16 - 1, point.y / 2)
}

fn blit(canvas: &mut Canvas, sprite: &Sprite, area: Rect) {
    blit_centered(canvas, sprite, shrunk(area.center()));
}
