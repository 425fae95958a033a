//! Removing one high score.

use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::screens::{Audience, Scores, Screen, ScreenId, Transition};
use crate::console::widgets::Hint;
use crate::engine::Canvas;

const TABLE: Hint = Hint(&[Command::Left, Command::Right], "TABLE");
const ENTRY: Hint = Hint(&[Command::Up, Command::Down], "ENTRY");
const REMOVE: Hint = Hint(&[Command::Confirm], "REMOVE");

#[derive(Clone)]
pub struct RemoveScore {
    scores: Scores,
    /// The seed of the entry that has been chosen once, and waits to be chosen again.
    armed: Option<u64>,
}

impl RemoveScore {
    /// If there is any score.
    pub fn new(context: &Context) -> Option<Self> {
        Some(Self {
            scores: Scores::of_every_table(None, context)?,
            armed: None,
        })
    }
}

impl Screen for RemoveScore {
    fn id(&self) -> ScreenId {
        ScreenId::RemoveScore
    }

    fn audience(&self) -> Audience {
        Audience::Operator
    }

    fn selection(&self) -> Option<&str> {
        self.scores.selection()
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        if gesture.is(Command::Back) {
            return Transition::Back;
        }
        let is_chosen = self.scores.browse(gesture, context);
        let Some((setup, entry)) = self.scores.selected() else {
            self.armed = None;
            return Transition::Stay;
        };
        self.armed.take_if(|seed| *seed != entry.seed);
        if !is_chosen {
            return Transition::Stay;
        }
        let (initials, result) = (entry.initials, entry.result);
        if self.armed.replace(entry.seed).is_none() {
            let advice = format!("Choose {initials} {result} again to remove it");
            context.outbox.notify(advice);
            return Transition::Stay;
        }
        (context.profile).remove_score(&setup.category(), entry.seed, context.today);
        context.outbox.notice = None;
        (context.outbox).notify(format!("{initials} {result} is removed"));
        let Some(scores) = Scores::of_every_table(Some(setup), context) else {
            return Transition::Back;
        };
        (self.scores, self.armed) = (scores, None);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.scores.draw(canvas, context);
    }

    fn hints(&self, _: &Context) -> &'static [Hint] {
        &[TABLE, ENTRY, REMOVE, Hint::BACK]
    }
}
