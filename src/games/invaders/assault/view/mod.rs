//! The screen: the land slides by under the fight, between two panels of instruments.

mod art;
mod banners;
mod boss;
mod effects;
mod field;
mod hulls;
mod layout;
mod miniature;
mod panels;
mod scenery;
mod sculpt;
mod warnings;

pub use art::SHIP_WIDTH;
pub use layout::{LAYOUT, LEGENDS};
pub use miniature::draw as draw_miniature;
pub use panels::stage_and_wave;
pub use scenery::backdrop;

use super::rules::Assault;
use crate::engine::Canvas;
use crate::games::Hud;
use art::Cast;
use layout::WINDOW;

pub fn draw(game: &Assault, canvas: &mut Canvas, hud: &Hud) {
    let (look, cast) = (hud.look, Cast::of(hud.look));
    scenery::draw(game, &mut canvas.clipped(WINDOW), look);
    panels::draw(game, canvas, hud, cast);

    let (mut window, shake) = (canvas.within(WINDOW), effects::shake(game, look));
    let shaken = &mut window.shifted(shake.x, shake.y);
    boss::draw(game, shaken, cast, look);
    field::draw_fliers(game, shaken, cast, look);
    effects::draw(game, shaken, cast, look);
    warnings::draw(game, shaken, cast, look);
    field::draw_bolts(game, shaken, cast);
    banners::draw(game, &mut window, cast, look);
}
