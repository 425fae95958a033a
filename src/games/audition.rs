//! Plays a game for a test, and collects what it cues.

use super::{Game, Setup};
use crate::engine::cue::Cue;
use crate::engine::{Input, Pad};

pub struct Audition {
    setup: Setup,
    game: Box<dyn Game>,
    last_pad: Pad,
}

impl Audition {
    pub fn new(game: &str, mode: &str, stage: &[(&'static str, &str)]) -> Self {
        let mut setup = Setup::named(game, Some(mode), 1).unwrap();
        (setup.stage).extend(stage.iter().map(|&(part, text)| (part, text.to_owned())));
        Self {
            game: setup.start().unwrap(),
            setup,
            last_pad: Pad::EMPTY,
        }
    }

    /// A tick with the action held, and one without.
    pub fn tap(&mut self, name: &str) -> Vec<Cue> {
        [self.hold(name), self.wait(1)].concat()
    }

    /// A tick with the action held.
    pub fn hold(&mut self, name: &str) -> Vec<Cue> {
        let mut actions = self.setup.cartridge.each_action();
        let (action, _) = actions.find(|(_, spec)| spec.name == name).unwrap();
        self.tick(action.into())
    }

    pub fn wait(&mut self, ticks: usize) -> Vec<Cue> {
        (0..ticks).flat_map(|_| self.tick(Pad::EMPTY)).collect()
    }

    pub fn leave_to_bot(&mut self, ticks: usize) -> Vec<Cue> {
        let mut bot = (self.setup.cartridge.bot)();
        let play = |_| {
            let way_on = self.game.way_on().map(Pad::from);
            self.tick(way_on.unwrap_or_else(|| bot.play(&*self.game)))
        };
        (0..ticks).flat_map(play).collect()
    }

    fn tick(&mut self, pad: Pad) -> Vec<Cue> {
        self.game.tick(Input::between(self.last_pad, pad));
        self.last_pad = pad;
        let mut cues = Vec::new();
        self.game.cues(&mut |cue| cues.push(cue));
        cues
    }
}
