//! A game's fixed description: its names, actions, options and modes.

use std::sync::Arc;

use super::touch::TouchButton;
use super::{
    Bot, Link, Opening, OptionKind, OptionSpec, Playable, Ranking, Revision, StageError, Standard,
    Strength,
};
use crate::engine::border::Border;
use crate::engine::palette::{SHADE, SILVER};
use crate::engine::{Action, Color, Direction, Icon, Key, Ramp, Rect, Rng, Seat, Seats, choose};

pub struct Cartridge {
    /// Its name in commands and scripts.
    pub id: &'static str,
    pub title: &'static str,
    pub accent: Ramp,
    /// For somebody who has never seen it.
    pub how_to_play: &'static str,
    pub newest_rules: Revision,
    /// An [`Action`] is a place in this list.
    pub actions: &'static [ActionSpec],
    pub options: &'static [&'static OptionSpec],
    /// The names that `start` lines may use.
    pub stageable: &'static [&'static str],
    /// The first is the default.
    pub modes: &'static [Mode],
    pub medals: &'static [Standard],
    /// The id of the mode that the daily challenge plays.
    pub daily_mode: &'static str,
    pub layout: Layout,
    /// An action that has a swipe needs no button.
    pub touch: &'static [TouchButton],
    pub border: &'static Border,
    pub bot: fn() -> Box<dyn Bot>,
}

impl PartialEq for Cartridge {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Cartridge {
    pub fn mode_named(&self, id: &str) -> Result<&'static Mode, String> {
        choose("mode", id, self.modes, |mode| mode.id)
    }

    pub fn has_a_mode_for_two(&self) -> bool {
        self.modes.iter().any(|mode| mode.for_two.is_some())
    }

    /// A seat's options that are a player's taste, and go with them from mode to mode.
    pub fn personal_options(&self, seat: Seat) -> impl Iterator<Item = &'static OptionSpec> {
        self.options.iter().copied().filter(move |spec| {
            matches!(spec.kind, OptionKind::Handling | OptionKind::Coaching)
                && spec.owner(seat) == seat
        })
    }

    /// What a swipe does, if anything.
    pub fn swipe_legend(&self) -> Option<&'static str> {
        let swiped = self.actions.iter().find(|spec| spec.swipe.is_some());
        swiped.map(|spec| spec.legend)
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
    pub kind: ActionKind,
    /// The default keys and gamepad buttons of each [`KeySet`]. Without any, no person presses it.
    keys: [&'static [Key]; KeySet::ALL.len()],
    /// The drag of the pointer that does the same.
    pub swipe: Option<Direction>,
    /// Its place in the order of a tick's steps, where that matters. A press that was typed after
    /// one of the same or a later step waits for the next tick.
    pub step: Option<u8>,
    /// Whether holding it through a count-in presses it in the first tick.
    pub may_be_early: bool,
}

impl ActionSpec {
    pub const fn new(
        name: &'static str,
        legend: &'static str,
        kind: ActionKind,
        keys: &'static [Key],
    ) -> Self {
        Self {
            name,
            legend,
            kind,
            keys: [keys, &[], &[]],
            swipe: None,
            step: None,
            may_be_early: !matches!(kind, ActionKind::Aid),
        }
    }

    /// Its keys where two people play.
    pub const fn or_shared(self, left_half: &'static [Key], second: &'static [Key]) -> Self {
        let keys = [self.keys[0], left_half, second];
        Self { keys, ..self }
    }

    pub const fn default_keys(&self, set: KeySet) -> &'static [Key] {
        self.keys[set as usize]
    }

    pub const fn at_step(self, step: u8) -> Self {
        let step = Some(step);
        Self { step, ..self }
    }

    pub const fn never_early(self) -> Self {
        let may_be_early = false;
        Self {
            may_be_early,
            ..self
        }
    }

    pub const fn or_swipe(self, direction: Direction) -> Self {
        let swipe = Some(direction);
        Self { swipe, ..self }
    }
}

/// Whose keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeySet {
    /// Those of somebody who shares no keyboard, and is not the second player.
    Usual,
    /// The first player's part of a keyboard that two share.
    LeftHalf,
    /// The second player's part of it, and their gamepad.
    Second,
}

impl KeySet {
    pub const ALL: [Self; 3] = [Self::Usual, Self::LeftHalf, Self::Second];

