//! What aliens and bosses fire.

use super::space::{TURN, Vector};
use crate::engine::Rect;

/// Every attack is announced for this long, and is aimed as the warning begins.
pub const WARNING_TICKS: u32 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ammo {
    Pellet,
    Orb,
    /// Too fast to dodge in flight, so its warning shows its line.
    Needle,
}

impl Ammo {
    /// In steps of a [`Vector`] a tick.
    const fn speed(self) -> i32 {
        match self {
            Self::Pellet => 112,
            Self::Orb => 76,
            Self::Needle => 352,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Bolt {
    pub ammo: Ammo,
    pub at: Vector,
    pub velocity: Vector,
    pub age: u32,
}

impl Bolt {
    pub fn hit_box(&self) -> Rect {
        self.at.area(match self.ammo {
            Ammo::Pellet | Ammo::Needle => (3, 3),
            Ammo::Orb => (5, 5),
        })
    }
}

/// Bolts that leave together, in a fan.
#[derive(Clone, Copy)]
pub struct Volley {
    pub ammo: Ammo,
    is_aimed: bool,
    count: i32,
    /// The angle between neighbours.
    gap: i32,
    /// The angle by which each salvo is turned from the one before.
    twist: i32,
}

impl Volley {
    pub const fn dropped(ammo: Ammo) -> Self {
        Self {
            ammo,
            is_aimed: false,
            count: 1,
            gap: 0,
            twist: 0,
        }
    }

    pub const fn aimed(ammo: Ammo) -> Self {
        Self {
            is_aimed: true,
            ..Self::dropped(ammo)
        }
    }

    pub const fn fanned(self, count: i32, degrees: i32) -> Self {
        let gap = degrees * TURN / 360;
        Self { count, gap, ..self }
    }

    pub const fn twisting(self, degrees: i32) -> Self {
        let twist = degrees * TURN / 360;
        Self { twist, ..self }
    }

    /// `haste` is in percent of the first round's speed.
    pub fn fire(
        self,
        from: Vector,
        target: Vector,
        salvo: u32,
        haste: u32,
    ) -> impl Iterator<Item = Bolt> {
        let way = if self.is_aimed {
            target - from
        } else {
            Vector::DOWN
        };
        let ahead = way.with_length(self.ammo.speed() * haste as i32 / 100);
        (0..self.count).map(move |index| Bolt {
            ammo: self.ammo,
            at: from,
            velocity: ahead
                .turned(self.gap * (2 * index + 1 - self.count) / 2 + self.twist * salvo as i32),
            age: 0,
        })
    }
}
