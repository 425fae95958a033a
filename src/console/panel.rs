//! The keys of players who have none of their own: the default ones and a cabinet's for what the
//! policy allows, and none for the rest.

use super::controls::{Bindings, Command, Control};
use super::policy::{Policy, Right};
use crate::engine::Key;
use crate::games::{Catalog, KeySet};

/// A cabinet's first two buttons and its start button do what a gamepad's do. The other four are
/// Space, Shift, Z and X, which the games use anyway.
const STAND_INS: [(Key, Key); 3] = [
    (Key::PadA, Key::ControlLeft),
    (Key::PadB, Key::AltLeft),
    (Key::PadStart, Key::Digit1),
];
const START_2: Key = Key::Digit2;
const SECOND_BUTTON_1: Key = Key::KeyA;

pub fn bindings(policy: &Policy, catalog: Catalog) -> Bindings {
    let actions = catalog.games().flat_map(|game| Control::of(Some(game)));
    let mut bindings = Bindings::default();
    for control in Command::each().map(Control::from).chain(actions) {
        let mut keys = Vec::new();
        if policy.allows(Right::to(control)) {
            keys = keys_of(control, policy);
        }
        bindings.bind(control, keys);
    }
    bindings
}

fn keys_of(control: Control, policy: &Policy) -> Vec<Key> {
    let (buttons, usual): (Vec<_>, Vec<_>) = usual_keys(control).partition(|key| key.is_on_a_pad());
    let first = Vec::from_iter(
        usual
            .iter()
            .copied()
            .filter(|key| !key.is_on_the_second_panel()),
    );
    let mut second = match control {
        Control::Command(Command::Join) if policy.is_a_cabinet => vec![START_2, SECOND_BUTTON_1],
        Control::Command(Command::Join) => vec![START_2],
        _ => twins_on_the_second_panel(&usual),
    };
    second.retain(|&key| !policy.reserves(key));
    match control.key_set() {
        _ if control == Command::Join.into() => second,
        KeySet::LeftHalf => first,
        KeySet::Second => [second, buttons].concat(),
        // Either half of a cabinet works the menus, and a game for one.
        KeySet::Usual if policy.is_a_cabinet => [first, second, buttons].concat(),
        // On a keyboard W, A, S and D keep their meaning.
        KeySet::Usual => {
            second.retain(|&key| key == START_2);
            [usual, second, buttons].concat()
        }
    }
}

/// Those of a lone player, and their stand-ins.
fn usual_keys(control: Control) -> impl Iterator<Item = Key> {
    let keys = match control {
        Control::Action(game, _, action) => game.action(action).default_keys(KeySet::Usual),
        Control::Command(command) => command.default_keys(),
    };
    let stand_ins = STAND_INS
        .into_iter()
        .filter(|(button, _)| keys.contains(button));
    keys.iter().copied().chain(stand_ins.map(|(_, key)| key))
}

fn twins_on_the_second_panel(keys: &[Key]) -> Vec<Key> {
    let pairs = Key::CABINET.into_iter().zip(Key::SECOND_PANEL);
    pairs
        .filter_map(|((key, _), (twin, _))| keys.contains(&key).then_some(twin))
        .collect()
}
