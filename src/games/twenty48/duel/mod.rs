//! The mode `duel`: its picture, and the computer that plays it.
//!
//! Each board is an ordinary game. Who wins is part of the rule book, in `rules/duel.rs`.

mod bot;
mod presentation;
mod view;

use crate::games::{ForTwo, Strength};
use bot::Duellist;

pub const TWO_BOARDS: ForTwo = ForTwo {
    layout: view::LAYOUT,
    legends: view::LEGENDS,
    headcount: None,
    legends_are_in_the_way: false,
    stageable: &["p2.board"],
    bot: |strength, rng| Box::new(Duellist::new(strength, rng)),
    demo_strength: Strength::REGULAR,
    bot_options: &[],
    guest: None,
};
