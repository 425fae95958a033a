//! The bots that sit at one game.

use crate::engine::{Pad, Pads, Rng, Seat};
use crate::games::{Bot, Player, Presentation, Program, Setup, Status, Strength};

#[derive(Clone)]
pub struct Bots(Vec<(Seat, Box<dyn Bot>)>);

impl Bots {
    pub fn beside_the_people(setup: &Setup, guest: Option<&dyn Program>) -> Self {
        let mut seats = setup.seats().to_vec();
        seats.retain(|&seat| setup.players[seat] != Player::Person);
        Self::seated(&seats, setup, guest)
    }

    pub fn in_every_seat(setup: &Setup, guest: Option<&dyn Program>) -> Self {
        Self::seated(setup.seats(), setup, guest)
    }

    fn seated(seats: &[Seat], setup: &Setup, guest: Option<&dyn Program>) -> Self {
        Self(Vec::from_iter(
            seats
                .iter()
                .map(|&seat| (seat, bot_for(seat, setup, guest))),
        ))
    }

    /// Puts their presses for the coming tick into `pads`. A bot goes on after a win where it
    /// can, and never takes a move back.
    pub fn play(&mut self, game: &dyn Presentation, pads: &mut Pads) {
        for (seat, bot) in &mut self.0 {
            pads[*seat] = match game.status() {
                Status::Won => game.continue_action().map_or(Pad::EMPTY, Pad::from),
                Status::Playing | Status::Over => bot.play(game, *seat),
            };
        }
    }

    pub fn rest(&mut self) {
        self.0.iter_mut().for_each(|(_, bot)| bot.rest());
    }

    /// Why one has just given up, if one has.
    pub fn take_excuse(&mut self) -> Option<String> {
        self.0.iter_mut().find_map(|(_, bot)| bot.take_excuse())
    }
}

fn bot_for(seat: Seat, setup: &Setup, guest: Option<&dyn Program>) -> Box<dyn Bot> {
    let Some(two) = setup.mode.for_two else {
        return setup.bot();
    };
    // Unlike the game's own stream, which it would otherwise foresee.
    let rng = Rng::new(!setup.seed.wrapping_add(seat as u64).rotate_left(32));
    match (setup.players[seat], two.guest.zip(guest)) {
        (Player::Guest, Some((seat_it, program))) => seat_it(program.run()),
        (Player::Guest, None) => (two.bot)(Strength::STRONGEST, rng),
        (Player::Computer(strength), _) => (two.bot)(strength, rng),
        (Player::Person, _) => (two.bot)(two.demo_strength, rng),
    }
}
