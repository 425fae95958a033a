//! A rack of aliens marches down on a cannon behind four shields. The figures follow the 1978
//! machine; `classic` gives the player a quicker cannon than it did.

mod bot;
mod modes;
mod rules;
mod sounds;
mod view;

use serde_json::json;

use super::Touch::{Commit, Hold};
use super::bot::Player;
use super::{ActionSpec, Cartridge, Field, Game, Hud, Statistic, Status};
use crate::engine::Key::*;
use crate::engine::cue::Cue;
use crate::engine::{Action, Canvas, Digest, Grouped, Input, Look, Stopwatch};
use rules::{Invaders, Phase};

const LEFT: Action = Action(0);
const RIGHT: Action = Action(1);
const FIRE: Action = Action(2);
const CONTINUE: Action = Action(3);

pub static CARTRIDGE: Cartridge = Cartridge {
    id: "invaders",
    title: "INVADERS",
    accent: view::ACCENT,
    how_to_play: "Shoot every alien before they land. Dodge their bombs, or hide under the \
                  shields. The saucer pays extra.",
    rules: 1,
    actions: &[
        ActionSpec::new("left", "MOVE", Hold, &[ArrowLeft, KeyA, PadLeft]),
        ActionSpec::new("right", "MOVE", Hold, &[ArrowRight, KeyD, PadRight]),
        ActionSpec::new("fire", "FIRE", Hold, &[Space, PadA, PadB]),
        ActionSpec::new("continue", "KEEP GOING", Commit, &[]),
    ],
    options: &[],
    stageable: &["lives", "wave", "aliens", "shields"],
    modes: modes::MODES,
    daily_mode: "arcade",
    layout: view::LAYOUT,
    bot: bot::Gunner::boxed,
};

impl Game for Invaders {
    fn tick(&mut self, input: Input) {
        self.advance(input);
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Fighting | Phase::Wrecked { .. } => Status::Playing,
            Phase::Won => Status::Won,
            Phase::Over => Status::Over,
        }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn clock(&self) -> u32 {
        self.clock
    }

    fn way_on(&self) -> Option<Action> {
        (self.phase == Phase::Won).then_some(CONTINUE)
    }

    fn is_still(&self) -> bool {
        self.status() != Status::Playing && self.bursts.is_empty()
    }

    fn fields(&self) -> Vec<Field> {
        let rack = self.rack.bounds();
        let rack = rack.map(|area| [area.x, area.y, area.right(), area.bottom()]);
        vec![
            ("lives", json!(self.lives)),
            ("wave", json!(self.wave)),
            ("aliens", json!(self.rack.count())),
            ("shots", json!(self.cannon.shots.len())),
            ("bombs", json!(self.bombs.falling().count())),
            ("cannon", json!(self.cannon.x)),
            ("rack", json!(rack)),
            ("shield_pixels", json!(self.shields.pixel_count())),
            ("protected", json!(self.cannon.protected_ticks > 0)),
        ]
    }

    fn digest(&self, digest: &mut Digest) {
        self.add_position_to(digest);
    }

    fn verdict(&self) -> &'static str {
        match (self.phase, self.lives) {
            (Phase::Won, _) => "The sky is clear, for now",
            (_, 0) => "Your last cannon is gone",
            _ => "The invaders have landed",
        }
    }

    fn statistics(&self) -> Vec<Statistic> {
        let count = |number: u32| Grouped(number.into()).to_string();
        let tally = &self.tally;
        let accuracy =
            100 * u64::from(tally.aliens + tally.saucers) / u64::from(tally.shots.max(1));
        vec![
            ("Wave", count(self.wave)),
            ("Time", format!("{:#}", Stopwatch(self.clock))),
            ("Aliens", count(tally.aliens)),
            ("Saucers", count(tally.saucers)),
            ("Shots", count(tally.shots)),
            ("Accuracy", format!("{accuracy}%")),
        ]
    }

    fn draw(&self, canvas: &mut Canvas, hud: &Hud) {
        view::draw(self, canvas, hud);
    }

    fn draw_miniature(&self, canvas: &mut Canvas, look: Look) {
        view::draw_miniature(self, canvas, look);
    }

    fn cues(&self, play: &mut dyn FnMut(Cue)) {
        sounds::cues(self, play);
    }
}
