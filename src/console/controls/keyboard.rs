//! The keys: what each is bound to, what is printed on it, and which are down.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

use super::command::{Command, Commands};
use crate::engine::{Action, Face, Key};
use crate::games::Cartridge;

/// Anything that a key can be bound to.
#[derive(Clone, Copy)]
pub enum Control {
    Command(Command),
    Action(&'static Cartridge, Action),
}

impl From<Command> for Control {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

#[derive(Clone, Default)]
pub struct Keyboard {
    held: BTreeSet<Key>,
    /// A layout tells what is on a key only when that key is pressed.
    learned: BTreeMap<Key, char>,
}

impl Keyboard {
    pub fn keys(&self, control: impl Into<Control>) -> &[Key] {
        match control.into() {
            Control::Command(command) => command.default_keys(),
            Control::Action(cartridge, action) => cartridge.action(action).keys,
        }
    }

    /// The labels of the keys that a control is bound to.
    pub fn labels(&self, control: impl Into<Control>) -> impl Iterator<Item = Label> {
        self.keys(control).iter().map(|&key| self.label(key))
    }

    pub fn commands(&self, key: Key) -> Commands {
        let is_bound = |&command: &Command| self.keys(command).contains(&key);
        Command::ALL.into_iter().filter(is_bound).collect()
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

    /// Returns whether that is news.
    pub fn set_held(&mut self, key: Key, is_held: bool) -> bool {
        match is_held {
            true => self.held.insert(key),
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

    fn label(&self, key: Key) -> Label {
        Label(key, self.learned.get(&key).copied())
    }
}

/// What to print on a key's cap.
#[derive(Clone, Copy)]
pub struct Label(Key, Option<char>);

impl Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.1 {
            Some(learned) => learned.fmt(f),
            None => f.write_str(self.0.label()),
        }
    }
}
