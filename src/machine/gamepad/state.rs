//! One device's buttons, triggers, hat and stick, and the keys that they hold between them.

use std::collections::BTreeSet;

use super::stick::Stick;
use crate::engine::Key;

/// In parts of a trigger's travel.
const PRESS_PULL: f32 = 0.4;
const RELEASE_PULL: f32 = 0.25;
/// A hat is at the centre or at an edge, so anything between will do.
const HAT_TILT: f32 = 0.5;

/// A button's value runs from 0 to 1, and an axis's from -1, left or up, to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    not(feature = "window"),
    allow(dead_code, reason = "a browser has no hats")
)]
pub enum Element {
    /// Digital, or analogue like a trigger.
    Button(Key),
    HatX,
    HatY,
    StickX,
    StickY,
}

#[derive(Default)]
pub struct PadState {
    buttons: BTreeSet<Key>,
    hat_x: f32,
    hat_y: f32,
    stick: Stick,
}

impl PadState {
    pub fn set(&mut self, element: Element, value: f32) {
        match element {
            Element::Button(key) if value >= PRESS_PULL => _ = self.buttons.insert(key),
            Element::Button(key) if value < RELEASE_PULL => _ = self.buttons.remove(&key),
            Element::Button(_) => {}
            Element::HatX => self.hat_x = value,
            Element::HatY => self.hat_y = value,
            Element::StickX => self.stick.x = value,
            Element::StickY => self.stick.y = value,
        }
    }

    /// The keys it holds, once all that moved together has been set.
    pub fn settle(&mut self) -> BTreeSet<Key> {
        let directions = [
            (self.hat_x < -HAT_TILT).then_some(Key::PadLeft),
            (self.hat_x > HAT_TILT).then_some(Key::PadRight),
            (self.hat_y < -HAT_TILT).then_some(Key::PadUp),
            (self.hat_y > HAT_TILT).then_some(Key::PadDown),
            self.stick.settle(),
        ];
        let buttons = self.buttons.iter().copied();
        buttons.chain(directions.into_iter().flatten()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trigger_that_trembles_presses_once() {
        let mut device = PadState::default();
        let held = [0.3, 0.5, 0.3, 0.5, 0.1].map(|pull| {
            device.set(Element::Button(Key::PadR2), pull);
            device.settle().contains(&Key::PadR2)
        });
        assert_eq!(held, [false, true, true, true, false]);
    }

    #[test]
    fn a_direction_is_held_until_both_hat_and_stick_let_go() {
        let mut device = PadState::default();
        device.set(Element::HatX, -1.0);
        device.set(Element::StickX, -1.0);
        device.set(Element::HatX, 0.0);
        assert_eq!(device.settle(), [Key::PadLeft].into());
        device.set(Element::StickX, 0.0);
        assert_eq!(device.settle(), [].into());
    }
}
