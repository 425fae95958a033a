//! The assault's bot: it flies as near to what it wants as it safely can. Strengths differ in how
//! soon and how often they look, and in how true their hand is.

mod threats;

use super::rules::{
    Alien, Assault, PIXEL, SHIP_MARGIN, SHIP_SPEED, SHIP_Y, SHOT_SPEED, Ship, Vector,
};
use crate::engine::{Pad, Rng, Seat};
use crate::games::Strength;
use crate::games::bot::Strategy;
use crate::games::invaders::rules::FIELD;
use crate::games::invaders::{FIRE, LEFT, RIGHT};
use threats::{HORIZON, Threat};

#[derive(Clone, Copy)]
struct Reflexes {
    /// From something's start until it is noticed.
    reaction_ticks: u32,
    ticks_a_look: u32,
    /// How far it may stop from where it meant to, in pixels.
    wobble: i32,
    /// Whether it goes for four of a kind.
    builds_chains: bool,
}

const fn reflexes(
    reaction_ticks: u32,
    ticks_a_look: u32,
    wobble: i32,
    builds_chains: bool,
) -> Reflexes {
    Reflexes {
        reaction_ticks,
        ticks_a_look,
        wobble,
        builds_chains,
    }
}

const REFLEXES: [Reflexes; Strength::COUNT] = [
    reflexes(32, 26, 8, false),
    reflexes(26, 20, 6, false),
    reflexes(21, 15, 4, true),
    reflexes(16, 10, 3, true),
    reflexes(10, 4, 0, true),
];

/// What it would go this many pixels out of its way for.
const CHAIN_LURE: i32 = 50;
const CAPSULE_LURE: i32 = 150;

#[derive(Clone)]
pub struct Pilot {
    reflexes: Reflexes,
    rng: Rng,
    destination: Option<i32>,
}

impl Pilot {
    pub fn new(strength: Strength, rng: Rng) -> Self {
        Self {
            reflexes: strength.row_of(&REFLEXES),
            rng,
            destination: None,
        }
    }

    fn look(&mut self, game: &Assault, ship: &Ship) -> i32 {
        let Reflexes {
            reaction_ticks,
            wobble,
            ..
        } = self.reflexes;
        let wish = self.wish(game, ship);
        let threats = threats::seen(game, ship, reaction_ticks);
        let places = (SHIP_MARGIN..=FIELD.w - SHIP_MARGIN).step_by(SHIP_SPEED as usize);
        let best = places.min_by_key(|&x| (peril(ship, x, &threats), (x - wish).abs()));
        best.unwrap_or(ship.x) + self.rng.below(2 * wobble as usize + 1) as i32 - wobble
    }

    /// Where it would fly if nothing threatened. Each of two keeps to its own half while it can.
    fn wish(&self, game: &Assault, ship: &Ship) -> i32 {
        let capsules = game
            .capsules
            .iter()
            .filter(|capsule| (120..SHIP_Y).contains(&capsule.at.point().y));
        let capsules = capsules.map(|capsule| (capsule.at.point().x, CAPSULE_LURE));
        let aliens = (game.aliens.iter())
            .filter(|alien| alien.is_in_sight() && alien.at.point().y < SHIP_Y - 50);
        let aliens = aliens.map(|alien| (lead(alien.at, alien.velocity), self.lure(alien, ship)));
        let parts = game.boss.iter().flat_map(|boss| {
            let open = boss
                .standing()
                .filter(|&(index, _)| boss.can_be_hurt(index));
            open.map(|(_, part)| (lead(part.at, part.velocity), 0))
        });
        let has_a_partner = game.ships.len() == 2 && game.ships.iter().all(Ship::is_flying);
        let is_in_the_other_half =
            |x: i32| has_a_partner && (x < FIELD.w / 2) != (ship.seat == Seat::First);
        let cost = |&(x, lure): &(i32, i32)| {
            (x - ship.x).abs() - lure + i32::from(is_in_the_other_half(x)) * FIELD.w
        };
        (capsules.chain(aliens).chain(parts).min_by_key(cost)).map_or(ship.x, |(x, _)| x)
    }

    /// How many pixels it would go out of its way for an alien. Low and slow ones are easier.
    fn lure(&self, alien: &Alien, ship: &Ship) -> i32 {
        let is_next_link = matches!(ship.chain, Some((kind, _)) if kind == alien.kind.family());
        let for_its_kind = if alien.is_shielded() {
            -FIELD.w
        } else if is_next_link && self.reflexes.builds_chains {
            CHAIN_LURE
        } else {
            0
        };
        for_its_kind + alien.at.point().y / 8 - alien.velocity.x.abs() / 2
    }
}

/// Where something will be once a shot has got there.
fn lead(at: Vector, velocity: Vector) -> i32 {
    let ticks = (SHIP_Y - at.point().y) / SHOT_SPEED;
    (at.x + velocity.x * ticks) / PIXEL
}

/// 0 if it can fly to `x` and stay there unhurt, and otherwise the more the sooner it is hit.
fn peril(ship: &Ship, x: i32, threats: &[Threat]) -> i32 {
    let safe_ticks = ship.protected_ticks as i32;
    let place = |ticks: i32| x.clamp(ship.x - SHIP_SPEED * ticks, ship.x + SHIP_SPEED * ticks);
    let hit = |threat: &Threat| {
        (threat.ticks.clone())
            .find(|&ticks| ticks >= safe_ticks && threat.xs.contains(&place(ticks)))
    };
    threats
        .iter()
        .filter_map(hit)
        .map(|ticks| (HORIZON - ticks).max(0).pow(2))
        .sum()
}

impl Strategy for Pilot {
    type Rules = Assault;

    fn respond(&mut self, game: &Assault, seat: Seat) -> Pad {
        let Some(ship) = game.ships.get(seat as usize) else {
            return FIRE.into();
        };
        if game.clock.is_multiple_of(self.reflexes.ticks_a_look) {
            self.destination = Some(self.look(game, ship));
        }
        let has_a_target = game.boss.as_ref().is_some_and(|boss| !boss.is_dead())
            || game.aliens.iter().any(|alien| alien.is_in_sight());
        let pad = if has_a_target {
            FIRE.into()
        } else {
            Pad::EMPTY
        };
        match self.destination.map_or(0, |x| (x - ship.x) / SHIP_SPEED) {
            ..0 => pad.with(LEFT),
            0 => pad,
            1.. => pad.with(RIGHT),
        }
    }
}
