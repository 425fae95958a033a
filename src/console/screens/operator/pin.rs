//! The PIN before the operator's menu. It is turned in, since some digits are coin slots.

use super::Operator;
use crate::console::context::Context;
use crate::console::controls::Gesture;
use crate::console::screens::{Audience, Screen, ScreenId, Transition};
use crate::console::widgets::wheels::{Outcome, Wheels};
use crate::console::widgets::{Hint, page};
use crate::engine::palette::{ORANGE, SILVER};
use crate::engine::{Canvas, Pen, Rect};

#[derive(Clone)]
pub struct Pin(Wheels);

impl Pin {
    pub fn new(digits: usize) -> Self {
        Self(Wheels::new(b"0123456789", vec![b'0'; digits]))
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
        Some(self.0.text())
    }

    /// A wrong guess leaves, so that each costs another three seconds.
    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        if self.0.handle(gesture) != Outcome::Done {
            Transition::Stay
        } else if context.policy.pin == self.0.text() {
            Transition::Replace(Box::new(Operator::new()))
        } else {
            context.outbox.notify("That is not the PIN");
            Transition::Back
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        page::draw(canvas, ORANGE, "OPERATOR");
        let heading = Rect {
            h: 50,
            ..page::BODY
        };
        canvas.label(
            Pen::body(SILVER).centered(),
            heading,
            "Turn the wheels to the PIN",
        );
        self.0.draw(canvas);
    }

    fn hints(&self, _: &Context) -> (Rect, &'static [Hint]) {
        (page::FOOTER, Wheels::HINTS)
    }
}
