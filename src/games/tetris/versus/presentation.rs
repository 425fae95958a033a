//! What the console shows and says of a match.

use super::{sounds, view};
use crate::engine::cue::{Cue, Danger, Tune};
use crate::engine::{Backdrop, Canvas, Seat, Seats};
use crate::games::match_music::MATCH_TUNE;
use crate::games::tetris::music;
use crate::games::tetris::place::Place;
use crate::games::tetris::rules::{OVERTIME_TICKS, Tally, Versus};
use crate::games::tetris::view::{Rate, backdrop};
use crate::games::{Comparison, Field, Hud, Presentation, Rules, Status, field, of_each_seat};

impl Presentation for Versus {
    fn draw(&self, canvas: &mut Canvas, hud: &Hud) {
        view::draw(self, canvas, hud);
    }

    fn draw_miniature(&self, canvas: &mut Canvas, hud: &Hud) {
        view::draw_miniature(self, canvas, hud.look);
    }

    fn backdrop(&self) -> Option<&'static Backdrop> {
        Some(backdrop(Place::of_round(self.round)))
    }

    fn is_still(&self) -> bool {
        self.status() == Status::Over && self.wells.0.iter().all(Presentation::is_still)
    }

    fn cues(&self, play: &mut dyn FnMut(Cue)) {
        sounds::cues(self, play);
    }

    fn music(&self) -> Option<&'static Tune> {
        Some(&MATCH_TUNE)
    }

    fn danger(&self) -> Danger {
        let [first, second] = self.wells.map(music::danger_of_stack).0;
        match (self.interval, self.round_clock()) {
            (Some(_), _) => Danger::NONE,
            (None, OVERTIME_TICKS..) => Danger::UTMOST,
            (None, _) => first.max(second),
        }
    }

    fn verdict(&self) -> &str {
        match self.was_forfeited {
            true => "The match was given up",
            false => "A knockout settles it",
        }
    }

    fn comparisons(&self) -> Vec<Comparison> {
        let ticks = self.ticks_fought();
        let each =
            |figure: &dyn Fn(Tally) -> String| Seats::from_fn(|seat| figure(self.tally(seat)));
        vec![
            ("Rounds", self.wins.map(u32::to_string)),
            (
                "Attack a minute",
                each(&|all| Rate::a_minute(all.attack, ticks).to_string()),
            ),
            (
                "Pieces a second",
                each(&|all| Rate::a_second(all.pieces, ticks).to_string()),
            ),
            (
                "T-spins / quads",
                each(&|all| format!("{} / {}", all.spins, all.quads)),
            ),
            ("Top combo", each(&|all| all.longest_combo.to_string())),
        ]
    }

    fn fields(&self) -> Vec<Field> {
        let of_seat = |seat| {
            let (well, tally) = (&self.wells[seat], self.tally(seat));
            let mut fields = well.fields();
            fields.extend([
                field("pending", well.garbage.pending()),
                field("sent", well.tally.attack),
                field("wins", self.wins[seat]),
                field("combo", well.streak.clears_in_a_row),
                field("back_to_back", well.streak.last_was_difficult),
                field("attack", tally.attack),
                field("pieces", tally.pieces),
            ]);
            fields
        };
        let mut fields = vec![
            field("round", self.round),
            field("p2.score", self.wells[Seat::Second].score),
        ];
        fields.extend(of_each_seat(&Seat::ALL, of_seat));
        fields
    }
}
