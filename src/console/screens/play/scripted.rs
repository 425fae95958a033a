//! A game in the hands of a game script. It looks as it would to a new player, but nothing counts
//! it in, pauses it or saves it, so that each of the script's ticks is one of the game's.

use super::results::Results;
use crate::console::context::Context;
use crate::console::controls::Gesture;
use crate::console::game::{Conclusion, GameView, Splits};
use crate::console::screens::{Screen, ScreenId, Transition};
use crate::engine::Canvas;
use crate::engine::cue::Tune;
use crate::games::Status;
use crate::playthrough::Playthrough;

#[derive(Clone)]
pub struct Scripted {
    game: Playthrough,
    splits: Option<Splits>,
    /// The dialog that a player would see by now.
    results: Option<Results>,
}

impl Scripted {
    pub fn new(game: Playthrough, context: &Context) -> Self {
        let splits = Splits::new(&game, || None);
        let results = results_of(&game, splits.as_ref(), context);
        Self {
            game,
            splits,
            results,
        }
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
        context.outbox.play_cues_of(&self.game);
        if let Some(splits) = &mut self.splits {
            splits.note(&self.game);
        }
        if self.game.ticks_in_status() == 0 {
            self.results = results_of(&self.game, self.splits.as_ref(), context);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let view = GameView {
            splits: self.splits.as_ref(),
            ..GameView::plain(&self.game, &context.controls)
        };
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

fn results_of(game: &Playthrough, splits: Option<&Splits>, context: &Context) -> Option<Results> {
    (game.status() != Status::Playing).then(|| {
        Results::new(
            game,
            Conclusion::of_a_first_game(game, splits),
            &context.policy,
        )
    })
}