    /// What stands before an action's name in the settings.
    pub const fn prefix(self) -> &'static str {
        ["", "p1.", "p2."][self as usize]
    }
}

/// How the rules respond to an action, which tells the console how to queue it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ActionKind {
    /// It acts for as long as it is held.
    Hold,
    /// It acts once, when pressed.
    Tap,
    /// It acts once and completes a move, so a later press must not share its tick.
    Commit,
    /// Like `Commit`, and it is help that costs the game its rank.
    Aid,
}

pub struct Mode {
    pub id: &'static str,
    /// The first revision that has it.
    pub since: Revision,
    /// `None` if one plays it alone.
    pub for_two: Option<&'static ForTwo>,
    /// `None` if it varies the rules that the cartridge's first mode plays.
    pub own_rules: Option<&'static OwnRules>,
    pub about: &'static str,
    pub icon: Icon,
    pub ranking: Ranking,
    /// Whether the clock matters, so that play begins with a count-in and a pause hides the field.
    pub timed: bool,
    /// The option that the mode menu offers with it.
    pub choice: Option<&'static OptionSpec>,
    /// The `start` lines of a position that shows what the mode is about, for its picture.
    pub showcase: &'static [(&'static str, &'static str)],
    pub start: fn(&Opening) -> Started,
}

impl Mode {
    /// Its choice, if each value of that makes a game with a table of its own.
    pub fn variant(&self) -> Option<&'static OptionSpec> {
        self.choice.filter(|spec| spec.kind == OptionKind::Variant)
    }

    /// The option that says whether one plays it or two, if that is open.
    pub fn headcount(&self) -> Option<&'static OptionSpec> {
        self.for_two?.headcount
    }

    /// The actions that do nothing in it.
    pub fn lacks(&self) -> &'static [Action] {
        self.own_rules.map_or(&[], |own| own.lacks)
    }

    /// Those that it has room for.
    pub fn seats(&self) -> &'static [Seat] {
        &Seat::ALL[..1 + usize::from(self.for_two.is_some())]
    }
}

/// What a mode with a rule book of its own has in place of the cartridge's.
pub struct OwnRules {
    pub layout: Layout,
    pub stageable: &'static [&'static str],
    /// The actions that it ignores, and that its legend leaves out.
    pub lacks: &'static [Action],
    pub bot: fn() -> Box<dyn Bot>,
}

/// What a mode for two has besides.
pub struct ForTwo {
    /// The option that counts the players, if one may also play alone.
    pub headcount: Option<&'static OptionSpec>,
    /// In place of the cartridge's. Its `controls` are not used.
    pub layout: Layout,
    /// For each seat's legend of keys.
    pub legends: Seats<Rect>,
    /// Whether the legends would hide the game, and so show only in a count-in.
    pub legends_are_in_the_way: bool,
    /// More names for `start` lines.
    pub stageable: &'static [&'static str],
    /// The generator is the bot's own, so that two of one strength do not mirror each other.
    pub bot: fn(Strength, Rng) -> Box<dyn Bot>,
    /// Good to watch, light on the processor, and too slow to flicker.
    pub demo_strength: Strength,
    /// The handling that bots play with.
    pub bot_options: &'static [(&'static OptionSpec, u32)],
    /// Makes a bot of an outside program, if the game has a protocol for one.
    pub guest: Option<SeatAGuest>,
}

pub type SeatAGuest = fn(Arc<dyn Link>) -> Box<dyn Bot>;

pub type Started = Result<Box<dyn Playable>, StageError>;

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
    pub theme: Theme,
}

/// The colours of what the console draws over a game.
#[derive(Clone, Copy)]
pub struct Theme {
    /// For the words of the legend.
    pub ink: Color,
    /// Whether the legend needs a dark plate between it and the scenery.
    pub has_plate: bool,
    /// For keys and buttons, which bear white letters.
    pub keys: Ramp,
}

impl Theme {
    pub const NIGHT: Self = Self {
        ink: SILVER,
        has_plate: true,
        keys: SHADE,
    };
}

#[cfg(test)]
mod tests {
    use crate::games::BUILT_IN;

    #[test]
    fn every_daily_challenge_plays_a_mode_that_keeps_results() {
        for game in BUILT_IN.games() {
            assert!(
                game.mode_named(game.daily_mode)
                    .unwrap()
                    .ranking
                    .has_a_table()
            );
        }
    }
}
