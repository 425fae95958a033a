//! Sideways movement: one step on a press, and auto-shift while it is held.

use super::COLUMNS;
use super::options::Handling;
use crate::engine::{ActionId, Input};
use crate::games::tetris::{LEFT, RIGHT};

#[derive(Clone, Default)]
pub struct AutoShift {
    /// The direction in charge, and the ticks since it took charge.
    held: Option<(ActionId, u32)>,
    /// For this long a held direction does not repeat.
    cut_ticks: u32,
}

impl AutoShift {
    pub fn cut(&mut self, handling: Handling) {
        self.cut_ticks = handling.cut_ticks;
    }

    /// The columns to move in this tick; negative is left. `is_charged` skips the delay.
    pub fn columns(&mut self, input: Input, handling: Handling, is_charged: bool) -> i32 {
        let is_cut = self.cut_ticks > 0;
        self.cut_ticks = self.cut_ticks.saturating_sub(1);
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
        let Some((direction, ticks)) = &mut self.held else {
            return 0;
        };
        if is_charged {
            *ticks = handling.delay_ticks;
        }
        let charged = ticks.checked_sub(handling.delay_ticks).filter(|_| !is_cut);
        let steps = match (charged, handling.repeat_ticks) {
            (Some(_), 0) => COLUMNS,
            (Some(charged), every) => i32::from(charged % every == 0),
            (None, _) => i32::from(pressed.is_some()),
        };
        if *direction == LEFT { -steps } else { steps }
    }
}
