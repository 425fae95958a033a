//! Slide numbered tiles together until one of them says 2048.

mod bot;
mod modes;
mod rules;
mod sounds;
mod view;

use serde_json::json;

use super::Touch::{Aid, Commit};
use super::bot::Player;
use super::{ActionSpec, Cartridge, Field, Game, Hud, Statistic, Status};
use crate::engine::Key::*;
use crate::engine::cue::Cue;
use crate::engine::{Action, Canvas, Digest, Direction, Grouped, Input, Look, Stopwatch};
use rules::{Goal, Hint, SIZE, Twenty48};

const UP: Action = Action(0);
const LEFT: Action = Action(1);
const DOWN: Action = Action(2);
const RIGHT: Action = Action(3);
const UNDO: Action = Action(4);
const HINT: Action = Action(5);
const CONTINUE: Action = Action(6);

pub static CARTRIDGE: Cartridge = Cartridge {
    id: "2048",
    title: "2048",
    accent: view::ACCENT,
    how_to_play: "Slide all the tiles one way. Two equal tiles that meet become one of twice the \
                  number. Keep room to move.",
    rules: 1,
    actions: &[
        ActionSpec::new("up", "SLIDE", Commit, &[ArrowUp, KeyW, PadUp]).or_swipe(Direction::Up),
        ActionSpec::new("left", "SLIDE", Commit, &[ArrowLeft, KeyA, PadLeft])
            .or_swipe(Direction::Left),
        ActionSpec::new("down", "SLIDE", Commit, &[ArrowDown, KeyS, PadDown])
            .or_swipe(Direction::Down),
        ActionSpec::new("right", "SLIDE", Commit, &[ArrowRight, KeyD, PadRight])
            .or_swipe(Direction::Right),
        ActionSpec::new("undo", "UNDO", Aid, &[KeyU, PadB]),
        ActionSpec::new("hint", "HINT", Aid, &[KeyH, PadY]),
        ActionSpec::new("continue", "KEEP GOING", Commit, &[]),
    ],
    options: &[&SIZE],
    stageable: &["board"],
    modes: modes::MODES,
    daily_mode: "classic",
    layout: view::LAYOUT,
    bot: bot::Slider::boxed,
};

impl Game for Twenty48 {
    fn tick(&mut self, input: Input) {
        self.advance(input);
        // The bot answers outside the rules, so a better bot breaks no replay.
        if self.hint == Hint::Asked {
            self.hint = bot::best_move(&self.position.board).map_or(Hint::None, Hint::Given);
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> u64 {
        self.position.score
    }

    fn clock(&self) -> u32 {
        self.clock
    }

    fn way_on(&self) -> Option<Action> {
        match self.status {
            Status::Won if self.goal == Goal::Milestone => Some(CONTINUE),
            Status::Over if self.moves() > 0 => Some(UNDO),
            _ => None,
        }
    }

    fn aid_taken(&self) -> Option<&'static str> {
        self.latest_aid
    }

    fn is_real_time(&self) -> bool {
        self.goal != Goal::Milestone
    }

    fn is_still(&self) -> bool {
        let clock_shows = self.is_real_time() && self.status == Status::Playing;
        let is_moving = |tick: u32| self.now - tick < view::LONGEST_EFFECT_TICKS;
        !clock_shows && !self.last_move.is_some_and(|last| is_moving(last.tick))
    }

    fn fields(&self) -> Vec<Field> {
        let board = &self.position.board;
        vec![
            ("board", json!(board.values())),
            ("moves", json!(self.moves())),
            ("largest", json!(board.largest().value())),
        ]
    }

    fn digest(&self, digest: &mut Digest) {
        self.add_position_to(digest);
    }

    fn verdict(&self) -> &'static str {
        match (self.status, self.goal) {
            (Status::Won, Goal::Ticks(_)) => "Time is up",
            (Status::Won, _) => "You made the goal tile",
            _ => "No move is left",
        }
    }

    fn statistics(&self) -> Vec<Statistic> {
        let count = |number: usize| Grouped(number as u64).to_string();
        let last = match self.goal {
            // An idle game does not tick, so its clock would mislead.
            Goal::Milestone => ("Undos", count(self.undos)),
            Goal::Race(_) | Goal::Ticks(_) => ("Time", format!("{:#}", Stopwatch(self.clock))),
        };
        vec![
            ("Top tile", self.position.board.largest().to_string()),
            ("Moves", count(self.moves())),
            ("Merges", count(self.position.merges)),
            last,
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
