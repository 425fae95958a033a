//! The mode `versus`: its picture, its sounds, and the programs that play it.
//!
//! Each well is an ordinary game, and is drawn and heard as one. What passes between the two is
//! part of the rule book, in `rules/versus.rs`.

mod bot;
mod presentation;
mod sounds;
mod view;

use super::rules::options::{DROP_GUARD, INSTANT_DROP};
use crate::games::{ForTwo, Strength};

pub const TWO_WELLS: ForTwo = ForTwo {
    layout: view::LAYOUT,
    legends: view::LEGENDS,
    headcount: None,
    legends_are_in_the_way: true,
    stageable: &[
        "combo",
        "back-to-back",
        "pending",
        "p2.board",
        "p2.piece",
        "p2.queue",
        "p2.lines",
        "p2.combo",
        "p2.back-to-back",
        "p2.pending",
    ],
    bot: |strength, rng| Box::new(bot::Rival::new(strength, rng)),
    demo_strength: Strength::EXPERT,
    bot_options: &[(&INSTANT_DROP, 1), (&DROP_GUARD, 0)],
    guest: Some(|link| Box::new(bot::Guest::new(link))),
};
