//! The player's choices that change how a game is drawn, and never how it plays.

use super::Ramp;
use super::palette::FOR_COLOR_BLINDNESS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub color_blind: bool,
    /// Whether each kind of piece bears a mark of its own.
    pub patterns: bool,
    /// No shaking, particles, flashes, sliding or drifting.
    pub reduced_motion: bool,
    pub dim_backdrops: bool,
    /// Whether a game leaves out the legend of its keys.
    pub hides_keys: bool,
}

impl Look {
    /// Whether birds fly and rain falls.
    pub fn has_lively_scenery(self) -> bool {
        !self.reduced_motion && !self.dim_backdrops
    }

    /// The hue to use where a hue tells things apart.
    pub fn hue(self, usual: Ramp) -> Ramp {
        if !self.color_blind {
            return usual;
        }
        let swap = FOR_COLOR_BLINDNESS.iter().find(|(from, _)| *from == usual);
        swap.map_or(usual, |&(_, to)| to)
    }
}
