//! `assault`: one or two ships fly through five stages of formations, each with a boss at its end.
//! It shares the cartridge's actions and some of its art, and has a rule book of its own.

mod bot;
mod music;
mod presentation;
mod rules;
mod sounds;
mod view;

pub use rules::{Assault, PLAYERS};

use crate::engine::Rng;
use crate::games::{ForTwo, OwnRules, Strength};
use bot::Pilot;

pub const OWN_RULES: OwnRules = OwnRules {
    layout: view::LAYOUT,
    stageable: &["lives", "wave", "power"],
    lacks: &[],
    bot: || Box::new(Pilot::new(Strength::STRONGEST, Rng::new(0))),
};

pub const TWO_SHIPS: ForTwo = ForTwo {
    headcount: Some(&PLAYERS),
    layout: view::LAYOUT,
    legends: view::LEGENDS,
    legends_are_in_the_way: false,
    stageable: &["p2.lives", "p2.power"],
    bot: |strength, rng| Box::new(Pilot::new(strength, rng)),
    demo_strength: Strength::EXPERT,
    bot_options: &[],
    guest: None,
};
