//! The kiosk's accounts: the coins that visitors have left to spend, and each day's takings.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// Older days are dropped, so that the file stops growing.
const DAYS_KEPT: usize = 400;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Ledger {
    /// Inserted and not spent.
    pub coins: u32,
    /// What the game in play cost, which goes back if the power fails.
    pub at_stake: u32,
    /// The operator's choice, over the file's.
    pub volume: Option<u8>,
    /// The coins that were inserted since the last collection. Without it, those of all days.
    cash_box: Option<u64>,
    pub last_collection: Option<String>,
    /// By business day.
    pub days: BTreeMap<String, Day>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Day {
    pub inserted: u32,
    pub refunded: u32,
    /// Credit that the operator gave, in coins.
    #[serde(skip_serializing_if = "is_default")]
    pub service: u32,
    /// Taken out of the cash box.
    #[serde(skip_serializing_if = "is_default")]
    pub collected: u64,
    pub games: BTreeMap<String, Takings>,
}

impl Day {
    /// Credit that no coin paid for.
    pub fn given(&self) -> u32 {
        self.refunded.saturating_add(self.service)
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Takings {
    pub plays: u32,
    pub coins: u32,
}

impl Ledger {
    /// A coin is kept for later even in free play, since it is somebody's money.
    pub fn insert_coin(&mut self, today: Date) {
        self.coins = self.coins.saturating_add(1);
        self.cash_box = Some(self.cash_box().saturating_add(1));
        let day = self.day(today);
        day.inserted = day.inserted.saturating_add(1);
    }

    pub fn give_service_credit(&mut self, coins: u32, today: Date) {
        self.coins = self.coins.saturating_add(coins);
        let day = self.day(today);
        day.service = day.service.saturating_add(coins);
    }

    pub fn cash_box(&self) -> u64 {
        let inserted = self.days.values().map(|day| u64::from(day.inserted));
        self.cash_box.unwrap_or_else(|| inserted.sum())
    }

    pub fn collect(&mut self, today: Date) {
        let coins = self.cash_box();
        (self.cash_box, self.last_collection) = (Some(0), Some(today.to_string()));
        let day = self.day(today);
        day.collected = day.collected.saturating_add(coins);
    }

    /// Each player of a game is a play. There must be enough coins.
    pub fn charge(&mut self, game: &str, plays: u32, price: u32, today: Date) {
        self.at_stake = plays * price;
        self.coins -= self.at_stake;
        let takings = self.day(today).games.entry(game.to_owned()).or_default();
        takings.plays = takings.plays.saturating_add(plays);
        takings.coins = takings.coins.saturating_add(plays * price);
    }

    /// Gives back the price of a game that never ended. Returns whether there was one.
    pub fn refund(&mut self, today: Date) -> bool {
        let owed = std::mem::take(&mut self.at_stake);
        if owed > 0 {
            self.coins = self.coins.saturating_add(owed);
            let day = self.day(today);
            day.refunded = day.refunded.saturating_add(owed);
        }
        owed > 0
    }

    fn day(&mut self, date: Date) -> &mut Day {
        let name = date.to_string();
        while self.days.len() >= DAYS_KEPT && !self.days.contains_key(&name) {
            self.cash_box = Some(self.cash_box());
            self.days.pop_first();
        }
        self.days.entry(name).or_default()
    }
}

/// What a visitor's coins come to.
#[derive(Clone, Copy)]
pub struct Credit {
    pub coins: u32,
    pub price: u32,
}

impl Credit {
    pub fn buys_a_play(self) -> bool {
        self.coins >= self.price
    }
}

impl Display for Credit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.coins, self.price) {
            (_, 0) => f.write_str("FREE PLAY"),
            (coins, price) if coins % price == 0 => write!(f, "CREDITS {}", coins / price),
            (coins, price) => write!(f, "CREDITS {} {}/{price}", coins / price, coins % price),
        }
    }
}
