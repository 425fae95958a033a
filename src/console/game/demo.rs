//! A game that plays itself in a small picture.

use crate::engine::palette::INK;
use crate::engine::{Canvas, Look, Rect, TICKS_PER_SECOND, panel};
use crate::games::{Cartridge, Setup};
use crate::playthrough::{Autoplay, Playthrough};

/// How long an ended game stays in the picture before the next begins.
const ENCORE_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Demo(Autoplay);

impl Demo {
    pub fn showcase(cartridge: &'static Cartridge) -> Self {
        Self::showcase_of(Setup::new(cartridge, &cartridge.modes[0], 1))
    }

    /// Starts from the mode's staged position, where that suits the options.
    pub fn showcase_of(setup: Setup) -> Self {
        let setup = setup.left_to_computers();
        let mut staged = setup.clone();
        let parts = setup.mode.showcase.iter();
        staged.stage = parts.map(|&(part, text)| (part, text.to_owned())).collect();
        let game = Playthrough::start(staged).unwrap_or_else(|_| Playthrough::begin(setup));
        Self(Autoplay::new(game))
    }

    pub fn setup(&self) -> &Setup {
        self.0.playthrough().setup()
    }

    pub fn game(&self) -> &Playthrough {
        self.0.playthrough()
    }

    pub fn tick(&mut self) {
        self.0.tick();
        let game = self.0.playthrough();
        if game.has_ended() && game.ticks_in_status() >= ENCORE_TICKS {
            let mut next = game.setup().clone();
            next.seed += 1;
            *self = Self(Autoplay::new(Playthrough::begin(next)));
        }
    }

    /// In a frame, which takes the outer two pixels of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, look: Look) {
        panel::edged(canvas, area, self.setup().cartridge.accent.base, INK);
        let mut picture = canvas.within(area.inset(2));
        self.game().draw_miniature(&mut picture, look);
    }
}
