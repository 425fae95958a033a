//! A game in the hands of its bot.

use super::{Playthrough, unranked};
use crate::engine::Pad;
use crate::games::{Bot, Status};

#[derive(Clone)]
pub struct Autoplay {
    game: Playthrough,
    bot: Box<dyn Bot>,
}

impl Autoplay {
    pub fn new(mut game: Playthrough) -> Self {
        game.mark_unranked(unranked::BOT);
        let bot = (game.setup().cartridge.bot)();
        Self { game, bot }
    }

    pub fn playthrough(&self) -> &Playthrough {
        &self.game
    }

    /// A bot goes on after a win where it can, and never takes a move back.
    pub fn tick(&mut self) {
        let game = self.game.game();
        let pad = match game.status() {
            Status::Won => game.way_on().map_or(Pad::EMPTY, Pad::from),
            Status::Playing | Status::Over => self.bot.play(game),
        };
        self.game.tick(pad);
    }
}
