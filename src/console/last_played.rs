//! The game and the mode that were chosen last, which the launcher offers to continue.

use serde::{Deserialize, Serialize};

use super::settings::Settings;
use crate::games::{Catalog, Setup, Unranked};
use jiff::civil::Date;

const DAILY: &str = "daily";

/// By name, since it may be of a game that today's catalogue lacks. The default names none.
#[derive(Clone, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
pub struct LastPlayed {
    pub game: String,
    /// A mode's id, or `daily`.
    pub mode: String,
}

impl LastPlayed {
    pub fn of(setup: &Setup) -> Self {
        let mode = if setup.is_marked(Unranked::Daily) {
            DAILY
        } else {
            setup.mode.id
        };
        Self {
            game: setup.cartridge.id.to_owned(),
            mode: mode.to_owned(),
        }
    }

    /// Such a game as the player would get now, but for its seed.
    pub fn setup(&self, catalog: Catalog, settings: &Settings, today: Date) -> Option<Setup> {
        let game = catalog.games().find(|game| game.id == self.game)?;
        match game.modes.iter().find(|mode| mode.id == self.mode) {
            Some(mode) => Some(settings.setup(game, mode, 0)),
            None => (self.mode == DAILY).then(|| settings.daily_setup(game, today)),
        }
    }
}
