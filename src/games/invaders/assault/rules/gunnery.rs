//! The ships' side of a tick: shots, what they destroy, and the powers that this earns.

use super::Assault;
use super::alien::Alien;
use super::boss::Boss;
use super::event::What;
use super::kinds::{Kind, Power};
use super::ship::SHIP_Y;
use super::space::{PIXEL, Vector};
use crate::engine::{Inputs, Rect, Seat};
use crate::games::invaders::rules::FIELD;

/// In pixels a tick.
pub const SHOT_SPEED: i32 = 6;
pub const BLAST_RADIUS: i32 = 22;
const BEAM_WIDTH: i32 = 7;
/// Of a beam or a blast, where a shot does 1.
const HEAVY_DAMAGE: u32 = 3;
const FUSE_TICKS: u32 = 8;
const CAPSULE_SPEED: i32 = 3 * PIXEL / 2;
/// Each times the stage's number.
const PART_POINTS: u64 = 200;
const BOSS_POINTS: u64 = 1000;

#[derive(Clone, Copy)]
pub struct Shot {
    pub seat: Seat,
    pub at: Vector,
    pub velocity: Vector,
    pub is_a_bomb: bool,
}

impl Shot {
    pub fn hit_box(self) -> Rect {
        self.at.area((3, SHOT_SPEED))
    }
}

#[derive(Clone, Copy)]
pub struct Capsule {
    pub power: Power,
    pub at: Vector,
    /// Whose chain dropped it. Either ship may catch it.
    earner: Seat,
}

/// A mine that has been shot, and is about to blow up.
#[derive(Clone, Copy)]
pub struct Fuse {
    seat: Seat,
    at: Vector,
    due: u32,
}

impl Assault {
    pub(super) fn fly_ships(&mut self, inputs: Inputs) {
        for index in 0..self.ships.len() {
            let seat = self.ships[index].seat;
            if !self.ships[index].fly(inputs[seat]) {
                continue;
            }
            let (at, power) = (self.ships[index].at(), self.ships[index].power());
            self.note(at, What::ShipFires(seat, power));
            let slants: &[i32] = match power {
                Some(Power::Beam) => {
                    self.strike_all(
                        seat,
                        Rect::new(at.point().x - BEAM_WIDTH / 2, 0, BEAM_WIDTH, SHIP_Y),
                    );
                    continue;
                }
                Some(Power::Spread) => &[-1, 0, 1],
                _ => &[0],
            };
            self.shots.extend(slants.iter().map(|&slant| Shot {
                seat,
                at,
                velocity: Vector::pixels(slant, -SHOT_SPEED),
                is_a_bomb: power == Some(Power::Bomb),
            }));
        }
    }

