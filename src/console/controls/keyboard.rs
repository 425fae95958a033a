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
    /// Whether the keys are a cabinet's buttons, and go by those names.
    pub is_a_cabinet: bool,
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
        let keys = self.keys(control);
        let is_a_cabinet = self.is_a_cabinet && !self.is_on_a_pad;
        let buttons = Key::CABINET
            .into_iter()
            .filter(move |(key, _)| is_a_cabinet && keys.contains(key));
        let others = keys
            .iter()
            .filter(move |key| !is_a_cabinet && key.is_on_a_pad() == self.is_on_a_pad);
        (buttons.map(|(_, name)| Label::Button(name))).chain(others.map(|&key| self.label(key)))
    }

    pub fn commands(&self, key: Key) -> Commands {
        let is_bound = |&command: &Command| self.keys(command).contains(&key);
        Command::each().filter(is_bound).collect()
    }

    pub fn action(&self, cartridge: &'static Cartridge, key: Key) -> Option<Action> {
        let mut actions = cartridge.each_action().map(|(action, _)| action);
        actions.find(|&action| self.keys(Control::Action(cartridge, action)).contains(&key))
    }

    pub fn holds(&self, key: Key) -> bool {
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
        if key.prints_a_character() && !key.is_a_digit() && Face::Small.can_draw(character) {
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
        match self.learned.get(&key) {
            Some(&character) => Label::Learned(character),
            None if key.is_on_a_pad() => Label::Button(key.label()),
            None => Label::Key(key.label()),
        }
    }
}

/// What to print on a key's cap.
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Key(&'static str),
    Learned(char),
    /// On a gamepad or a cabinet.
    Button(&'static str),
}

impl Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(name) | Self::Button(name) => f.write_str(name),
            Self::Learned(character) => character.fmt(f),
        }
    }
}
