//! Saving that complains once in a visit. A full browser has room again whenever a save is deleted,
//! and would else complain after every game.

#[cfg(target_family = "wasm")]
use super::local_storage::LocalStorage as PlayersFiles;
use crate::console::Change;
use crate::machine::Saver;
#[cfg(not(target_family = "wasm"))]
use crate::storage::Memory as PlayersFiles;
use crate::storage::Storage;

pub struct WarnsOnce(pub Storage<PlayersFiles>);

impl Saver for WarnsOnce {
    fn save(&mut self, change: Change) -> Vec<String> {
        let had_warned = self.0.shelf.has_warned;
        let messages = self.0.save(change);
        self.0.shelf.has_warned |= had_warned;
        messages
    }
}
