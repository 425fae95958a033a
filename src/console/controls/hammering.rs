//! The buttons that fire, turn and drop also choose and go back. A player who is hammering one as
//! a game ends must not answer the menus that follow with it, and pay for another game.

use super::{Command, Gesture, Keyboard};
use crate::games::{Cartridge, Touch};

/// Presses that are further apart than this are meant.
const LONGEST_GAP_TICKS: u32 = 24;

#[derive(Clone, Copy)]
pub struct Hammering {
    cartridge: &'static Cartridge,
    ticks_left: u32,
}

impl Hammering {
    /// It lasts for `ticks`, and then for as long as the presses keep coming.
    pub fn after(cartridge: &'static Cartridge, ticks: u32) -> Self {
        Self {
            cartridge,
            ticks_left: ticks,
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
        let is_hammered = plays && (gesture.is(Command::Confirm) || gesture.is(Command::Back));
        if is_hammered {
            self.ticks_left = self.ticks_left.max(LONGEST_GAP_TICKS);
        }
        is_hammered
    }
}
