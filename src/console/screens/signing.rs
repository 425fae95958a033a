//! Entering initials for a high score: turn three wheels, or just type.

use super::{Scores, Screen, ScreenId, Transition};
use crate::console::context::Context;
use crate::console::controls::Gesture;
use crate::console::high_scores::{Entry, Initials};
use crate::console::policy::Right;
use crate::console::sounds;
use crate::console::widgets::wheels::{Outcome, Wheels};
use crate::console::widgets::{Hint, page};
use crate::engine::palette::{SILVER, WHITE, YELLOW};
use crate::engine::{Canvas, Key, Pen, Rect, panel};
use crate::games::Setup;

const PLACE: Rect = Rect::new(60, page::BODY.y + 4, 56, 38);
const RESULT: Rect = Rect::new(PLACE.right() + 4, PLACE.y, 140, PLACE.h);

#[derive(Clone)]
pub struct Signing {
    setup: Setup,
    place: usize,
    entry: Entry,
    wheels: Wheels,
}

impl Signing {
    /// For the game with this setup, if it is in its table.
    pub fn new(setup: &Setup, context: &Context) -> Option<Self> {
        let (scores, category) = (&context.profile.high_scores, &setup.category());
        let place = scores.place_of(category, setup.seed)?;
        let entry = scores.table(category)[place].clone();
        Some(Self {
            setup: setup.clone(),
            place,
            wheels: Wheels::new(Initials::ALPHABET, entry.initials.0.into()),
            entry,
        })
    }

    /// What the wheels show, unless the policy blocks it.
    fn initials(&self, context: &Context) -> Option<Initials> {
        (self.wheels.text().parse().ok()).filter(|&initials| !context.policy.blocks(initials))
    }
}

impl Screen for Signing {
    fn id(&self) -> ScreenId {
        ScreenId::Initials
    }

    fn selection(&self) -> Option<&str> {
        Some(self.wheels.text())
    }

    fn takes_key(&self, key: Key, context: &Context) -> bool {
        context.policy.types_with(key)
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let typed = gesture.key().filter(|&key| self.takes_key(key, context));
        let outcome = match typed.and_then(|key| context.controls.letter_on(key)) {
            Some(letter) => {
                self.wheels.type_in(letter);
                Outcome::Changed
            }
            None => self.wheels.handle(gesture),
        };
        match outcome {
            Outcome::Ignored => {}
            Outcome::Changed => context.outbox.play(&sounds::MOVE),
            Outcome::Done if self.initials(context).is_none() => {
                context.outbox.notify("Please choose other initials");
            }
            Outcome::Done => {
                // The table must have the initials before it is shown.
                self.leave(context);
                return Transition::Replace(Box::new(Scores::showing(&self.setup, context)));
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        page::draw(canvas, YELLOW, "HIGH SCORE!");
        panel::readout(canvas, PLACE, "PLACE", WHITE, self.place + 1);
        panel::readout(
            canvas,
            RESULT,
            self.setup.mode.id,
            YELLOW.base,
            self.entry.result,
        );
        self.wheels.draw(canvas);
        let caption = match self.takes_key(Key::KeyA, context) {
            true => "Type your initials, or turn the wheels",
            false => "Turn the wheels to your initials",
        };
        canvas.label(Pen::body(SILVER).centered(), Wheels::CAPTION, caption);
    }

    fn hints(&self, _: &Context) -> (Rect, &'static [Hint]) {
        (page::FOOTER, Wheels::HINTS)
    }

    fn leave(&mut self, context: &mut Context) {
        if let Some(initials) = self.initials(context) {
            self.entry.initials = initials;
            // Otherwise the next game may be a stranger's.
            if context.policy.allows(Right::Saves) {
                context.profile.initials = initials;
            }
            context
                .profile
                .enter_high_score(&self.setup.category(), self.entry.clone());
        }
    }
}
