//! What a view shows that its rules do not know.

use super::{GameResult, Player, Ranking};
use crate::engine::{Look, Ramp, Rect, Seats};

/// What the console knows as it draws a game, such as the player's settings.
pub struct Hud {
    pub(crate) mode_name: &'static str,
    pub(crate) ranking: Ranking,
    pub(crate) is_timed: bool,
    pub(crate) best: Option<GameResult>,
    pub(crate) players: Seats<Player>,
    pub(crate) field: Rect,
    pub(crate) look: Look,
}

impl Hud {
    /// Whether the player has asked for no shaking, flashes or particles.
    pub fn reduces_motion(&self) -> bool {
        self.look.reduced_motion
    }

    /// One of the palette's eight hues, or its stand-in if the player is colour-blind.
    pub fn hue(&self, usual: Ramp) -> Ramp {
        self.look.hue(usual)
    }
}
