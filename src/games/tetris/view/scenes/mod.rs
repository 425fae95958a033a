//! What each [`Place`] looks like. A scene's file paints its backdrop once, and then draws the
//! few things that move in front of it.
//!
//! The tower hides the middle, so landmarks stand to the sides. The keys and buttons are written
//! on the ground, so that is dark and quiet.

mod aurora;
mod desert;
mod festival;
mod harbour;
mod mine;
mod orbit;
mod rain;
mod speedway;

use super::blocks::Material;
use crate::engine::{Backdrop, Canvas, Ramp, SCREEN, Sheet};
use crate::games::tetris::place::Place;

const SHEET: Sheet = Sheet(include_str!("../../../../../sprites/tetris-scenery.txt"));

pub struct Scene {
    pub name: &'static str,
    pub backdrop: Backdrop,
    /// Takes a count of steps. They are slower than ticks, since each costs a redraw.
    pub animate: fn(&mut Canvas, i32),
    pub material: Material,
    /// The sprite of the tower's pillars, and its two ramps.
    pub pillar: &'static str,
    pub masonry: Ramp,
    pub trim: Ramp,
}

impl Scene {
    pub fn of(place: Place) -> &'static Self {
        match place {
            Place::Harbour => &harbour::SCENE,
            Place::Desert => &desert::SCENE,
            Place::Rain => &rain::SCENE,
            Place::Aurora => &aurora::SCENE,
            Place::Orbit => &orbit::SCENE,
            Place::Speedway => &speedway::SCENE,
            Place::Festival => &festival::SCENE,
            Place::Mine => &mine::SCENE,
        }
    }
}

/// The x of something that has come this far, crosses the screen and comes round again.
fn crossing(distance: i32) -> i32 {
    const MARGIN: i32 = 100;
    (distance + MARGIN).rem_euclid(SCREEN.w + 2 * MARGIN) - MARGIN
}
