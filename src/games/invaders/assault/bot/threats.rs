//! What a pilot sees coming: where and when the ships' row will be deadly.

use std::ops::Range;

use crate::engine::Rect;
use crate::games::invaders::assault::rules::{
    Ammo, Assault, Attack, BLAST_RADIUS, Doing, GunState, Kind, SHIP_Y, Ship, Vector,
    WARNING_TICKS, Weapon,
};

/// How many ticks it looks ahead.
pub const HORIZON: i32 = 48;
/// Kept between a ship and whatever passes it, in pixels.
const BERTH: i32 = 2;

pub struct Threat {
    /// From now.
    pub ticks: Range<i32>,
    /// Where the middle of a ship would be hit.
    pub xs: Range<i32>,
}

/// All but what has begun within the last `reaction_ticks`.
pub fn seen(game: &Assault, ship: &Ship, reaction_ticks: u32) -> Vec<Threat> {
    let mut sight = Sight {
        cockpit: ship.hit_box(),
        threats: Vec::new(),
    };
    for bolt in &game.bolts {
        // A needle's line has been on show since its warning.
        if bolt.age >= reaction_ticks || bolt.ammo == Ammo::Needle {
            sight.follow(bolt.hit_box(), |ticks| bolt.velocity.scaled(ticks, 1));
        }
    }
    for alien in game
        .aliens
        .iter()
        .filter(|alien| alien.age >= reaction_ticks)
    {
        match (alien.doing, alien.kind.traits().attack) {
            (Doing::Charging { curve, ticks }, _) => {
                sight.follow(alien.hit_box(), |ahead| {
                    curve.at(alien.age + ahead as u32, ticks) - alien.at
                });
                if alien.kind == Kind::Mine {
                    let left = (ticks - alien.age) as i32;
                    sight.add_threat(curve.end().area((2 * BLAST_RADIUS, 2)), left - 2..left + 2);
                }
            }
            (Doing::Warning { target }, Attack::Fire(volley)) if volley.ammo == Ammo::Needle => {
                sight.expect_needle(target, alien.age)
            }
            _ => {}
        }
    }
    for part in game.boss.iter().flat_map(|boss| &boss.parts) {
        match (part.ray(), part.gun_state()) {
            (Some((area, GunState::Firing(_))), _) => sight.add_threat(area, 0..HORIZON),
            (Some((area, GunState::Warning(age))), _) if age >= reaction_ticks => {
                sight.add_threat(area, (WARNING_TICKS - age) as i32..HORIZON)
            }
            (_, Some((Weapon::Fire(volley), GunState::Warning(age))))
                if volley.ammo == Ammo::Needle && age >= reaction_ticks =>
            {
                sight.expect_needle(part.target, age);
            }
            _ => {}
        }
    }
    sight.threats
}

struct Sight {
    cockpit: Rect,
    threats: Vec<Threat>,
}

impl Sight {
    /// `way` is how far it will have moved after some ticks.
    fn follow(&mut self, area: Rect, way: impl Fn(i32) -> Vector) {
        for ticks in 1..HORIZON {
            let moved = way(ticks).point();
            let area = area.shifted(moved.x, moved.y);
            if area.y > SHIP_Y + self.cockpit.h {
                break;
            } else if area.bottom() >= self.cockpit.y - 1 {
                self.add_threat(area, ticks..ticks + 1);
            }
        }
    }

    /// Where a needle will strike, when its warning is `age` ticks old.
    fn expect_needle(&mut self, target: Vector, age: u32) {
        self.add_threat(target.area((9, 2)), (WARNING_TICKS - age) as i32..HORIZON);
    }

    fn add_threat(&mut self, area: Rect, ticks: Range<i32>) {
        let margin = self.cockpit.w / 2 + BERTH;
        self.threats.push(Threat {
            ticks,
            xs: area.x - margin..area.right() + margin,
        });
    }
}
