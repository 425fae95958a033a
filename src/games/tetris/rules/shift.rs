//! Sideways movement: one step on a press, and auto-shift while it is held.

use super::COLUMNS;
use crate::engine::{Action, Input};
use crate::games::tetris::{LEFT, RIGHT};

#[derive(Clone)]
pub struct AutoShift {
    delay_ticks: u32,
    /// 0 means all the way to the wall.
    repeat_ticks: u32,
    /// The direction in charge, and the ticks since it took charge.
    held: Option<(Action, u32)>,
}

impl AutoShift {
    pub fn new(delay_ticks: u32, repeat_ticks: u32) -> Self {
        Self {
            delay_ticks,
            repeat_ticks,
            held: None,
        }
    }

    /// The columns to move in this tick; negative is left.
    pub fn columns(&mut self, input: Input) -> i32 {
        let pressed = [LEFT, RIGHT].into_iter().find(|&a| input.pressed.has(a));
        let other = [LEFT, RIGHT].into_iter().find(|&a| input.held.has(a));
        self.held = match (pressed, self.held) {
            (Some(direction), _) => Some((direction, 0)),
            (None, Some((direction, ticks))) if input.held.has(direction) => {
                Some((direction, ticks + 1))
            }
            // A direction that takes over charges anew, so that a tap back off a wall stays there.
            (None, _) => other.map(|direction| (direction, 0)),
        };
        let Some((direction, ticks)) = self.held else {
            return 0;
        };
        let steps = match (ticks.checked_sub(self.delay_ticks), self.repeat_ticks) {
            (Some(_), 0) => COLUMNS,
            (Some(charged), every) => i32::from(charged % every == 0),
            (None, _) => i32::from(pressed.is_some()),
        };
        if direction == LEFT { -steps } else { steps }
    }
}
