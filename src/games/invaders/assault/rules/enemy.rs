//! The enemy's side of a tick: flights come in, aliens and the boss attack, and ships are hit.

use super::Assault;
use super::alien::{Alien, Outcome};
use super::boss::{GunState, Part, Salvo, Weapon};
use super::event::What;
use super::gunnery::BLAST_RADIUS;
use super::kinds::Kind;
use super::space::{PIXEL, Vector};
use super::volley::{Bolt, Volley};
use crate::engine::Rect;
use crate::games::invaders::rules::FIELD;

/// The next flight of a wave sets out when no more aliens than this are left.
const STRAGGLERS: usize = 2;
/// Time to read its name, before a stage's first flight.
const STAGE_DELAY_TICKS: u32 = 100;
const TICKS_IN_FILE: u32 = 9;

impl Assault {
    pub(super) fn send_flight(&mut self) {
        let Some((flight, rest)) = self.flights_to_come.split_first() else {
            return;
        };
        if self.aliens.len() > STRAGGLERS {
            return;
        }
        let opens_stage = self.wave_in_stage() == 0 && self.clock == self.wave_began;
        let pause = if opens_stage { STAGE_DELAY_TICKS } else { 0 };
        (self.flights_to_come, self.flight) = (rest, Some((flight, self.clock + pause)));
        // Each half of the formation flies in from its own side, in single file.
        let (mut on_the_left, mut on_the_right) = (0, 0);
        for (kind, post) in flight.members() {
            let number = match post.is_on_the_right() {
                true => &mut on_the_right,
                false => &mut on_the_left,
            };
            let route = flight.entry.route_to(post, *number);
            let delay = pause + *number * TICKS_IN_FILE;
            self.aliens.push(Alien::arriving(kind, post, route, delay));
            *number += 1;
        }
    }

    pub(super) fn order_attack(&mut self) {
        self.ticks_to_attack = self.ticks_to_attack.saturating_sub(1);
        if self.ticks_to_attack > 0 || !self.ships.iter().any(|ship| ship.is_flying()) {
            return;
        }
        let ready = self.aliens.iter().filter(|alien| alien.is_ready()).count();
        if ready == 0 {
            return;
        }
        let chosen = self.rng.below(ready);
        let target = self.pick_target();
        self.ticks_to_attack =
            self.stage().ticks_an_attack * 100 * 100 / (self.haste() * self.toughness());
        let mut candidates = self.aliens.iter_mut().filter(|alien| alien.is_ready());
        if let Some(alien) = candidates.nth(chosen) {
            alien.warn(target);
            let at = alien.at;
            self.note(at, What::Warning);
        }
    }

    /// Where one of the ships is, by a draw of the generator. Two are hunted equally often.
    fn pick_target(&mut self) -> Vector {
        let first = self.rng.below(self.ships.len());
        let mut in_turn = self.ships[first..].iter().chain(&self.ships);
        (in_turn.find(|ship| ship.is_flying()))
            .unwrap_or(&self.ships[first])
            .at()
    }

    pub(super) fn move_aliens(&mut self) {
        let mut aliens = std::mem::take(&mut self.aliens);
        aliens.retain_mut(|alien| {
            match alien.advance(self.clock, self.haste()) {
                Some(Outcome::Leaves) => return false,
                Some(Outcome::BlowsUp) => {
                    self.note(alien.at, What::Blast);
                    self.wreck_ships_in(alien.at.area((2 * BLAST_RADIUS, 2 * BLAST_RADIUS)));
                    return false;
                }
                Some(Outcome::Fires { volley, target }) => self.fire(volley, alien.at, target, 0),
                Some(Outcome::Charges) => self.note(alien.at, What::Charge),
                None => {}
            }
            true
        });
        self.aliens = aliens;
    }

    pub(super) fn move_boss(&mut self) {
        let Some(mut boss) = self.boss.take_if(|boss| !boss.is_dead()) else {
            return;
        };
        for salvo in boss.advance(self.pick_target(), self.haste()) {
            match salvo.weapon {
                Weapon::Fire(volley) => self.fire(volley, salvo.from, salvo.target, salvo.number),
                Weapon::Launch(kind) => self.launch(kind, &salvo),
                Weapon::Ray => self.note(salvo.from, What::RayBurns),
            }
        }
        for part in &boss.parts {
            if matches!(part.gun_state(), Some((_, GunState::Warning(0)))) {
                self.note(part.at, What::Warning);
            }
        }
        self.boss = Some(boss);
    }

    fn fire(&mut self, volley: Volley, from: Vector, target: Vector, salvo: u32) {
        self.bolts
            .extend(volley.fire(from, target, salvo, self.haste()));
        self.note(from, What::EnemyFires(volley.ammo));
    }

    fn launch(&mut self, kind: Kind, salvo: &Salvo) {
        // Escorts swing outwards and inwards by turns.
        let is_outward = salvo.number.is_multiple_of(2);
        let is_on_the_left = salvo.from.x < FIELD.w / 2 * PIXEL;
        let swing = if is_outward == is_on_the_left {
            -70
        } else {
            70
        };
        let escort = Alien::let_loose(kind, salvo.from, swing, self.pick_target(), self.haste());
        self.aliens.push(escort.unpaid());
        self.note(salvo.from, What::Charge);
    }

    pub(super) fn move_bolts(&mut self) {
        self.bolts.retain_mut(|bolt| {
            (bolt.at, bolt.age) = (bolt.at + bolt.velocity, bolt.age + 1);
            FIELD.inset(-4).contains(bolt.at.point())
        });
    }

    pub(super) fn wreck_ships(&mut self) {
        let parts = self.boss.iter().flat_map(|boss| &boss.parts);
        let is_burning = |(_, state): &(Rect, GunState)| matches!(state, GunState::Firing(_));
        let rays = parts.filter_map(Part::ray).filter(is_burning);
        let hazards = (self.bolts.iter().map(Bolt::hit_box))
            .chain(self.aliens.iter().map(Alien::hit_box))
            .chain(rays.map(|(area, _)| area));
        let is_a_hit = |area: &Rect| self.ships.iter().any(|ship| area.overlaps(ship.hit_box()));
        for area in Vec::from_iter(hazards.filter(is_a_hit)) {
            self.wreck_ships_in(area);
        }
    }

    fn wreck_ships_in(&mut self, area: Rect) {
        for seat in 0..self.ships.len() {
            let ship = self.ships[seat];
            if ship.is_exposed() && area.overlaps(ship.hit_box()) {
                self.ships[seat].wreck();
                self.note(ship.at(), What::ShipHit(ship.seat));
            }
        }
    }
}
