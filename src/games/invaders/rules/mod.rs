//! The rule book. Positions are pixels in the field, with y pointing down.

mod beat;
mod bombs;
mod cannon;
mod defender;
mod mode;
mod rack;
mod revisions;
mod saucer;
mod shields;
mod stage;

pub use bombs::{Bomb, Bombs, TICKS_A_STEP};
pub use cannon::{CANNON_TOP, CANNON_WIDTH, Cannon, SHOT_STEP};
pub use defender::{Defender, Tally};
pub use mode::{ModeRules, Trigger};
pub use rack::{Alien, POINTS, ROWS, Rack};
pub use revisions::{BothDirections, REVISIONS};
pub use shields::Heading;

use super::CONTINUE;
use crate::engine::{Action, Digest, Inputs, Point, Rect, Rng, Seat, Seats, number_in};
use crate::games::{Opening, Rules, StageError, Started, Status};
use beat::Beat;
use cannon::Shot;
use rack::EVERY_PLACE;
use revisions::Differences;
use saucer::Saucer;
use shields::Shields;

pub const FIELD: Rect = Rect::new(0, 0, 224, 240);
pub const GROUND: i32 = 239;
/// Where a shot that has met nothing bursts.
pub const CEILING: i32 = 36;
const LIVES: u32 = 3;
pub const MOST_STAGED_LIVES: u32 = 99;
pub const MOST_STAGED_WAVE: u32 = 9999;
const WRECK_TICKS: u32 = 60;
/// How long a burst is remembered.
pub const BURST_TICKS: u32 = 60;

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

