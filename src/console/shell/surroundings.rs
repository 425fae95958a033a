//! What a window shows around the picture.

use super::Console;
use crate::console::fittings::{self, Fitting};
use crate::console::screens::ScreenId;
use crate::engine::artwork::Art;
use crate::engine::palette::INK;
use crate::engine::{Canvas, Rect};
use crate::games::touch::TOUCHPAD_HALVES;
use crate::playthrough::Playthrough;

impl Console {
    /// The border, or the venue's own.
    pub fn art(&self) -> Option<Art> {
        let border = self.border()?;
        let own = self.policy().brand.border_art.clone();
        Some(Art { border, own })
    }

    pub fn has_a_marquee(&self) -> bool {
        let venue = self.policy().venue.as_ref();
        venue.is_some_and(|venue| venue.has_a_marquee && !venue.hides_border)
    }

    /// Whether all around the picture is to be black.
    pub fn is_dark(&self) -> bool {
        self.screen() == ScreenId::Closed
    }

    /// Paints every pixel of `area`, which is at the canvas's corner.
    pub fn draw_fitting(&self, fitting: Fitting, area: Rect, canvas: &mut Canvas) {
        let context = &self.context;
        canvas.clear(INK);
        match fitting {
            Fitting::Marquee => fittings::draw_marquee(canvas, area, context),
            Fitting::TopScores => {
                let game = self.screens.open_game().map(Playthrough::setup);
                let canvas = &mut canvas.in_language(&context.policy.language);
                fittings::draw_top_scores(canvas, area, game, context);
            }
            Fitting::Thumb(half) => {
                fittings::draw_deck(canvas, area);
                if let Some(touchpad) = self.touchpad() {
                    touchpad.draw(&mut canvas.shifted(-TOUCHPAD_HALVES[half].x, 0));
                }
            }
        }
        context.attendant.shift(canvas, &context.policy);
    }
}
