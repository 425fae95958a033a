//! The rule book. Positions are pixels in the field, with y pointing down.
//!
//! Here are the state, the phases and the waves. A tick of battle is in `fight`.

mod beat;
mod bombs;
mod cannon;
mod defender;
mod fight;
mod mode;
mod rack;
mod record;
mod revisions;
mod saucer;
mod shields;
mod stage;

pub use bombs::{Bomb, Bombs, TICKS_A_STEP};
pub use cannon::{CANNON_TOP, CANNON_WIDTH, Cannon, SHOT_STEP};
pub use defender::{Defender, Tally};
pub use mode::{ModeRules, Trigger};
pub use rack::{Alien, POINTS, ROWS, Rack};
pub use record::{BURST_TICKS, Burst, Casualty};
pub use revisions::{BothDirections, REVISIONS};
pub use shields::Heading;

use super::CONTINUE;
use crate::engine::{ActionId, Digest, Inputs, Rect, Rng, Seat, number_in};
use crate::games::{Opening, Rules, StageError, Started, Status};
use beat::Beat;
use rack::EVERY_PLACE;
use record::TickEvents;
use revisions::Differences;
use saucer::Saucer;
use shields::Shields;

pub const FIELD: Rect = Rect::new(0, 0, 224, 240);
/// Where a shot that has met nothing bursts.
pub const CEILING: i32 = 36;
const LIVES: u32 = 3;
pub const MOST_STAGED_LIVES: u32 = 99;
pub const MOST_STAGED_WAVE: u32 = 9999;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Fighting,
    /// A lone cannon was hit, and everything waits.
    Wrecked {
        ticks_left: u32,
    },
    Won,
    Over,
}

#[derive(Clone)]
pub struct Invaders {
    pub mode: ModeRules,
    revision: Differences,
    rng: Rng,
    pub phase: Phase,
    pub wave: u32,
    pub waves_cleared: u32,
    /// One for each seat that plays.
    pub defenders: Vec<Defender>,
    pub rack: Rack,
    /// The ticks for which the march still stands after a kill.
    pub halt_ticks: u32,
    pub bombs: Bombs,
    pub shields: Shields,
    pub saucer: Saucer,
    pub clock: u32,
    /// Like the clock, but it goes on after the end.
    pub now: u32,
    /// The clock's reading when this wave began.
    pub wave_began: u32,
    pub bursts: Vec<Burst>,
    beat: Beat,
    pub this_tick: TickEvents,
}

impl Rules for Invaders {
    fn tick(&mut self, inputs: Inputs) {
        self.now += 1;
        self.this_tick = TickEvents::default();
        (self.bursts).retain(|burst| self.now - burst.tick < BURST_TICKS);
        for defender in &mut self.defenders {
            defender.has_fired = false;
            (defender.cannon).steer(inputs[defender.seat], self.revision.both_directions);
        }
        match self.phase {
            Phase::Fighting => {
                self.clock += 1;
                self.fight(inputs);
            }
            Phase::Wrecked { ticks_left } => {
                self.clock += 1;
                self.phase = match ticks_left - 1 {
                    0 => Phase::Fighting,
                    ticks_left => Phase::Wrecked { ticks_left },
                };
            }
            Phase::Won if inputs[Seat::First].pressed.has(CONTINUE) => self.begin_next_wave(),
            Phase::Won | Phase::Over => {}
        }
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Fighting | Phase::Wrecked { .. } => Status::Playing,
            Phase::Won => Status::Won,
            Phase::Over => Status::Over,
        }
    }

    fn score(&self) -> u64 {
        self.defender(Seat::First).score
    }

    fn total_score(&self) -> u64 {
        self.defenders.iter().map(|defender| defender.score).sum()
    }

    fn digest(&self, digest: &mut Digest) {
        for defender in &self.defenders {
            digest.add_all([self.wave, defender.lives, defender.cannon.protected_ticks]);
        }
        for partner in &self.defenders[1..] {
            digest.add(partner.score);
        }
        let aliens = self.rack.aliens().map(|alien| alien.hit_box);
        let shots = self.shots().map(|(_, shot)| shot);
        let bombs = self.bombs.falling().map(|bomb| bomb.hit_box);
        let cannons = self
            .defenders
            .iter()
            .map(|defender| defender.cannon.hit_box());
        let others = cannons.chain(self.saucer.hit_box());
        for area in aliens.chain(shots).chain(bombs).chain(others) {
            digest.add_all([area.x, area.y]);
        }
        digest.add_all(self.shields.each().flat_map(|(_, mask)| *mask));
        digest.add(self.rng.peek());
    }

    fn continue_action(&self) -> Option<ActionId> {
        (self.phase == Phase::Won).then_some(CONTINUE)
    }
}

