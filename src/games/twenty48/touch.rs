//! A swipe slides the tiles, so only the aids have buttons.

use super::{HINT, UNDO};
use crate::engine::Icon;
use crate::games::touch::{AID_PLACES, TouchButton};

pub const BUTTONS: &[TouchButton] = &[
    TouchButton::new(UNDO, Icon::TurnLeft, AID_PLACES[0]),
    TouchButton::new(HINT, Icon::Bulb, AID_PLACES[1]),
];
