//! The left thumb rocks between two tall buttons, and the right one cannot miss.

use super::{FIRE, LEFT, RIGHT};
use crate::engine::{Icon, Rect};
use crate::games::touch::{BUTTON_GAP, THUMB_ROOM, TouchButton};

const HEIGHT: i32 = 132;
const STEERING: Rect = THUMB_ROOM[0].centered(THUMB_ROOM[0].w, HEIGHT);

pub const BUTTONS: &[TouchButton] = &[
    TouchButton::new(LEFT, Icon::Left, STEERING.nth_column(0, 2, BUTTON_GAP)),
    TouchButton::new(RIGHT, Icon::Right, STEERING.nth_column(1, 2, BUTTON_GAP)),
    TouchButton::new(FIRE, Icon::Cannon, THUMB_ROOM[1].centered(HEIGHT, HEIGHT)),
];
