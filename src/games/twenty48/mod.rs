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
use super::{ActionSpec, Cartridge, Revision};
use crate::engine::Key::*;
use crate::engine::{Action, Direction, Wiring};
use rules::SIZE;

const UP: Action = Action(0);
const LEFT: Action = Action(1);
const DOWN: Action = Action(2);
const RIGHT: Action = Action(3);
const UNDO: Action = Action(4);
const HINT: Action = Action(5);
const CONTINUE: Action = Action(6);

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
        ActionSpec::new("up", "SLIDE", Commit, &[ArrowUp, KeyW, PadUp])
            .or_shared(&[KeyW], &[ArrowUp, PadUp])
            .or_swipe(Direction::Up),
        ActionSpec::new("left", "SLIDE", Commit, &[ArrowLeft, KeyA, PadLeft])
            .or_shared(&[KeyA], &[ArrowLeft, PadLeft])
            .or_swipe(Direction::Left),
        ActionSpec::new("down", "SLIDE", Commit, &[ArrowDown, KeyS, PadDown])
            .or_shared(&[KeyS], &[ArrowDown, PadDown])
            .or_swipe(Direction::Down),
        ActionSpec::new("right", "SLIDE", Commit, &[ArrowRight, KeyD, PadRight])
            .or_shared(&[KeyD], &[ArrowRight, PadRight])
            .or_swipe(Direction::Right),
        ActionSpec::new("undo", "UNDO", Aid, &[KeyU, PadB]),
        ActionSpec::new("hint", "HINT", Aid, &[KeyH, PadY]),
        ActionSpec::new("continue", "KEEP GOING", Commit, &[]),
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
