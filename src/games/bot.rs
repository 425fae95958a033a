//! The trait of a player that is a program.

use std::any::Any;

use dyn_clone::DynClone;

use super::{Presentation, Rules, Status};
use crate::engine::{Pad, Seat, Wiring};

/// In a large demo of a game that waits for its player, the bot gets one tick in this many. At its
/// full pace, sliding tiles would flicker.
pub const STROLL: u32 = 3;

/// Sees what a person sees, and presses what a person can. The same game gets the same presses.
pub trait Bot: DynClone + Send + Sync {
    /// The actions that `seat` is to hold in the coming tick. Call it once before each.
    fn play(&mut self, game: &dyn Presentation, seat: Seat) -> Pad;

    /// Play stands still for now, so it should not go on thinking.
    fn rest(&mut self) {}

    /// Why it has just given up, if it has.
    fn take_excuse(&mut self) -> Option<String> {
        None
    }
}

dyn_clone::clone_trait_object!(Bot);

/// A bot as its own game's folder writes it: for that game alone, and only while it is in play.
pub trait Strategy: Clone + Send + Sync + 'static {
    type Rules: Rules;

    fn respond(&mut self, game: &Self::Rules, seat: Seat) -> Pad;

    fn rest(&mut self) {}

    fn take_excuse(&mut self) -> Option<String> {
        None
    }
}

impl<P: Strategy> Bot for P {
    fn play(&mut self, game: &dyn Presentation, seat: Seat) -> Pad {
        match (game as &dyn Any).downcast_ref::<P::Rules>() {
            Some(game) if game.status() == Status::Playing => self.respond(game, seat),
            _ => Pad::EMPTY,
        }
    }

    fn rest(&mut self) {
        Strategy::rest(self);
    }

    fn take_excuse(&mut self) -> Option<String> {
        Strategy::take_excuse(self)
    }
}

/// Holds the buttons that the game's own [`Presentation::bot`] names.
#[derive(Clone)]
pub struct ButtonBot {
    wiring: Wiring,
    ticks: u32,
}

impl ButtonBot {
    pub fn new(wiring: Wiring) -> Self {
        Self { wiring, ticks: 0 }
    }
}

impl Bot for ButtonBot {
    fn play(&mut self, game: &dyn Presentation, _: Seat) -> Pad {
        if game.status() != Status::Playing {
            return Pad::EMPTY;
        }
        let buttons = game.bot(self.ticks).into_iter();
        self.ticks += 1;
        (buttons.filter_map(|button| self.wiring.action(button))).fold(Pad::EMPTY, Pad::with)
    }
}
