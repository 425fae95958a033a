//! What the console shows and says of the game.

use super::rules::{Goal, Twenty48};
use super::{music, sounds, view};
use crate::engine::cue::{Cue, Danger, Tune};
use crate::engine::{Backdrop, Canvas, Grouped, Stopwatch};
use crate::games::countdown::Countdown;
use crate::games::{Field, Hud, Presentation, Rules, Statistic, Status, field};

impl Twenty48 {
    pub fn countdown(&self) -> Option<Countdown> {
        match (self.goal, self.status) {
            (Goal::Ticks(limit), Status::Playing) => Countdown::of(limit, self.clock),
            _ => None,
        }
    }
}

impl Presentation for Twenty48 {
    fn draw(&self, canvas: &mut Canvas, hud: &Hud) {
        view::draw(self, canvas, hud);
    }

    fn draw_miniature(&self, canvas: &mut Canvas, hud: &Hud) {
        view::draw_miniature(self, canvas, hud.look);
    }

    fn backdrop(&self) -> Option<&'static Backdrop> {
        Some(view::backdrop(self))
    }

    fn is_still(&self) -> bool {
        let clock_shows = self.is_real_time() && self.status == Status::Playing;
        !clock_shows && !view::is_in_motion(self)
    }

    fn cues(&self, play: &mut dyn FnMut(Cue)) {
        sounds::cues(self, play);
    }

    /// A board that waits for its first move is silent, and so costs nothing.
    fn music(&self) -> Option<&'static Tune> {
        let has_begun = self.is_real_time() || self.moves() + self.undos > 0;
        has_begun.then_some(&music::TUNE)
    }

    /// A full board is only half a danger, since the tune is there to calm.
    fn danger(&self) -> Danger {
        let room = self.position.board.empty_cells().count() as i32;
        Danger::between(2, -2, room).max(Countdown::danger(self.countdown()))
    }

    fn verdict(&self) -> &str {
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

    fn headway(&self) -> u64 {
        self.position.board.largest().value()
    }

    fn tally(&self) -> (&'static str, u64) {
        ("merges", self.position.merges as u64)
    }

    fn fields(&self) -> Vec<Field> {
        let board = &self.position.board;
        vec![
            field("board", board.values()),
            field("moves", self.moves()),
            field("largest", board.largest().value()),
        ]
    }
}
