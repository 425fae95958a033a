//! The screen: a living room on a winter night, and the game on its television.

mod cast;
mod figures;
mod miniature;
mod room;
mod television;
mod well;

pub use miniature::draw as draw_miniature;

use super::rules::Retro;
use crate::engine::palette::{ramp, rgb};
use crate::engine::{Backdrop, Canvas, Rect, Sheet};
use crate::games::{Hud, Layout, Theme};
use cast::Cast;
use television::{TUBE, WELL};

const SHEET: Sheet = Sheet(include_str!("../../../../../sprites/tetris-retro.txt"));

pub const LONGEST_EFFECT_TICKS: u32 = 30;
const TICKS_A_SCENERY_STEP: u32 = 6;

pub static ROOM: Backdrop = Backdrop::furnished(room::paint, television::paint);

pub const LAYOUT: Layout = Layout {
    field: WELL,
    controls: Rect::new(249, 182, 70, 56),
    pause_button: Rect::new(4, 224, 56, 14),
    restart_button: Rect::new(63, 224, 56, 14),
    restart_label: "RESTART",
    scoreboard: None,
    notices: None,
    badge: Rect::new(122, 227, 56, 9),
    theme: Theme {
        ink: rgb(0xf0d8b8),
        has_plate: true,
        keys: ramp(0x8c7078, 0x584450, 0x30222e),
    },
};

pub fn draw(game: &Retro, canvas: &mut Canvas, hud: &Hud) {
    let (cast, look) = (Cast::of(game, hud.look), hud.look);
    ROOM.draw(canvas, look);
    let step = game.clock / TICKS_A_SCENERY_STEP % 1_000_000;
    room::animate(canvas, look.has_lively_scenery().then_some(step as i32));
    television::draw_dial(canvas, game.level());
    television::draw_picture(&mut canvas.clipped(TUBE), cast.picture());
    // The picture is painted once, in English.
    if !canvas.language().is_english() {
        television::draw_headings(canvas, cast.hues[1]);
    }
    figures::draw(game, canvas, hud, cast);
    well::draw(game, canvas, cast, look);
}
