//! What the console remembers about its player.

use std::collections::BTreeMap;

use crate::games::{Cartridge, Feat, OptionSpec, Setup};
use crate::playthrough::{Playthrough, unranked};

#[derive(Clone, Default)]
pub struct Profile {
    /// By category. Each day's challenge is a category of its own.
    pub bests: BTreeMap<String, Feat>,
    /// By game and option name.
    options: BTreeMap<(&'static str, &'static str), u32>,
}

impl Profile {
    pub fn best(&self, setup: &Setup) -> Option<Feat> {
        self.bests.get(&category(setup)).copied()
    }

    /// Whether this game's result may become a best. A daily one competes with that day's alone.
    pub fn counts(game: &Playthrough) -> bool {
        game.is_ranked() || game.setup().unranked == [unranked::DAILY]
    }

    /// Returns whether the game is a new best.
    pub fn keep_best(&mut self, game: &Playthrough) -> bool {
        let feat = game.feat().filter(|_| Self::counts(game));
        feat.is_some_and(|feat| self.offer_best(category(game.setup()), feat))
    }

    pub fn offer_best(&mut self, category: String, feat: Feat) -> bool {
        let is_better = feat.beats(self.bests.get(&category).copied());
        if is_better {
            self.bests.insert(category, feat);
        }
        is_better
    }

    pub fn option(&self, cartridge: &Cartridge, spec: &OptionSpec) -> u32 {
        let chosen = self.options.get(&(cartridge.id, spec.name));
        chosen.copied().unwrap_or(spec.default)
    }

    pub fn set_option(&mut self, cartridge: &Cartridge, spec: &OptionSpec, value: u32) {
        self.options.insert((cartridge.id, spec.name), value);
    }
}

fn category(setup: &Setup) -> String {
    match setup.is_marked(unranked::DAILY) {
        true => format!("{}-daily-{}", setup.cartridge.id, setup.seed),
        false => setup.category(),
    }
}
