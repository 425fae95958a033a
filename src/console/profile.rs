//! What the console remembers about its player.

use std::collections::BTreeMap;

use super::high_scores::{HighScores, Initials};
use super::kiosk::Ledger;
use super::settings::Settings;
use crate::engine::{Words, words};
use crate::games::{Cartridge, Feat, Setup};
use crate::playthrough::{Playthrough, unranked};

#[derive(Clone, Default)]
pub struct Profile {
    pub settings: Settings,
    /// By category. A game counts here before it has ended, and so does each day's challenge.
    pub bests: BTreeMap<String, Feat>,
    pub high_scores: HighScores,
    pub ledger: Ledger,
    /// Those that were entered last.
    pub initials: Initials,
    /// By slot: a category's unfinished game, or a game's quick save.
    pub saves: BTreeMap<String, Playthrough>,
}

impl Profile {
    pub fn best(&self, setup: &Setup) -> Option<Feat> {
        self.bests.get(&*Self::category(setup)).copied()
    }

    /// Whether this game's result may become a best. A daily one competes with that day's alone.
    pub fn counts(game: &Playthrough) -> bool {
        game.is_ranked() || game.setup().unranked == [unranked::DAILY]
    }

    /// Returns whether it is the best so far.
    pub fn offer_best(&mut self, category: &str, feat: Feat) -> bool {
        let is_better = feat.beats(self.bests.get(category).copied());
        if is_better {
            self.bests.insert(category.to_owned(), feat);
        }
        is_better
    }

    pub fn category(setup: &Setup) -> Words {
        match setup.is_marked(unranked::DAILY) {
            true => words(format_args!("{}-daily-{}", setup.cartridge.id, setup.seed)),
            false => setup.category(),
        }
    }

    pub fn unfinished(&self, like: &Setup) -> Option<&Playthrough> {
        self.saves.get(&*Self::category(like))
    }

    pub fn quick_slot(cartridge: &Cartridge) -> String {
        format!("{}-quick", cartridge.id)
    }
}
