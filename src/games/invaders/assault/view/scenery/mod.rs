//! The land under each stage, seen from above. Its top joins its bottom, so that it slides by for
//! ever. It is dark and low in contrast, and keeps away from the hue of the bolts.

mod lands;
mod relief;

use crate::engine::motion::{drift, eased};
use crate::engine::palette::{SILVER, SLATE};
use crate::engine::{Backdrop, Canvas, Look, Point, Rect, SCREEN};
use crate::games::invaders::assault::rules::{Assault, STAGES};

const TICKS_A_ROW: u32 = 2;
const SWEEP_TICKS: u32 = 50;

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
    let slide = |canvas: &mut Canvas, land: &Backdrop| {
        for top in [slid, slid - SCREEN.h] {
            land.draw(&mut canvas.shifted(0, top), look);
        }
    };
    // A new stage's land sweeps down over the last one's.
    let is_new = game.wave_in_stage() == 0 && game.bosses_beaten > 0;
    let h = if is_new {
        eased(SCREEN.h, game.ticks_in_wave(), SWEEP_TICKS)
    } else {
        SCREEN.h
    };
    let swept = Rect { h, ..SCREEN };
    let last = (game.stage_index() + LANDS.len() - 1) % LANDS.len();
    slide(&mut canvas.clipped(swept), backdrop(game));
    if h < SCREEN.h {
        slide(&mut canvas.clipped(swept.below(0, SCREEN.h)), &LANDS[last]);
        canvas.fill(swept.below(0, 2), SILVER);
    }
    // Dust streaks by at two depths.
    for (count, speed) in [(14, 2), (8, 4)] {
        let way = Point::new(0, speed * (game.clock % SCREEN.h as u32) as i32);
        for speck in drift(SCREEN, count, way) {
            canvas.fill(Rect::new(speck.x, speck.y, 1, 2 * speed - 1), SLATE);
        }
    }
}
