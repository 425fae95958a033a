//! Falling tetrominoes, with the Super Rotation System, bags of seven, hold and lock delay.

mod border;
mod bot;
mod medals;
mod modes;
mod music;
mod place;
mod presentation;
mod retro;
mod rules;
mod sounds;
mod touch;
mod versus;
mod view;

use super::ActionKind::{Commit, Hold, Tap};
use super::{Action, Cartridge, Revision};
use crate::engine::Key::*;
use crate::engine::{ActionId, Wiring};
use rules::options;

const LEFT: ActionId = ActionId(0);
const RIGHT: ActionId = ActionId(1);
const SOFT_DROP: ActionId = ActionId(2);
const HARD_DROP: ActionId = ActionId(3);
const ROTATE_CW: ActionId = ActionId(4);
const ROTATE_CCW: ActionId = ActionId(5);
const ROTATE_180: ActionId = ActionId(6);
const HOLD: ActionId = ActionId(7);
const CHARGE: ActionId = ActionId(8);
const FORFEIT: ActionId = ActionId(9);

/// Falling tetrominoes: the game `tetris`.
pub static CARTRIDGE: Cartridge = Cartridge {
    id: "tetris",
    title: "TETROMINO",
    accent: view::ACCENT,
    how_to_play: "Turn and move the falling pieces to fill whole rows. Full rows vanish and score. \
                  Do not let the stack reach the top.",
    newest_rules: Revision::last_of(&rules::REVISIONS),
    actions: &[
        Action::new("left", "MOVE", Hold, &[ArrowLeft, PadLeft])
            .or_shared(&[KeyA], &[ArrowLeft, PadLeft])
            .at_step(3),
        Action::new("right", "MOVE", Hold, &[ArrowRight, PadRight])
            .or_shared(&[KeyD], &[ArrowRight, PadRight])
            .at_step(3),
        Action::new("soft-drop", "SOFT DROP", Hold, &[ArrowDown, PadDown])
            .or_shared(&[KeyS], &[ArrowDown, PadDown])
            .at_step(4),
        Action::new("hard-drop", "HARD DROP", Commit, &[Space, PadUp])
            .or_shared(&[Space], &[Slash, ControlRight, PadUp])
            .at_step(5)
            .never_early(),
        Action::new("rotate-cw", "TURN", Tap, &[ArrowUp, KeyX, PadA])
            .or_shared(&[KeyW, KeyG], &[ArrowUp, Period, PadA])
            .at_step(1),
        Action::new("rotate-ccw", "TURN BACK", Tap, &[KeyZ, PadB])
            .or_shared(&[KeyF], &[Comma, PadB])
            .at_step(1),
        Action::new("rotate-180", "HALF TURN", Tap, &[KeyA, PadY])
            .or_shared(&[KeyT], &[KeyL, PadY])
            .at_step(1),
        Action::new(
            "hold",
            "HOLD",
            Tap,
            &[KeyC, ShiftLeft, ShiftRight, PadX, PadL, PadR],
        )
        .or_shared(&[ShiftLeft, KeyH], &[ShiftRight, PadX, PadL, PadR])
        .at_step(0),
        Action::new("charge", "CHARGE", Tap, &[]).at_step(2),
        Action::new("forfeit", "GIVE UP", Tap, &[]),
    ],
    options: &[
        &options::LEVEL,
        &options::DAS,
        &options::ARR,
        &options::SOFT_DROP_SPEED,
        &options::INSTANT_DROP,
        &options::DAS_CUT,
        &options::DROP_GUARD,
        &options::FINESSE_HINTS,
        &options::ROUNDS,
        &options::LINES,
        &options::GARBAGE_ROWS,
        &retro::START_LEVEL,
    ],
    stageable: &["board", "piece", "queue", "lines"],
    modes: modes::MODES,
    medals: medals::STANDARDS,
    daily_mode: "ultra",
    layout: view::LAYOUT,
    touch: touch::BUTTONS,
    border: &border::BORDER,
    is_translated: true,
    wiring: Wiring::NONE,
    bot: Some(|| Box::new(bot::Stacker::default())),
};
