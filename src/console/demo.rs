//! A game that plays itself in a small picture.

use crate::engine::{Canvas, Point, Rect};
use crate::games::{Cartridge, MINIATURE, Setup};
use crate::playthrough::Playthrough;

#[derive(Clone)]
pub struct Demo {
    playthrough: Playthrough,
}

impl Demo {
    pub fn showcase(cartridge: &'static Cartridge) -> Self {
        Self::showcase_of(Setup::new(cartridge, &cartridge.modes[0], 1))
    }

    /// Starts from the mode's staged position, where that suits the options.
    pub fn showcase_of(setup: Setup) -> Self {
        let mut staged = setup.clone();
        let parts = setup.mode.showcase.iter();
        staged.stage = parts.map(|&(part, text)| (part, text.to_owned())).collect();
        let playthrough = Playthrough::start(staged).unwrap_or_else(|_| Playthrough::begin(setup));
        Self { playthrough }
    }

    pub fn draw(&self, canvas: &mut Canvas, corner: Point) {
        let area = Rect::new(corner.x, corner.y, MINIATURE.w, MINIATURE.h);
        (self.playthrough.game()).draw_miniature(&mut canvas.within(area));
    }
}
