//! Whether an event device is a pad, and what each of its codes means. Drivers follow the kernel's
//! gamepad specification loosely, so the layout is worked out from what the device says it has.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as Axis, KeyCode};

use super::models::{self, Order};
use crate::engine::Key;
use crate::machine::gamepad::numbered;

/// Sony and Nintendo. Other makers' drivers name X and Y by label, and BTN_X is BTN_NORTH.
const VENDORS_NAMING_BY_POSITION: [u16; 2] = [0x054c, 0x057e];

const NAMED_BUTTONS: [(KeyCode, Key); 13] = [
    (KeyCode::BTN_SOUTH, Key::PadA),
    (KeyCode::BTN_EAST, Key::PadB),
    (KeyCode::BTN_TL, Key::PadL),
    (KeyCode::BTN_TR, Key::PadR),
    (KeyCode::BTN_TL2, Key::PadL2),
    (KeyCode::BTN_TR2, Key::PadR2),
    (KeyCode::BTN_SELECT, Key::PadSelect),
    // Select on an Xbox One pad by Bluetooth.
    (KeyCode::KEY_BACK, Key::PadSelect),
    (KeyCode::BTN_START, Key::PadStart),
    (KeyCode::BTN_DPAD_LEFT, Key::PadLeft),
    (KeyCode::BTN_DPAD_RIGHT, Key::PadRight),
    (KeyCode::BTN_DPAD_UP, Key::PadUp),
    (KeyCode::BTN_DPAD_DOWN, Key::PadDown),
];
const XPAD_D_PAD: [(KeyCode, Key); 4] = [
    (KeyCode::BTN_TRIGGER_HAPPY1, Key::PadLeft),
    (KeyCode::BTN_TRIGGER_HAPPY2, Key::PadRight),
    (KeyCode::BTN_TRIGGER_HAPPY3, Key::PadUp),
    (KeyCode::BTN_TRIGGER_HAPPY4, Key::PadDown),
];

pub struct Abilities {
    pub vendor: u16,
    pub product: u16,
    pub buttons: BTreeSet<KeyCode>,
    pub axes: Vec<(Axis, RangeInclusive<i32>)>,
}

impl Abilities {
    pub fn of(node: &evdev::Device) -> Self {
        let axes = node.get_absinfo().into_iter().flatten();
        Self {
            vendor: node.input_id().vendor(),
            product: node.input_id().product(),
            buttons: node.supported_keys().into_iter().flatten().collect(),
            axes: (axes.map(|(axis, info)| (axis, info.minimum()..=info.maximum()))).collect(),
        }
    }

    /// Not so for keyboards, mice, touchpads and motion sensors.
    pub fn is_pad(&self) -> bool {
        // Some keyboards and mice claim a joystick's buttons too.
        let steers = self.has_axis(Axis::ABS_X) || self.has_axis(Axis::ABS_HAT0X);
        let points = self.has(KeyCode::BTN_TOUCH) || self.has(KeyCode::BTN_LEFT);
        self.has(KeyCode::BTN_SOUTH) || self.has(KeyCode::BTN_TRIGGER) && steers && !points
    }

    pub fn keys(&self) -> HashMap<KeyCode, Key> {
        let codes = self.numbered_codes();
        if let Some(order) = self.models_order() {
            let code = |number: usize| codes.get(number.checked_sub(1)?).copied();
            let keys = order.into_iter().zip(numbered::BUTTONS);
            (keys.filter_map(|(number, key)| Some((code(number)?, key)))).collect()
        } else if self.numbers_its_buttons() {
            let keys = numbered::keys(codes.len());
            codes.into_iter().zip(keys).collect()
        } else {
            self.named_buttons()
        }
    }

    fn has(&self, button: KeyCode) -> bool {
        self.buttons.contains(&button)
    }

    pub fn range(&self, axis: Axis) -> Option<RangeInclusive<i32>> {
        let (_, range) = self.axes.iter().find(|(code, _)| *code == axis)?;
        (range.start() < range.end()).then(|| range.clone())
    }

    pub fn has_axis(&self, axis: Axis) -> bool {
        self.range(axis).is_some()
    }

    /// A gamepad with no driver of its own gets every code in turn, even BTN_C, whatever its
    /// buttons are.
    fn has_no_driver(&self) -> bool {
        !self.has(KeyCode::BTN_SOUTH) || self.has(KeyCode::BTN_C) && self.has(KeyCode::BTN_TL2)
    }

    /// Gamepads made for Android, whose triggers are pedals, skip numbers to suit the codes' names.
    fn numbers_its_buttons(&self) -> bool {
        !self.has(KeyCode::BTN_SOUTH) || self.has_no_driver() && !self.has_axis(Axis::ABS_GAS)
    }

    fn numbered_codes(&self) -> Vec<KeyCode> {
        let codes = KeyCode::BTN_TRIGGER..=KeyCode::BTN_THUMBR;
        self.buttons.range(codes).copied().collect()
    }

    fn models_order(&self) -> Option<Order> {
        let order = models::order(self.vendor, self.product, self.numbered_codes().len());
        order.filter(|_| self.has_no_driver())
    }

    fn named_buttons(&self) -> HashMap<KeyCode, Key> {
        let mut buttons = HashMap::from(NAMED_BUTTONS);
        let [x, y] = if VENDORS_NAMING_BY_POSITION.contains(&self.vendor) {
            [KeyCode::BTN_WEST, KeyCode::BTN_NORTH]
        } else {
            [KeyCode::BTN_NORTH, KeyCode::BTN_WEST]
        };
        buttons.extend([(x, Key::PadX), (y, Key::PadY)]);
        // Beside a proper d-pad, these codes are its echo or spare buttons.
        if !self.has_axis(Axis::ABS_HAT0X) && !self.has(KeyCode::BTN_DPAD_UP) {
            buttons.extend(XPAD_D_PAD);
        }
        buttons
    }

    /// Left and right, where there are no digital ones to do the job.
    pub fn triggers(&self) -> Option<[Axis; 2]> {
        if self.has_axis(Axis::ABS_GAS) {
            Some([Axis::ABS_BRAKE, Axis::ABS_GAS])
        } else if self.models_order() == Some(models::XBOX) {
            Some([Axis::ABS_Z, Axis::ABS_RZ])
        } else if self.has(KeyCode::BTN_TL2) || self.numbers_its_buttons() {
            None
        } else if self.has_axis(Axis::ABS_HAT2X) {
            Some([Axis::ABS_HAT2Y, Axis::ABS_HAT2X])
        } else {
            // Without RX, these two are the right stick.
            (self.has_axis(Axis::ABS_RX)).then_some([Axis::ABS_Z, Axis::ABS_RZ])
        }
    }
}
