//! Turns the kernel's raw events into movements of one device's controls.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as Axis, EventSummary, InputEvent, KeyCode, SynchronizationCode};

use super::abilities::Abilities;
use crate::engine::Key;
use crate::host::gamepad::device::{Control, Device};

const DIRECTION_AXES: [(Axis, Control); 4] = [
    (Axis::ABS_X, Control::StickX),
    (Axis::ABS_Y, Control::StickY),
    (Axis::ABS_HAT0X, Control::HatX),
    (Axis::ABS_HAT0Y, Control::HatY),
];

pub struct Layout {
    buttons: HashMap<KeyCode, Key>,
    axes: Vec<(Axis, Control, RangeInclusive<i32>)>,
}

impl Layout {
    pub fn of(device: &Abilities) -> Self {
        let triggers = device.triggers().into_iter().flatten();
        let triggers = triggers.zip([Key::PadL2, Key::PadR2].map(Control::Button));
        let axes = (DIRECTION_AXES.into_iter().chain(triggers))
            .filter_map(|(axis, control)| Some((axis, control, device.range(axis)?)))
            .collect();
        Self {
            buttons: device.keys(),
            axes,
        }
    }

    /// Takes in one event. At the end of a report, gives the keys that the device now holds.
    pub fn apply(&self, event: InputEvent, device: &mut Device) -> Option<BTreeSet<Key>> {
        match event.destructure() {
            EventSummary::Synchronization(_, SynchronizationCode::SYN_REPORT, _) => {
                return Some(device.settle());
            }
            EventSummary::Key(_, code, value) => {
                let key = *self.buttons.get(&code)?;
                device.set(Control::Button(key), f32::from(value != 0));
            }
            EventSummary::AbsoluteAxis(_, code, value) => {
                let (_, control, range) = self.axes.iter().find(|(axis, ..)| *axis == code)?;
                let (low, high) = (*range.start() as f32, *range.end() as f32);
                let travel = ((value as f32 - low) / (high - low)).clamp(0.0, 1.0);
                match control {
                    Control::Button(_) => device.set(*control, travel),
                    _ => device.set(*control, travel * 2.0 - 1.0),
                }
            }
            _ => {}
        }
        None
    }
}
