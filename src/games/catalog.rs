//! The games that a console holds.

use super::{Cartridge, Setup};
use crate::engine::choose;

/// In the launcher's order. Never empty.
#[derive(Clone, Copy)]
pub struct Catalog(pub &'static [&'static Cartridge]);

impl Catalog {
    pub fn games(self) -> impl Iterator<Item = &'static Cartridge> + Clone {
        self.0.iter().copied()
    }

    pub fn named(self, id: &str) -> Result<&'static Cartridge, String> {
        choose("game", id, self.games(), |game| game.id)
    }

    /// Looks a game and its mode up by name. No mode means the default one.
    pub fn setup(self, game: &str, mode: Option<&str>, seed: u64) -> Result<Setup, String> {
        let cartridge = self.named(game)?;
        let mode = mode.map_or(Ok(&cartridge.modes[0]), |id| cartridge.mode_named(id))?;
        Ok(Setup::new(cartridge, mode, seed))
    }
}
