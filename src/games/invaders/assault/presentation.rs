//! What the console shows and says of an assault.

use super::rules::{Alien, Assault, Bolt, Phase, Power, Ship};
use super::{music, sounds, view};
use crate::engine::cue::{Cue, Danger, Tune};
use crate::engine::{Backdrop, Canvas, Grouped, Seat, Seats, Stopwatch};
use crate::games::invaders::boxes::boxes;
use crate::games::{
    Comparison, Field, Hud, Presentation, Rules, Statistic, Status, field, of_each_seat,
};

impl Presentation for Assault {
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
        self.status() != Status::Playing && self.events.is_empty()
    }

    fn cues(&self, play: &mut dyn FnMut(Cue)) {
        sounds::cues(self, play);
    }

    fn music(&self) -> Option<&'static Tune> {
        match &self.boss {
            None => Some(&music::FLIGHT),
            Some(boss) => (!boss.is_dead()).then_some(&music::BOSS),
        }
    }

    fn danger(&self) -> Danger {
        (self.boss.as_ref()).map_or(Danger::NONE, |boss| {
            Danger::between(0, 4, boss.phase as i32)
        })
    }

    fn verdict(&self) -> &str {
        match self.phase {
            Phase::Won => "Their sovereign has fallen",
            _ => "Your last ship is gone",
        }
    }

    fn statistics(&self) -> Vec<Statistic> {
        let tally = self.ships[0].tally;
        vec![
            ("Stage", view::stage_and_wave(self).to_string()),
            ("Time", format!("{:#}", Stopwatch(self.clock))),
            ("Aliens", Grouped(tally.aliens.into()).to_string()),
            ("Bosses", self.bosses_beaten.to_string()),
            ("Powers", tally.powers.to_string()),
            ("Multiplier", format!("×{}", tally.best_multiplier)),
        ]
    }

    fn comparisons(&self) -> Vec<Comparison> {
        let [first, second] = self.ships[..] else {
            return Vec::new();
        };
        let both = Seats([first, second]);
        vec![
            ("Score", both.map(|ship| Grouped(ship.score).to_string())),
            (
                "Aliens",
                both.map(|ship| Grouped(ship.tally.aliens.into()).to_string()),
            ),
            (
                "Multiplier",
                both.map(|ship| format!("×{}", ship.tally.best_multiplier)),
            ),
        ]
    }

    fn fields(&self) -> Vec<Field> {
        let boss = self.boss.as_ref();
        let mut kinds = Vec::from_iter(self.aliens.iter().map(|alien| alien.kind.traits().name));
        kinds.sort_unstable();
        kinds.dedup();
        let parts = || boss.into_iter().flat_map(|boss| boss.standing());
        let aliens = boxes(&mut self.aliens.iter().map(Alien::hit_box));
        let bombs = boxes(&mut self.bolts.iter().map(Bolt::hit_box));
        let capsules = boxes(&mut self.capsules.iter().map(|capsule| capsule.at.area((1, 1))));
        let hulls = boxes(&mut parts().map(|(_, part)| part.hit_box()));
        let rays = boxes(&mut parts().filter_map(|(_, part)| Some(part.ray()?.0)));
        let mut fields = vec![
            field("wave", self.wave),
            field("stage", self.stage_index() + 1),
            field("round", self.round()),
            field("aliens", self.aliens.len()),
            field("kinds", kinds),
            field("bombs", self.bolts.len()),
            field("capsules", self.capsules.len()),
            field("boss", boss.map(|boss| boss.health())),
            field(
                "boss_parts",
                boss.map(|boss| boss.standing().count().saturating_sub(1)),
            ),
            field("boss_phase", boss.map(|boss| boss.phase + 1)),
            field("alien_boxes", aliens),
            field("bomb_boxes", bombs),
            field("capsule_boxes", capsules),
            field("boss_boxes", hulls),
            field("ray_boxes", rays),
        ];
        fields.extend(of_each_seat(&Seat::ALL, |seat| self.fields_of(seat)));
        fields.push(field("p2.score", self.ships.get(1).map(|ship| ship.score)));
        fields
    }
}

impl Assault {
    /// All null for a seat that has not joined.
    fn fields_of(&self, seat: Seat) -> Vec<Field> {
        let ship = self.ships.get(seat as usize);
        let shots = self.shots.iter().filter(|shot| shot.seat == seat);
        let shots = boxes(&mut shots.map(|shot| shot.hit_box()));
        vec![
            field("lives", ship.map(|ship| ship.lives)),
            field("cannon", ship.map(|ship| ship.x - view::SHIP_WIDTH / 2)),
            field("shots", ship.map(|_| shots.len())),
            field(
                "protected",
                ship.map(|ship| ship.is_flying() && !ship.is_exposed()),
            ),
            field("multiplier", ship.map(|ship| ship.multiplier)),
            field(
                "chain",
                ship.map(|ship| ship.chain.map_or(0, |(_, links)| links)),
            ),
            field("power", ship.and_then(Ship::power).map(Power::name)),
            field("shot_boxes", ship.map(|_| shots)),
        ]
    }
}
