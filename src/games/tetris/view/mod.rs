//! The screen: a tower in the middle of a landscape, with the figures in the sky beside it.

pub mod blocks;
pub mod callout;
mod coach;
pub mod effects;
pub mod field;
mod figures;
pub mod miniature;
pub mod scenes;
pub mod tower;

pub use field::{Grid, blocks_of};
pub use figures::Rate;
pub use miniature::draw as draw_miniature;

use std::ops::Range;

use super::place::Place;
use super::rules::Tetris;
use crate::engine::palette::CYAN;
use crate::engine::{Backdrop, Canvas, Look, Point, Ramp, Rect, SCREEN};
use crate::games::{Hud, Layout, Theme};
use field::WELL;
use scenes::Scene;

pub const ACCENT: Ramp = CYAN;
pub const LONGEST_EFFECT_TICKS: u32 = 90;
pub const TICKS_A_SCENERY_STEP: u32 = 4;
/// When the next scene opens like a blind: after the answer to the clear that led there.
const BLIND: Range<u32> = 32..64;
const SLAT: i32 = 16;

const TOWER: Point = Point::new(105, 15);
const CALLOUT: Rect = Rect::new(2, 103, 92, 60);
const HINT: Rect = Rect::new(229, 141, 88, 23);
const FIRST_STREAK: Rect = Rect::new(2, 180, 95, 9);

pub const LAYOUT: Layout = Layout {
    field: WELL.shifted(TOWER.x, TOWER.y),
    controls: Rect::new(229, 166, 88, 72),
    pause_button: Rect::new(4, 204, 56, 14),
    restart_button: Rect::new(4, 221, 56, 14),
    restart_label: "RESTART",
    scoreboard: None,
    notices: Some(CALLOUT.inset(1)),
    badge: Rect::new(4, 192, 56, 9),
    theme: Theme::NIGHT,
};

pub fn backdrop(place: Place) -> &'static Backdrop {
    &Scene::of(place).backdrop
}

pub fn draw(game: &Tetris, canvas: &mut Canvas, hud: &Hud) {
    let (place, look) = (draw_scenery(game, canvas, hud.look), hud.look);
    if !look.reduced_motion {
        effects::draw_wave(game, canvas, TOWER, Scene::of(place).trim);
    }
    figures::draw(game, canvas, hud, Scene::of(place));
    callout::draw(game, canvas, CALLOUT, look);
    callout::draw_streaks(game, canvas, FIRST_STREAK);
    coach::draw(game, canvas, HINT, look);
    draw_tower(game, &mut canvas.shifted(TOWER.x, TOWER.y), place, look);
}

/// Returns the place that is on show, which lags behind a change of level.
fn draw_scenery(game: &Tetris, canvas: &mut Canvas, look: Look) -> Place {
    let change = Place::latest_change(game).filter(|_| !look.reduced_motion);
    let now = Place::of(game);
    let (place, before, closed) = match change.map(|(tick, before)| (game.now - tick, before)) {
        Some((age, before)) if age < BLIND.start => (before, before, 0),
        Some((age, before)) if age < BLIND.end => (now, before, (BLIND.end - age) as i32 / 2),
        _ => (now, now, 0),
    };
    for y in (0..SCREEN.h).step_by(SLAT as usize) {
        let old = Rect {
            y,
            h: closed,
            ..SCREEN
        };
        for (place, slat) in [(before, old), (place, old.below(0, SLAT - closed))] {
            backdrop(place).draw(&mut canvas.clipped(slat), look);
        }
    }
    if look.has_lively_scenery() {
        let step = game.clock / TICKS_A_SCENERY_STEP % 1_000_000;
        (Scene::of(place).animate)(canvas, step as i32);
    }
    place
}

fn draw_tower(game: &Tetris, canvas: &mut Canvas, place: Place, look: Look) {
    let sway = effects::sway(game, look);
    let canvas = &mut canvas.shifted(sway.x, sway.y);
    tower::draw(game, canvas, place, look);
    tower::draw_alarm(game, canvas, look);
    callout::draw_in_the_well(game, canvas, WELL);
    draw_play(game, canvas, place, look);
}

/// All that happens in one well.
pub fn draw_play(game: &Tetris, canvas: &mut Canvas, place: Place, look: Look) {
    if !look.reduced_motion {
        effects::draw_behind_the_blocks(game, canvas, look);
    }
    field::draw(game, canvas, Scene::of(place).material, look);
    if !look.reduced_motion {
        effects::draw_over_the_blocks(game, canvas, look);
    }
}
