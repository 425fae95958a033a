//! A game's buttons on the touchpad, which is the console's controls for a touch screen.
//!
//! The touchpad is as large as the frame, and has a half for each thumb. The halves lie under the
//! picture on an upright phone, and on either side of it on a sideways one.

use crate::engine::{Action, Icon, Rect, SCREEN};

/// The left and the right.
pub const TOUCHPAD_HALVES: [Rect; 2] = [SCREEN.nth_column(0, 2, 0), SCREEN.nth_column(1, 2, 0)];
/// What each half leaves to a game. The console's own buttons are above it.
pub const THUMB_ROOM: [Rect; 2] = [Rect::new(4, 50, 152, 184), Rect::new(164, 50, 152, 184)];
/// Between those, for aids, which a thumb must not brush since they cost a game its rank.
pub const AID_PLACES: [Rect; 2] = [Rect::new(64, 2, 92, 44), Rect::new(164, 2, 92, 44)];
pub const BUTTON_GAP: i32 = 4;

/// The action's legend is written on it, under the icon.
pub struct TouchButton {
    pub action: Action,
    pub icon: Icon,
    pub area: Rect,
}

impl TouchButton {
    pub const fn new(action: Action, icon: Icon, area: Rect) -> Self {
        Self { action, icon, area }
    }
}
