//! The land under each stage, seen from above. Its top joins its bottom, so that it slides by for
//! ever. It is dark and low in contrast, and keeps away from the hue of the bolts.

mod lands;
mod relief;

use crate::engine::motion::drift;
use crate::engine::palette::SLATE;
use crate::engine::{Backdrop, Canvas, Look, Point, Rect, SCREEN};
use crate::games::invaders::assault::rules::{Assault, STAGES};

const TICKS_A_ROW: u32 = 2;

static LANDS: [Backdrop; STAGES.len()] = [
    Backdrop::new(lands::far_side),
    Backdrop::new(lands::rings),
    Backdrop::new(lands::ice),
    Backdrop::new(lands::shipyard),
    Backdrop::new(lands::hive),
];

pub fn backdrop(game: &Assault) -> &'static Backdrop {
    &LANDS[game.stage_index()]
}

pub fn draw(game: &Assault, canvas: &mut Canvas, look: Look) {
    if !look.has_lively_scenery() {
        return backdrop(game).draw(canvas, look);
    }
    let slid = (game.clock / TICKS_A_ROW % SCREEN.h as u32) as i32;
    for top in [slid, slid - SCREEN.h] {
        backdrop(game).draw(&mut canvas.shifted(0, top), look);
    }
    // Dust streaks by at two depths.
    for (count, speed) in [(14, 2), (8, 4)] {
        let way = Point::new(0, speed * (game.clock % SCREEN.h as u32) as i32);
        for speck in drift(SCREEN, count, way) {
            canvas.fill(Rect::new(speck.x, speck.y, 1, 2 * speed - 1), SLATE);
        }
    }
}
