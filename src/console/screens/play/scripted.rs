//! A game in the hands of a game script. It looks as it would to a new player, but nothing counts
//! it in, pauses it or saves it, so that each of the script's ticks is one of the game's.

use super::results::Results;
use crate::console::context::Context;
use crate::console::controls::Gesture;
use crate::console::game::GameView;
use crate::console::screens::{Screen, ScreenId, Transition};
use crate::engine::Canvas;
use crate::engine::cue::Tune;
use crate::games::Status;
use crate::playthrough::Playthrough;

#[derive(Clone)]
pub struct Scripted {
    game: Playthrough,
    /// The dialog that a player would see by now.
    results: Option<Results>,
}

impl Scripted {
    pub fn new(game: Playthrough, context: &Context) -> Self {
        let results = results_of(&game, context);
        Self { game, results }
    }
}

impl Screen for Scripted {
    fn id(&self) -> ScreenId {
        ScreenId::Play
    }

    fn handle(&mut self, _: Gesture, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        self.game.tick(context.controls.scripted);
        (self.game.presentation()).cues(&mut |cue| context.outbox.cues.push(cue));
        if self.game.ticks_in_status() == 0 {
            self.results = results_of(&self.game, context);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let view = GameView::plain(&self.game, &context.controls);
        view.draw(canvas);
        if let Some(results) = &self.results {
            results.draw(canvas, &view);
        }
    }

    fn music(&self, _: &Context) -> Option<&'static Tune> {
        self.game.music()
    }

    fn playthrough(&self) -> Option<&Playthrough> {
        Some(&self.game)
    }
}

fn results_of(game: &Playthrough, context: &Context) -> Option<Results> {
    (game.status() != Status::Playing).then(|| {
        let is_entered = game.has_ended()
            && game.is_ranked()
            && game.result().is_some()
            && game.setup().mode.ranking.has_a_table();
        Results::new(game, None, is_entered, &context.policy)
    })
}
