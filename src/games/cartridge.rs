//! A game's fixed description: its names, actions, options and modes.

use std::ops::RangeInclusive;

use super::{Bot, CARTRIDGES, Setup, Started};
use crate::engine::{Action, Direction, Key, Pad, Ramp, Rect, choose};

pub struct Cartridge {
    /// Its name in commands and scripts.
    pub id: &'static str,
    pub title: &'static str,
    pub accent: Ramp,
    /// For somebody who has never seen it.
    pub how_to_play: &'static str,
    /// The newest revision of its rules. Replays of older ones must keep playing.
    pub rules: u32,
    /// An [`Action`] is a place in this list.
    pub actions: &'static [ActionSpec],
    pub options: &'static [&'static OptionSpec],
    /// The names that `start` lines may use.
    pub stageable: &'static [&'static str],
    /// The first is the default.
    pub modes: &'static [Mode],
    /// The id of the mode that the daily challenge plays.
    pub daily_mode: &'static str,
    pub layout: Layout,
    pub bot: fn() -> Box<dyn Bot>,
}

impl PartialEq for Cartridge {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Cartridge {
    pub fn named(id: &str) -> Result<&'static Self, String> {
        choose("game", id, CARTRIDGES.iter().copied(), |game| game.id)
    }

    pub fn mode_named(&self, id: &str) -> Result<&'static Mode, String> {
        choose("mode", id, self.modes, |mode| mode.id)
    }

    pub fn action_named(&self, name: &str) -> Result<Action, String> {
        let found = choose("action", name, self.each_action(), |(_, spec)| spec.name);
        found.map(|(action, _)| action)
    }

    /// The pad that holds these actions, joined by `+`.
    pub fn pad_named(&self, names: &str) -> Result<Pad, String> {
        let mut names = names.split('+').skip(usize::from(names.is_empty()));
        names.try_fold(Pad::EMPTY, |pad, name| {
            Ok(pad.with(self.action_named(name.trim())?))
        })
    }

    pub fn action(&self, action: Action) -> &'static ActionSpec {
        &self.actions[usize::from(action.0)]
    }

    pub fn each_action(&self) -> impl Iterator<Item = (Action, &'static ActionSpec)> + Clone {
        (0..).map(Action).zip(self.actions)
    }
}

pub struct ActionSpec {
    /// Its name in scripts.
    pub name: &'static str,
    /// What the screen calls it. Neighbours with one legend share a line.
    pub legend: &'static str,
    pub touch: Touch,
    /// Its default keys and gamepad buttons. Without any, only the results screen offers it.
    pub keys: &'static [Key],
    /// The drag of the pointer that does the same.
    pub swipe: Option<Direction>,
}

impl ActionSpec {
    pub const fn new(
        name: &'static str,
        legend: &'static str,
        touch: Touch,
        keys: &'static [Key],
    ) -> Self {
        Self {
            name,
            legend,
            touch,
            keys,
            swipe: None,
        }
    }

    pub const fn or_swipe(self, direction: Direction) -> Self {
        let swipe = Some(direction);
        Self { swipe, ..self }
    }
}

/// How the rules respond to an action, which tells the console how to queue it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    /// It acts for as long as it is held.
    Hold,
    /// It acts once, when pressed.
    Tap,
    /// It acts once and completes a move, so a later press must not share its tick.
    Commit,
    /// Like `Commit`, and it is help that costs the game its rank.
    Aid,
}

#[derive(PartialEq)]
pub struct OptionSpec {
    pub name: &'static str,
    pub label: &'static str,
    pub about: &'static str,
    pub kind: OptionKind,
    pub range: RangeInclusive<u32>,
    pub default: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OptionKind {
    /// How the controls feel.
    Handling,
    /// How hard the game starts.
    Difficulty,
    /// Makes a different game, which keeps its own best result.
    Variant,
}

pub struct Mode {
    pub id: &'static str,
    pub about: &'static str,
    pub ranking: Ranking,
    /// Whether the clock matters, so that play should begin with a count-in.
    pub timed: bool,
    /// The option that the mode menu offers with it.
    pub choice: Option<&'static OptionSpec>,
    /// The `start` lines of a position that shows what the mode is about, for its picture.
    pub showcase: &'static [(&'static str, &'static str)],
    pub start: fn(&Setup) -> Started,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ranking {
    Score,
    Time,
    Unranked,
}

/// Where a game's view has its field, and the places that it leaves free for the console.
pub struct Layout {
    pub field: Rect,
    /// For the legend of keys.
    pub controls: Rect,
    pub pause_button: Rect,
    pub restart_button: Rect,
    pub restart_label: &'static str,
    /// For a word on how the game stands, such as that it has become unranked.
    pub badge: Rect,
    /// Where a message hangs from during play, if the foot of the screen would hide the game.
    pub notices: Option<Rect>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_daily_challenge_plays_a_mode_that_keeps_results() {
        for game in CARTRIDGES {
            assert!(game.mode_named(game.daily_mode).unwrap().ranking != Ranking::Unranked);
        }
    }
}
