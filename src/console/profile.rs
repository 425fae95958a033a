//! What the console remembers about its player. It notes each change that is to be stored.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::career::{Career, Streaks, Totals};
use super::censor::Censor;
use super::change::{Change, Removal};
use super::high_scores::{Entry, HighScores};
use super::initials::Initials;
use super::kept::Kept;
use super::last_played::LastPlayed;
use super::ledger::Ledger;
use super::saved::Saved;
use super::settings::{Setting, Settings, Value, daily_seed};
use crate::engine::{Words, words};
use crate::games::{Cartridge, Catalog, GameResult, Medal, Setup, Unranked};
use crate::playthrough::Playthrough;

#[derive(Clone, Default)]
pub struct Profile {
    pub settings: Settings,
    /// By category. A game counts here before it has ended, and so does each day's challenge.
    pub bests: BTreeMap<String, GameResult>,
    pub high_scores: HighScores,
    pub career: Career,
    /// As `count_streaks` last found them in the bests.
    pub streaks: Streaks,
    /// The latest first.
    pub kept: Vec<Kept>,
    pub ledger: Ledger,
    pub last_played: LastPlayed,
    /// Those that were entered last.
    pub initials: Initials,
    /// By slot: a category's unfinished game or its previous one, or a game's quick save.
    pub saves: BTreeMap<String, Saved>,
    unstored: Vec<Change>,
}

impl Profile {
    pub fn best(&self, setup: &Setup) -> Option<GameResult> {
        self.bests.get(&*setup.category()).copied()
    }

    pub fn daily_best(&self, game: &Cartridge, day: Date) -> Option<GameResult> {
        let category = words(format_args!("{}-daily-{}", game.id, daily_seed(day)));
        self.bests.get(&*category).copied()
    }

    /// The best of any game but the one with this seed.
    pub fn best_of_others(&self, setup: &Setup) -> Option<GameResult> {
        match self.high_scores.table(&setup.category()) {
            [own, others @ ..] if own.seed == setup.seed => others.first().map(|e| e.result),
            _ => self.best(setup),
        }
    }

    /// Returns whether it is the best so far.
    pub fn offer_best(&mut self, category: &str, result: GameResult) -> bool {
        let is_better = result.beats(self.bests.get(category).copied());
        if is_better {
            self.bests.insert(category.to_owned(), result);
        }
        is_better
    }

    /// Where a game is saved while it is unfinished.
    pub fn slot(setup: &Setup) -> Words {
        match setup.is_marked(Unranked::Daily) {
            true => words(format_args!("{}-daily", setup.cartridge.id)),
            false => setup.category(),
        }
    }

    /// Where it is kept after a restart has cut it short.
    pub fn previous_slot(setup: &Setup) -> String {
        format!("{}-previous", Self::slot(setup))
    }

    pub fn saved_in(&self, slot: &str) -> Option<&Playthrough> {
        self.saves.get(slot)?.game()
    }

    pub fn unfinished(&self, like: &Setup) -> Option<&Playthrough> {
        (self.saved_in(&Self::slot(like))).filter(|game| game.setup().category() == like.category())
    }

    /// It plays no game back, unless that is a challenge, which may be another day's.
    pub fn has_unfinished(&self, like: &Setup) -> bool {
        match like.is_marked(Unranked::Daily) {
            true => self.unfinished(like).is_some(),
            false => self.saves.contains_key(&*Self::slot(like)),
        }
    }

    pub fn quick_slot(cartridge: &Cartridge) -> String {
        format!("{}-quick", cartridge.id)
    }

    /// Whether a category or a slot, such as `2048-classic-size4`, is of one of these games.
    pub fn is_of(catalog: Catalog, name: &str) -> bool {
        let name = format!("{name}-");
        catalog.games().any(|game| {
            let mut kinds = game
                .modes
                .iter()
                .map(|mode| mode.id)
                .chain(["daily", "quick"]);
            kinds.any(|kind| name.starts_with(&format!("{}-{kind}-", game.id)))
        })
    }

