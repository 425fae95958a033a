//! How a game's view shares the screen with the console.

use crate::engine::palette::{SHADE, SILVER};
use crate::engine::{Color, Ramp, Rect};

/// Where a game's view has its field, and the places that it leaves free for the console.
pub struct Layout {
    pub field: Rect,
    /// For the legend of keys.
    pub controls: Rect,
    pub pause_button: Rect,
    pub restart_button: Rect,
    pub restart_label: &'static str,
    /// For a word on how the game stands, such as that it has become unranked.
    pub badge: Rect,
    /// For the title, the score and the best, unless the game draws them.
    pub scoreboard: Option<Rect>,
    /// Where a message hangs from during play, if the foot of the screen would hide the game.
    pub notices: Option<Rect>,
    pub theme: Theme,
}

/// The colours of what the console draws over a game.
#[derive(Clone, Copy)]
pub struct Theme {
    /// For the words of the legend.
    pub ink: Color,
    /// Whether the legend needs a dark plate between it and the scenery.
    pub has_plate: bool,
    /// For keys and buttons, which bear white letters.
    pub keys: Ramp,
}

impl Theme {
    pub const NIGHT: Self = Self {
        ink: SILVER,
        has_plate: true,
        keys: SHADE,
    };
}
