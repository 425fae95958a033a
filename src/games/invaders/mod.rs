//! A rack of aliens marches down on a cannon behind four shields. The figures follow the 1978
//! machine; `classic` gives the player a quicker cannon than it did.

mod assault;
mod border;
mod bot;
mod boxes;
mod medals;
mod modes;
mod music;
mod presentation;
mod rules;
mod sounds;
mod touch;
mod view;

use super::ActionKind::{Commit, Hold};
use super::{Action, Cartridge, Revision, Strength};
use crate::engine::Key::*;
use crate::engine::{ActionId, Wiring};

const LEFT: ActionId = ActionId(0);
const RIGHT: ActionId = ActionId(1);
const FIRE: ActionId = ActionId(2);
const CONTINUE: ActionId = ActionId(3);

/// The game `invaders`.
pub static CARTRIDGE: Cartridge = Cartridge {
    id: "invaders",
    title: "INVADERS",
    accent: view::ACCENT,
    how_to_play: "Shoot every alien before they land. Dodge their bombs, or hide under the \
                  shields. The saucer pays extra.",
    newest_rules: Revision::last_of(&rules::REVISIONS),
    actions: &[
        Action::new("left", "MOVE", Hold, &[ArrowLeft, KeyA, PadLeft])
            .or_shared(&[KeyA], &[ArrowLeft, PadLeft])
            .at_step(0),
        Action::new("right", "MOVE", Hold, &[ArrowRight, KeyD, PadRight])
            .or_shared(&[KeyD], &[ArrowRight, PadRight])
            .at_step(0),
        Action::new("fire", "FIRE", Hold, &[Space, PadA, PadB])
            .or_shared(&[Space, KeyW], &[Slash, ArrowUp, ControlRight, PadA, PadB]),
        Action::new("continue", "KEEP GOING", Commit, &[]),
    ],
    options: &[&assault::PLAYERS],
    stageable: &["lives", "wave", "aliens", "shields"],
    modes: modes::MODES,
    medals: medals::STANDARDS,
    daily_mode: "arcade",
    layout: view::LAYOUT,
    touch: touch::BUTTONS,
    border: &border::BORDER,
    is_translated: true,
    wiring: Wiring::NONE,
    bot: Some(|| Box::new(bot::Gunner::new(Strength::STRONGEST))),
};
