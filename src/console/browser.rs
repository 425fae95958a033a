//! What is different for a player in a browser.

use super::policy::{Policy, Right, TouchUse};
use crate::engine::Key;
use crate::games::Catalog;

/// These function keys are the browser's, though its F11 does what ours would. With Ctrl down for
/// the second player, the first player's W would close the tab.
const STAND_INS: &[(Key, Option<Key>)] = &[
    (Key::F3, Some(Key::Backquote)),
    (Key::F5, Some(Key::F2)),
    (Key::F6, None),
    (Key::F7, Some(Key::F4)),
    (Key::F10, None),
    (Key::F11, Some(Key::F11)),
    (Key::F12, Some(Key::KeyI)),
    (Key::ControlRight, None),
];

impl Policy {
    /// As on a desktop, but with links and the touchpad, and with nothing to quit.
    pub fn browser(catalog: Catalog) -> Self {
        let desktop = Self::desktop(catalog);
        Self {
            rights: desktop.rights & !Right::Quit | Right::Share,
            stand_ins: STAND_INS,
            touch: TouchUse::Touchpad,
            ..desktop
        }
    }
}
