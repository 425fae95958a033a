//! What the console shows and says of a retro game.

use super::rules::Retro;
use super::{sounds, tune, view};
use crate::engine::cue::{Cue, Danger, Tune};
use crate::engine::{Backdrop, Canvas, Grouped, Stopwatch};
use crate::games::tetris::music::danger_of_height;
use crate::games::tetris::presentation::fields_of_a_well;
use crate::games::{Field, Hud, Presentation, Rules, Statistic, Status, field};

impl Presentation for Retro {
    fn draw(&self, canvas: &mut Canvas, hud: &Hud) {
        view::draw(self, canvas, hud);
    }

    fn draw_miniature(&self, canvas: &mut Canvas, hud: &Hud) {
        view::draw_miniature(self, canvas, hud.look);
    }

    fn backdrop(&self) -> Option<&'static Backdrop> {
        Some(&view::ROOM)
    }

    fn is_still(&self) -> bool {
        self.status() == Status::Over && self.now - self.clock >= view::LONGEST_EFFECT_TICKS
    }

    fn cues(&self, play: &mut dyn FnMut(Cue)) {
        sounds::cues(self, play);
    }

    fn music(&self) -> Option<&'static Tune> {
        Some(&tune::TUNE)
    }

    fn danger(&self) -> Danger {
        match self.is_in_danger() {
            true => danger_of_height(&self.board),
            false => Danger::NONE,
        }
    }

    fn verdict(&self) -> &str {
        "The stack reached the top"
    }

    fn statistics(&self) -> Vec<Statistic> {
        let count = |number: u32| Grouped(number.into()).to_string();
        let levels = match (self.levels.first, self.level()) {
            (first, last) if first == last => count(last),
            (first, last) => format!("{first} to {last}"),
        };
        vec![
            ("Lines", count(self.lines)),
            ("Level", levels),
            ("Quads", count(self.tally.quads)),
            ("Quad rate", format!("{}%", self.tally.quad_rate())),
            ("Burned", count(self.tally.burned)),
            ("Top drought", count(self.tally.longest_drought)),
            ("Time", format!("{:#}", Stopwatch(self.clock))),
            ("Pieces", count(self.tally.pieces())),
        ]
    }

    fn fields(&self) -> Vec<Field> {
        let mut fields = vec![field("lines", self.lines), field("level", self.level())];
        fields.extend(fields_of_a_well(&self.board, self.piece()));
        fields.extend([
            field("queue", self.preview().letter()),
            field("hold", None::<char>),
            field("charge", self.charge.ticks()),
            field("drought", self.tally.drought),
            field("longest_drought", self.tally.longest_drought),
            field("quads", self.tally.quads),
            field("quad_rate", self.tally.quad_rate()),
        ]);
        fields
    }
}
