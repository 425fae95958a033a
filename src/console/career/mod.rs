//! What a player has done over all their games: totals, recent results and daily streaks.
//!
//! Medals and streaks follow from the bests. The rest is stored by adding what is new
//! to what the file holds, so two running copies lose nothing of each other's.

mod streaks;

pub use streaks::{Streak, Streaks};

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// For each category.
pub const RESULTS_KEPT: usize = 20;
/// The largest number that TOML is sure to hold.
const LARGEST: u64 = i64::MAX as u64;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Career {
    /// By slot, so that all of a game's daily challenges are one.
    pub played: BTreeMap<String, Totals>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Totals {
    pub games: u64,
    pub ticks: u64,
    /// The results of ranked games, the oldest first. A match that the computer won is 0.
    pub recent: Vec<u64>,
    /// By the name that the game gives its tally, such as `merges`.
    pub tallies: BTreeMap<String, u64>,
}

impl Career {
    pub fn add(&mut self, more: &Self) {
        for (slot, totals) in &more.played {
            self.played.entry(slot.clone()).or_default().add(totals);
        }
    }

    /// Of the slots that `counts` accepts.
    pub fn sum(&self, counts: impl Fn(&str) -> bool) -> Totals {
        let mut sum = Totals::default();
        for (_, totals) in self.played.iter().filter(|(slot, _)| counts(slot)) {
            sum.add(totals);
        }
        sum
    }
}

impl Totals {
    pub fn add(&mut self, more: &Self) {
        let add = |total: &mut u64, more: u64| *total = total.saturating_add(more).min(LARGEST);
        add(&mut self.games, more.games);
        add(&mut self.ticks, more.ticks);
        for (name, &count) in &more.tallies {
            add(self.tallies.entry(name.clone()).or_default(), count);
        }
        (self.recent).extend(more.recent.iter().map(|&result| result.min(LARGEST)));
        (self.recent).drain(..self.recent.len().saturating_sub(RESULTS_KEPT));
    }
}
