//! The keys, and a gamepad's buttons with them: what each is bound to, what is printed on it, and
//! which are down.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};
use std::sync::Arc;

use arrayvec::ArrayString;

use super::bindings::{Bindings, Control};
use super::command::{Command, Commands};
use super::fingers::{Fingers, Role};
use super::gesture::Gesture;
use super::panels::Panels;
use super::seating::Seating;
use crate::engine::{ActionId, Device, Face, Key, Language, Pads, Seat};
use crate::games::{ActionKind, Cartridge, KeySet, Setup};

/// The keys in use whose names are words, and so are translated.
const LOCAL_KEYS: [Key; 4] = [Key::Space, Key::Enter, Key::Escape, Key::ShiftLeft];

#[derive(Clone, Default)]
pub struct Controls {
    /// Those in force: the player's, or the policy's.
    pub bindings: Bindings,
    /// Whether the keys are a cabinet's buttons, and go by those names.
    pub is_a_cabinet: bool,
    /// What keys and hints are named in.
    pub language: Arc<Language>,
    pub panels: Panels,
    pub seating: Seating,
    /// What a game script holds.
    pub scripted: Pads,
    pub fingers: Fingers,
    /// Whether the touchpad is in use, so that the screen names no key.
    pub is_by_touch: bool,
    /// Whether anybody plays the latest game from the second panel.
    pub has_a_second_player: bool,
    held: BTreeSet<(Device, Key)>,
    /// A layout tells what is on a key only when that key is pressed.
    learned: BTreeMap<Key, char>,
    /// Whether the latest press was on a gamepad.
    is_on_a_pad: bool,
}

impl Controls {
    pub fn keys(&self, control: impl Into<Control>) -> &[Key] {
        self.bindings.keys(control.into())
    }

    /// The labels of a control's keys, or of its buttons if a gamepad is what the player is using.
    /// The touchpad's buttons bear their own words, so only its cross needs explaining.
    pub fn labels(&self, control: impl Into<Control>) -> impl Iterator<Item = Label> {
        let control = control.into();
        let is_an_arrow = matches!(control, Control::Command(way) if way.direction().is_some());
        (self.labels_on(self.is_on_a_pad || self.is_by_touch, control))
            .filter(move |_| is_an_arrow || !self.is_by_touch)
    }

    /// A cabinet's two halves have the same names, so the first that has any stands for both.
    pub fn labels_on(&self, is_on_a_pad: bool, control: Control) -> impl Iterator<Item = Label> {
        let keys = self.keys(control);
        let is_a_cabinet = self.is_a_cabinet && !is_on_a_pad;
        let is_bound = move |(key, _): &(Key, _)| is_a_cabinet && keys.contains(key);
        let buttons_of = |seat| self.panels.labelled(seat).filter(is_bound);
        let buttons = match buttons_of(Seat::First).next() {
            Some(_) => buttons_of(Seat::First),
            None => buttons_of(Seat::Second),
        };
        let others = keys
            .iter()
            .filter(move |key| !is_a_cabinet && key.is_on_a_pad() == is_on_a_pad);
        (buttons.map(|(_, name)| Label::Button(name))).chain(others.map(|&key| self.label(key)))
    }

