//! The eight buttons that a game may give its actions to, in place of choosing keys for each.

use super::ActionId;

/// A button that every way of playing has. A player may bind other keys to it.
///
/// | Button | Keys | Gamepad | Cabinet |
/// | --- | --- | --- | --- |
/// | `Up`, `Down`, `Left`, `Right` | Arrows, or W, S, A, D | The cross or the stick | The stick |
/// | `A` | Space | A | 1 or 3 |
/// | `B` | Z | B | 2 or 5 |
/// | `X` | X | X | 6 |
/// | `Y` | C or Shift | Y | 4 |
///
/// A touch screen shows those that the game uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the table says it")]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    X,
    Y,
}

impl Button {
    pub(crate) const ALL: [Self; 8] = {
        use Button::*;
        [Up, Down, Left, Right, A, B, X, Y]
    };
}

/// The action of each button that a game uses.
#[derive(Clone, Copy, Debug)]
pub struct Wiring([Option<ActionId>; Button::ALL.len()]);

impl Wiring {
    pub const NONE: Self = Self([None; Button::ALL.len()]);

    pub const fn with(mut self, button: Button, action: ActionId) -> Self {
        self.0[button as usize] = Some(action);
        self
    }

    pub const fn action(self, button: Button) -> Option<ActionId> {
        self.0[button as usize]
    }
}
