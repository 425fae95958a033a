//! What the console shows and says of the game.

use super::boxes::{boxes, edges};
use super::rules::{CANNON_TOP, Defender, Invaders, Phase, Tally};
use super::{music, sounds, view};
use crate::engine::cue::{Cue, Danger, Tune};
use crate::engine::{Backdrop, Canvas, Grouped, Seat, Seats, Stopwatch};
use crate::games::{Comparison, Field, Hud, Presentation, Rules, Statistic, Status, field};

/// The tune begins to hurry when the rack is this near the cannon, in pixels.
const THREAT_DISTANCE: i32 = 56;

impl Presentation for Invaders {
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
        self.status() != Status::Playing && self.bursts.is_empty()
    }

    fn cues(&self, play: &mut dyn FnMut(Cue)) {
        sounds::cues(self, play);
    }

    fn music(&self) -> Option<&'static Tune> {
        (!self.mode.is_in_a_cabinet).then_some(&music::TUNE)
    }

    fn danger(&self) -> Danger {
        let front = self.rack.bounds().map_or(0, |rack| rack.bottom());
        Danger::between(CANNON_TOP - THREAT_DISTANCE, CANNON_TOP, front)
    }

    fn verdict(&self) -> &str {
        match self.phase {
            Phase::Won => "The sky is clear, for now",
            _ if self.has_lives_left() => "The invaders have landed",
            _ => "Your last cannon is gone",
        }
    }

    fn statistics(&self) -> Vec<Statistic> {
        let tally = &self.defender(Seat::First).tally;
        vec![
            ("Wave", count(self.wave)),
            ("Time", format!("{:#}", Stopwatch(self.clock))),
            ("Aliens", count(tally.aliens)),
            ("Saucers", count(tally.saucers)),
            ("Shots", count(tally.shots)),
            ("Accuracy", accuracy(tally)),
        ]
    }

    fn comparisons(&self) -> Vec<Comparison> {
        let [first, second] = &self.defenders[..] else {
            return Vec::new();
        };
        let both = Seats([first, second]);
        vec![
            ("Score", both.map(|one| Grouped(one.score).to_string())),
            ("Aliens", both.map(|one| count(one.tally.aliens))),
            ("Accuracy", both.map(|one| accuracy(&one.tally))),
        ]
    }

    fn fields(&self) -> Vec<Field> {
        let aliens = boxes(&mut self.rack.aliens().map(|alien| alien.hit_box));
        let bombs = boxes(&mut self.bombs.falling().map(|bomb| bomb.hit_box));
        let shots_of = |one: &Defender| boxes(&mut one.cannon.shots.iter().map(|it| it.hit_box));
        let first = self.defender(Seat::First);
        let mut fields = vec![
            field("lives", first.lives),
            field("wave", self.wave),
            field("aliens", self.rack.count()),
            field("shots", first.cannon.shots.len()),
            field("bombs", self.bombs.falling().count()),
            field("cannon", first.cannon.x),
            field("rack", self.rack.bounds().map(edges)),
            field("shield_pixels", self.shields.pixel_count()),
            field("protected", first.cannon.protected_ticks > 0),
            field("alien_boxes", aliens),
            field("bomb_boxes", bombs),
            field("shot_boxes", shots_of(first)),
            field("saucer", self.saucer.hit_box().map(edges)),
        ];
        if let [_, second] = &self.defenders[..] {
            fields.extend([
                field("p2.score", second.score),
                field("p2.lives", second.lives),
                field("p2.shots", second.cannon.shots.len()),
                field("p2.cannon", second.cannon.x),
                field("p2.protected", second.cannon.protected_ticks > 0),
                field("p2.shot_boxes", shots_of(second)),
            ]);
        }
        fields
    }
}

fn count(number: u32) -> String {
    Grouped(number.into()).to_string()
}

fn accuracy(tally: &Tally) -> String {
    let hits = u64::from(tally.aliens + tally.saucers);
    format!("{}%", 100 * hits / u64::from(tally.shots.max(1)))
}
