//! What a visitor can reach. Everything is forbidden unless it is listed here.

use crate::console::controls::{Bindings, Command, Control};
use crate::console::{Change, Request};
use crate::engine::Key;
use crate::games::Touch;

const ALLOWED: [Command; 7] = [
    Command::Left,
    Command::Right,
    Command::Up,
    Command::Down,
    Command::Confirm,
    Command::Back,
    Command::Pause,
];

/// A cabinet's first two buttons and its start button do what a gamepad's do. The other four are
/// Space, Shift, Z and X, which the games use anyway.
const STAND_INS: [(Key, Key); 3] = [
    (Key::PadA, Key::ControlLeft),
    (Key::PadB, Key::AltLeft),
    (Key::PadStart, Key::Digit1),
];

pub(super) fn allows(control: Control) -> bool {
    match control {
        Control::Command(command) => ALLOWED.contains(&command),
        Control::Action(cartridge, action) => cartridge.action(action).touch != Touch::Aid,
    }
}

/// A second line of defence: whatever a screen might ask for, the host hears only these.
pub fn passes(request: &Request) -> bool {
    use Change::{Bests, ClearScores, Entry, Ledger};
    matches!(
        request,
        Request::Store(Bests(_) | Entry(..) | Ledger(_) | ClearScores)
    )
}

/// The default keys and a cabinet's for what is allowed, and none for the rest.
pub fn bindings() -> Bindings {
    let actions = Control::owners()
        .flatten()
        .flat_map(|game| Control::of(Some(game)));
    let mut bindings = Bindings::default();
    for control in Command::each().map(Control::from).chain(actions) {
        let usual = if allows(control) {
            control.default_keys()
        } else {
            &[]
        };
        let stand_ins = STAND_INS
            .iter()
            .filter(|(button, _)| usual.contains(button));
        let keys = usual.iter().copied().chain(stand_ins.map(|&(_, key)| key));
        bindings.bind(control, keys.collect());
    }
    bindings
}
