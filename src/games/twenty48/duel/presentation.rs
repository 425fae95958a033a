//! What the console shows and says of a duel.

use super::view;
use crate::engine::cue::{Cue, Danger, Tune};
use crate::engine::{Backdrop, Canvas, Grouped, Seat};
use crate::games::match_music::MATCH_TUNE;
use crate::games::twenty48::rules::{Duel, Twenty48};
use crate::games::twenty48::sounds;
use crate::games::twenty48::view::is_in_motion;
use crate::games::{Comparison, Field, Hud, Presentation, Rules, Status, field, of_each_seat};

impl Presentation for Duel {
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
        self.status() == Status::Over && !self.boards.0.iter().any(is_in_motion)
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

    fn verdict(&self) -> &str {
        let has_won = |board: &Twenty48| board.status == Status::Won;
        match self.boards.0.iter().any(has_won) {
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
