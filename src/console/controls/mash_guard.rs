//! The buttons that fire, turn and drop also choose and go back. A player who is hammering one as
//! a game ends must not answer the menus that follow with it, and pay for another game.

use super::{Command, Controls, Gesture};
use crate::games::{ActionKind, Setup};

#[derive(Clone)]
pub struct MashGuard {
    game: Setup,
    rest_ticks: u32,
    ticks_left: u32,
}

impl MashGuard {
    /// It lasts until the game's buttons have rested for this long.
    pub fn until_rest(game: &Setup, rest_ticks: u32) -> Self {
        Self {
            game: game.clone(),
            rest_ticks,
            ticks_left: rest_ticks,
        }
    }

    /// One tick later, while it lasts.
    pub fn aged(self) -> Option<Self> {
        let ticks_left = self.ticks_left - 1;
        (ticks_left > 0).then_some(Self { ticks_left, ..self })
    }

    pub fn swallows(&mut self, gesture: Gesture, controls: &Controls) -> bool {
        let action = controls.pressed(&self.game, gesture);
        let plays = action
            .is_some_and(|(_, action)| self.game.cartridge.action(action).kind != ActionKind::Aid);
        // A direction may be meant for the menu, and does no harm there.
        let is_mashed = plays && gesture.direction().is_none();
        if is_mashed {
            self.ticks_left = self.rest_ticks;
        }
        is_mashed && (gesture.is(Command::Confirm) || gesture.is(Command::Back))
    }
}
