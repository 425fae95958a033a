//! What a player can choose, in one table that the settings screen, the settings file and
//! scripts all go by.

mod setting;

pub use setting::{Kind, Setting, Value};

use std::collections::BTreeMap;

use super::controls::Bindings;
use crate::engine::{Filter, Look};
use crate::games::{Cartridge, OptionSpec};
use crate::sound::Volumes;

#[derive(Clone, Default)]
pub struct Settings {
    pub volumes: Volumes,
    pub fullscreen: bool,
    pub filter: Filter,
    pub look: Look,
    pub(super) bindings: Bindings,
    /// By game and option name.
    options: BTreeMap<(&'static str, &'static str), u32>,
}

impl Settings {
    pub fn option(&self, cartridge: &Cartridge, spec: &OptionSpec) -> u32 {
        let chosen = self.options.get(&(cartridge.id, spec.name));
        chosen.copied().unwrap_or(spec.default)
    }
}
