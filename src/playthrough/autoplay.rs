//! A game with a bot in every seat.

use super::{Bots, Playthrough};
use crate::engine::Pads;
use crate::games::{Program, STROLL, Unranked};

#[derive(Clone)]
pub struct Autoplay {
    game: Playthrough,
    bots: Bots,
}

impl Autoplay {
    pub fn new(game: Playthrough) -> Self {
        Self::with_guest(game, None)
    }

    pub fn with_guest(mut game: Playthrough, guest: Option<&dyn Program>) -> Self {
        game.mark_unranked(Unranked::Bot);
        let bots = Bots::in_every_seat(game.setup(), guest);
        Self { game, bots }
    }

    pub fn playthrough(&self) -> &Playthrough {
        &self.game
    }

    /// A tick at a pace that is easy on the eye.
    pub fn stroll(&mut self) {
        let is_its_turn = self.game.recording().ticks().is_multiple_of(STROLL);
        match is_its_turn || self.game.rules().is_real_time() {
            true => self.tick(),
            false => self.game.tick(Pads::EMPTY),
        }
    }

    pub fn tick(&mut self) {
        let mut pads = Pads::EMPTY;
        self.bots.play(self.game.presentation(), &mut pads);
        self.game.tick(pads);
    }
}
