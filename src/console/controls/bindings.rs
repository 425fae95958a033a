//! Which keys and gamepad buttons do what.

use std::fmt::{self, Display};

use super::command::{Command, Scope};
use crate::engine::{ActionId, Key, Words, words};
use crate::games::{Cartridge, Catalog, KeySet};

/// Anything that a key can be bound to.
#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    Command(Command),
    Action(&'static Cartridge, KeySet, ActionId),
}

impl From<Command> for Control {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Control {
    /// What a player may bind: a game's actions, or without a game the console's hotkeys.
    pub fn of(game: Option<&'static Cartridge>) -> impl Iterator<Item = Self> {
        let hotkeys = Command::within(Scope::Playing).filter(move |_| game.is_none());
        let actions = game.into_iter().flat_map(|game| {
            let of_set = move |set| {
                (game.each_action()).map(move |(action, _)| Self::Action(game, set, action))
            };
            (KeySet::ALL.into_iter().flat_map(of_set))
                .filter(|control| !control.default_keys().is_empty())
        });
        hotkeys.map(Self::Command).chain(actions)
    }

    /// Each game, and then `None` for the console.
    pub fn owners(catalog: Catalog) -> impl Iterator<Item = Option<&'static Cartridge>> {
        catalog.games().map(Some).chain([None])
    }

    pub fn owner(self) -> Option<&'static Cartridge> {
        match self {
            Self::Command(_) => None,
            Self::Action(cartridge, ..) => Some(cartridge),
        }
    }

    /// The console's commands are among the usual keys.
    pub fn key_set(self) -> KeySet {
        match self {
            Self::Command(_) => KeySet::Usual,
            Self::Action(_, set, _) => set,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Command(command) => command.name(),
            Self::Action(cartridge, _, action) => cartridge.action(action).name,
        }
    }

    /// Actions that share a legend are told apart by their names.
    pub fn label(self) -> Words {
        let (cartridge, spec) = match self {
            Self::Command(command) => return words(command.label()),
            Self::Action(cartridge, _, action) => (cartridge, cartridge.action(action)),
        };
        let twins = (cartridge.actions.iter()).filter(|other| other.legend == spec.legend);
        let mut label = match twins.count() {
            1 => words(spec.legend),
            _ => words(format_args!("{} {}", spec.legend, spec.name)),
        };
        let initial = label.ceil_char_boundary(1);
        label[initial..].make_ascii_lowercase();
        label
    }

    pub fn default_keys(self) -> &'static [Key] {
        match self {
            Self::Command(command) => command.default_keys(),
            Self::Action(cartridge, set, action) => cartridge.action(action).default_keys(set),
        }
    }
}

/// The controls whose keys are not the default ones.
#[derive(Clone, Default)]
pub struct Bindings(Vec<(Control, Vec<Key>)>);

impl Bindings {
    pub fn keys(&self, control: Control) -> &[Key] {
        let changed = self.0.iter().find(|(other, _)| *other == control);
        changed.map_or(control.default_keys(), |(_, keys)| keys)
    }

    pub fn bind(&mut self, control: Control, keys: Vec<Key>) {
        self.0.retain(|(other, _)| *other != control);
        if keys != control.default_keys() {
            self.0.push((control, keys));
        }
    }

    /// With each key that a front end keeps for itself replaced by its stand-in, if it has one.
    pub fn with_stand_ins(mut self, stand_ins: &[(Key, Option<Key>)], catalog: Catalog) -> Self {
        let usable = |&key: &Key| {
            let found = stand_ins.iter().find(|&&(kept, _)| kept == key);
            found.map_or(Some(key), |&(_, stand_in)| stand_in)
        };
        for control in Control::owners(catalog).flat_map(Control::of) {
            self.bind(
                control,
                self.keys(control).iter().filter_map(usable).collect(),
            );
        }
        self
    }

    /// In words, the first of a control's keys that has a rival.
    pub fn conflict(&self, control: Control, catalog: Catalog) -> Option<impl Display + use<>> {
        self.keys(control).iter().find_map(|&key| {
            let [own, rival] = [control, self.rival(control, key, catalog)?].map(|control| {
                let whose = match control.key_set() {
                    KeySet::Usual => "",
                    KeySet::LeftHalf => "1P's ",
                    KeySet::Second => "2P's ",
                };
                words(format_args!("{whose}{}", control.label()))
            });
            let key = key.name();
            Some(fmt::from_fn(move |f| {
                write!(f, "Conflict: {key} is both {own} and {rival}")
            }))
        })
    }

    /// Another control that `key` also means while `control` is in use.
    pub fn rival(&self, control: Control, key: Key, catalog: Catalog) -> Option<Control> {
        let meet = |owner: &Option<_>| owner.zip(control.owner()).is_none_or(|(a, b)| a == b);
        let mut others = Control::owners(catalog).filter(meet).flat_map(Control::of);
        // A hotkey gives way to two people's keys, so it is their rival and they are not its.
        let is_in_the_way = |other: Control| match (control.key_set(), other.key_set()) {
            (own, others) if own == others => true,
            (KeySet::Usual, _) => false,
            (_, KeySet::Usual) => other.owner().is_none(),
            _ => !key.is_on_a_pad(),
        };
        others.find(|&other| {
            other != control && is_in_the_way(other) && self.keys(other).contains(&key)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::Policy;
    use crate::games::BUILT_IN;

    #[test]
    fn no_default_key_has_two_meanings_during_play() {
        for policy in [Policy::desktop(BUILT_IN), Policy::browser(BUILT_IN)] {
            let bindings = Bindings::default().with_stand_ins(policy.stand_ins, BUILT_IN);
            for control in Control::owners(BUILT_IN).flat_map(Control::of) {
                let conflict = bindings.conflict(control, BUILT_IN);
                assert_eq!(conflict.map(|words| words.to_string()), None);
            }
        }
    }

    #[test]
    fn every_action_has_a_key_and_a_gamepad_button() {
        for control in Control::owners(BUILT_IN)
            .flatten()
            .flat_map(|game| Control::of(Some(game)))
            .filter(|control| control.key_set() != KeySet::LeftHalf)
        {
            let buttons = control
                .default_keys()
                .iter()
                .filter(|key| key.is_on_a_pad());
            assert!((1..control.default_keys().len()).contains(&buttons.count()));
        }
    }
}
