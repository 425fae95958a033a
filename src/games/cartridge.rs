//! A game's fixed description: its names, actions, options and modes.

use std::sync::Arc;

use super::touch::{self, TouchButton};
use super::{
    Bot, Layout, Link, OptionKind, OptionSpec, Ranking, Revision, Standard, Starter, Strength,
};
use crate::engine::border::Border;
use crate::engine::{
    ActionId, Button, Direction, Icon, Key, Ramp, Rect, Rng, Seat, Seats, Wiring, choose,
};

/// A game's fixed description: its names, its actions and its modes.
pub struct Cartridge {
    /// Its name in commands and scripts.
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    pub(crate) accent: Ramp,
    /// For somebody who has never seen it.
    pub(crate) how_to_play: &'static str,
    pub(crate) newest_rules: Revision,
    /// An [`ActionId`] is a place in this list.
    pub(crate) actions: &'static [Action],
    pub(crate) options: &'static [&'static OptionSpec],
    /// The names that `start` lines may use.
    pub(crate) stageable: &'static [&'static str],
    /// The first is the default.
    pub(crate) modes: &'static [Mode],
    pub(crate) medals: &'static [Standard],
    /// The id of the mode that the daily challenge plays.
    pub(crate) daily_mode: &'static str,
    pub(crate) layout: Layout,
    /// An action that has a swipe needs no button.
    pub(crate) touch: &'static [TouchButton],
    /// Whether the console's languages know its words. Else they would change a few, by chance.
    pub(crate) is_translated: bool,
    /// For a game that leaves its keys and touch buttons to the console.
    pub(crate) wiring: Wiring,
    pub(crate) border: &'static Border,
    /// `None` asks the game itself which buttons to hold.
    pub(crate) bot: Option<fn() -> Box<dyn Bot>>,
}

impl PartialEq for Cartridge {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Cartridge {
    pub(crate) fn mode_named(&self, id: &str) -> Result<&'static Mode, String> {
        choose("mode", id, self.modes, |mode| mode.id)
    }

    pub(crate) fn has_a_mode_for_two(&self) -> bool {
        self.modes.iter().any(|mode| mode.for_two.is_some())
    }

    /// A seat's options that are a player's taste, and go with them from mode to mode.
    pub(crate) fn personal_options(&self, seat: Seat) -> impl Iterator<Item = &'static OptionSpec> {
        self.options.iter().copied().filter(move |spec| {
            matches!(spec.kind, OptionKind::Handling | OptionKind::Coaching)
                && spec.owner(seat) == seat
        })
    }

    /// What a swipe does, if anything.
    pub(crate) fn swipe_legend(&self) -> Option<&'static str> {
        let swiped = self.actions.iter().find(|spec| spec.swipe.is_some());
        swiped.map(|spec| spec.legend)
    }

    /// Its own, or else one for each button that is wired.
    pub(crate) fn touch_buttons(&self) -> impl Iterator<Item = TouchButton> {
        let has_a_cross =
            [Button::Up, Button::Down].map(|button| self.wiring.action(button)) != [None; 2];
        let wired = move |(action, spec): (_, &Action)| {
            let (icon, area) = touch::place_of(spec.button?, has_a_cross);
            Some(TouchButton::new(action, icon, area))
        };
        (self.touch.iter().copied()).chain(self.each_action().filter_map(wired))
    }

    pub(crate) fn action(&self, action: ActionId) -> &'static Action {
        &self.actions[usize::from(action.0)]
    }

    pub(crate) fn each_action(&self) -> impl Iterator<Item = (ActionId, &'static Action)> + Clone {
        (0..).map(ActionId).zip(self.actions)
    }
}

/// Something that a game can be told, and the button that tells it.
pub struct Action {
    /// Its name in scripts.
    pub(crate) name: &'static str,
    /// What the screen calls it. Neighbours with one legend share a line.
    pub(crate) legend: &'static str,
    pub(crate) kind: ActionKind,
    /// The default keys and gamepad buttons of each [`KeySet`]. Without any, no person presses it.
    keys: [&'static [Key]; KeySet::ALL.len()],
    /// The drag of the pointer that does the same.
    pub(crate) swipe: Option<Direction>,
    /// Its place in the order of a tick's steps, where that matters. A press that was typed after
    /// one of the same or a later step waits for the next tick.
    pub(crate) step: Option<u8>,
    /// Whether holding it through a count-in presses it in the first tick.
    pub(crate) may_be_early: bool,
    /// The one that its keys are those of, if any.
    pub(crate) button: Option<Button>,
}

impl Action {
    pub(crate) const fn new(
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
            button: None,
        }
    }

    /// Its keys where two people play.
    pub(crate) const fn or_shared(self, left_half: &'static [Key], second: &'static [Key]) -> Self {
        let keys = [self.keys[0], left_half, second];
        Self { keys, ..self }
    }

    pub(crate) const fn default_keys(&self, set: KeySet) -> &'static [Key] {
        self.keys[set as usize]
    }

    /// Whether a person can press it.
    pub(crate) const fn has_keys(&self) -> bool {
        !self.default_keys(KeySet::Usual).is_empty()
    }

    pub(crate) const fn at_step(self, step: u8) -> Self {
        let step = Some(step);
        Self { step, ..self }
    }

    pub(crate) const fn never_early(self) -> Self {
        let may_be_early = false;
        Self {
            may_be_early,
            ..self
        }
    }

    pub(crate) const fn or_swipe(self, direction: Direction) -> Self {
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

/// One way to play a game, with high scores and a saved game of its own.
pub struct Mode {
    pub(crate) id: &'static str,
    /// The first revision that has it.
    pub(crate) since: Revision,
    /// `None` if one plays it alone.
    pub(crate) for_two: Option<&'static ForTwo>,
    /// `None` if it varies the rules that the cartridge's first mode plays.
    pub(crate) own_rules: Option<&'static OwnRules>,
    pub(crate) about: &'static str,
    pub(crate) icon: Icon,
    pub(crate) ranking: Ranking,
    /// Whether the clock matters, so that play begins with a count-in and a pause hides the field.
    pub(crate) timed: bool,
    /// The option that the mode menu offers with it.
    pub(crate) choice: Option<&'static OptionSpec>,
    /// The `start` lines of a position that shows what the mode is about, for its picture.
    pub(crate) showcase: &'static [(&'static str, &'static str)],
    pub(crate) start: Starter,
}

impl Mode {
    /// Its choice, if each value of that makes a game with a table of its own.
    pub(crate) fn variant(&self) -> Option<&'static OptionSpec> {
        self.choice.filter(|spec| spec.kind == OptionKind::Variant)
    }

    /// The option that says whether one plays it or two, if that is open.
    pub(crate) fn headcount(&self) -> Option<&'static OptionSpec> {
        self.for_two?.headcount
    }

    /// Whether an outside program can play in it.
    pub(crate) fn has_a_guest_seat(&self) -> bool {
        self.for_two.is_some_and(|two| two.guest.is_some())
    }

    /// The actions that do nothing in it.
    pub(crate) fn lacks(&self) -> &'static [ActionId] {
        self.own_rules.map_or(&[], |own| own.lacks)
    }

    /// Those that it has room for.
    pub(crate) fn seats(&self) -> &'static [Seat] {
        &Seat::ALL[..1 + usize::from(self.for_two.is_some())]
    }
}

/// What a mode with a rule book of its own has in place of the cartridge's.
pub struct OwnRules {
    pub layout: Layout,
    pub stageable: &'static [&'static str],
    /// The actions that it ignores, and that its legend leaves out.
    pub lacks: &'static [ActionId],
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
