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

/// A game in the hands of its bot, for the bots' tests.
#[cfg(test)]
pub struct Trial {
    pub game: Box<dyn Game>,
    bot: Box<dyn Bot>,
    held: Pad,
}

#[cfg(test)]
impl Trial {
    pub fn new(setup: &super::Setup) -> Self {
        Self {
            game: setup.start().expect("the staged position is possible"),
            bot: (setup.cartridge.bot)(),
            held: Pad::EMPTY,
        }
    }

    /// Plays until `is_done` or the game ends, and returns what was held in each tick.
    pub fn play_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Vec<Pad> {
        const MOST_TICKS: usize = 20_000;
        let mut pads = Vec::new();
        while self.game.status() == Status::Playing && !is_done(self) {
            assert!(pads.len() < MOST_TICKS, "the bot is getting nowhere");
            let pad = self.bot.play(&*self.game);
            let input = crate::engine::Input::between(self.held, pad);
            self.game.tick(input);
            self.held = pad;
            pads.push(pad);
        }
        pads
    }

    pub fn play_out(&mut self) -> Status {
        self.play_until(|_| false);
        self.game.status()
    }

    /// One of the game's numeric fields.
    pub fn count(&self, name: &str) -> u64 {
        let field = self.game.fields().into_iter().find(|field| field.0 == name);
        let count = field.and_then(|(_, value)| value.as_u64());
        count.expect("the game has a number of this name")
    }
}
