//! The buttons that fire, turn and drop also choose and go back. A player who is hammering one as
//! a game ends must not answer the menus that follow with it, and pay for another game.

use super::{Command, Gesture, Keyboard};
use crate::games::{Cartridge, Touch};

#[derive(Clone, Copy)]
pub struct Hammering {
    cartridge: &'static Cartridge,
    rest_ticks: u32,
    ticks_left: u32,
}

impl Hammering {
    /// It lasts until the game's buttons have rested for this long.
    pub fn until_rest(cartridge: &'static Cartridge, rest_ticks: u32) -> Self {
        Self {
            cartridge,
            rest_ticks,
            ticks_left: rest_ticks,
        }
    }

    /// One tick later, while it lasts.
    pub fn aged(self) -> Option<Self> {
        let ticks_left = self.ticks_left - 1;
        (ticks_left > 0).then_some(Self { ticks_left, ..self })
    }

    pub fn swallows(&mut self, gesture: Gesture, keyboard: &Keyboard) -> bool {
        let action = (gesture.key()).and_then(|key| keyboard.action(self.cartridge, key));
        let plays = action.is_some_and(|action| self.cartridge.action(action).touch != Touch::Aid);
        // A direction may be meant for the menu, and does no harm there.
        let is_hammered = plays && gesture.direction().is_none();
        if is_hammered {
            self.ticks_left = self.rest_ticks;
        }
        is_hammered && (gesture.is(Command::Confirm) || gesture.is(Command::Back))
    }
}
