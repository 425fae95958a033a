//! Falling tetrominoes, with the Super Rotation System, bags of seven, hold and lock delay.

mod bot;
mod modes;
mod music;
mod rules;
mod sounds;
mod view;

use serde_json::json;

use super::Touch::{Commit, Hold, Tap};
use super::bot::Player;
use super::{ActionSpec, Cartridge, Field, Game, Hud, Statistic, Status};
use crate::engine::Key::*;
use crate::engine::cue::{Cue, Tune};
use crate::engine::{Action, Canvas, Digest, Grouped, Input, Look, Stopwatch};
use rules::{Goal, Kind, Tetris};

const LEFT: Action = Action(0);
const RIGHT: Action = Action(1);
const SOFT_DROP: Action = Action(2);
const HARD_DROP: Action = Action(3);
const ROTATE_CW: Action = Action(4);
const ROTATE_CCW: Action = Action(5);
const ROTATE_180: Action = Action(6);
const HOLD: Action = Action(7);

pub static CARTRIDGE: Cartridge = Cartridge {
    id: "tetris",
    title: "TETROMINO",
    accent: view::ACCENT,
    how_to_play: "Turn and move the falling pieces to fill whole rows. Full rows vanish and score. \
                  Do not let the stack reach the top.",
    rules: 1,
    actions: &[
        ActionSpec::new("left", "MOVE", Hold, &[ArrowLeft, PadLeft]),
        ActionSpec::new("right", "MOVE", Hold, &[ArrowRight, PadRight]),
        ActionSpec::new("soft-drop", "SOFT DROP", Hold, &[ArrowDown, PadDown]),
        ActionSpec::new("hard-drop", "HARD DROP", Commit, &[Space, PadUp]),
        ActionSpec::new("rotate-cw", "TURN", Tap, &[ArrowUp, KeyX, PadA]),
        ActionSpec::new("rotate-ccw", "TURN BACK", Tap, &[KeyZ, PadB]),
        ActionSpec::new("rotate-180", "HALF TURN", Tap, &[KeyA, PadY]),
        ActionSpec::new(
            "hold",
            "HOLD",
            Tap,
            &[KeyC, ShiftLeft, ShiftRight, PadX, PadL, PadR],
        ),
    ],
    options: modes::OPTIONS,
    stageable: &["board", "piece", "queue", "lines"],
    modes: modes::MODES,
    daily_mode: "ultra",
    layout: view::LAYOUT,
    bot: bot::Stacker::boxed,
};

impl Game for Tetris {
    fn tick(&mut self, input: Input) {
        self.advance(input);
    }

    fn status(&self) -> Status {
        self.phase.status()
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn clock(&self) -> u32 {
        self.clock
    }

    fn progress(&self) -> u64 {
        match self.mode.goal {
            Goal::Lines(_) => self.lines.into(),
            Goal::Garbage(rows) => rows.saturating_sub(self.board.garbage_rows()) as u64,
            Goal::Endless | Goal::Ticks(_) => self.score,
        }
    }

    fn is_still(&self) -> bool {
        self.status() != Status::Playing && self.now - self.clock >= view::LONGEST_EFFECT_TICKS
    }

    fn fields(&self) -> Vec<Field> {
        let piece = self.piece();
        let queue: String = self.previews().map(Kind::letter).collect();
        vec![
            ("lines", json!(self.lines)),
            ("level", json!(self.level())),
            ("board", json!(self.board.spelled())),
            ("piece", json!(piece.map(|piece| piece.kind.letter()))),
            ("facing", json!(piece.map(|piece| piece.facing.letter()))),
            ("cells", json!(piece.map(|piece| piece.sorted_cells()))),
            ("queue", json!(queue)),
            ("hold", json!(self.hold.map(Kind::letter))),
        ]
    }

    fn digest(&self, digest: &mut Digest) {
        self.add_position_to(digest);
    }

    fn verdict(&self) -> &'static str {
        match (self.status(), self.mode.goal) {
            (Status::Won, Goal::Lines(_)) => "Every line is cleared",
            (Status::Won, Goal::Ticks(_)) => "Time is up",
            (Status::Won, _) => "You dug to the floor",
            _ => "The stack reached the top",
        }
    }

    fn statistics(&self) -> Vec<Statistic> {
        let count = |number: u32| Grouped(number.into()).to_string();
        let mut statistics = vec![
            ("Lines", count(self.lines)),
            ("Level", count(self.level())),
            ("Time", format!("{:#}", Stopwatch(self.clock))),
            ("Pieces/s", view::Pace::of(self).to_string()),
            ("Quads", count(self.tally.quads)),
            ("Pieces", count(self.tally.pieces)),
        ];
        if self.mode.scoring == rules::Scoring::Guideline {
            statistics.push(("T-spins", count(self.tally.spins)));
            statistics.push(("Top combo", count(self.tally.longest_combo)));
        }
        statistics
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

    fn music(&self) -> Option<&'static Tune> {
        Some(&music::TUNE)
    }
}
