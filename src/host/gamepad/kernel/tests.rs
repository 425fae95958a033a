//! Raw events from devices as their drivers describe them, and the keys that must come of them.
//! They pass through whichever back end is built, so that both are held to one mapping.

use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as Axis, EventType, InputEvent, KeyCode};

use super::Abilities;
use crate::engine::Key::{self, *};
use crate::host::gamepad::back_end;

const BYTE: RangeInclusive<i32> = 0..=255;
const HAT: [Axis; 2] = [Axis::ABS_HAT0X, Axis::ABS_HAT0Y];
const LEFT_STICK: [Axis; 2] = [Axis::ABS_X, Axis::ABS_Y];
const PEDALS: [Axis; 2] = [Axis::ABS_BRAKE, Axis::ABS_GAS];
const R_AXES: [Axis; 2] = [Axis::ABS_RX, Axis::ABS_RY];
const Z_AXES: [Axis; 2] = [Axis::ABS_Z, Axis::ABS_RZ];

impl Abilities {
    fn new(buttons: impl IntoIterator<Item = KeyCode>) -> Self {
        Self {
            vendor: 0,
            product: 0,
            buttons: buttons.into_iter().collect(),
            axes: Vec::new(),
        }
    }

    fn model(self, vendor: u16, product: u16) -> Self {
        Self {
            vendor,
            product,
            ..self
        }
    }

    fn with(mut self, axes: [Axis; 2], range: RangeInclusive<i32>) -> Self {
        self.axes.extend(axes.map(|axis| (axis, range.clone())));
        self
    }

    /// The keys held after one report of these events.
    fn report(&self, events: &[InputEvent]) -> Vec<Key> {
        assert!(self.is_pad());
        Vec::from_iter(back_end::report(self, events))
    }

    fn press_each_button(&self) -> Vec<Key> {
        (self
            .buttons
            .iter()
            .flat_map(|&code| self.report(&[press(code)])))
        .collect()
    }
}

fn press(button: KeyCode) -> InputEvent {
    InputEvent::new(EventType::KEY.0, button.0, 1)
}

fn tilt(axis: Axis, value: i32) -> InputEvent {
    InputEvent::new(EventType::ABSOLUTE.0, axis.0, value)
}

fn in_a_row(first: KeyCode, count: u16) -> Abilities {
    Abilities::new((first.0..first.0 + count).map(KeyCode))
}

pub fn dragonrise() -> Abilities {
    in_a_row(KeyCode::BTN_TRIGGER, 12)
        .with(LEFT_STICK, BYTE)
        .with(Z_AXES, BYTE)
        .with(HAT, -1..=1)
}

fn xpad() -> Abilities {
    let face = [
        KeyCode::BTN_SOUTH,
        KeyCode::BTN_EAST,
        KeyCode::BTN_NORTH,
        KeyCode::BTN_WEST,
    ];
    (Abilities::new(face).with(LEFT_STICK, -32768..=32767))
        .with(R_AXES, -32768..=32767)
        .with(Z_AXES, BYTE)
}

#[test]
fn an_encoders_ninth_and_tenth_buttons_are_select_and_start() {
    let keys = [
        PadA, PadB, PadX, PadY, PadL, PadR, PadL2, PadR2, PadSelect, PadStart,
    ];
    assert_eq!(dragonrise().press_each_button(), keys);
    assert_eq!(in_a_row(KeyCode::BTN_SOUTH, 13).press_each_button(), keys);
}

#[test]
fn a_small_joysticks_last_two_buttons_are_select_and_start_if_it_can_spare_them() {
    let keys = |count| {
        in_a_row(KeyCode::BTN_TRIGGER, count)
            .with(LEFT_STICK, BYTE)
            .press_each_button()
    };
    assert_eq!(keys(6), [PadA, PadB, PadX, PadY, PadSelect, PadStart]);
    assert_eq!(keys(2), [PadA, PadB]);
}

#[test]
fn a_stick_of_any_range_has_two_ends_and_a_middle() {
    for (low, middle, high) in [
        (0, 127, 255),
        (-1, 0, 1),
        (0, 1, 2),
        (i32::MIN, 0, i32::MAX),
    ] {
        let pad = in_a_row(KeyCode::BTN_TRIGGER, 2).with(LEFT_STICK, low..=high);
        assert_eq!(pad.report(&[tilt(Axis::ABS_Y, low)]), [PadUp]);
        assert_eq!(pad.report(&[tilt(Axis::ABS_Y, middle)]), []);
        assert_eq!(pad.report(&[tilt(Axis::ABS_X, high)]), [PadRight]);
    }
}

#[test]
fn an_axis_without_a_range_holds_nothing() {
    let pad = Abilities::new([KeyCode::BTN_SOUTH]).with(LEFT_STICK, 0..=0);
    assert_eq!(pad.report(&[tilt(Axis::ABS_X, 1)]), []);
}

#[test]
fn both_axes_of_a_report_are_judged_together() {
    let corner = [tilt(Axis::ABS_Y, 0), tilt(Axis::ABS_X, 0)];
    assert_eq!(dragonrise().report(&corner), [PadLeft]);
}

