//! The screen of a match: a tower at each edge, and what both players must watch between them.

mod attacks;
mod calls;
mod column;
mod miniature;

pub use miniature::draw as draw_miniature;

use std::sync::OnceLock;

use crate::engine::palette::INK;
use crate::engine::texture::{share, step};
use crate::engine::{Canvas, Color, Look, Point, Rect, SCREEN, Seat, Seats, Sprite};
use crate::games::tetris::place::Place;
use crate::games::tetris::rules::Versus;
use crate::games::tetris::view::field::WELL;
use crate::games::tetris::view::scenes::Scene;
use crate::games::tetris::view::tower::{self, BODY};
use crate::games::tetris::view::{TICKS_A_SCENERY_STEP, draw_play, effects};
use crate::games::{Hud, Layout, Theme};

const TOWERS: Seats<Point> = Seats([
    Point::new(-BODY.x, 15),
    Point::new(SCREEN.w - BODY.right(), 15),
]);
const MIDDLE: Rect = SCREEN.centered(SCREEN.w - 2 * BODY.w, SCREEN.h);
/// The farthest that a tower sways from its place.
const SWAY: i32 = 8;

pub const LAYOUT: Layout = Layout {
    field: SCREEN,
    controls: Rect::new(0, 0, 0, 0),
    pause_button: Rect::new(MIDDLE.x + 4, 211, MIDDLE.w - 8, 13),
    restart_button: Rect::new(MIDDLE.x + 4, 225, MIDDLE.w - 8, 13),
    restart_label: "RESTART",
    scoreboard: None,
    notices: None,
    badge: Rect::new(MIDDLE.x + 4, 201, MIDDLE.w - 8, 9),
    theme: Theme::NIGHT,
};

const LEGEND: Rect = Rect::new(7, 125, WELL.w - 14, 80);
pub const LEGENDS: Seats<Rect> = Seats([
    LEGEND.shifted(TOWERS.0[0].x, TOWERS.0[0].y),
    LEGEND.shifted(TOWERS.0[1].x, TOWERS.0[1].y),
]);

pub fn draw(game: &Versus, canvas: &mut Canvas, hud: &Hud) {
    let (place, look) = (Place::of_round(game.round), hud.look);
    draw_scenery(Scene::of(place), canvas, game.round_clock(), look);
    column::draw(game, canvas, hud, Scene::of(place));
    for (seat, well) in game.wells.each() {
        let (tower, sway) = (TOWERS[seat], effects::sway(well, look));
        let canvas = &mut canvas.shifted(tower.x + sway.x, tower.y + sway.y);
        canvas.copy(glazed_body(place, seat, look), BODY.x, BODY.y);
        tower::draw_alarm(well, canvas, look);
        calls::draw_award(well, canvas);
        draw_play(well, canvas, place, look);
        attacks::draw_meter(well, canvas, seat, look);
        calls::draw_round(game, canvas, seat, look);
    }
    if !look.reduced_motion {
        for (seat, well) in game.wells.each() {
            attacks::draw_comet(well, canvas, seat, look);
        }
    }
}

/// Only where a swaying tower may uncover it.
fn draw_scenery(scene: &Scene, canvas: &mut Canvas, clock: u32, look: Look) {
    let edge = Rect { w: SWAY, ..SCREEN };
    for strip in [edge, MIDDLE.inset(-SWAY), edge.shifted(SCREEN.w - SWAY, 0)] {
        scene.backdrop.draw(&mut canvas.clipped(strip), look);
    }
    if look.has_lively_scenery() {
        (scene.animate)(
            &mut canvas.clipped(MIDDLE),
            (clock / TICKS_A_SCENERY_STEP) as i32,
        );
    }
}

/// The towers hide most of the scenery, so it shows dimly through their back walls.
fn glazed_body(place: Place, seat: Seat, look: Look) -> &'static Sprite {
    type Bodies = [[[OnceLock<Sprite>; 2]; Seat::ALL.len()]; Place::COUNT];
    static BODIES: Bodies = [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
    BODIES[place as usize][seat as usize][usize::from(look.dim_backdrops)].get_or_init(|| {
        let (scene, tower) = (Scene::of(place), TOWERS[seat]);
        let scenery = Canvas::sketch(SCREEN.w, SCREEN.h, |canvas| {
            scene.backdrop.draw(canvas, look)
        });
        tower::paint_body(scene, |x, y, _| {
            let behind = scenery.pixels[((tower.y + y) * SCREEN.w + tower.x + x) as usize];
            INK.blend(Color(behind), 3 * step(1, share(y, 0, 12), x, y) as u16)
        })
    })
}
