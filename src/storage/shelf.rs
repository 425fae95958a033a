//! A store, with what every kind of file shares: the lock, warnings, and setting aside.

use std::collections::BTreeSet;
use std::fmt::Display;

use super::Store;
use crate::games::Catalog;

#[derive(Clone)]
pub struct Shelf<S> {
    pub store: S,
    pub catalog: Catalog,
    /// What the player has yet to be told.
    pub messages: Vec<String>,
    /// What was wrong with the files at the start, which writing them only finds again.
    known_faults: BTreeSet<String>,
    /// Whether the player has been told that writing fails, and it has not worked since.
    pub has_warned: bool,
}

impl<S: Store> Shelf<S> {
    pub fn new(store: S, catalog: Catalog) -> Self {
        Self {
            store,
            catalog,
            messages: Vec::new(),
            known_faults: BTreeSet::new(),
            has_warned: false,
        }
    }

    /// Says once that writing fails. Returns whether it might work later.
    pub fn note_failure(&mut self, error: &str) -> bool {
        let is_new = !self.known_faults.contains(error);
        if is_new && !std::mem::replace(&mut self.has_warned, true) {
            self.warn(error);
        }
        is_new
    }

    /// What cannot be loaded is reported, and play goes on without it.
    pub fn load_or_default<T: Default>(
        &mut self,
        load: impl FnOnce(&mut Self) -> Result<T, String>,
    ) -> T {
        load(self).unwrap_or_else(|error| {
            self.warn(&error);
            self.known_faults.insert(error);
            T::default()
        })
    }

    /// Moves a file that cannot be understood out of the way, where it can still be mended.
    pub fn set_aside(&mut self, name: &str, cause: impl Display) -> Result<(), String> {
        let aside = self.store.free_name(name, "wrecked");
        self.store.rename(name, &aside)?;
        let aside = self.store.locate(&aside);
        (self.messages).push(format!(
            "{name} is damaged ({cause}). It is kept as {aside}"
        ));
        Ok(())
    }

    fn warn(&mut self, error: &str) {
        (self.messages).push(format!("Play goes on, but not all can be saved. {error}"));
    }
}

pub fn from_a_newer_release(store: &impl Store, name: &str) -> String {
    format!(
        "{}: cannot use: it is from a newer version, and is left as it is",
        store.locate(name)
    )
}
