//! What a view shows that its rules do not know.

use super::{GameResult, Layout, Player, Ranking};
use crate::engine::{Look, Ramp, Rect, Seats};

/// What the console knows as it draws a game, such as the player's settings.
pub struct Hud {
    pub(crate) mode_name: &'static str,
    pub(crate) ranking: Ranking,
    pub(crate) is_timed: bool,
    pub(crate) best: Option<GameResult>,
    pub(crate) players: Seats<Player>,
    pub(crate) layout: &'static Layout,
    pub(crate) look: Look,
}

impl Hud {
    /// Whether the player has asked for no shaking, flashes or particles.
    pub fn reduces_motion(&self) -> bool {
        self.look.reduced_motion
    }

    /// Whether they have asked for scenery that is dark and still.
    pub fn dims_backdrops(&self) -> bool {
        self.look.dim_backdrops
    }

    /// Whether they have asked for marks on whatever else differs only in colour.
    pub fn shows_patterns(&self) -> bool {
        self.look.patterns
    }

    /// What the console leaves of its panel between the score and the keys, for lives or a level.
    /// That is 72 pixels high with two lines of keys, and 11 less for each further line. A ghost
    /// covers it.
    pub fn spare_room(&self) -> Rect {
        let Layout {
            badge, controls, ..
        } = self.layout;
        badge.below(3, (controls.y - badge.bottom() - 6).max(0))
    }

    /// One of the palette's eight hues, or its stand-in if the player is colour-blind.
    pub fn hue(&self, usual: Ramp) -> Ramp {
        self.look.hue(usual)
    }
}
