//! The rule book of `assault`. Positions are in the field, with y pointing down.

mod alien;
mod boss;
mod bosses;
mod enemy;
mod event;
mod formation;
mod gunnery;
mod kinds;
mod ship;
mod space;
mod stages;
#[cfg(test)]
mod tests;
mod volley;

pub use alien::{Alien, Doing};
pub use boss::{Boss, ENTRANCE_TICKS, GunState, Mount, Weapon};
pub use event::{EVENT_TICKS, Event, What};
pub use gunnery::{BLAST_RADIUS, SHOT_SPEED};
pub use kinds::{Attack, Kind, Power};
pub use ship::{
    CHAIN_LENGTH, MOST_MULTIPLIER, POWER_TICKS, QUICK_TICKS, SHIP_MARGIN, SHIP_SPEED, SHIP_Y, Ship,
};
pub use space::{PIXEL, Vector};
pub use stages::{STAGES, Stage, WAVES_A_ROUND, WAVES_A_STAGE, newcomer};
pub use volley::{Ammo, Bolt, WARNING_TICKS};

use crate::engine::{ActionId, Digest, Inputs, Pad, Rng, Seat, choose, number_in};
use crate::games::invaders::CONTINUE;
use crate::games::invaders::rules::{FIELD, MOST_STAGED_LIVES, MOST_STAGED_WAVE};
use crate::games::{
    InModes, Opening, OptionKind, OptionSpec, Revision, Rules, StageError, Started, Status, Unit,
    Values,
};
use formation::Flight;
use gunnery::{Capsule, Fuse, Shot};

pub const PLAYERS: OptionSpec = OptionSpec {
    name: "players",
    since: Revision(2),
    modes: InModes::Only(&["assault"]),
    label: "Players",
    about: "How many ships fly in an assault.",
    kind: OptionKind::Variant,
    unit: Unit::Plain,
    values: Values::Range(1..=2),
    default: 1,
};

const LIVES: u32 = 3;
/// A fallen boss pays a life to whoever has fewer.
const MOST_EARNED_LIVES: u32 = 5;
/// How far two ships start from the middle.
const WINGSPAN: i32 = 32;
const LULL_TICKS: u32 = 30;
pub const BOSS_FALL_TICKS: u32 = 220;
/// In percent of the first round's speed.
const HASTE_A_ROUND: u32 = 25;
const MOST_HASTE: u32 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Fighting,
    /// The wave is beaten, and the next has not come yet.
    Lull {
        ticks_left: u32,
    },
    Won,
    Over,
}

#[derive(Clone)]
pub struct Assault {
    rng: Rng,
    pub phase: Phase,
    /// It counts on through the stages and the rounds, from 1.
    pub wave: u32,
    /// Those of this wave that have not set out yet.
    flights_to_come: &'static [Flight],
    ticks_to_attack: u32,
    /// The first seat's, and the second's once that has joined.
    pub ships: Vec<Ship>,
    pub shots: Vec<Shot>,
    pub capsules: Vec<Capsule>,
    fuses: Vec<Fuse>,
    pub aliens: Vec<Alien>,
    pub boss: Option<Boss>,
    pub bolts: Vec<Bolt>,
    pub bosses_beaten: u32,
    pub clock: u32,
    /// Like the clock, but it goes on after the end.
    pub now: u32,
    /// The clock's reading when this wave began.
    wave_began: u32,
    /// The latest flight, and the clock's reading when it set out.
    pub flight: Option<(&'static Flight, u32)>,
    pub events: Vec<Event>,
}

impl Rules for Assault {
    fn tick(&mut self, inputs: Inputs) {
        self.now += 1;
        (self.events).retain(|event| self.now - event.tick < EVENT_TICKS);
        match self.phase {
            Phase::Fighting | Phase::Lull { .. } => self.fight(inputs),
            Phase::Won if inputs[Seat::First].pressed.has(CONTINUE) => {
                self.begin_wave(self.wave + 1)
            }
            Phase::Won | Phase::Over => {}
        }
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Fighting | Phase::Lull { .. } => Status::Playing,
            Phase::Won => Status::Won,
            Phase::Over => Status::Over,
        }
    }

