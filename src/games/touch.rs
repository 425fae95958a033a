//! A game's buttons on the touchpad, which is the console's controls for a touch screen.
//!
//! The touchpad is as large as the frame, and has a half for each thumb. The halves lie under the
//! picture on an upright phone, and on either side of it on a sideways one.

use crate::engine::{ActionId, Button, Icon, Rect, SCREEN};

/// The left and the right.
pub const TOUCHPAD_HALVES: [Rect; 2] = [SCREEN.nth_column(0, 2, 0), SCREEN.nth_column(1, 2, 0)];
/// What each half leaves to a game. The console's own buttons are above it.
pub const THUMB_ROOM: [Rect; 2] = [Rect::new(4, 50, 152, 184), Rect::new(164, 50, 152, 184)];
/// Between those, for aids, which a thumb must not brush since they cost a game its rank.
pub const AID_PLACES: [Rect; 2] = [Rect::new(64, 2, 92, 44), Rect::new(164, 2, 92, 44)];
pub const BUTTON_GAP: i32 = 4;
/// Two tall buttons for the left thumb to rock between.
pub const ROCKER: [Rect; 2] = {
    let both = THUMB_ROOM[0].centered(THUMB_ROOM[0].w, 132);
    [
        both.nth_column(0, 2, BUTTON_GAP),
        both.nth_column(1, 2, BUTTON_GAP),
    ]
};
/// The middle of a cross of four directions.
const HUB: Rect = THUMB_ROOM[0].centered(48, 52).shifted(0, 8);

/// The action's legend is written on it, under the icon.
#[derive(Clone, Copy)]
pub struct TouchButton {
    pub action: ActionId,
    pub icon: Icon,
    pub area: Rect,
}

impl TouchButton {
    pub const fn new(action: ActionId, icon: Icon, area: Rect) -> Self {
        Self { action, icon, area }
    }
}

/// A cross or a rocker for the left thumb. For the right, two large buttons under two small ones.
pub const fn place_of(button: Button, has_a_cross: bool) -> (Icon, Rect) {
    let (across, down) = (HUB.w + BUTTON_GAP, HUB.h + BUTTON_GAP);
    let small = Rect {
        h: 60,
        ..THUMB_ROOM[1]
    };
    let large = small.below(BUTTON_GAP, THUMB_ROOM[1].h - small.h - BUTTON_GAP);
    match button {
        Button::Left if !has_a_cross => (Icon::Left, ROCKER[0]),
        Button::Right if !has_a_cross => (Icon::Right, ROCKER[1]),
        Button::Up => (Icon::Up, HUB.shifted(0, -down)),
        Button::Down => (Icon::Down, HUB.shifted(0, down)),
        Button::Left => (Icon::Left, HUB.shifted(-across, 0)),
        Button::Right => (Icon::Right, HUB.shifted(across, 0)),
        Button::A => (Icon::Star, large.nth_column(1, 2, BUTTON_GAP)),
        Button::B => (Icon::Bolt, large.nth_column(0, 2, BUTTON_GAP)),
        Button::X => (Icon::Swap, small.nth_column(0, 2, BUTTON_GAP)),
        Button::Y => (Icon::Flag, small.nth_column(1, 2, BUTTON_GAP)),
    }
}
