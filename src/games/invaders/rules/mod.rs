//! The rule book. Positions are pixels in the field, with y pointing down.

mod beat;
mod bombs;
mod cannon;
mod rack;
mod saucer;
mod shields;
mod stage;

pub use bombs::{Bomb, Bombs, TICKS_A_STEP};
pub use cannon::{CANNON_TOP, CANNON_WIDTH, SHOT_STEP};
pub use rack::{Alien, POINTS, ROWS, Rack};
pub use shields::Heading;

use super::CONTINUE;
use crate::engine::{Digest, Input, Point, Rect, Rng, number_in};
use crate::games::{Setup, Started};
use beat::Beat;
use cannon::{Cannon, Shot};
use rack::EVERY_PLACE;
use saucer::Saucer;
use shields::Shields;

pub const FIELD: Rect = Rect::new(0, 0, 224, 240);
pub const GROUND: i32 = 239;
/// Where a shot that has met nothing bursts.
pub const CEILING: i32 = 36;
const LIVES: u32 = 3;
const MOST_STAGED_LIVES: u32 = 99;
const MOST_STAGED_WAVE: u32 = 9999;
const EXTRA_LIFE_SCORE: u64 = 1500;
const WRECK_TICKS: u32 = 60;
/// How long a burst is remembered.
pub const BURST_TICKS: u32 = 60;

#[derive(Clone, Copy)]
pub struct ModeRules {
    /// In pixels a tick.
    pub cannon_speed: i32,
    /// The least and the most that the cannon's left edge can be.
    pub cannon_range: (i32, i32),
    pub trigger: Trigger,
    pub most_shots: usize,
    /// How long a new cannon cannot be hit.
    pub protection_ticks: u32,
    /// How long the march stops after a kill.
    pub kill_halt_ticks: u32,
    pub first_wave_wins: bool,
}

#[derive(Clone, Copy)]
pub enum Trigger {
    Repeating { every_ticks: u32 },
    OnePressAShot,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Fighting,
    /// The cannon was hit, and everything waits.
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
    Cannon,
    Shield,
    /// A shot or a bomb that hurt nobody.
    Missile,
}

/// What happened in the latest tick. The rules only note it, for the sounds.
#[derive(Clone, Copy, Default)]
pub struct Deeds {
    pub fought: bool,
    pub fired: bool,
    /// The number of the march's beat, if one fell.
    pub beat: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Tally {
    pub shots: u32,
    pub aliens: u32,
    pub saucers: u32,
    pub waves: u32,
}

#[derive(Clone)]
pub struct Invaders {
    pub mode: ModeRules,
    rng: Rng,
    pub phase: Phase,
    pub wave: u32,
    pub lives: u32,
    pub score: u64,
    pub cannon: Cannon,
    pub rack: Rack,
    /// The ticks for which the march still stands after a kill.
    pub halt_ticks: u32,
    pub bombs: Bombs,
    pub shields: Shields,
    pub saucer: Saucer,
    pub tally: Tally,
    pub clock: u32,
    /// Like the clock, but it goes on after the end.
    pub now: u32,
    /// The clock's readings when this wave began, and when the extra life came.
    pub wave_began: u32,
    pub extra_life_came: Option<u32>,
    pub bursts: Vec<Burst>,
    beat: Beat,
    pub deeds: Deeds,
}

impl Invaders {
    pub fn start(setup: &Setup, mode: ModeRules) -> Started {
        let lives = setup.staged("lives", |n| number_in("lives", n, 1..=MOST_STAGED_LIVES))?;
        let wave = setup.staged("wave", |n| number_in("wave", n, 1..=MOST_STAGED_WAVE))?;
        let aliens = setup.staged("aliens", stage::aliens)?;
        let shields = setup.staged("shields", stage::shields)?;
        let wave = wave.unwrap_or(1);
        Ok(Box::new(Self {
            mode,
            rng: Rng::new(setup.seed),
            phase: Phase::Fighting,
            wave,
            lives: lives.unwrap_or(LIVES),
            score: 0,
            cannon: Cannon::new(),
            rack: Rack::new(wave, aliens.unwrap_or(EVERY_PLACE)),
            halt_ticks: 0,
            bombs: Bombs::NONE,
            shields: shields.unwrap_or(Shields::INTACT),
            saucer: Saucer::default(),
            tally: Tally::default(),
            clock: 0,
            now: 0,
            wave_began: 0,
            extra_life_came: None,
            bursts: Vec::new(),
            beat: Beat::default(),
            deeds: Deeds::default(),
        }))
    }

    pub fn advance(&mut self, input: Input) {
        self.now += 1;
        self.deeds = Deeds::default();
        (self.bursts).retain(|burst| self.now - burst.tick < BURST_TICKS);
        match self.phase {
            Phase::Fighting => {
                self.clock += 1;
                self.fight(input);
            }
            Phase::Wrecked { ticks_left } => {
                self.clock += 1;
                self.phase = match ticks_left - 1 {
                    0 => Phase::Fighting,
                    ticks_left => Phase::Wrecked { ticks_left },
                };
            }
            Phase::Won if input.pressed.has(CONTINUE) => self.begin_next_wave(),
            Phase::Won | Phase::Over => {}
        }
    }

