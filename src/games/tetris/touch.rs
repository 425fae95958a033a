//! The left thumb steers and the right one turns. Each has a pair of buttons where it rests, a
//! drop below them, and above them what is needed least.

use super::{HARD_DROP, HOLD, LEFT, RIGHT, ROTATE_180, ROTATE_CCW, ROTATE_CW, SOFT_DROP};
use crate::engine::{Icon, Rect};
use crate::games::touch::{BUTTON_GAP, THUMB_ROOM, TouchButton};

const STEERING: Places = Places::within(THUMB_ROOM[0]);
const TURNING: Places = Places::within(THUMB_ROOM[1]);

pub const BUTTONS: &[TouchButton] = &[
    TouchButton::new(HOLD, Icon::Swap, STEERING.above),
    TouchButton::new(LEFT, Icon::Left, STEERING.pair[0]),
    TouchButton::new(RIGHT, Icon::Right, STEERING.pair[1]),
    TouchButton::new(SOFT_DROP, Icon::Down, STEERING.below),
    TouchButton::new(ROTATE_180, Icon::HalfTurn, TURNING.above),
    TouchButton::new(ROTATE_CCW, Icon::TurnLeft, TURNING.pair[0]),
    TouchButton::new(ROTATE_CW, Icon::TurnRight, TURNING.pair[1]),
    TouchButton::new(HARD_DROP, Icon::Drop, TURNING.below),
];

struct Places {
    above: Rect,
    pair: [Rect; 2],
    below: Rect,
}

impl Places {
    const fn within(room: Rect) -> Self {
        let top = Rect { h: 46, ..room };
        let middle = top.below(BUTTON_GAP, 76);
        let bottom = middle.below(BUTTON_GAP, 54);
        Self {
            above: top.centered(104, top.h),
            pair: [
                middle.nth_column(0, 2, BUTTON_GAP),
                middle.nth_column(1, 2, BUTTON_GAP),
            ],
            below: bottom.centered(104, bottom.h),
        }
    }
}
