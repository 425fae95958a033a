//! Decides what one device's events mean. A gamepad that SDL's database lists goes by the names
//! that gilrs gives. Encoders and unlisted devices go by the same rules as without gilrs.

use std::collections::HashMap;

use gilrs::ev::AxisOrBtn;
use gilrs::{Button, EventType, Gamepad, MappingSource};

use super::names::{self, BUTTONS};
use crate::engine::Key;
#[cfg(target_os = "linux")]
use crate::host::gamepad::kernel::{Abilities, Layout};
use crate::machine::gamepad::Element;
use crate::machine::gamepad::numbered;

/// Xin-Mo's and the Zero Delay, by vendor and product. The database has each as somebody wired it.
const ENCODERS: [(u16, u16); 2] = [(0x16c0, 0x05e1), (0x0079, 0x0006)];

/// gilrs's code for a joystick's first button.
const FIRST_BUTTON_CODE: u32 = if cfg!(windows) {
    0
} else if cfg!(target_os = "macos") {
    // The HID page of buttons, usage 1
    0x0009_0001
} else {
    // EV_KEY, BTN_TRIGGER
    0x0001_0120
};
/// Linux's named gamepad buttons follow this many numbered ones.
const MOST_BUTTONS: usize = 16;

/// One element's new value, under gilrs's name for it and the platform's code.
#[derive(Clone, Copy)]
pub struct Input {
    name: AxisOrBtn,
    code: u32,
    value: f32,
}

impl Input {
    pub fn of(event: EventType) -> Option<Self> {
        let (name, value, code) = match event {
            EventType::ButtonChanged(button, value, code) => (AxisOrBtn::Btn(button), value, code),
            EventType::AxisChanged(axis, value, code) => (AxisOrBtn::Axis(axis), value, code),
            _ => return None,
        };
        let code = code.into_u32();
        Some(Self { name, code, value })
    }
}

#[derive(Clone, Copy)]
enum Kind {
    /// The database or the system knows where its buttons are.
    Known,
    Encoder,
    Unlisted,
}

impl Kind {
    fn of(model: Option<(u16, u16)>, is_listed: bool) -> Self {
        match model {
            Some(model) if ENCODERS.contains(&model) => Self::Encoder,
            _ if is_listed => Self::Known,
            _ => Self::Unlisted,
        }
    }
}

/// The code of each button that gilrs has a name for.
type Codes = HashMap<Button, u32>;

pub enum Mapping {
    Named(Codes),
    /// Its stick and hat still go by name.
    Numbered(Codes, Vec<Key>),
    #[cfg(target_os = "linux")]
    Kernel(Layout),
}

impl Mapping {
    pub fn of(pad: Gamepad) -> Self {
        // Windows maps Xbox pads itself, and gilrs gives those no identifier.
        let is_xbox = cfg!(windows) && pad.uuid() == [0; 16];
        let is_listed = is_xbox || pad.mapping_source() == MappingSource::SdlMappings;
        let kind = Kind::of(pad.vendor_id().zip(pad.product_id()), is_listed);
        #[cfg(target_os = "linux")]
        if let Ok(node) = evdev::Device::open(gilrs::LinuxGamepadExt::devpath(&pad))
            && let Some(mapping) = Self::from_kernel(kind, &Abilities::of(&node))
        {
            return mapping;
        }
        let buttons = BUTTONS.iter().map(|&(button, _)| button);
        let code = |button| Some((button, pad.button_code(button)?.into_u32()));
        Self::from_codes(
            kind,
            buttons.chain([Button::Mode]).filter_map(code).collect(),
        )
    }

    #[cfg(target_os = "linux")]
    fn from_kernel(kind: Kind, device: &Abilities) -> Option<Self> {
        let is_ours = !matches!(kind, Kind::Known) && device.is_pad();
        is_ours.then(|| Self::Kernel(Layout::of(device)))
    }

    fn from_codes(kind: Kind, codes: Codes) -> Self {
        let count = match kind {
            Kind::Encoder => numbered::BUTTONS.len(),
            // gilrs does not count a device's buttons, but it names only those that are there.
            Kind::Unlisted if !codes.contains_key(&Button::Mode) => {
                let last = codes.values().copied().filter_map(place_of).max();
                last.map_or(0, |place| place + 1)
            }
            Kind::Unlisted | Kind::Known => return Self::Named(codes),
        };
        Self::Numbered(codes, numbered::keys(count))
    }

    pub fn translate(&self, input: Input) -> Option<(Element, f32)> {
        let Input { name, code, value } = input;
        match (self, place_of(code)) {
            (Self::Numbered(_, keys), Some(place)) => {
                Some((Element::Button(*keys.get(place)?), value))
            }
            (Self::Named(codes) | Self::Numbered(codes, _), _) => match name {
                AxisOrBtn::Btn(button) => {
                    names::button(button, value, |it| codes.contains_key(&it))
                }
                AxisOrBtn::Axis(axis) => names::axis(axis, value),
            },
            #[cfg(target_os = "linux")]
            (Self::Kernel(layout), _) => {
                let kind = evdev::EventType((code >> 16) as u16);
                layout.translate(kind, code as u16, travel(kind, input))
            }
        }
    }
}

