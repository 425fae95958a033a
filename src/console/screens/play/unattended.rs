//! A game that a script or a test plays, with nobody at the keys.

use super::picture::Picture;
use super::results::Results;
use crate::console::controls::Keyboard;
use crate::engine::{Canvas, Look, Pad};
use crate::games::Status;
use crate::playthrough::Playthrough;

#[derive(Clone)]
pub struct Unattended {
    game: Playthrough,
    /// The dialog that a player would see by now.
    results: Option<Results>,
}

impl Unattended {
    pub fn new(game: Playthrough) -> Self {
        let results = results_of(&game);
        Self { game, results }
    }

    pub fn game(&self) -> &Playthrough {
        &self.game
    }

    pub fn hold(&mut self, pad: Pad, ticks: u32) {
        (0..ticks).for_each(|_| self.game.tick(pad));
        self.results = results_of(&self.game);
    }

    /// As a new player would see it.
    pub fn draw(&self, canvas: &mut Canvas) {
        let keyboard = Keyboard::default();
        let picture = Picture::plain(&self.game, &keyboard);
        picture.draw(canvas);
        if let Some(results) = &self.results {
            results.draw(canvas, &picture);
        }
    }

    /// A watcher cannot use the results' menu, and has come to see the position.
    pub fn draw_watched(&self, canvas: &mut Canvas, look: Look, keyboard: &Keyboard) {
        let picture = Picture {
            look,
            shows_inputs: true,
            ..Picture::plain(&self.game, keyboard)
        };
        picture.draw(canvas);
    }
}

fn results_of(game: &Playthrough) -> Option<Results> {
    (game.game().status() != Status::Playing).then(|| {
        let is_entered = game.has_ended() && game.is_ranked() && game.feat().is_some();
        Results::new(game, None, is_entered, false)
    })
}
