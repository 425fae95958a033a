//! The screens, and what the console asks of one.

mod launcher;
mod mode_menu;
mod play;
mod watch;

pub use launcher::Launcher;
pub use mode_menu::ModeMenu;
pub use play::{Play, draw_unattended};
pub use watch::Watch;

use dyn_clone::DynClone;

use super::context::Context;
use super::controls::Gesture;
use super::sounds::MENU_TUNE;
use super::widgets::{Hint, page};
use crate::engine::cue::Tune;
use crate::engine::{Canvas, Rect};
use crate::playthrough::Playthrough;

pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    /// To the screen underneath, or out of the program.
    Back,
    /// Plays this game, with its mode menu and the launcher underneath.
    Open(Box<Playthrough>),
}

pub trait Screen: DynClone + Send + Sync {
    /// What scripts call it.
    fn name(&self) -> &'static str;

    /// The label of what is selected, for scripts.
    fn selection(&self) -> Option<&str> {
        None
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
    fn hints(&self) -> (Rect, &'static [Hint]) {
        (page::FOOTER, &[])
    }

    /// The tune that goes with it. The menus' rests when the demos do.
    fn music(&self, context: &Context) -> Option<&'static Tune> {
        context.demos_run().then_some(&MENU_TUNE)
    }

    fn playthrough(&self) -> Option<&Playthrough> {
        None
    }

    /// Called before it is dropped, and before the program ends.
    fn leave(&mut self, _: &mut Context) {}
}

dyn_clone::clone_trait_object!(Screen);