/// A numbered button's place, from 0.
fn place_of(code: u32) -> Option<usize> {
    let place = code.checked_sub(FIRST_BUTTON_CODE)? as usize;
    (place < MOST_BUTTONS).then_some(place)
}

/// Undoes gilrs's scaling of an axis, which depends on the name that it gave it.
#[cfg(target_os = "linux")]
fn travel(kind: evdev::EventType, Input { name, value, .. }: Input) -> f32 {
    use gilrs::Axis::{DPadY, LeftStickY, RightStickY};
    match name {
        AxisOrBtn::Btn(_) => value,
        _ if kind == evdev::EventType::KEY => value,
        AxisOrBtn::Axis(LeftStickY | RightStickY | DPadY) => (1.0 - value) / 2.0,
        AxisOrBtn::Axis(_) => (1.0 + value) / 2.0,
    }
}

#[cfg(all(test, target_os = "linux"))]
pub mod tests {
    use std::collections::BTreeSet;

    use evdev::{AbsoluteAxisCode, EventSummary, InputEvent, KeyCode};
    use gilrs::Axis;

    use super::*;
    use crate::engine::Key::*;
    use crate::host::gamepad::kernel::tests::dragonrise;
    use crate::machine::gamepad::PadState;

    fn held(mapping: &Mapping, inputs: impl IntoIterator<Item = Input>) -> BTreeSet<Key> {
        let mut state = PadState::default();
        for (element, value) in inputs.into_iter().filter_map(|it| mapping.translate(it)) {
            state.set(element, value);
        }
        state.settle()
    }

    /// The keys held after gilrs has passed on these events of an unlisted device.
    pub fn report(device: &Abilities, events: &[InputEvent]) -> BTreeSet<Key> {
        let pass_on = |event: &InputEvent| {
            let code = u32::from(event.event_type().0) << 16 | u32::from(event.code());
            let EventSummary::AbsoluteAxis(_, axis, value) = event.destructure() else {
                return input(AxisOrBtn::Btn(Button::Unknown), code, event.value() as f32);
            };
            let (low, high) = device.range(axis).unwrap_or(0..=1).into_inner();
            let tilt = (value as f32 - low as f32) / (high as f32 - low as f32) * 2.0 - 1.0;
            match axis {
                AbsoluteAxisCode::ABS_Y => input(AxisOrBtn::Axis(Axis::LeftStickY), code, -tilt),
                AbsoluteAxisCode::ABS_HAT0Y => input(AxisOrBtn::Axis(Axis::DPadY), code, -tilt),
                _ => input(AxisOrBtn::Axis(Axis::Unknown), code, tilt),
            }
        };
        let mapping = Mapping::from_kernel(Kind::Unlisted, device).unwrap();
        held(&mapping, events.iter().map(pass_on))
    }

    fn input(name: AxisOrBtn, code: u32, value: f32) -> Input {
        Input { name, code, value }
    }

    fn press(name: Button, place: u32) -> [Input; 1] {
        [input(AxisOrBtn::Btn(name), FIRST_BUTTON_CODE + place, 1.0)]
    }

    #[test]
    fn an_encoder_keeps_its_order_whatever_the_database_calls_its_buttons() {
        assert_eq!(FIRST_BUTTON_CODE as u16, KeyCode::BTN_TRIGGER.0);
        for model in [(0x16c0, 0x05e1), (0x0079, 0x0006)] {
            let kind = Kind::of(Some(model), true);
            let on_linux = Mapping::from_kernel(kind, &dragonrise());
            let elsewhere = Mapping::from_codes(kind, Codes::new());
            for mapping in on_linux.into_iter().chain([elsewhere]) {
                assert_eq!(held(&mapping, press(Button::North, 0)), [PadA].into());
                assert_eq!(held(&mapping, press(Button::Mode, 9)), [PadStart].into());
                // The database may make a d-pad of the stick. This is ABS_Y at its least.
                let up = input(AxisOrBtn::Btn(Button::DPadDown), 0x3_0001, 0.0);
                assert_eq!(held(&mapping, [up]), [PadUp].into());
            }
        }
    }

    #[test]
    fn a_listed_gamepad_goes_by_the_database() {
        let kind = Kind::of(Some((0x0810, 0x0001)), true);
        assert!(Mapping::from_kernel(kind, &dragonrise()).is_none());
        let mapping = Mapping::from_codes(kind, Codes::new());
        assert_eq!(held(&mapping, press(Button::North, 0)), [PadY].into());
    }

    #[test]
    fn without_the_kernels_help_an_eight_button_joystick_has_a_start() {
        let codes = [(Button::South, 0), (Button::RightTrigger, 7)];
        let codes = codes.map(|(button, place)| (button, FIRST_BUTTON_CODE + place));
        let mapping = Mapping::from_codes(Kind::Unlisted, codes.into());
        let last = press(Button::RightTrigger, 7);
        assert_eq!(held(&mapping, last), [PadStart].into());
    }
}