/// Something that blew up. The rules only note it, for the view.
#[derive(Clone, Copy)]
pub struct Burst {
    pub tick: u32,
    pub at: Point,
    pub of: Casualty,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Casualty {
    Alien {
        row: usize,
    },
    Saucer {
        points: u64,
    },
    Cannon(Seat),
    Shield,
    /// A shot or a bomb that hurt nobody.
    Missile,
}

/// What happened in the latest tick. The rules only note it, for the sounds.
#[derive(Clone, Copy, Default)]
pub struct Deeds {
    pub fought: bool,
    /// The number of the march's beat, if one fell.
    pub beat: Option<usize>,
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
    pub deeds: Deeds,
}

impl Rules for Invaders {
    fn tick(&mut self, inputs: Inputs) {
        self.now += 1;
        self.deeds = Deeds::default();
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
        self.defenders[1..]
            .iter()
            .for_each(|partner| digest.add(partner.score));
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

    fn continue_action(&self) -> Option<Action> {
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
            deeds: Deeds::default(),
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

    fn fight(&mut self, inputs: Inputs) {
        let mut are_exposed = Seats([false; _]);
        for defender in &mut self.defenders {
            defender.wrecked_ticks = defender.wrecked_ticks.saturating_sub(1);
            if defender.is_standing() {
                are_exposed[defender.seat] = defender.cannon.protected_ticks == 0;
                defender.cannon.drive(&self.mode);
                defender.has_fired = defender
                    .cannon
                    .pull_trigger(inputs[defender.seat], &self.mode);
                defender.tally.shots += u32::from(defender.has_fired);
            }
        }
        self.deeds = Deeds {
            fought: true,
            beat: self.beat.advance(self.rack.count()),
        };
        (0..self.defenders.len()).for_each(|shooter| self.raise_shots(shooter));
        if self.rack.count() == 0 {
            return self.end_wave();
        }
        if (0..self.mode.steps_a_tick(&self.rack)).any(|_| self.march().is_some_and(has_landed)) {
            return self.be_overrun();
        }
        let shots_fired = self
            .defenders
            .iter()
            .map(|defender| defender.cannon.shots_this_wave);
        self.saucer.advance(self.rack.count(), shots_fired.sum());
        self.drop_bombs(are_exposed);
    }

    fn raise_shots(&mut self, shooter: usize) {
        let mut shots = std::mem::take(&mut self.defenders[shooter].cannon.shots);
        shots.retain_mut(|shot| {
            shot.hit_box.y -= SHOT_STEP;
            !self.stops(*shot, shooter)
        });
        self.defenders[shooter].cannon.shots = shots;
    }

    /// Settles what the shot has met, and returns whether it met anything.
    fn stops(&mut self, shot: Shot, shooter: usize) -> bool {
        let (area, shooter) = (shot.hit_box, &mut self.defenders[shooter]);
        let (at, casualty) = if let Some(hit) = self.shields.absorb(area, Heading::Up) {
            (hit, Casualty::Shield)
        } else if let Some(bomb) = self.bombs.falling().find(|b| b.hit_box.overlaps(area)) {
            self.bombs.remove(bomb);
            (area.center(), Casualty::Missile)
        } else if let Some(alien) = self.rack.hit_by(area) {
            self.rack.kill(alien);
            self.halt_ticks = self.mode.kill_halt_ticks;
            shooter.tally.aliens += 1;
            shooter.earn(POINTS[alien.row()], self.clock);
            (alien.hit_box.center(), Casualty::Alien { row: alien.row() })
        } else if let Some(saucer) = self.saucer.hit_box().filter(|s| s.overlaps(area)) {
            let points = saucer::points_for_shot(shot.number);
            self.saucer.remove();
            shooter.tally.saucers += 1;
            shooter.earn(points, self.clock);
            (saucer.center(), Casualty::Saucer { points })
        } else if area.y <= CEILING {
            (Point::new(area.x, CEILING), Casualty::Missile)
        } else {
            return false;
        };
        self.burst(at, casualty);
        true
    }

    /// Returns the alien that stepped.
    fn march(&mut self) -> Option<Alien> {
        if self.halt_ticks > 0 {
            self.halt_ticks -= 1;
            return None;
        }
        let alien = self.rack.step();
        self.shields.wipe(alien.hit_box);
        Some(alien)
    }

    fn drop_bombs(&mut self, are_exposed: Seats<bool>) {
        self.bombs.fall(&self.rack);
        let mark = self.hunted_cannon();
        let is_cornered = mark.x.min(FIELD.w - mark.right()) < self.revision.corner_width;
        let anger = self.mode.anger(self.total_score());
        (self.bombs).reload(&self.rack, mark, is_cornered, anger, &mut self.rng);
        for bomb in self.bombs.falling() {
            let area = bomb.hit_box;
            let is_hit = |defender: &Defender| {
                are_exposed[defender.seat] && area.overlaps(defender.cannon.hit_box())
            };
            if self.defenders.iter().any(is_hit) {
                let victims = Vec::from_iter(
                    self.defenders
                        .iter()
                        .filter(|defender| is_hit(defender))
                        .map(|defender| defender.seat),
                );
                self.bombs.remove(bomb);
                return victims
                    .into_iter()
                    .for_each(|victim| self.lose_life(victim));
            } else if let Some(hit) = self.shields.absorb(area, Heading::Down) {
                self.bombs.remove(bomb);
                self.burst(hit, Casualty::Shield);
            } else if area.bottom() >= GROUND {
                self.bombs.remove(bomb);
                self.burst(Point::new(area.center().x, GROUND - 2), Casualty::Missile);
            }
        }
    }

    /// The seekers go after each cannon in turn.
    fn hunted_cannon(&self) -> Rect {
        let first = self.bombs.seekers_dropped % self.defenders.len();
        let mut in_turn = self.defenders[first..].iter().chain(&self.defenders);
        let hunted = in_turn.find(|defender| defender.is_standing());
        hunted.unwrap_or(&self.defenders[first]).cannon.hit_box()
    }

    /// The fight waits for a lone cannon, and goes on for two.
    fn lose_life(&mut self, seat: Seat) {
        let is_alone = self.defenders.len() == 1;
        self.wreck(seat);
        let defender = &mut self.defenders[seat as usize];
        defender.lives -= 1;
        if defender.lives > 0 {
            defender.cannon.protected_ticks = self.mode.protection_ticks;
        }
        if !is_alone {
            defender.wrecked_ticks = WRECK_TICKS;
        }
        if !self.has_lives_left() {
            self.halt(Phase::Over);
        } else if is_alone {
            self.halt(Phase::Wrecked {
                ticks_left: WRECK_TICKS,
            });
        }
    }

    fn be_overrun(&mut self) {
        for seat in Seat::ALL.into_iter().take(self.defenders.len()) {
            self.wreck(seat);
        }
        self.halt(Phase::Over);
    }

    fn wreck(&mut self, seat: Seat) {
        self.defenders[seat as usize].cannon.shots.clear();
        self.burst(
            self.defender(seat).cannon.hit_box().center(),
            Casualty::Cannon(seat),
        );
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
        (self.defenders.iter_mut()).for_each(|defender| defender.cannon.shots.clear());
        (self.bombs, self.phase) = (Bombs::NONE, phase);
    }

    fn burst(&mut self, at: Point, of: Casualty) {
        let tick = self.now;
        self.bursts.push(Burst { tick, at, of });
    }
}

fn has_landed(alien: Alien) -> bool {
    alien.hit_box.bottom() > CANNON_TOP
}
