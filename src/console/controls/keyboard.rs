//! The keys, and a gamepad's buttons with them: what each is bound to, what is printed on it, and
//! which are down.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

use super::bindings::{Bindings, Control};
use super::command::{Command, Commands};
use crate::engine::{Action, Face, Key};
use crate::games::Cartridge;

#[derive(Clone, Default)]
pub struct Keyboard {
    /// A copy of those in the settings.
    pub bindings: Bindings,
    held: BTreeSet<Key>,
    /// A layout tells what is on a key only when that key is pressed.
    learned: BTreeMap<Key, char>,
    /// Whether the latest press was on a gamepad.
    is_on_a_pad: bool,
}

impl Keyboard {
    pub fn keys(&self, control: impl Into<Control>) -> &[Key] {
        self.bindings.keys(control.into())
    }

    /// The labels of a control's keys, or of its buttons if a gamepad is what the player is using.
    pub fn labels(&self, control: impl Into<Control>) -> impl Iterator<Item = Label> {
        let keys = self.keys(control).iter();
        let in_use = keys.filter(|key| key.is_on_a_pad() == self.is_on_a_pad);
        in_use.map(|&key| self.label(key))
    }

    pub fn commands(&self, key: Key) -> Commands {
        let is_bound = |&command: &Command| self.keys(command).contains(&key);
        Command::each().filter(is_bound).collect()
    }

    pub fn action(&self, cartridge: &'static Cartridge, key: Key) -> Option<Action> {
        let mut actions = cartridge.each_action().map(|(action, _)| action);
        actions.find(|&action| self.keys(Control::Action(cartridge, action)).contains(&key))
    }

    fn holds(&self, key: Key) -> bool {
        self.held.contains(&key)
    }

    pub fn holds_any(&self, control: Control) -> bool {
        self.keys(control).iter().any(|&key| self.holds(key))
    }

    pub fn holds_alt(&self) -> bool {
        self.holds(Key::AltLeft) || self.holds(Key::AltRight)
    }

    /// Returns whether that is news.
    pub fn set_held(&mut self, key: Key, is_held: bool) -> bool {
        match is_held {
            true => {
                self.is_on_a_pad = key.is_on_a_pad();
                self.held.insert(key)
            }
            false => self.held.remove(&key),
        }
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// Digits keep their label, since every layout prints them, though some behind Shift.
    pub fn learn(&mut self, key: Key, character: char) {
        let is_digit = (Key::Digit0..=Key::Digit9).contains(&key);
        if key.prints_a_character() && !is_digit && Face::Small.can_draw(character) {
            self.learned.insert(key, character);
        } else {
            self.learned.remove(&key);
        }
    }

    /// The Latin letter or digit on a key: the layout's own, or else the US one.
    pub fn letter_on(&self, key: Key) -> Option<u8> {
        let learned = self.learned.get(&key).filter(|c| c.is_ascii()).copied();
        let letter = learned.or(key
            .label()
            .parse()
            .ok()
            .filter(|_| key.prints_a_character()))?;
        (letter.is_ascii_alphanumeric()).then_some(letter.to_ascii_uppercase() as u8)
    }

    pub fn label(&self, key: Key) -> Label {
        Label(key, self.learned.get(&key).copied())
    }
}

/// What to print on a key's cap.
#[derive(Clone, Copy)]
pub struct Label(Key, Option<char>);

impl Label {
    pub fn is_on_a_pad(self) -> bool {
        self.0.is_on_a_pad()
    }
}

impl Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.1 {
            Some(learned) => learned.fmt(f),
            None => f.write_str(self.0.label()),
        }
    }
}
