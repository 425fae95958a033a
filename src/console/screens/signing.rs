//! Entering initials for a high score: turn three wheels, or just type.

use super::{Scores, Screen, ScreenId, Transition};
use crate::console::context::Context;
use crate::console::controls::Gesture;
use crate::console::high_scores::Entry;
use crate::console::initials::Initials;
use crate::console::policy::Right;
use crate::console::sounds;
use crate::console::widgets::wheels::{Outcome, Wheels};
use crate::console::widgets::{Hint, page};
use crate::engine::palette::{WHITE, YELLOW};
use crate::engine::{Canvas, Key, Rect, panel};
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
    /// For the game with this setup, if it is in its table and scores are signed.
    pub fn new(setup: &Setup, context: &Context) -> Option<Self> {
        let (scores, category) = (&context.profile.high_scores, &setup.category());
        let place = scores.place_of(category, setup.seed)?;
        let entry = scores.table(category)[place].clone();
        let wheels = wheels_showing(entry.initials, context);
        (!context.policy.censor.is_anonymous).then(|| Self {
            setup: setup.clone(),
            place,
            wheels,
            entry,
        })
    }
}

pub fn wheels_showing(initials: Initials, context: &Context) -> Wheels {
    Wheels::new(Initials::ALPHABET, initials.0.into(), &context.policy)
}

/// What the wheels show, unless the policy blocks it.
pub fn initials_on(wheels: &Wheels, context: &Context) -> Option<Initials> {
    (wheels.text().parse().ok()).filter(|&initials| !context.policy.censor.blocks(initials))
}

/// Returns whether the player is done, with initials that are allowed.
pub fn turn(wheels: &mut Wheels, gesture: Gesture, context: &mut Context) -> bool {
    let typed = gesture.key().filter(|&key| context.policy.types_with(key));
    let outcome = match typed.and_then(|key| context.controls.letter_on(key)) {
        Some(letter) => {
            wheels.type_in(letter);
            Outcome::Changed
        }
        None => wheels.handle(gesture),
    };
    match outcome {
        Outcome::Ignored => {}
        Outcome::Changed => context.outbox.play(&sounds::MOVE),
        Outcome::Done if initials_on(wheels, context).is_none() => {
            context.outbox.notify("Please choose other initials");
        }
        Outcome::Done => return true,
    }
    false
}

pub fn draw_wheels(canvas: &mut Canvas, wheels: &Wheels, context: &Context) {
    wheels.draw(canvas);
    let caption = match context.policy.types_with(Key::KeyA) && !context.controls.is_by_touch {
        _ if wheels.has_a_keypad => "Tap in your initials",
        true => "Type your initials, or turn the wheels",
        false => "Turn the wheels to your initials",
    };
    wheels.draw_caption(canvas, caption);
}

impl Screen for Signing {
    fn id(&self) -> ScreenId {
        ScreenId::Initials
    }

    fn is_paid_for(&self) -> bool {
        true
    }

    fn selection(&self) -> Option<&str> {
        Some(self.wheels.text())
    }

    fn takes_key(&self, key: Key, context: &Context) -> bool {
        context.policy.types_with(key)
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        if !turn(&mut self.wheels, gesture, context) {
            return Transition::Stay;
        }
        // The table must have the initials before it is shown.
        self.leave(context);
        Transition::Replace(Box::new(Scores::showing(&self.setup, context)))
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
        draw_wheels(canvas, &self.wheels, context);
    }

    fn hints(&self, _: &Context) -> &'static [Hint] {
        self.wheels.hints()
    }

    fn leave(&mut self, context: &mut Context) {
        // The operator may have removed it meanwhile.
        let place = (context.profile.high_scores).place_of(&self.setup.category(), self.setup.seed);
        if let Some(initials) = place.and(initials_on(&self.wheels, context)) {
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
