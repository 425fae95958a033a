//! Gamepads through gilrs, which knows most models from SDL's controller database.

use std::collections::HashMap;

use gilrs::ev::Code;
use gilrs::{Axis, Button, EventType, Gamepad, Gilrs, GilrsBuilder, MappingSource};

use super::device::{Control, Device};
use super::numbered;
use super::player::{DeviceId, Player};
use crate::engine::Key;

/// gilrs's code for a joystick's first button. On Windows its own guess is a numbered layout.
const FIRST_BUTTON_CODE: Option<u32> = if cfg!(target_os = "linux") {
    // EV_KEY, BTN_TRIGGER
    Some(0x0001_0120)
} else if cfg!(target_os = "macos") {
    // The HID page of buttons, usage 1
    Some(0x0009_0001)
} else {
    None
};

fn connect() -> Option<Gilrs> {
    // The filters would add a second dead zone, and force feedback a thread that never rests.
    let builder = GilrsBuilder::new().with_default_filters(false);
    builder.with_force_feedback(false).build().ok()
}

/// The name of each pad that is plugged in.
pub fn describe() -> Vec<String> {
    let names = |gilrs: Gilrs| {
        gilrs
            .gamepads()
            .map(|(_, pad)| pad.name().to_owned())
            .collect()
    };
    connect().map(names).unwrap_or_default()
}

pub fn run(player: Player) {
    let Some(mut gilrs) = connect() else {
        return;
    };
    let mut pads = Pads::new(player);
    loop {
        // It also wakes for things that make no event.
        let mut next = gilrs.next_event_blocking(None);
        while let Some(gilrs::Event { id, event, .. }) = next {
            if event == EventType::Disconnected {
                pads.unplug(id.into());
            } else if let Some((control, value)) = translate(event, gilrs.gamepad(id)) {
                pads.set(id.into(), control, value);
            }
            next = gilrs.next_event();
        }
        pads.settle();
    }
}

/// Puts a pad's reports together again, which gilrs hands out one control at a time. A stick that
/// is let go in a corner would seem to pass through up.
struct Pads {
    player: Player,
    devices: HashMap<DeviceId, Device>,
    /// What has moved since the last settling.
    moved: Vec<(DeviceId, Control)>,
}

impl Pads {
    fn new(player: Player) -> Self {
        Self {
            player,
            devices: HashMap::new(),
            moved: Vec::new(),
        }
    }

    fn set(&mut self, id: DeviceId, control: Control, value: f32) {
        // No control is in one report twice.
        if self.moved.contains(&(id, control)) {
            self.settle();
        }
        self.devices.entry(id).or_default().set(control, value);
        self.moved.push((id, control));
    }

    fn settle(&mut self) {
        for (id, _) in self.moved.drain(..) {
            self.player
                .hold(id, self.devices.entry(id).or_default().settle());
        }
    }

    fn unplug(&mut self, id: DeviceId) {
        self.settle();
        self.devices.remove(&id);
        self.player.unplug(id);
    }
}

fn translate(event: EventType, pad: Gamepad) -> Option<(Control, f32)> {
    match event {
        EventType::ButtonChanged(button, value, code) => match number_of(code, pad) {
            Some(number) => Some((Control::Button(*numbered::BUTTONS.get(number)?), value)),
            None => named_button(button, value, |other| pad.button_code(other).is_some()),
        },
        EventType::AxisChanged(axis, value, _) => named_axis(axis, value),
        _ => None,
    }
}

/// A button's place, from 0, on a device that is not in the database and has no home button.
fn number_of(code: Code, pad: Gamepad) -> Option<usize> {
    let is_known = pad.mapping_source() == MappingSource::SdlMappings;
    if is_known || pad.button_code(Button::Mode).is_some() {
        return None;
    }
    number_at(code.into_u32(), FIRST_BUTTON_CODE?)
}