    fn score(&self) -> u64 {
        self.ships[0].score
    }

    fn total_score(&self) -> u64 {
        self.ships.iter().map(|ship| ship.score).sum()
    }

    fn digest(&self, digest: &mut Digest) {
        digest.add(self.wave);
        for ship in &self.ships {
            digest.add_all([
                ship.lives,
                ship.multiplier,
                ship.power.map_or(0, |(_, ticks)| ticks),
            ]);
            digest.add(ship.score);
        }
        let parts = self.boss.iter().flat_map(|boss| &boss.parts);
        let enemies = (self.aliens.iter().map(|alien| (alien.at, alien.health)))
            .chain(parts.map(|part| (part.at, part.health)));
        let others = (self.ships.iter().map(Ship::at))
            .chain(self.shots.iter().map(|shot| shot.at))
            .chain(self.bolts.iter().map(|bolt| bolt.at))
            .chain(self.capsules.iter().map(|capsule| capsule.at));
        for (at, health) in enemies.chain(others.map(|at| (at, 0))) {
            digest.add_all([at.x, at.y, health as i32]);
        }
        digest.add(self.rng.peek());
    }

    fn continue_action(&self) -> Option<ActionId> {
        (self.phase == Phase::Won).then_some(CONTINUE)
    }
}

impl Assault {
    pub fn start(opening: &Opening) -> Started {
        let staged_lives = |seat| {
            (opening.of(seat)).staged("lives", |n| number_in("lives", n, 1..=MOST_STAGED_LIVES))
        };
        let is_for_two = opening.option(&PLAYERS) == 2 || staged_lives(Seat::Second)?.is_some();
        let ship = |(seat, &offset): (Seat, &i32)| {
            let mut ship = Ship::new(
                seat,
                FIELD.w / 2 + offset,
                staged_lives(seat)?.unwrap_or(LIVES),
            );
            let power = |name: &str| choose("power", name, Power::ALL, |power| power.name());
            ship.power =
                (opening.of(seat).staged("power", power)?).map(|power| (power, POWER_TICKS));
            Ok(ship)
        };
        let offsets: &[i32] = if is_for_two {
            &[-WINGSPAN, WINGSPAN]
        } else {
            &[0]
        };
        let wave = opening.staged("wave", |n| number_in("wave", n, 1..=MOST_STAGED_WAVE))?;
        let mut game = Self {
            rng: Rng::new(opening.seed),
            phase: Phase::Fighting,
            wave: 1,
            flights_to_come: &[],
            ticks_to_attack: 0,
            ships: (Seat::ALL.into_iter().zip(offsets).map(ship))
                .collect::<Result<_, StageError>>()?,
            shots: Vec::new(),
            capsules: Vec::new(),
            fuses: Vec::new(),
            aliens: Vec::new(),
            boss: None,
            bolts: Vec::new(),
            bosses_beaten: 0,
            clock: 0,
            now: 0,
            wave_began: 0,
            flight: None,
            events: Vec::new(),
        };
        game.begin_wave(wave.unwrap_or(1));
        Ok(Box::new(game))
    }

    /// The stage's place in [`STAGES`].
    pub fn stage_index(&self) -> usize {
        ((self.wave - 1) % WAVES_A_ROUND / WAVES_A_STAGE) as usize
    }

