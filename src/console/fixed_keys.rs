//! The keys of players who have none of their own: the default ones and a cabinet's for what the
//! policy allows, and none for the rest.

use super::controls::{Bindings, Command, Control, Panels};
use super::policy::{Policy, Right};
use crate::engine::{Key, Seat};
use crate::games::{Catalog, KeySet};

/// A cabinet's first two buttons and its start button do what a gamepad's do. The other four are
/// Space, Shift, Z and X, which the games use anyway.
const STAND_INS: [(Key, Key); 3] = [
    (Key::PadA, Key::ControlLeft),
    (Key::PadB, Key::AltLeft),
    (Key::PadStart, Key::Digit1),
];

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
    let panels = policy.panels;
    let (buttons, usual): (Vec<_>, Vec<_>) = usual_keys(control).partition(|key| key.is_on_a_pad());
    // A key that is no switch, such as Enter, keeps its meaning unless a panel sends it.
    let is_spare = |key| Seat::ALL.iter().all(|&seat| !panels.has(seat, key));
    let own = |&key: &Key| (panels.in_place_of(key, Seat::First)).or(is_spare(key).then_some(key));
    let first = Vec::from_iter(usual.iter().filter_map(own));
    let start_2 = panels.start(Seat::Second);
    let mut second = match control {
        Control::Command(Command::Join) if policy.is_a_cabinet => {
            vec![start_2, panels.button(Seat::Second, 1)]
        }
        Control::Command(Command::Join) => vec![start_2],
        _ => twins_on_the_second_panel(&usual, panels),
    };
    second.retain(|&key| !policy.reserves(key));
    match (control, control.key_set()) {
        (Control::Command(Command::Join), _) => second,
        (Control::Action(..), KeySet::LeftHalf) => first,
        (Control::Action(..), KeySet::Second) => [second, buttons].concat(),
        (Control::Action(..), KeySet::Usual) => [first, buttons].concat(),
        // Either half of a cabinet works the menus.
        (Control::Command(_), _) if policy.is_a_cabinet => [first, second, buttons].concat(),
        // On a keyboard W, A, S and D do.
        (Control::Command(_), _) => {
            let is_the_seconds = |&key: &Key| panels.has(Seat::Second, key);
            let letters = Vec::from_iter(usual.into_iter().filter(is_the_seconds));
            second.retain(|&key| key == start_2);
            [first, letters, second, buttons].concat()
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

fn twins_on_the_second_panel(keys: &[Key], panels: Panels) -> Vec<Key> {
    let switches = Panels::MAME.0[Seat::First].into_iter();
    (switches.filter(|key| keys.contains(key)))
        .filter_map(|key| panels.in_place_of(key, Seat::Second))
        .collect()
}
