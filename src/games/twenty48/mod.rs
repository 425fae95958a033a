//! Slide numbered tiles together until one of them says 2048.

mod border;
mod bot;
mod duel;
mod medals;
mod modes;
mod music;
mod presentation;
mod rules;
mod sounds;
mod touch;
mod view;

use super::ActionKind::{Aid, Commit};
use super::{Action, Cartridge, Revision};
use crate::engine::Key::*;
use crate::engine::{ActionId, Direction, Wiring};
use rules::SIZE;

const UP: ActionId = ActionId(0);
const LEFT: ActionId = ActionId(1);
const DOWN: ActionId = ActionId(2);
const RIGHT: ActionId = ActionId(3);
const UNDO: ActionId = ActionId(4);
const HINT: ActionId = ActionId(5);
const CONTINUE: ActionId = ActionId(6);

/// The game `2048`.
pub static CARTRIDGE: Cartridge = Cartridge {
    id: "2048",
    title: "2048",
    accent: view::ACCENT,
    how_to_play: "Slide all the tiles one way. Two equal tiles that meet become one of twice the \
                  number. Keep room to move.",
    // It differs from the first only by having the duel.
    newest_rules: Revision(2),
    actions: &[
        Action::new("up", "SLIDE", Commit, &[ArrowUp, KeyW, PadUp])
            .or_shared(&[KeyW], &[ArrowUp, PadUp])
            .or_swipe(Direction::Up),
        Action::new("left", "SLIDE", Commit, &[ArrowLeft, KeyA, PadLeft])
            .or_shared(&[KeyA], &[ArrowLeft, PadLeft])
            .or_swipe(Direction::Left),
        Action::new("down", "SLIDE", Commit, &[ArrowDown, KeyS, PadDown])
            .or_shared(&[KeyS], &[ArrowDown, PadDown])
            .or_swipe(Direction::Down),
        Action::new("right", "SLIDE", Commit, &[ArrowRight, KeyD, PadRight])
            .or_shared(&[KeyD], &[ArrowRight, PadRight])
            .or_swipe(Direction::Right),
        Action::new("undo", "UNDO", Aid, &[KeyU, PadB]),
        Action::new("hint", "HINT", Aid, &[KeyH, PadY]),
        Action::new("continue", "KEEP GOING", Commit, &[]),
    ],
    options: &[&SIZE],
    stageable: &["board"],
    modes: modes::MODES,
    medals: medals::STANDARDS,
    daily_mode: "classic",
    layout: view::LAYOUT,
    touch: touch::BUTTONS,
    border: &border::BORDER,
    is_translated: true,
    wiring: Wiring::NONE,
    bot: Some(|| Box::new(bot::Slider::default())),
};
