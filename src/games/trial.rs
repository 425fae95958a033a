//! Plays a game for a test, by hand or by its bot, and collects what it cues.

use super::{BUILT_IN, Bot, Playable, Setup, Status};
use crate::engine::cue::{Cue, Effect};
use crate::engine::{Canvas, FRAME_BYTES, Inputs, Look, Pad, Pads, Pixel, Rng, Seat, Seats};

#[derive(Clone)]
pub struct Trial {
    pub game: Box<dyn Playable>,
    setup: Setup,
    /// One for each seat.
    bots: Vec<Box<dyn Bot>>,
    held: Pads,
}

impl Trial {
    pub fn new(setup: &Setup) -> Self {
        let bot = |&seat: &Seat| match setup.mode.for_two {
            Some(two) => (two.bot)(two.demo_strength, Rng::new(seat as u64)),
            None => setup.bot(),
        };
        Self {
            game: setup.start().unwrap(),
            setup: setup.clone(),
            bots: setup.seats().iter().map(bot).collect(),
            held: Pads::EMPTY,
        }
    }

    pub fn staged(game: &str, mode: &str, stage: &[(&'static str, &str)]) -> Self {
        let mut setup = BUILT_IN.setup(game, Some(mode), 1).unwrap();
        (setup.stage).extend(stage.iter().map(|&(part, text)| (part, text.to_owned())));
        Self::new(&setup)
    }

    /// A tick with the action held, and one without.
    pub fn tap(&mut self, name: &str) -> Vec<Cue> {
        [self.hold(name), self.wait(1)].concat()
    }

    /// A tick with the action held.
    pub fn hold(&mut self, name: &str) -> Vec<Cue> {
        self.tick(self.setup.pads_named(name).unwrap())
    }

    pub fn wait(&mut self, ticks: usize) -> Vec<Cue> {
        (0..ticks).flat_map(|_| self.tick(Pads::EMPTY)).collect()
    }

    /// The bot goes on after a win.
    pub fn leave_to_bot(&mut self, ticks: usize) -> Vec<Cue> {
        let play = |_| {
            let continue_action = self.game.continue_action().map(Pad::from);
            let mut pads = Pads::EMPTY;
            for (seat, bot) in Seat::ALL.into_iter().zip(&mut self.bots) {
                pads[seat] = continue_action.unwrap_or_else(|| bot.play(&*self.game, seat));
            }
            self.tick(pads)
        };
        (0..ticks).flat_map(play).collect()
    }

    /// The bot plays until `is_done` or the game ends. Returns what was held in each tick.
    pub fn play_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Vec<Pad> {
        const MOST_TICKS: usize = 20_000;
        let mut pads = Vec::new();
        while self.game.status() == Status::Playing && !is_done(self) {
            assert!(pads.len() < MOST_TICKS, "the bot is getting nowhere");
            self.leave_to_bot(1);
            pads.push(self.held[Seat::First]);
        }
        pads
    }

    pub fn play_out(&mut self) -> Status {
        self.play_until(|_| false);
        self.game.status()
    }

    /// The game's own part of the screen.
    pub fn picture(&self, look: Look) -> Vec<Pixel> {
        let mut frame = vec![0; FRAME_BYTES];
        self.game
            .draw(&mut Canvas::new(&mut frame), &self.setup.hud(None, look));
        frame.as_chunks().0.to_vec()
    }

    /// One of the game's numeric fields.
    pub fn count(&self, name: &str) -> u64 {
        let field = self
            .game
            .fields()
            .into_iter()
            .find(|field| field.name == name);
        field.and_then(|field| field.value.as_u64()).expect(name)
    }

    fn tick(&mut self, pads: Pads) -> Vec<Cue> {
        self.game.tick(Inputs::between(self.held, pads));
        self.held = pads;
        let mut cues = Vec::new();
        self.game.cues(&mut |cue| cues.push(cue));
        cues
    }
}

/// What is heard, wherever it comes from.
pub fn effects(cues: Vec<Cue>) -> Vec<&'static Effect> {
    cues.iter().map(|cue| cue.effect).collect()
}

/// The first seat's pad, and an empty one for the other.
pub fn alone(pad: impl Into<Pad>) -> Pads {
    Seats([pad.into(), Pad::EMPTY])
}
