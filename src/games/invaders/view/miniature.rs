//! The launcher's picture: the whole field at about half its size.

use super::art::{ROW_RAMPS, SHIELD_RAMP, SMALL};
use super::effects;
use crate::engine::palette::{ORANGE, WHITE, YELLOW};
use crate::engine::{Canvas, Look, Point, Rect, Sprite};
use crate::games::MINIATURE;
use crate::games::invaders::rules::{Casualty, Invaders, Phase};

const BURST_TICKS: u32 = 16;

pub fn draw(game: &Invaders, canvas: &mut Canvas, look: Look) {
    effects::draw_sky(canvas, MINIATURE, game.clock, look);
    for (area, mask) in game.shields.each() {
        for (y, row) in (area.y..).zip(mask).step_by(2) {
            for bit in (0..area.w).filter(|bit| row >> bit & 1 == 1) {
                let at = shrunk(Point::new(area.x + bit, y));
                canvas.plot(at.x, at.y, SHIELD_RAMP.base);
            }
        }
    }
    for alien in game.rack.aliens() {
        // Rounding the width up gives every row the same centre, so that the columns line up.
        let w = alien.hit_box.w + alien.hit_box.w % 2;
        blit(canvas, SMALL.alien(alien), Rect { w, ..alien.hit_box });
    }
    if let Some(saucer) = game.saucer.hit_box() {
        blit(canvas, &SMALL.saucer, saucer);
    }
    if game.phase == Phase::Fighting {
        blit(canvas, &SMALL.cannon, game.cannon.hit_box());
    }
    let shots = game.cannon.shots.iter().map(|shot| (shot.hit_box, WHITE));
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
            Casualty::Alien { row } => ROW_RAMPS[row].light,
            Casualty::Cannon | Casualty::Saucer { .. } => ORANGE.base,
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
    canvas.fill(
        Rect::new(0, MINIATURE.h - 2, MINIATURE.w, 2),
        SHIELD_RAMP.dark,
    );
}

/// Seven sixteenths across keep the rack's pitch a whole number of pixels.
fn shrunk(point: Point) -> Point {
    Point::new(point.x * 7 / 16 - 1, point.y / 2)
}

fn blit(canvas: &mut Canvas, sprite: &Sprite, area: Rect) {
    let at = shrunk(area.center());
    canvas.blit(sprite, at.x - sprite.width / 2, at.y - sprite.height / 2);
}
