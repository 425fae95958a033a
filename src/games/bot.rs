//! The trait of a player that is a program.

use std::any::Any;

use dyn_clone::DynClone;

use super::{Game, Status};
use crate::engine::Pad;

/// Sees what a person sees, and presses what a person can. The same game gets the same presses.
pub trait Bot: DynClone + Send + Sync {
    /// The actions to hold in the coming tick. Call it once before each.
    fn play(&mut self, game: &dyn Game) -> Pad;
}

dyn_clone::clone_trait_object!(Bot);

/// A bot as its own game's folder writes it: for that game alone, and only while it is in play.
pub trait Player: Clone + Default + Send + Sync + 'static {
    type Game: Game;

    fn respond(&mut self, game: &Self::Game) -> Pad;

    fn boxed() -> Box<dyn Bot> {
        Box::new(Self::default())
    }
}

impl<P: Player> Bot for P {
    fn play(&mut self, game: &dyn Game) -> Pad {
        match (game as &dyn Any).downcast_ref::<P::Game>() {
            Some(game) if game.status() == Status::Playing => self.respond(game),
            _ => Pad::EMPTY,
        }
    }
}
