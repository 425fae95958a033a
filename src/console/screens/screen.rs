//! What the console asks of a screen.

use dyn_clone::DynClone;
use serde::Serialize;

use super::Start;
use crate::console::context::Context;
use crate::console::controls::Gesture;
use crate::console::game::{Ghost, LiveGame};
use crate::console::music::MENU_TUNE;
use crate::console::till;
use crate::console::widgets::{Hint, Hints, page};
use crate::engine::cue::Tune;
use crate::engine::{Canvas, Key, Rect};
use crate::playthrough::Playthrough;

/// Scripts see these names, in lower case and with hyphens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ScreenId {
    Launcher,
    Modes,
    Join,
    CountIn,
    Play,
    Rewind,
    Pause,
    Results,
    Scores,
    Initials,
    Career,
    Medals,
    Daily,
    Replays,
    Keep,
    Delete,
    Settings,
    Handling,
    TryOut,
    Keys,
    Listening,
    Help,
    Watch,
    Attract,
    Operator,
    Pin,
    InputTest,
    Takings,
    RemoveScore,
    Closed,
}

/// Whom a screen is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Player,
    PassersBy,
    Operator,
}

pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// To the screen underneath, or out of the program.
    Back,
    /// Leaves every screen, and starts over.
    Open(Start),
}

impl Transition {
    pub fn to(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    /// To a new game against the ghost, if that is admitted.
    pub fn race(ghost: Ghost, context: &mut Context) -> Self {
        let setup = ghost.challenge(context);
        match till::admit(&setup, context) {
            true => Self::Open(Start::Race(Box::new((setup, ghost)))),
            false => Self::Stay,
        }
    }
}

pub trait Screen: DynClone + Send + Sync {
    fn id(&self) -> ScreenId;

    fn audience(&self) -> Audience {
        Audience::Player
    }

    /// Whether a coin key is money here. If not, it is only a press.
    fn books_coin(&self, _: Key) -> bool {
        true
    }

    /// Whether it belongs to a visitor's game, as signing does. Closing time does not cut it short.
    fn is_paid_for(&self) -> bool {
        self.playthrough().is_some()
    }

    /// Whether a coin is a press to it as well.
    fn hears_coins(&self) -> bool {
        false
    }

    /// Whether the policy ends it by a limit of its own, so that the idle time need not run.
    fn has_its_own_time_limit(&self) -> bool {
        false
    }

    /// The label of what is selected, for scripts.
    fn selection(&self) -> Option<&str> {
        None
    }

    /// Whether it wants this key as a plain key, whatever that is bound to.
    fn takes_key(&self, _: Key, _: &Context) -> bool {
        false
    }

    /// Whether the keys drive a game, and not a menu.
    fn is_in_play(&self) -> bool {
        false
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition;

    fn tick(&mut self, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn is_still(&self, _: &Context) -> bool {
        true
    }

    /// Paints every pixel.
    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// The hints that the console draws over it.
    fn hints(&self, _: &Context) -> &'static [Hint] {
        &[]
    }

    fn place_for_hints(&self) -> Rect {
        page::FOOTER
    }

    /// Those that the touchpad has buttons for.
    fn touch_hints(&self, context: &Context) -> Hints {
        self.hints(context).iter().copied().collect()
    }

    /// Where a message hangs from, if not at the foot of the screen.
    fn place_for_notices(&self) -> Option<Rect> {
        None
    }

    /// The tune that goes with it. That of the menus stops when nobody is there.
    fn music(&self, context: &Context) -> Option<&'static Tune> {
        context.is_attended().then_some(&MENU_TUNE)
    }

    fn playthrough(&self) -> Option<&Playthrough> {
        None
    }

    /// The same, with whatever of a replay is still to come.
    fn whole_game(&self) -> Option<Playthrough> {
        self.playthrough().cloned()
    }

    /// Its game, if that is in the player's hands.
    fn live_game(&self) -> Option<&LiveGame> {
        None
    }

    /// Called before it is dropped, and before the program ends.
    fn leave(&mut self, _: &mut Context) {}
}

dyn_clone::clone_trait_object!(Screen);
