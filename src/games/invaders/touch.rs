//! The left thumb rocks between two tall buttons, and the right one cannot miss.

use super::{FIRE, LEFT, RIGHT};
use crate::engine::Icon;
use crate::games::touch::{ROCKER, THUMB_ROOM, TouchButton};

const HEIGHT: i32 = ROCKER[0].h;

pub const BUTTONS: &[TouchButton] = &[
    TouchButton::new(LEFT, Icon::Left, ROCKER[0]),
    TouchButton::new(RIGHT, Icon::Right, ROCKER[1]),
    TouchButton::new(FIRE, Icon::Cannon, THUMB_ROOM[1].centered(HEIGHT, HEIGHT)),
];