impl Invaders {
    pub fn start(opening: &Opening, mode: ModeRules) -> Started {
        let defender = |(seat, &x)| {
            let lives = |n: &str| number_in("lives", n, 1..=MOST_STAGED_LIVES);
            let lives = opening.of(seat).staged("lives", lives)?;
            Ok(Defender::new(seat, x, lives.unwrap_or(LIVES)))
        };
        let defenders = Seat::ALL.into_iter().zip(mode.first_places).map(defender);
        let defenders = defenders.collect::<Result<_, StageError>>()?;
        let wave = opening.staged("wave", |n| number_in("wave", n, 1..=MOST_STAGED_WAVE))?;
        let aliens = opening.staged("aliens", stage::aliens)?;
        let shields = opening.staged("shields", stage::shields)?;
        let (wave, revision) = (wave.unwrap_or(1), opening.revision.row_of(&REVISIONS));
        Ok(Box::new(Self {
            mode,
            revision,
            rng: Rng::new(opening.seed),
            phase: Phase::Fighting,
            wave,
            waves_cleared: 0,
            defenders,
            rack: Rack::new(wave, aliens.unwrap_or(EVERY_PLACE)),
            halt_ticks: 0,
            bombs: Bombs::after_truce(revision.first_truce_ticks),
            shields: shields.unwrap_or(Shields::INTACT),
            saucer: Saucer::default(),
            clock: 0,
            now: 0,
            wave_began: 0,
            bursts: Vec::new(),
            beat: Beat::default(),
            this_tick: TickEvents::default(),
        }))
    }

    pub fn defender(&self, seat: Seat) -> &Defender {
        &self.defenders[seat as usize]
    }

    /// Each shot in the air, and whose it is.
    pub fn shots(&self) -> impl Iterator<Item = (Seat, Rect)> {
        (self.defenders.iter()).flat_map(|defender| {
            (defender.cannon.shots.iter()).map(|shot| (defender.seat, shot.hit_box))
        })
    }

    pub fn has_lives_left(&self) -> bool {
        self.defenders.iter().any(|defender| defender.lives > 0)
    }

    fn end_wave(&mut self) {
        self.waves_cleared += 1;
        self.halt(Phase::Won);
        self.saucer = Saucer::default();
        if !(self.mode.first_wave_wins && self.waves_cleared == 1) {
            self.begin_next_wave();
        }
    }

    fn begin_next_wave(&mut self) {
        self.wave += 1;
        self.wave_began = self.clock;
        self.rack = Rack::new(self.wave, EVERY_PLACE);
        self.shields = Shields::INTACT;
        for defender in &mut self.defenders {
            defender.cannon.shots_this_wave = 0;
            if defender.lives == 0 {
                (defender.lives, defender.wrecked_ticks) = (1, 0);
                defender.cannon.protected_ticks = self.mode.protection_ticks;
            }
        }
        self.phase = Phase::Fighting;
    }

    /// The air is cleared whenever the fight stops.
    fn halt(&mut self, phase: Phase) {
        for defender in &mut self.defenders {
            defender.cannon.shots.clear();
        }
        (self.bombs, self.phase) = (Bombs::NONE, phase);
    }
}
