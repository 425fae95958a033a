//! The PIN before the operator's menu. It is typed, tapped, or turned in with a stick.

use super::Operator;
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::policy::Policy;
use crate::console::screens::{Audience, Screen, ScreenId, Transition};
use crate::console::widgets::wheels::{Outcome, Wheels};
use crate::console::widgets::{Hint, Hints, page};
use crate::engine::palette::{ORANGE, SILVER};
use crate::engine::{Canvas, Key, Pen};

#[derive(Clone)]
pub struct Pin {
    wheels: Wheels,
    /// Once a stick has moved, the digits are coins and Start again.
    is_turned: bool,
    /// Coin keys that were taken for digits. Unless the PIN is right, they may have been money.
    doubtful_coins: u32,
}

impl Pin {
    pub fn new(policy: &Policy) -> Self {
        let mut wheels = Wheels::new(b"1234567890", vec![b'0'; policy.pin.len()], policy);
        wheels.is_secret = wheels.has_a_keypad;
        Self {
            wheels,
            is_turned: false,
            doubtful_coins: 0,
        }
    }

    /// A touch screen's only keys are its coin slots.
    fn digit_on(&self, key: Key) -> Option<u8> {
        let is_typing = !self.is_turned && !self.wheels.is_typed_in_full();
        (key.digit()).filter(|_| is_typing && !self.wheels.has_a_keypad)
    }
}

impl Screen for Pin {
    fn id(&self) -> ScreenId {
        ScreenId::Pin
    }

    fn audience(&self) -> Audience {
        Audience::Operator
    }

    fn selection(&self) -> Option<&str> {
        Some(self.wheels.text())
    }

    fn books_coin(&self, key: Key) -> bool {
        self.digit_on(key).is_none()
    }

    /// A wrong guess leaves, so that each costs another three seconds.
    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        if self.wheels.has_a_keypad && gesture.is(Command::Back) {
            return Transition::Back;
        }
        if let Some(key) = gesture.key()
            && let Some(digit) = self.digit_on(key)
        {
            self.doubtful_coins += u32::from(context.policy.coin_keys.contains(&key));
            self.wheels.is_secret = true;
            self.wheels.type_in(digit);
            return Transition::Stay;
        }
        if gesture.direction().is_some() {
            (self.is_turned, self.wheels.is_secret) = (true, false);
        }
        let is_whole = !self.wheels.is_secret || self.wheels.is_typed_in_full();
        if self.wheels.handle(gesture) != Outcome::Done {
            Transition::Stay
        } else if is_whole && context.policy.pin == self.wheels.text() {
            self.doubtful_coins = 0;
            Transition::Replace(Box::new(Operator::new()))
        } else {
            context.outbox.notify("That is not the PIN");
            Transition::Back
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        page::draw(canvas, ORANGE, "OPERATOR");
        let heading = page::BODY.top_strip(50);
        let advice = match self.wheels.has_a_keypad {
            true => "Tap in the PIN",
            false => "Type the PIN and Enter, or turn the wheels to it",
        };
        canvas.label(Pen::body(SILVER).centered(), heading, advice);
        self.wheels.draw(canvas);
    }

    fn hints(&self, _: &Context) -> &'static [Hint] {
        self.wheels.hints()
    }

    fn touch_hints(&self, _: &Context) -> Hints {
        Hints::from_iter([Hint::BACK])
    }

    fn leave(&mut self, context: &mut Context) {
        let coins = std::mem::take(&mut self.doubtful_coins);
        if coins > 0 {
            (context.profile.ledger).give_service_credit(coins, context.today);
            context.profile.store_ledger();
        }
    }
}
