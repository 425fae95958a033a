//! The screens, and what the console asks of one.

mod attract;
mod help;
mod launcher;
mod mode_menu;
mod operator;
mod play;
mod scores;
mod settings;
mod signing;
mod watch;

pub use attract::Attract;
pub use help::Help;
pub use launcher::Launcher;
pub use mode_menu::ModeMenu;
pub use operator::{InputTest, Operator};
pub use play::{Play, Unattended};
pub use scores::Scores;
pub use settings::SettingsMenu;
pub use signing::Signing;
pub use watch::Watch;

use dyn_clone::DynClone;

use super::context::Context;
use super::controls::Gesture;
use super::sounds::MENU_TUNE;
use super::widgets::{Hint, page};
use crate::engine::cue::Tune;
use crate::engine::{Canvas, Key, Rect};
use crate::playthrough::Playthrough;

pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// To the screen underneath, or out of the program.
    Back,
    /// Plays this game, with its mode menu and the launcher underneath.
    Open(Box<Playthrough>),
}

impl Transition {
    pub fn to(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}

pub trait Screen: DynClone + Send + Sync {
    /// What scripts call it.
    fn name(&self) -> &'static str;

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

    /// The hints that the console draws over it, and where.
    fn hints(&self, _: &Context) -> (Rect, &'static [Hint]) {
        (page::FOOTER, &[])
    }

    /// Where a message hangs from, if not at the foot of the screen.
    fn place_for_notices(&self) -> Option<Rect> {
        None
    }

    /// The tune that goes with it. The menus' rests when the demos do.
    fn music(&self, context: &Context) -> Option<&'static Tune> {
        context.is_attended().then_some(&MENU_TUNE)
    }

    fn playthrough(&self) -> Option<&Playthrough> {
        None
    }

    /// Called before it is dropped, and before the program ends.
    fn leave(&mut self, _: &mut Context) {}
}

dyn_clone::clone_trait_object!(Screen);
