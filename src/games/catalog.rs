//! The games that a console holds.

use std::fmt::{self, Debug};
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::{Cartridge, Setup};
use crate::engine::choose;

#[derive(Clone, Copy)]
pub struct Catalog {
    /// Of the program, and of the folder that has its player's files.
    pub name: &'static str,
    /// In the launcher's order. Never empty.
    pub cartridges: &'static [&'static Cartridge],
}

// It never changes, so a panic cannot leave it half done. `Check` holds one, and promises both.
impl UnwindSafe for Catalog {}
impl RefUnwindSafe for Catalog {}

impl Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Catalog {
    /// Its name as people read it: `Snake Pit` for `snake-pit`.
    pub fn title(self) -> String {
        let (mut title, mut before) = (String::new(), ' ');
        for letter in self.name.chars() {
            before = match letter {
                '-' | '_' => ' ',
                _ if before == ' ' => letter.to_ascii_uppercase(),
                _ => letter,
            };
            title.push(before);
        }
        title
    }

    pub fn games(self) -> impl Iterator<Item = &'static Cartridge> + Clone {
        self.cartridges.iter().copied()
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
