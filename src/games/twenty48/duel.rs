//! What the console shows and says of a duel.

use super::rules::{Duel, Twenty48};
use super::{sounds, view};
use crate::engine::cue::{Cue, Danger, Tune};
use crate::engine::{Backdrop, Canvas, Grouped, Seat};
use crate::games::match_music::MATCH_TUNE;
use crate::games::{Comparison, Field, Hud, Presentation, Rules, Status, field, of_each_seat};

impl Presentation for Duel {
    fn draw(&self, canvas: &mut Canvas, hud: &Hud) {
        view::duel::draw(self, canvas, hud);
    }

    fn draw_miniature(&self, canvas: &mut Canvas, hud: &Hud) {
        view::duel::draw_miniature(self, canvas, hud.look);
    }

    fn backdrop(&self) -> Option<&'static Backdrop> {
        Some(view::duel::backdrop(self))
    }

    fn is_still(&self) -> bool {
        self.status() == Status::Over && !self.boards.0.iter().any(view::is_in_motion)
    }

    fn cues(&self, play: &mut dyn FnMut(Cue)) {
        for (seat, board) in self.boards.each() {
            sounds::cues(board, &mut |cue| play(cue.on_the_side_of(seat)));
        }
    }

    fn music(&self) -> Option<&'static Tune> {
        Some(&MATCH_TUNE)
    }

    /// The tune hurries as either board nears the goal.
    fn danger(&self) -> Danger {
        let goal = self.goal.value() as i32;
        let [first, second] = self
            .boards
            .map(|game| game.position.board.sum().min(self.goal.value()) as i32)
            .0;
        Danger::between(goal * 3 / 4, goal, first.max(second))
    }

    fn verdict(&self) -> &'static str {
        match self
            .boards
            .0
            .iter()
            .any(|board| board.status == Status::Won)
        {
            true => "The goal tile is made",
            false => "No move is left",
        }
    }

    fn comparisons(&self) -> Vec<Comparison> {
        let each = |figure: fn(&Twenty48) -> u64| {
            self.boards.map(|board| Grouped(figure(board)).to_string())
        };
        vec![
            (
                "Top tile",
                self.boards
                    .map(|game| game.position.board.largest().to_string()),
            ),
            ("Score", each(Twenty48::score)),
            ("Moves", each(|board| board.moves() as u64)),
            ("Merges", each(|board| board.position.merges as u64)),
        ]
    }

    fn fields(&self) -> Vec<Field> {
        let mut fields = vec![field("p2.score", self.boards[Seat::Second].score())];
        fields.extend(of_each_seat(&Seat::ALL, |seat| self.boards[seat].fields()));
        fields
    }
}