    pub fn stage(&self) -> &'static Stage {
        &STAGES[self.stage_index()]
    }

    /// From 0. The last is the boss.
    pub fn wave_in_stage(&self) -> u32 {
        (self.wave - 1) % WAVES_A_STAGE
    }

    pub fn ticks_in_wave(&self) -> u32 {
        self.clock - self.wave_began
    }

    /// From 1. Each is all five stages.
    pub fn round(&self) -> u32 {
        1 + (self.wave - 1) / WAVES_A_ROUND
    }

    /// How fast the enemy is, in percent of the first round's speed.
    fn haste(&self) -> u32 {
        MOST_HASTE.min(100 + HASTE_A_ROUND * (self.round() - 1))
    }

    /// A boss's health and the rate of attacks, in percent of what a lone ship is up against.
    fn toughness(&self) -> u32 {
        50 + 50 * self.ships.len() as u32
    }

    fn fight(&mut self, inputs: Inputs) {
        self.clock += 1;
        self.let_partner_join(inputs);
        self.fly_ships(inputs);
        self.send_flight();
        self.order_attack();
        self.move_aliens();
        self.move_boss();
        self.move_bolts();
        self.move_shots();
        self.burn_fuses();
        self.move_capsules();
        self.wreck_ships();
        self.judge();
    }

    /// A second ship joins as soon as its seat presses anything.
    fn let_partner_join(&mut self, inputs: Inputs) {
        if self.ships.len() == 1 && inputs[Seat::Second].held != Pad::EMPTY {
            let partner = Ship::new(Seat::Second, FIELD.w / 2 + WINGSPAN, LIVES);
            self.ships.push(partner);
        }
    }

    fn judge(&mut self) {
        let is_beaten = match &self.boss {
            Some(boss) => boss.is_dead(),
            None => self.aliens.is_empty() && self.flights_to_come.is_empty(),
        };
        match self.phase {
            _ if self.ships.iter().all(|ship| ship.lives == 0) => {
                self.stop(Phase::Over, What::Defeat)
            }
            Phase::Fighting if is_beaten => self.end_wave(),
            Phase::Lull { ticks_left: 1 } if self.wave == WAVES_A_ROUND => {
                self.stop(Phase::Won, What::Victory)
            }
            Phase::Lull { ticks_left: 1 } => self.begin_wave(self.wave + 1),
            Phase::Lull { ticks_left } => {
                self.phase = Phase::Lull {
                    ticks_left: ticks_left - 1,
                }
            }
            _ => {}
        }
    }

    fn stop(&mut self, phase: Phase, what: What) {
        self.phase = phase;
        self.note(Vector::pixels(FIELD.w / 2, 0), what);
    }

    fn end_wave(&mut self) {
        for bolt in std::mem::take(&mut self.bolts) {
            self.note(bolt.at, What::Fizzle);
        }
        let mut ticks_left = LULL_TICKS;
        if self.boss.is_some() {
            self.reward_for_boss();
            ticks_left = BOSS_FALL_TICKS;
        }
        self.phase = Phase::Lull { ticks_left };
    }

    /// Its escorts fall with it, and it pays a life.
    fn reward_for_boss(&mut self) {
        self.bosses_beaten += 1;
        for alien in std::mem::take(&mut self.aliens) {
            self.note(alien.at, What::Kill(alien.kind, 0));
        }
        if self.ships.iter().any(|ship| ship.lives < MOST_EARNED_LIVES) {
            self.note(Vector::pixels(FIELD.w / 2, SHIP_Y), What::ExtraLife);
        }
        for ship in &mut self.ships {
            ship.lives += u32::from(ship.lives < MOST_EARNED_LIVES);
        }
    }

    fn begin_wave(&mut self, wave: u32) {
        (self.wave, self.wave_began, self.phase) = (wave, self.clock, Phase::Fighting);
        let flights = self.stage().waves.get(self.wave_in_stage() as usize);
        self.flights_to_come = flights.copied().unwrap_or_default();
        self.boss = flights
            .is_none()
            .then(|| Boss::new(self.stage().boss, self.toughness()));
        for fallen in self.ships.iter_mut().filter(|ship| ship.lives == 0) {
            fallen.lives = 1;
        }
        self.send_flight();
    }

    fn note(&mut self, at: Vector, what: What) {
        let (tick, at) = (self.now, at.point());
        self.events.push(Event { tick, at, what });
    }
}