    pub fn add_position_to(&self, digest: &mut Digest) {
        digest.add_all([self.wave, self.lives, self.cannon.protected_ticks]);
        let aliens = self.rack.aliens().map(|alien| alien.hit_box);
        let shots = self.cannon.shots.iter().map(|shot| shot.hit_box);
        let bombs = self.bombs.falling().map(|bomb| bomb.hit_box);
        let others = [self.cannon.hit_box()]
            .into_iter()
            .chain(self.saucer.hit_box());
        for area in aliens.chain(shots).chain(bombs).chain(others) {
            digest.add_all([area.x, area.y]);
        }
        digest.add_all(self.shields.each().flat_map(|(_, mask)| *mask));
        digest.add(self.rng.peek());
    }

    fn fight(&mut self, input: Input) {
        let is_exposed = self.cannon.protected_ticks == 0;
        self.cannon.drive(input, &self.mode);
        self.deeds = Deeds {
            fought: true,
            fired: self.cannon.pull_trigger(input, &self.mode),
            beat: self.beat.advance(self.rack.count()),
        };
        self.tally.shots += u32::from(self.deeds.fired);
        self.raise_shots();
        if self.rack.count() == 0 {
            return self.end_wave();
        }
        if self.march().is_some_and(has_landed) {
            return self.destroy_cannon(Phase::Over);
        }
        (self.saucer).advance(self.rack.count(), self.cannon.shots_this_wave);
        self.drop_bombs(is_exposed);
    }

    fn raise_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.cannon.shots);
        shots.retain_mut(|shot| {
            shot.hit_box.y -= SHOT_STEP;
            !self.stops(*shot)
        });
        self.cannon.shots = shots;
    }

    /// Settles what the shot has met, and returns whether it met anything.
    fn stops(&mut self, shot: Shot) -> bool {
        let area = shot.hit_box;
        if let Some(hit) = self.shields.absorb(area, Heading::Up) {
            self.burst(hit, Casualty::Shield);
        } else if let Some(bomb) = self.bombs.falling().find(|b| b.hit_box.overlaps(area)) {
            self.bombs.remove(bomb);
            self.burst(area.center(), Casualty::Missile);
        } else if let Some(alien) = self.rack.hit_by(area) {
            self.kill(alien);
        } else if let Some(saucer) = self.saucer.hit_box().filter(|s| s.overlaps(area)) {
            let points = saucer::points_for_shot(shot.number);
            self.saucer.remove();
            self.tally.saucers += 1;
            self.earn(points);
            self.burst(saucer.center(), Casualty::Saucer { points });
        } else if area.y <= CEILING {
            self.burst(Point::new(area.x, CEILING), Casualty::Missile);
        } else {
            return false;
        }
        true
    }

    fn kill(&mut self, alien: Alien) {
        let row = alien.row();
        self.rack.kill(alien);
        self.halt_ticks = self.mode.kill_halt_ticks;
        self.tally.aliens += 1;
        self.earn(POINTS[row]);
        self.burst(alien.hit_box.center(), Casualty::Alien { row });
    }

    fn earn(&mut self, points: u64) {
        self.score += points;
        if self.score >= EXTRA_LIFE_SCORE && self.extra_life_came.is_none() {
            self.extra_life_came = Some(self.clock);
            self.lives += 1;
        }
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

    fn drop_bombs(&mut self, is_exposed: bool) {
        let cannon = self.cannon.hit_box();
        self.bombs.fall(&self.rack);
        (self.bombs).reload(&self.rack, cannon, self.score, &mut self.rng);
        for bomb in self.bombs.falling() {
            let area = bomb.hit_box;
            if area.overlaps(cannon) && is_exposed {
                return self.lose_life();
            } else if let Some(hit) = self.shields.absorb(area, Heading::Down) {
                self.bombs.remove(bomb);
                self.burst(hit, Casualty::Shield);
            } else if area.bottom() >= GROUND {
                self.bombs.remove(bomb);
                self.burst(Point::new(area.center().x, GROUND - 2), Casualty::Missile);
            }
        }
    }

    fn lose_life(&mut self) {
        self.lives -= 1;
        if self.lives == 0 {
            return self.destroy_cannon(Phase::Over);
        }
        self.cannon.protected_ticks = self.mode.protection_ticks;
        let ticks_left = WRECK_TICKS;
        self.destroy_cannon(Phase::Wrecked { ticks_left });
    }

    fn destroy_cannon(&mut self, then: Phase) {
        self.burst(self.cannon.hit_box().center(), Casualty::Cannon);
        self.clear_the_air();
        self.phase = then;
    }

    fn end_wave(&mut self) {
        self.tally.waves += 1;
        self.clear_the_air();
        self.saucer = Saucer::default();
        if self.mode.first_wave_wins && self.tally.waves == 1 {
            self.phase = Phase::Won;
        } else {
            self.begin_next_wave();
        }
    }

    fn begin_next_wave(&mut self) {
        self.wave += 1;
        self.wave_began = self.clock;
        self.rack = Rack::new(self.wave, EVERY_PLACE);
        self.shields = Shields::INTACT;
        self.cannon.shots_this_wave = 0;
        self.phase = Phase::Fighting;
    }

    fn clear_the_air(&mut self) {
        self.cannon.shots.clear();
        self.bombs = Bombs::NONE;
    }

    fn burst(&mut self, at: Point, of: Casualty) {
        let tick = self.now;
        self.bursts.push(Burst { tick, at, of });
    }
}

fn has_landed(alien: Alien) -> bool {
    alien.hit_box.bottom() > CANNON_TOP
}
