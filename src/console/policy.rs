//! What the player may do. A desktop, a browser and a kiosk each have a policy, and the rest of
//! the console asks the policy, never which of them it is in.

use std::sync::Arc;

use enumflags2::{BitFlags, bitflags};

use super::brand::Brand;
use super::censor::Censor;
use super::controls::{Command, Control, Panels};
use super::hours::Hours;
use crate::engine::{Filter, Key, Language, Rotation, Scaling, Seat};
use crate::games::{ActionKind, Cartridge, Catalog, Mode, Setup};

#[bitflags]
#[repr(u16)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Right {
    /// To give up a game in play for a new one.
    Restart,
    /// To rewind, slow down, undo and take hints.
    Aids,
    /// To have unfinished games, quick saves and initials kept for next time.
    Saves,
    /// To play the daily challenge, and to change a mode's option.
    Options,
    /// To page through the high scores, and to watch, keep and race replays.
    Replays,
    /// To have medals, totals and splits.
    Career,
    /// To have settings and keys of their own, and the help and hotkeys that go with them.
    Settings,
    /// To write screenshots, clips and scenes.
    Captures,
    /// To make a link of a replay.
    Share,
    Quit,
}

/// Keys that count only when all are held.
pub type Chord = Vec<Key>;

/// A game, and the id of one of its modes.
pub type Offer = (&'static Cartridge, &'static str);

/// What a touch screen is to the player.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum TouchUse {
    /// It clicks and swipes, as a mouse does.
    #[default]
    Pointer,
    /// A touch brings up the touchpad, and a key puts it away.
    Touchpad,
    /// There is nothing else to play with.
    Only,
}

/// The default grants no right, offers no game and sets no limit.
#[derive(Clone, Default)]
pub struct Policy {
    pub rights: BitFlags<Right>,
    pub title: String,
    pub language: Arc<Language>,
    pub brand: Brand,
    pub hours: Hours,
    /// In the launcher's order.
    pub offers: Vec<Offer>,
    /// In coins. `None` keeps no books, where 0 counts the plays.
    pub price: Option<u32>,
    pub coin_keys: Vec<Key>,
    /// How long without a press until attract mode takes over.
    pub idle_ticks: Option<u32>,
    /// The longest that one pause, and one game, may last.
    pub pause_ticks: Option<u32>,
    pub play_ticks: Option<u32>,
    /// Whether the keys are a cabinet's buttons, and go by those names.
    pub is_a_cabinet: bool,
    pub panels: Panels,
    pub touch: TouchUse,
    /// The keys that the front end keeps for itself, each with the one that takes its place.
    pub stand_ins: &'static [(Key, Option<Key>)],
    pub censor: Censor,
    pub exit_chords: Vec<Chord>,
    pub operator_chords: Vec<Chord>,
    /// Empty if the operator's menu has none.
    pub pin: String,
    pub venue: Option<Venue>,
}

/// The picture and the sound, where an operator chooses them and the player does not.
#[derive(Clone, Default, PartialEq)]
pub struct Venue {
    pub volume: u8,
    pub attract_volume: u8,
    /// The loudest in the quiet hours.
    pub quiet_volume: u8,
    pub monitor: String,
    pub rotation: Rotation,
    pub scaling: Scaling,
    pub filter: Filter,
    pub hides_border: bool,
    pub has_a_marquee: bool,
    pub pixel_shift: bool,
}

impl Policy {
    /// Every game and no limit, and every right but links, which need a page to lead to.
    pub fn desktop(catalog: Catalog) -> Self {
        let modes = |game: &'static Cartridge| game.modes.iter().map(move |mode| (game, mode.id));
        Self {
            rights: !Right::Share,
            title: catalog.title().to_ascii_uppercase(),
            offers: catalog.games().flat_map(modes).collect(),
            ..Self::default()
        }
    }

    /// `None` is what needs no right.
    pub fn allows(&self, right: impl Into<Option<Right>>) -> bool {
        right.into().is_none_or(|right| self.rights.contains(right))
    }

    /// A game for two has no aids, and is not saved, since its people may not meet again.
    pub fn allows_in(&self, game: &Setup, right: impl Into<Option<Right>>) -> bool {
        let right = right.into();
        self.allows(right)
            && !(game.is_for_two() && matches!(right, Some(Right::Aids | Right::Saves)))
    }

    /// Whether the keys are the policy's two panels, and not the player's to choose.
    pub fn has_fixed_keys(&self) -> bool {
        !self.allows(Right::Settings)
    }

    pub fn is_touch_only(&self) -> bool {
        self.touch == TouchUse::Only
    }

    pub fn has_attract_mode(&self) -> bool {
        self.idle_ticks.is_some()
    }

    /// The games on offer, each once.
    pub fn games(&self) -> Vec<&'static Cartridge> {
        let mut games = Vec::new();
        for (game, _) in &self.offers {
            if !games.contains(game) {
                games.push(*game);
            }
        }
        games
    }

    /// A game's modes that are on offer, each with its place in the cartridge's list.
    pub fn modes(&self, game: &'static Cartridge) -> impl Iterator<Item = (usize, &'static Mode)> {
        (game.modes.iter().enumerate())
            .filter(move |(_, mode)| self.offers.contains(&(game, mode.id)))
    }

    /// Whether the operator's file takes this key from the second player: as a coin, or for a chord
    /// that their panel alone would hold.
    pub fn reserves(&self, key: Key) -> bool {
        let mut chords = self.exit_chords.iter().chain(&self.operator_chords);
        let takes_it = |chord: &Chord| {
            chord.contains(&key) && chord.iter().all(|&key| self.panels.has(Seat::Second, key))
        };
        self.coin_keys.contains(&key) || chords.any(takes_it)
    }

    /// Where plays are sold the digits are coins and Start, and on a cabinet letters are buttons.
    pub fn types_with(&self, key: Key) -> bool {
        key.prints_a_character()
            && !self.is_a_cabinet
            && (key.is_a_digit() || !self.panels.works_the_menus(key))
            && !(self.price.is_some() && key.is_a_digit())
    }
}

impl Right {
    /// The right that it takes to use a control, if it takes one.
    pub fn to(control: Control) -> Option<Self> {
        use Command::*;
        match control {
            Control::Action(game, _, action) => {
                (game.action(action).kind == ActionKind::Aid).then_some(Self::Aids)
            }
            Control::Command(command) => match command {
                Left | Right | Up | Down | Confirm | Back | Join | Pause => None,
                Restart | NewGame => Some(Self::Restart),
                Rewind | SlowMotion => Some(Self::Aids),
                QuickSave | QuickLoad => Some(Self::Saves),
                Scores | StepBack | StepForward | TakeOver | HideBar | Keep | Race | Delete => {
                    Some(Self::Replays)
                }
                Career => Some(Self::Career),
                Settings | AddKey | Mute | Help | Gauges | Fullscreen => Some(Self::Settings),
                Clip | Scene | Screenshot => Some(Self::Captures),
            },
        }
    }
}
