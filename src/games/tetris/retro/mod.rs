//! The mode `retro`: the console rules of 1989, on a television of the time.
//!
//! It shares the board and the pieces' shapes with the other modes, and has its own rule book,
//! picture, sound and bot.

mod bot;
mod presentation;
mod rules;
mod sounds;
mod tune;
mod view;

pub use rules::{Retro, START_LEVEL};

use super::{CHARGE, FORFEIT, HARD_DROP, HOLD, ROTATE_180};
use crate::games::OwnRules;

pub const OWN_RULES: OwnRules = OwnRules {
    layout: view::LAYOUT,
    stageable: &["board", "piece", "queue", "lines"],
    lacks: &[HARD_DROP, ROTATE_180, HOLD, CHARGE, FORFEIT],
    bot: || Box::new(bot::Tapper::default()),
};