    pub fn keep_best(&mut self, setup: &Setup, result: GameResult) {
        if self.offer_best(&setup.category(), result) {
            if setup.is_marked(Unranked::Daily) {
                self.count_streaks();
            }
            self.unstored.push(Change::Bests(self.bests.clone()));
        }
    }

    pub fn medal(&self, setup: &Setup) -> Option<Medal> {
        setup.standard()?.medal(self.best(setup))
    }

    pub fn count_streaks(&mut self) {
        self.streaks = Streaks::among(self.bests.keys().map(String::as_str));
    }

    pub fn add_totals(&mut self, setup: &Setup, totals: Totals) {
        let played = [(Self::slot(setup).to_string(), totals)].into();
        let news = Career { played };
        self.career.add(&news);
        self.unstored.push(Change::Career(news));
    }

    pub fn keep_replay(&mut self, replay: Kept) {
        self.kept.retain(|other| other.name != replay.name);
        self.kept.insert(0, replay.clone());
        (self.unstored).push(Change::Kept(replay.name.clone(), Some(replay.into())));
    }

    pub fn delete_replay(&mut self, index: usize) {
        let name = self.kept.remove(index).name;
        self.unstored.push(Change::Kept(name, None));
    }

    /// Returns whether it made the top ten.
    pub fn enter_high_score(&mut self, category: &str, entry: Entry) -> bool {
        let dropped = self.high_scores.insert(category, entry.clone());
        let is_in = dropped.is_none_or(|dropped| dropped.seed != entry.seed);
        if is_in {
            self.unstored
                .push(Change::Entry(category.to_owned(), entry));
        }
        is_in
    }

    pub fn clear_scores(&mut self, today: Date) {
        self.bests.clear();
        self.high_scores = HighScores::under(self.high_scores.censor().clone());
        self.unstored.push(Change::ClearScores(today));
    }

    /// If it was the best, the next in its table is now.
    pub fn remove_score(&mut self, category: &str, seed: u64, today: Date) {
        self.high_scores.remove(category, seed);
        let best = self.take_best_from_table(category);
        self.unstored.push(Change::RemoveScore(Removal {
            category: category.to_owned(),
            seed,
            best,
            today,
        }));
    }

    /// A score that is hidden is not the best either.
    pub fn conform_to(&mut self, censor: &Censor) {
        let was_hidden = self.high_scores.hidden().to_vec();
        if self.high_scores.censor() != censor {
            self.high_scores.set_censor(censor.clone());
            self.unstored.push(Change::Censor(censor.clone()));
        }
        for (category, _) in [&was_hidden, self.high_scores.hidden()].concat() {
            self.take_best_from_table(&category);
        }
    }

    fn take_best_from_table(&mut self, category: &str) -> Option<GameResult> {
        let best = (self.high_scores.table(category).first()).map(|entry| entry.result);
        self.bests.remove(category);
        self.bests
            .extend(best.map(|best| (category.to_owned(), best)));
        best
    }

    /// Fills a slot, or empties it.
    pub fn save(&mut self, slot: String, game: Option<&Playthrough>) {
        let before = match game {
            Some(game) => self.saves.insert(slot.clone(), game.clone().into()),
            None => self.saves.remove(&slot),
        };
        if before.is_some() || game.is_some() {
            self.unstored
                .push(Change::Save(slot, game.cloned().map(Box::new)));
        }
    }

    pub fn set(&mut self, setting: Setting, value: Value) {
        setting.set(&mut self.settings, value.clone());
        self.unstored.push(Change::Setting(setting, value));
    }

    pub fn note_played(&mut self, setup: &Setup) {
        let played = LastPlayed::of(setup);
        if played != self.last_played {
            self.last_played = played.clone();
            self.unstored.push(Change::LastPlayed(played));
        }
    }

    pub fn store_ledger(&mut self) {
        self.unstored.push(Change::Ledger(self.ledger.clone()));
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.unstored)
    }
}