fn number_at(code: u32, first_code: u32) -> Option<usize> {
    /// Linux's named gamepad buttons follow this many numbered ones.
    const MOST_BUTTONS: usize = 16;
    let number = code.checked_sub(first_code)? as usize;
    (number < MOST_BUTTONS).then_some(number)
}

fn named_button(
    button: Button,
    value: f32,
    has: impl Fn(Button) -> bool,
) -> Option<(Control, f32)> {
    let as_axis = |control| Some((control, value * 2.0 - 1.0));
    let key = match button {
        // Where a d-pad is two axes, gilrs takes each whole axis for one button, half pressed.
        Button::DPadLeft if !has(Button::DPadRight) => return as_axis(Control::HatX),
        Button::DPadRight if !has(Button::DPadLeft) => return as_axis(Control::HatX),
        Button::DPadUp if !has(Button::DPadDown) => return as_axis(Control::HatY),
        Button::DPadDown if !has(Button::DPadUp) => return as_axis(Control::HatY),
        Button::DPadLeft => Key::PadLeft,
        Button::DPadRight => Key::PadRight,
        Button::DPadUp => Key::PadUp,
        Button::DPadDown => Key::PadDown,
        Button::South => Key::PadA,
        Button::East => Key::PadB,
        Button::West => Key::PadX,
        Button::North => Key::PadY,
        Button::LeftTrigger => Key::PadL,
        Button::RightTrigger => Key::PadR,
        Button::LeftTrigger2 => Key::PadL2,
        Button::RightTrigger2 => Key::PadR2,
        Button::Select => Key::PadSelect,
        Button::Start => Key::PadStart,
        _ => return None,
    };
    Some((Control::Button(key), value))
}

/// In gilrs, up is positive.
fn named_axis(axis: Axis, value: f32) -> Option<(Control, f32)> {
    match axis {
        Axis::LeftStickX => Some((Control::StickX, value)),
        Axis::LeftStickY => Some((Control::StickY, -value)),
        Axis::DPadX => Some((Control::HatX, value)),
        Axis::DPadY => Some((Control::HatY, -value)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn held(input: Option<(Control, f32)>) -> Vec<Key> {
        let (control, value) = input.unwrap();
        let mut device = Device::default();
        device.set(control, value);
        device.settle().into_iter().collect()
    }

    #[test]
    fn a_corner_that_is_let_go_is_not_up_and_a_quick_tap_is_not_lost() {
        use crate::engine::Event::{KeyDown, KeyUp};
        let (send, heard) = std::sync::mpsc::channel();
        let mut pads = Pads::new(Player::new(move |event| send.send(event).unwrap()));
        for tilt in [-1.0, 0.0] {
            pads.set(0, Control::StickX, tilt);
            pads.set(0, Control::StickY, tilt);
        }
        pads.settle();
        assert!(
            heard
                .try_iter()
                .eq([KeyDown(Key::PadLeft), KeyUp(Key::PadLeft)])
        );
    }

    #[test]
    fn up_is_up_on_stick_hat_and_button() {
        assert_eq!(held(named_axis(Axis::LeftStickY, 1.0)), [Key::PadUp]);
        assert_eq!(held(named_axis(Axis::DPadY, 1.0)), [Key::PadUp]);
        assert_eq!(
            held(named_button(Button::DPadUp, 1.0, |_| true)),
            [Key::PadUp]
        );
    }

    #[test]
    fn a_d_pad_made_of_axes_rests_in_the_middle_and_goes_both_ways() {
        let at = |value| held(named_button(Button::DPadUp, value, |_| false));
        assert_eq!(at(0.0), [Key::PadUp]);
        assert_eq!(at(0.5), []);
        assert_eq!(at(1.0), [Key::PadDown]);
    }

    #[test]
    fn a_joysticks_buttons_have_numbers_and_a_gamepads_have_none() {
        let [trigger, base_4, south] = [0x1_0120, 0x1_0129, 0x1_0130];
        assert_eq!(number_at(base_4, trigger), Some(9));
        assert_eq!(number_at(south, trigger), None);
    }
}
