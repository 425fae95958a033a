//! Turns the kernel's codes into movements of one device's controls.

use std::collections::HashMap;

use evdev::{AbsoluteAxisCode as Axis, EventType, KeyCode};

use super::abilities::Abilities;
use crate::engine::Key;
use crate::machine::gamepad::Element;

const DIRECTION_AXES: [(Axis, Element); 4] = [
    (Axis::ABS_X, Element::StickX),
    (Axis::ABS_Y, Element::StickY),
    (Axis::ABS_HAT0X, Element::HatX),
    (Axis::ABS_HAT0Y, Element::HatY),
];

pub struct Layout {
    buttons: HashMap<KeyCode, Key>,
    axes: Vec<(Axis, Element)>,
}

impl Layout {
    pub fn of(device: &Abilities) -> Self {
        let triggers = device.triggers().into_iter().flatten();
        let triggers = triggers.zip([Key::PadL2, Key::PadR2].map(Element::Button));
        let axes = DIRECTION_AXES.into_iter().chain(triggers);
        Self {
            buttons: device.keys(),
            axes: axes.filter(|&(axis, _)| device.has_axis(axis)).collect(),
        }
    }

    /// `travel` runs from 0 to 1: from released to pressed, or from an axis's least to its most.
    pub fn translate(&self, kind: EventType, code: u16, travel: f32) -> Option<(Element, f32)> {
        let element = match kind {
            EventType::KEY => Element::Button(*self.buttons.get(&KeyCode(code))?),
            EventType::ABSOLUTE => self.axes.iter().find(|(axis, _)| axis.0 == code)?.1,
            _ => return None,
        };
        match element {
            Element::Button(_) => Some((element, travel)),
            _ => Some((element, travel * 2.0 - 1.0)),
        }
    }
}
