//! The kiosk: a policy over the same console, for strangers with nobody watching.

mod config;
mod ledger;
pub mod lock;
mod warden;

pub use config::{Config, DEFAULTS};
pub use ledger::{Day, Ledger};

use std::fmt::{self, Display};

use super::context::Context;
use super::controls::Command;
use super::{Change, sounds};
use crate::games::Setup;
use crate::sound::Volumes;

#[derive(Clone)]
pub struct Kiosk {
    pub config: Config,
    /// Since a visitor last pressed something. A button that stays down is no visitor.
    idle_ticks: u32,
    /// How long an exit chord and an operator's chord have been held.
    exit_ticks: u32,
    operator_ticks: u32,
    uptime_ticks: u64,
    /// Whether the operator has asked to leave the program.
    is_leaving: bool,
}

impl Kiosk {
    /// Until attract mode returns, unless something is pressed.
    pub fn ticks_to_timeout(&self) -> u32 {
        self.config.idle_ticks.saturating_sub(self.idle_ticks)
    }
}

/// How a visitor's credit reads.
#[derive(Clone, Copy)]
pub struct Credit {
    coins: u32,
    price: u32,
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

impl Context {
    pub fn kiosk_config(&self) -> Option<&Config> {
        self.kiosk.as_ref().map(|kiosk| &kiosk.config)
    }

    /// For a way to a command other than its keys, which the lock has unbound already.
    pub fn allows(&self, command: Command) -> bool {
        self.kiosk.is_none() || lock::allows(command.into())
    }

    /// `None` outside a kiosk.
    pub fn credit(&self) -> Option<Credit> {
        let (coins, price) = (self.profile.ledger.coins, self.kiosk_config()?.price);
        Some(Credit { coins, price })
    }

    /// The operator's choice, or else the file's.
    pub fn kiosk_volume(&self) -> u8 {
        let configured = self.kiosk_config().map_or(0, |config| config.volume);
        (self.profile.ledger.volume.unwrap_or(configured)).min(Volumes::LOUDEST)
    }

    /// Takes the price of a new game, or asks for it. Returns whether the game may start.
    pub fn admit(&mut self, setup: &Setup) -> bool {
        let Some(price) = self.kiosk_config().map(|config| config.price) else {
            return true;
        };
        let is_paid = (self.profile.ledger).charge(setup.cartridge.id, price, self.today);
        if is_paid {
            self.store_ledger();
        } else {
            self.cues.push(sounds::BACK.cue());
            self.notify(match (price - self.profile.ledger.coins, price) {
                (1, 1) => "Insert a coin to play".to_owned(),
                (1, _) => "Insert one more coin to play".to_owned(),
                (missing, _) => format!("Insert {missing} coins to play"),
            });
        }
        is_paid
    }

    /// The game that was paid for has been had, so a power cut refunds nothing now.
    pub fn close_play(&mut self) {
        if self.kiosk.is_some() && std::mem::take(&mut self.profile.ledger.at_stake) > 0 {
            self.store_ledger();
        }
    }

    pub fn store_ledger(&mut self) {
        self.store(Change::Ledger(self.profile.ledger.clone()));
    }
}
