//! The kinds of alien, and the powers that they drop.

use super::volley::{Ammo, Volley};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Drone,
    Diver,
    /// It takes three shots.
    Hulk,
    /// It dies into two spawn.
    Splitter,
    /// It blows up, and takes its neighbours along.
    Mine,
    /// Its shield turns shots away, except while it attacks.
    Warden,
    Sniper,
    Spawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Spread,
    Beam,
    Bomb,
    Shield,
}

#[derive(Clone, Copy)]
pub enum Attack {
    Fire(Volley),
    /// It swoops through the ship's place, and comes back from above.
    Dive,
    /// It sinks to the ship's place, and blows up there.
    Plunge,
}

pub struct Traits {
    pub name: &'static str,
    pub health: u32,
    pub points: u64,
    pub attack: Attack,
    pub drops: Power,
}

const PELLET: Volley = Volley::dropped(Ammo::Pellet);
const ORB: Volley = Volley::dropped(Ammo::Orb);

impl Kind {
    pub const ALL: [Self; 8] = [
        Self::Drone,
        Self::Diver,
        Self::Hulk,
        Self::Splitter,
        Self::Mine,
        Self::Warden,
        Self::Sniper,
        Self::Spawn,
    ];

    pub const fn traits(self) -> Traits {
        use Attack::{Dive, Fire, Plunge};
        use Power::{Beam, Bomb, Shield, Spread};
        let (name, health, points, attack, drops) = match self {
            Self::Drone => ("drone", 1, 10, Fire(Volley::aimed(Ammo::Pellet)), Spread),
            Self::Diver => ("diver", 1, 20, Dive, Beam),
            Self::Hulk => ("hulk", 3, 50, Fire(ORB.fanned(3, 22)), Bomb),
            Self::Splitter => ("splitter", 1, 20, Fire(PELLET.fanned(2, 18)), Shield),
            Self::Mine => ("mine", 1, 20, Plunge, Bomb),
            Self::Warden => (
                "warden",
                1,
                60,
                Fire(Volley::aimed(Ammo::Orb).fanned(2, 14)),
                Shield,
            ),
            Self::Sniper => ("sniper", 1, 40, Fire(Volley::aimed(Ammo::Needle)), Beam),
            Self::Spawn => ("spawn", 1, 10, Dive, Shield),
        };
        Traits {
            name,
            health,
            points,
            attack,
            drops,
        }
    }

    /// What it counts as in a chain of kills.
    pub fn family(self) -> Self {
        match self {
            Self::Spawn => Self::Splitter,
            other => other,
        }
    }
}

impl Power {
    pub const ALL: [Self; 4] = [Self::Spread, Self::Beam, Self::Bomb, Self::Shield];

    pub const fn name(self) -> &'static str {
        ["spread", "beam", "bomb", "shield"][self as usize]
    }
}