#[test]
fn all_three_kinds_of_d_pad_work() {
    assert_eq!(dragonrise().report(&[tilt(Axis::ABS_HAT0Y, 1)]), [PadDown]);
    assert_eq!(xpad().report(&[press(KeyCode::BTN_DPAD_DOWN)]), [PadDown]);
    assert_eq!(
        xpad().report(&[press(KeyCode::BTN_TRIGGER_HAPPY4)]),
        [PadDown]
    );
}

#[test]
fn x_is_the_left_face_button_on_xbox_and_playstation_pads() {
    assert_eq!(xpad().report(&[press(KeyCode::BTN_NORTH)]), [PadX]);
    let playstation = xpad().model(0x054c, 0x09cc);
    assert_eq!(playstation.report(&[press(KeyCode::BTN_WEST)]), [PadX]);
}

#[test]
fn an_xbox_pads_triggers_are_l2_and_r2_by_wire_and_by_bluetooth() {
    let pulled = [tilt(Axis::ABS_Z, 255), tilt(Axis::ABS_RZ, 20)];
    assert_eq!(xpad().report(&pulled), [PadL2]);

    let bluetooth = in_a_row(KeyCode::BTN_SOUTH, 15)
        .with(Z_AXES, 0..=65535)
        .with(PEDALS, 0..=1023);
    let events = [
        tilt(Axis::ABS_Z, 32768),
        tilt(Axis::ABS_GAS, 1023),
        press(KeyCode::BTN_START),
    ];
    assert_eq!(bluetooth.report(&events), [PadR2, PadStart]);
}

#[test]
fn an_xbox_one_s_pad_by_bluetooth_has_select_and_start_on_buttons_7_and_8() {
    let pad = (in_a_row(KeyCode::BTN_SOUTH, 10).model(0x045e, 0x02e0))
        .with(R_AXES, 0..=65535)
        .with(Z_AXES, 0..=1023);
    let keys = [PadA, PadB, PadX, PadY, PadL, PadR, PadSelect, PadStart];
    assert_eq!(pad.press_each_button(), keys);
    assert_eq!(pad.report(&[tilt(Axis::ABS_Z, 1023)]), [PadL2]);
    assert_eq!(pad.report(&[tilt(Axis::ABS_RZ, 1023)]), [PadR2]);
}

#[test]
fn a_drivers_names_come_before_a_models_numbers() {
    let mut pad = xpad().model(0x045e, 0x02e0);
    pad.buttons.insert(KeyCode::BTN_START);
    assert_eq!(pad.press_each_button(), [PadA, PadB, PadX, PadY, PadStart]);
}

#[test]
fn select_may_come_as_the_back_key() {
    let mut pad = (in_a_row(KeyCode::BTN_SOUTH, 15).model(0x045e, 0x02fd)).with(PEDALS, 0..=1023);
    pad.buttons.insert(KeyCode::KEY_BACK);
    assert_eq!(pad.report(&[press(KeyCode::KEY_BACK)]), [PadSelect]);
}

#[test]
fn pads_in_the_playstations_order_begin_with_the_left_face_button() {
    let keys = [
        PadX, PadA, PadB, PadY, PadL, PadR, PadL2, PadR2, PadSelect, PadStart,
    ];
    let dual_action = dragonrise().model(0x046d, 0xc216);
    assert_eq!(dual_action.press_each_button(), keys);
    let real_arcade_pro = in_a_row(KeyCode::BTN_SOUTH, 13).model(0x0f0d, 0x0011);
    assert_eq!(real_arcade_pro.press_each_button(), keys);
    let flight_stick = dragonrise().model(0x046d, 0xc215);
    assert_eq!(flight_stick.press_each_button()[0], PadA);
}

#[test]
fn an_8bitdo_pads_lowest_face_button_is_a_and_its_twelfth_is_start() {
    let keys = |product| {
        let pad = in_a_row(KeyCode::BTN_SOUTH, 15).model(0x2dc8, product);
        [0, 1, 3, 4, 10, 11].map(|place| pad.report(&[press(KeyCode(0x130 + place))]))
    };
    let [sn30_pro, m30] = [0x6101, 0x5006].map(|product| keys(product).concat());
    assert_eq!(sn30_pro, [PadB, PadA, PadY, PadX, PadSelect, PadStart]);
    assert_eq!(m30, [PadA, PadB, PadX, PadY, PadSelect, PadStart]);
}

#[test]
fn an_encoders_idle_z_axes_are_not_triggers() {
    assert_eq!(dragonrise().report(&Z_AXES.map(|axis| tilt(axis, 128))), []);
}

#[test]
fn keyboards_mice_touchpads_and_motion_sensors_are_not_pads() {
    let keyboard = Abilities::new([KeyCode::KEY_A, KeyCode::BTN_TRIGGER]);
    let mouse = Abilities::new([KeyCode::BTN_LEFT, KeyCode::BTN_TRIGGER]).with(LEFT_STICK, BYTE);
    let touchpad = Abilities::new([KeyCode::BTN_TOUCH]).with(LEFT_STICK, BYTE);
    let sensors = Abilities::new([]).with(LEFT_STICK, BYTE).with(R_AXES, BYTE);
    assert_eq!(
        [keyboard, mouse, touchpad, sensors].map(|device| device.is_pad()),
        [false; 4]
    );
}
