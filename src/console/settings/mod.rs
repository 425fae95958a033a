//! What a player can choose, in one table that the settings screen, the settings file and
//! scripts all go by.

mod setting;

pub use setting::{Kind, Setting, Value};

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::controls::Bindings;
use crate::engine::{Filter, Look, Scaling, Seat, Seats};
use crate::games::{Cartridge, Mode, OptionSpec, Player, Setup, Unranked};
use crate::sound::Volumes;

#[derive(Clone, Default)]
pub struct Settings {
    pub volumes: Volumes,
    pub fullscreen: bool,
    pub scaling: Scaling,
    pub hides_border: bool,
    pub filter: Filter,
    pub look: Look,
    pub(super) bindings: Bindings,
    /// By game, seat and option name.
    options: BTreeMap<(&'static str, Seat, &'static str), u32>,
}

impl Settings {
    pub fn option(&self, cartridge: &Cartridge, seat: Seat, spec: &OptionSpec) -> u32 {
        let chosen = self.options.get(&(cartridge.id, seat, spec.name));
        chosen.copied().unwrap_or(spec.default)
    }

    /// A game with the player's handling, and their choice for this mode if it has one.
    pub fn setup(&self, cartridge: &'static Cartridge, mode: &'static Mode, seed: u64) -> Setup {
        let mut setup = Setup::new(cartridge, mode, seed);
        if let Some(choice) = mode.choice {
            setup.set(choice, self.option(cartridge, Seat::First, choice));
        }
        self.seat(Seats::default(), &mut setup);
        setup
    }

    /// Gives each seat its player, and that player's handling. Somebody alone has the first's.
    pub fn seat(&self, players: Seats<Player>, setup: &mut Setup) {
        let cartridge = setup.cartridge;
        setup.players = players;
        for &seat in setup.seats() {
            if players[seat] != Player::Person {
                setup.seat_bot(seat, players[seat]);
                continue;
            }
            let whose = if setup.has_two_people() {
                seat
            } else {
                Seat::First
            };
            for spec in cartridge.personal_options(seat) {
                setup.set_for(seat, spec, self.option(cartridge, whose, spec));
            }
        }
    }

    /// The game that everyone gets on this day.
    pub fn daily_setup(&self, cartridge: &'static Cartridge, day: Date) -> Setup {
        let mode = (cartridge.mode_named(cartridge.daily_mode)).expect("a test sees to it");
        let mut setup = self.setup(cartridge, mode, daily_seed(day));
        if let Some(choice) = mode.choice {
            setup.set(choice, choice.default);
        }
        setup.mark_unranked(Unranked::Daily);
        setup
    }
}

/// The date, as in 20261225.
pub fn daily_seed(day: Date) -> u64 {
    u64::from(day.year().unsigned_abs()) * 10_000 + day.month() as u64 * 100 + day.day() as u64
}
