//! What a person plays with, in a picture and in words.

use std::fmt::{self, Display};
use std::sync::OnceLock;

use crate::console::context::Context;
use crate::engine::palette::STEEL;
use crate::engine::{Canvas, Device, Look, Ramp, Rect, Seat, Sheet, Sprite};
use crate::games::Setup;

const SHEET: Sheet = Sheet(include_str!("../../../../sprites/devices.txt"));
pub const HEIGHT: i32 = 21;

#[derive(Clone, Copy)]
pub enum Gear {
    Keyboard,
    HalfTheKeyboard { is_left: bool },
    Panel,
    TouchScreen,
    Gamepad(usize),
}

impl Gear {
    pub fn of(seat: Seat, game: &Setup, context: &Context) -> Self {
        let controls = &context.controls;
        // Where the keys are a cabinet's, the first player has the arrows.
        let is_left = match context.policy.has_fixed_keys() {
            true => seat == Seat::Second,
            false => seat == Seat::First,
        };
        let has_the_keyboard = |seat| controls.seating.main_device(seat) == Device::Keyboard;
        match controls.seating.main_device(seat) {
            Device::Gamepad(number) => Self::Gamepad(number),
            Device::Keyboard if controls.is_by_touch => Self::TouchScreen,
            Device::Keyboard if controls.is_a_cabinet => Self::Panel,
            Device::Keyboard if game.has_two_people() && has_the_keyboard(seat.other()) => {
                Self::HalfTheKeyboard { is_left }
            }
            Device::Keyboard => Self::Keyboard,
        }
    }

    /// In the hue of its owner's seat, or grey.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, owner: Option<Seat>, look: Look) {
        static PICTURES: [[[OnceLock<Sprite>; 6]; 2]; 3] =
            [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
        let hue: Ramp = owner.map_or(STEEL, |seat| seat.hue(look));
        let (index, name, hues) = match self {
            Self::HalfTheKeyboard { is_left: true } => (0, "keyboard", [hue, STEEL]),
            Self::HalfTheKeyboard { is_left: false } => (1, "keyboard", [STEEL, hue]),
            Self::Keyboard => (2, "keyboard", [hue; 2]),
            Self::Panel => (3, "panel", [hue; 2]),
            Self::Gamepad(_) => (4, "gamepad", [hue; 2]),
            Self::TouchScreen => (5, "phone", [hue; 2]),
        };
        let picture = PICTURES[owner.map_or(0, Seat::number)][usize::from(look.color_blind)][index]
            .get_or_init(|| SHEET.two_tone(name, hues));
        let place = area.centered(picture.width, picture.height);
        canvas.blit(picture, place.x, place.y);
    }
}

impl Display for Gear {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Keyboard => f.write_str("KEYBOARD"),
            Self::HalfTheKeyboard { .. } => f.write_str("HALF THE KEYBOARD"),
            Self::Panel => f.write_str("PANEL"),
            Self::TouchScreen => f.write_str("TOUCH SCREEN"),
            Self::Gamepad(number) => write!(f, "GAMEPAD {}", number + 1),
        }
    }
}
