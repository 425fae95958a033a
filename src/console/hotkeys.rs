//! The commands that work on every screen.

use super::controls::{Command, Gesture};
use super::screens::Help;
use super::{Change, Console, Request};
use crate::engine::Key;
use crate::playthrough::Playthrough;

impl Console {
    /// Returns whether the gesture was such a command.
    pub(super) fn handle_hotkey(&mut self, gesture: Gesture) -> bool {
        let is_alt_enter = gesture.key() == Some(Key::Enter) && self.context.keyboard.holds_alt();
        if gesture.is(Command::Fullscreen) || is_alt_enter {
            self.context.requests.push(Request::ToggleFullscreen);
        } else if gesture.is(Command::Screenshot) {
            // The notice about one screenshot should not be in the next.
            self.context.notice = None;
            self.context.requests.push(Request::Screenshot);
        } else if gesture.is(Command::Scene) {
            self.store_game_on_show(Change::Scene);
        } else if gesture.is(Command::Clip) {
            self.store_game_on_show(Change::Clip);
        } else if gesture.is(Command::Gauges) {
            self.shows_gauges = !self.shows_gauges;
        } else if gesture.is(Command::Mute) {
            self.is_muted = !self.is_muted;
            self.notify(if self.is_muted {
                "Sound off"
            } else {
                "Sound on"
            });
        } else if gesture.is(Command::Help) && self.top().name() != Help::NAME {
            self.interrupt_with(Box::new(Help));
        } else {
            return false;
        }
        true
    }

    fn store_game_on_show(&mut self, change: fn(Box<Playthrough>) -> Change) {
        match self.game_on_show().cloned() {
            Some(game) => self.context.store(change(Box::new(game))),
            None => self.notify("That needs a game on the screen"),
        }
    }
}
