//! What gilrs's names for buttons and axes mean.

use gilrs::{Axis, Button};

use crate::engine::Key;
use crate::machine::gamepad::Element;

pub const BUTTONS: [(Button, Key); 14] = [
    (Button::DPadLeft, Key::PadLeft),
    (Button::DPadRight, Key::PadRight),
    (Button::DPadUp, Key::PadUp),
    (Button::DPadDown, Key::PadDown),
    (Button::South, Key::PadA),
    (Button::East, Key::PadB),
    (Button::West, Key::PadX),
    (Button::North, Key::PadY),
    (Button::LeftTrigger, Key::PadL),
    (Button::RightTrigger, Key::PadR),
    (Button::LeftTrigger2, Key::PadL2),
    (Button::RightTrigger2, Key::PadR2),
    (Button::Select, Key::PadSelect),
    (Button::Start, Key::PadStart),
];

pub fn button(button: Button, value: f32, has: impl Fn(Button) -> bool) -> Option<(Element, f32)> {
    let as_axis = |element| Some((element, value * 2.0 - 1.0));
    match button {
        // Where a d-pad is two axes, gilrs takes each whole axis for one button, half pressed.
        Button::DPadLeft if !has(Button::DPadRight) => as_axis(Element::HatX),
        Button::DPadRight if !has(Button::DPadLeft) => as_axis(Element::HatX),
        Button::DPadUp if !has(Button::DPadDown) => as_axis(Element::HatY),
        Button::DPadDown if !has(Button::DPadUp) => as_axis(Element::HatY),
        _ => {
            let (_, key) = BUTTONS.into_iter().find(|&(name, _)| name == button)?;
            Some((Element::Button(key), value))
        }
    }
}

/// In gilrs, up is positive.
pub fn axis(axis: Axis, value: f32) -> Option<(Element, f32)> {
    match axis {
        Axis::LeftStickX => Some((Element::StickX, value)),
        Axis::LeftStickY => Some((Element::StickY, -value)),
        Axis::DPadX => Some((Element::HatX, value)),
        Axis::DPadY => Some((Element::HatY, -value)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::gamepad::PadState;

    fn held(input: Option<(Element, f32)>) -> Vec<Key> {
        let (element, value) = input.unwrap();
        let mut device = PadState::default();
        device.set(element, value);
        device.settle().into_iter().collect()
    }

    #[test]
    fn up_is_up_on_stick_hat_and_button() {
        assert_eq!(held(axis(Axis::LeftStickY, 1.0)), [Key::PadUp]);
        assert_eq!(held(axis(Axis::DPadY, 1.0)), [Key::PadUp]);
        assert_eq!(held(button(Button::DPadUp, 1.0, |_| true)), [Key::PadUp]);
    }

    #[test]
    fn a_d_pad_made_of_axes_rests_in_the_middle_and_goes_both_ways() {
        let at = |value| held(button(Button::DPadUp, value, |_| false));
        assert_eq!(at(0.0), [Key::PadUp]);
        assert_eq!(at(0.5), []);
        assert_eq!(at(1.0), [Key::PadDown]);
    }
}
