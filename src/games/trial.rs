//! Plays a game for a test, by hand or by its bot, and collects what it cues.

use super::{Bot, Game, Setup, Status};
use crate::engine::cue::Cue;
use crate::engine::{Input, Pad};

pub struct Trial {
    pub game: Box<dyn Game>,
    setup: Setup,
    bot: Box<dyn Bot>,
    held: Pad,
}

impl Trial {
    pub fn new(setup: &Setup) -> Self {
        Self {
            game: setup.start().unwrap(),
            setup: setup.clone(),
            bot: (setup.cartridge.bot)(),
            held: Pad::EMPTY,
        }
    }

    pub fn staged(game: &str, mode: &str, stage: &[(&'static str, &str)]) -> Self {
        let mut setup = Setup::named(game, Some(mode), 1).unwrap();
        (setup.stage).extend(stage.iter().map(|&(part, text)| (part, text.to_owned())));
        Self::new(&setup)
    }

    /// A tick with the action held, and one without.
    pub fn tap(&mut self, name: &str) -> Vec<Cue> {
        [self.hold(name), self.wait(1)].concat()
    }

    /// A tick with the action held.
    pub fn hold(&mut self, name: &str) -> Vec<Cue> {
        self.tick(self.setup.cartridge.pad_named(name).unwrap())
    }

    pub fn wait(&mut self, ticks: usize) -> Vec<Cue> {
        (0..ticks).flat_map(|_| self.tick(Pad::EMPTY)).collect()
    }

    /// The bot goes on after a win.
    pub fn leave_to_bot(&mut self, ticks: usize) -> Vec<Cue> {
        let play = |_| {
            let way_on = self.game.way_on().map(Pad::from);
            let pad = way_on.unwrap_or_else(|| self.bot.play(&*self.game));
            self.tick(pad)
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
            pads.push(self.held);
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
        field.and_then(|(_, value)| value.as_u64()).expect(name)
    }

    fn tick(&mut self, pad: Pad) -> Vec<Cue> {
        self.game.tick(Input::between(self.held, pad));
        self.held = pad;
        let mut cues = Vec::new();
        self.game.cues(&mut |cue| cues.push(cue));
        cues
    }
}
