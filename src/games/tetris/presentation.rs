//! What the console shows and says of the game.

use super::place::Place;
use super::rules::{Board, Goal, Kind, Piece, Scoring, Tetris};
use super::{music, sounds, view};
use crate::engine::cue::{Cue, Danger, Tune};
use crate::engine::{Backdrop, Canvas, Grouped, Stopwatch};
use crate::games::countdown::Countdown;
use crate::games::{Field, Hud, Presentation, Rules, Statistic, Status, field};

impl Tetris {
    pub fn countdown(&self) -> Option<Countdown> {
        match self.mode.goal {
            Goal::Ticks(limit) => Countdown::of(limit, self.clock),
            _ => None,
        }
    }
}

impl Presentation for Tetris {
    fn draw(&self, canvas: &mut Canvas, hud: &Hud) {
        view::draw(self, canvas, hud);
    }

    fn draw_miniature(&self, canvas: &mut Canvas, hud: &Hud) {
        view::draw_miniature(self, canvas, hud.look);
    }

    fn backdrop(&self) -> Option<&'static Backdrop> {
        Some(view::backdrop(Place::of(self)))
    }

    fn is_still(&self) -> bool {
        self.status() != Status::Playing && self.now - self.clock >= view::LONGEST_EFFECT_TICKS
    }

    fn cues(&self, play: &mut dyn FnMut(Cue)) {
        sounds::cues(self, play);
    }

    fn music(&self) -> Option<&'static Tune> {
        Some(music::tune(self))
    }

    fn danger(&self) -> Danger {
        music::danger_of_stack(self).max(Countdown::danger(self.countdown()))
    }

    fn verdict(&self) -> &str {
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
            (
                "Pieces/s",
                view::Rate::a_second(self.tally.pieces, self.clock).to_string(),
            ),
            ("Quads", count(self.tally.quads)),
            ("Pieces", count(self.tally.pieces)),
        ];
        if self.mode.scoring == Scoring::Guideline {
            statistics.push(("T-spins", count(self.tally.spins)));
            statistics.push(("Top combo", count(self.tally.longest_combo)));
        }
        let presses = view::Rate::each(self.finesse.presses_of_locked_pieces, self.tally.pieces);
        statistics.push(("Keys/piece", presses.to_string()));
        statistics.push(("Faults", count(self.finesse.faults)));
        statistics
    }

    fn fields(&self) -> Vec<Field> {
        let queue: String = self.previews().map(Kind::letter).collect();
        let mut fields = vec![field("lines", self.lines), field("level", self.level())];
        fields.extend(fields_of_a_well(&self.board, self.piece()));
        fields.extend([
            field("queue", queue),
            field("hold", self.hold.map(Kind::letter)),
            field("presses", self.finesse.presses),
            field("finesse_faults", self.finesse.faults),
        ]);
        if let Goal::Garbage(_) = self.mode.goal {
            fields.push(field("rows_left", self.rows_to_dig()));
        }
        fields
    }
}

pub fn fields_of_a_well(board: &Board, piece: Option<Piece>) -> [Field; 4] {
    [
        field("board", board.spelled()),
        field("piece", piece.map(|piece| piece.kind.letter())),
        field("facing", piece.map(|piece| piece.facing.letter())),
        field("cells", piece.map(|piece| piece.sorted_cells())),
    ]
}