    pub fn grip(&self, game: &Setup, seat: Seat) -> Grip<'_> {
        let device = self.seating.main_device(seat);
        let set = self.seating.key_set(game, seat, device);
        Grip {
            controls: self,
            cartridge: game.cartridge,
            set: set.unwrap_or(if seat == Seat::Second {
                KeySet::Second
            } else {
                KeySet::Usual
            }),
            is_on_a_pad: if game.has_two_people() {
                device != Device::Keyboard
            } else {
                self.is_on_a_pad
            },
            is_by_touch: self.is_by_touch
                && self
                    .seat_of_fingers(game)
                    .is_none_or(|theirs| theirs == seat),
            has_aids: !game.is_for_two(),
            lacks: game.mode.own_rules.map_or(&[], |own| own.lacks),
        }
    }

    pub fn note_players(&mut self, game: &Setup) {
        let is_on_it =
            |seat| self.seating.key_set(game, seat, Device::Keyboard) == Some(KeySet::Second);
        self.has_a_second_player = Seat::ALL.into_iter().any(is_on_it);
    }

    pub fn commands(&self, key: Key) -> Commands {
        let is_bound = |&command: &Command| self.keys(command).contains(&key);
        Command::each().filter(is_bound).collect()
    }

    /// What a key does in a game, and for whom.
    pub fn action(&self, game: &Setup, device: Device, key: Key) -> Option<(Seat, ActionId)> {
        (game.actions()).find(|&(seat, action)| self.plays(game, seat, action, (device, key)))
    }

    /// The same for a gesture, if that is a press.
    pub fn pressed(&self, game: &Setup, gesture: Gesture) -> Option<(Seat, ActionId)> {
        match gesture {
            Gesture::Press(device, key, _) => self.action(game, device, key),
            Gesture::Touch(action) => Some((self.seat_of_fingers(game)?, action)),
            _ => None,
        }
    }

    /// The action that a gesture lets go of, unless something else holds it too.
    pub fn released(&self, game: &Setup, gesture: Gesture) -> Option<(Seat, ActionId)> {
        let released = match gesture {
            Gesture::Release(device, key) => self.action(game, device, key),
            Gesture::Lift(action) => Some((self.seat_of_fingers(game)?, action)),
            _ => None,
        };
        released.filter(|&(seat, action)| !self.holds_action(game, seat, action))
    }

    /// The touch screen goes with the keyboard.
    pub fn seat_of_fingers(&self, game: &Setup) -> Option<Seat> {
        (game.people()).find(|&seat| self.seating.key_set(game, seat, Device::Keyboard).is_some())
    }

    pub fn holds_action(&self, game: &Setup, seat: Seat, action: ActionId) -> bool {
        (self.held.iter()).any(|&held| self.plays(game, seat, action, held))
            || self.fingers.holds(Role::Action(action)) && self.seat_of_fingers(game) == Some(seat)
    }

    fn plays(
        &self,
        game: &Setup,
        seat: Seat,
        action: ActionId,
        (device, key): (Device, Key),
    ) -> bool {
        let has_it = |set| {
            self.keys(Control::Action(game.cartridge, set, action))
                .contains(&key)
        };
        self.seating.key_set(game, seat, device).is_some_and(has_it)
    }

    pub fn holds_command(&self, command: Command) -> bool {
        self.keys(command).iter().any(|&key| self.holds(key))
            || self.fingers.holds(Role::Command(command))
    }

    /// On any device.
    pub fn holds(&self, key: Key) -> bool {
        self.held.iter().any(|&(_, held)| held == key)
    }

    pub fn holds_alt(&self) -> bool {
        self.holds(Key::AltLeft) || self.holds(Key::AltRight)
    }

    /// Returns whether that is news.
    pub fn set_held(&mut self, device: Device, key: Key, is_held: bool) -> bool {
        match is_held {
            true => {
                self.is_on_a_pad = key.is_on_a_pad();
                self.seating.note_press(device);
                self.held.insert((device, key))
            }
            false => self.held.remove(&(device, key)),
        }
    }

    pub fn release_all(&mut self) {
        self.held.clear();
        self.fingers = Fingers::default();
    }

    pub fn take_up_touchpad(&mut self) {
        (self.is_by_touch, self.is_on_a_pad) = (true, false);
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
        let usual = key.label().parse::<char>().ok();
        let letter = learned.or(usual.filter(|_| key.prints_a_character()))?;
        (letter.is_ascii_alphanumeric()).then_some(letter.to_ascii_uppercase() as u8)
    }

    pub fn label(&self, key: Key) -> Label {
        match self.learned.get(&key) {
            Some(&character) => Label::Learned(character),
            None if key.is_on_a_pad() => Label::Button(key.label()),
            None if LOCAL_KEYS.contains(&key) => self.translated(Label::Key(key.label())),
            None => Label::Key(self.place_of_letter(key).unwrap_or(key).label()),
        }
    }

    pub fn translated(&self, label: Label) -> Label {
        match label {
            Label::Key(name) | Label::Button(name) if !self.language.is_english() => {
                ArrayString::from(&self.language.passage(name)).map_or(label, Label::Translated)
            }
            _ => label,
        }
    }

    /// Where the layout has moved the US letter of `key` to. Such letters have mostly swapped.
    fn place_of_letter(&self, key: Key) -> Option<Key> {
        let letter: char = key.label().parse().ok().filter(char::is_ascii_alphabetic)?;
        let found = self
            .learned
            .iter()
            .find(|(_, learned)| learned.eq_ignore_ascii_case(&letter));
        found.map(|(&place, _)| place)
    }
}

/// The keys that one seat plays one game with, for the screen to name.
#[derive(Clone, Copy)]
pub struct Grip<'a> {
    controls: &'a Controls,
    pub cartridge: &'static Cartridge,
    set: KeySet,
    is_on_a_pad: bool,
    pub is_by_touch: bool,
    has_aids: bool,
    /// The actions that the mode ignores.
    lacks: &'static [ActionId],
}

impl Grip<'_> {
    pub fn labels(self, action: ActionId) -> impl Iterator<Item = Label> {
        let is_on_offer = !self.is_by_touch
            && !self.lacks.contains(&action)
            && (self.has_aids || self.cartridge.action(action).kind != ActionKind::Aid);
        let control = Control::Action(self.cartridge, self.set, action);
        (self.controls.labels_on(self.is_on_a_pad, control)).filter(move |_| is_on_offer)
    }
}

/// What to print on a key's cap.
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Key(&'static str),
    Learned(char),
    /// On a gamepad or a cabinet.
    Button(&'static str),
    Translated(ArrayString<20>),
}

impl Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(name) | Self::Button(name) => f.write_str(name),
            Self::Learned(character) => character.fmt(f),
            Self::Translated(name) => f.write_str(name),
        }
    }
}