    pub(super) fn move_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            shot.at = shot.at + shot.velocity;
            FIELD.contains(shot.at.point()) && !self.stops(*shot)
        });
        self.shots = shots;
    }

    /// Settles what the shot has met, and returns whether it met anything.
    fn stops(&mut self, shot: Shot) -> bool {
        let area = shot.hit_box();
        let alien = (self.aliens.iter()).position(|alien| alien.hit_box().overlaps(area));
        // Any other part that it touches covers the core.
        let part = self.parts_in(area).pop();
        match (alien, part) {
            (None, None) => return false,
            _ if shot.is_a_bomb => self.blast(shot.seat, shot.at),
            (Some(alien), _) if self.aliens[alien].is_shielded() => {
                self.note(shot.at, What::Ricochet)
            }
            (Some(alien), _) => {
                self.aliens[alien].health -= 1;
                if self.aliens[alien].health > 0 {
                    self.note(shot.at, What::Dent);
                }
                self.clear_the_dead(shot.seat);
            }
            (None, Some(part)) => self.strike_part(shot.seat, part, 1, shot.at),
        }
        true
    }

    pub(super) fn burn_fuses(&mut self) {
        for fuse in Vec::from_iter(self.fuses.extract_if(.., |fuse| fuse.due == self.clock)) {
            self.blast(fuse.seat, fuse.at);
        }
    }

    fn blast(&mut self, seat: Seat, at: Vector) {
        self.note(at, What::Blast);
        self.strike_all(seat, at.area((2 * BLAST_RADIUS, 2 * BLAST_RADIUS)));
    }

    /// No warden's shield stops this.
    fn strike_all(&mut self, seat: Seat, area: Rect) {
        for alien in self.aliens.iter_mut().filter(|alien| alien.is_in_sight()) {
            if alien.hit_box().overlaps(area) {
                alien.health = alien.health.saturating_sub(HEAVY_DAMAGE);
            }
        }
        for part in self.parts_in(area) {
            let at = self
                .boss
                .as_ref()
                .map_or_else(Vector::default, |boss| boss.parts[part].at);
            self.strike_part(seat, part, HEAVY_DAMAGE, at);
        }
        self.clear_the_dead(seat);
    }

    /// The core comes first.
    fn parts_in(&self, area: Rect) -> Vec<usize> {
        let parts = self.boss.iter().flat_map(Boss::standing);
        Vec::from_iter(
            parts.filter_map(|(index, part)| part.hit_box().overlaps(area).then_some(index)),
        )
    }

    fn strike_part(&mut self, seat: Seat, index: usize, damage: u32, at: Vector) {
        let Some(boss) = self.boss.as_mut().filter(|boss| boss.can_be_hurt(index)) else {
            return self.note(at, What::Ricochet);
        };
        let rages = boss.hurt(index, damage);
        let part = boss.parts[index];
        let (core, stage) = (boss.core().at, 1 + self.stage_index() as u64);
        let ship = &mut self.ships[seat as usize];
        let (at, what) = match (part.health, index) {
            (1.., _) => (at, What::PartDented(index)),
            (0, Boss::CORE) => (part.at, What::BossFalls(ship.earn(BOSS_POINTS * stage))),
            (0, _) => (part.at, What::PartLost(ship.earn(PART_POINTS * stage))),
        };
        self.note(at, what);
        if rages {
            self.note(core, What::BossRages);
        }
    }

    fn clear_the_dead(&mut self, seat: Seat) {
        while let Some(index) = self.aliens.iter().position(|alien| alien.health == 0) {
            let alien = self.aliens.remove(index);
            self.reward(seat, &alien);
            match alien.kind {
                Kind::Mine => self.fuses.push(Fuse {
                    seat,
                    at: alien.at,
                    due: self.clock + FUSE_TICKS,
                }),
                Kind::Splitter => {
                    for swing in [-60, 60] {
                        let target =
                            Vector { y: 0, ..alien.at } + Vector::pixels(swing / 2, SHIP_Y);
                        self.aliens.push(Alien::let_loose(
                            Kind::Spawn,
                            alien.at,
                            swing,
                            target,
                            self.haste(),
                        ));
                    }
                }
                _ => {}
            }
        }
    }

    fn reward(&mut self, seat: Seat, alien: &Alien) {
        let awaits_a_power = self.capsules.iter().any(|capsule| capsule.earner == seat);
        let ship = &mut self.ships[seat as usize];
        // The kill that raises the multiplier is paid at the old one.
        let points = ship.earn(alien.points);
        let rises = ship.time_kill();
        let drops = ship.power.is_none() && !awaits_a_power && ship.link_kill(alien.kind.family());
        let (at, multiplier) = (ship.at(), ship.multiplier);
        ship.tally.aliens += 1;
        self.note(alien.at, What::Kill(alien.kind, points));
        if rises {
            self.note(at, What::MultiplierRises(seat, multiplier));
        }
        if drops {
            self.capsules.push(Capsule {
                power: alien.kind.traits().drops,
                at: alien.at,
                earner: seat,
            });
            self.note(alien.at, What::CapsuleDrops);
        }
    }

    pub(super) fn move_capsules(&mut self) {
        let mut capsules = std::mem::take(&mut self.capsules);
        capsules.retain_mut(|capsule| {
            capsule.at.y += CAPSULE_SPEED;
            let under = (self.ships.iter_mut())
                .filter(|ship| ship.is_flying() && ship.reach().contains(capsule.at.point()));
            let Some(ship) = under.min_by_key(|ship| ship.seat != capsule.earner) else {
                return capsule.at.point().y < FIELD.h + 8;
            };
            ship.collect(capsule.power);
            let (at, seat) = (ship.at(), ship.seat);
            self.note(at, What::Collected(seat, capsule.power));
            false
        });
        self.capsules = capsules;
    }
}
