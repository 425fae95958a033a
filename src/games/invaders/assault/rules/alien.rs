//! One alien: it flies in, holds its post, warns and attacks.

use super::formation::Post;
use super::kinds::{Attack, Kind};
use super::space::{Curve, PIXEL, Vector};
use super::volley::{Volley, WARNING_TICKS};
use crate::engine::Rect;
use crate::games::invaders::rules::FIELD;

const ARRIVAL_TICKS: u32 = 130;
const DIVE_TICKS: u32 = 110;
const PLUNGE_TICKS: u32 = 150;
/// After it has fired. A warden's shield stays down for this long.
const RECOVERY_TICKS: u32 = 100;
const ABOVE_THE_FIELD: i32 = -16 * PIXEL;
const BELOW_THE_FIELD: i32 = (FIELD.h + 16) * PIXEL;

#[derive(Clone, Copy)]
pub enum Doing {
    /// It waits out of sight, and then flies to its post.
    Arriving {
        route: [Vector; 3],
        delay: u32,
    },
    Holding,
    Warning {
        target: Vector,
    },
    Recovering,
    Charging {
        curve: Curve,
        ticks: u32,
    },
}

/// What an alien's tick comes to, besides a move.
pub enum Outcome {
    Fires { volley: Volley, target: Vector },
    Charges,
    BlowsUp,
    Leaves,
}

#[derive(Clone, Copy)]
pub struct Alien {
    pub kind: Kind,
    pub at: Vector,
    /// Its move in the latest tick.
    pub velocity: Vector,
    pub health: u32,
    pub doing: Doing,
    /// How long it has been doing that.
    pub age: u32,
    /// One without a post makes a single charge.
    post: Option<Post>,
    pub points: u64,
}

impl Alien {
    pub fn arriving(kind: Kind, post: Post, route: [Vector; 3], delay: u32) -> Self {
        Self {
            post: Some(post),
            ..Self::new(kind, route[0], Doing::Arriving { route, delay })
        }
    }

    /// One that a splitter or a boss lets go. It swings out by `swing` pixels, and charges.
    pub fn let_loose(kind: Kind, from: Vector, swing: i32, target: Vector, haste: u32) -> Self {
        Self::new(kind, from, charge(kind, from, swing, target, haste))
    }

    /// A boss's escorts pay nothing, or it would pay to spare the boss.
    pub fn unpaid(self) -> Self {
        Self { points: 0, ..self }
    }

    fn new(kind: Kind, at: Vector, doing: Doing) -> Self {
        Self {
            kind,
            at,
            velocity: Vector::default(),
            health: kind.traits().health,
            doing,
            age: 0,
            post: None,
            points: kind.traits().points,
        }
    }

    pub fn hit_box(&self) -> Rect {
        self.at.area(if self.kind == Kind::Spawn {
            (9, 7)
        } else {
            (13, 11)
        })
    }

    pub fn is_in_sight(&self) -> bool {
        FIELD.overlaps(self.hit_box())
    }

    pub fn is_shielded(&self) -> bool {
        self.kind == Kind::Warden && matches!(self.doing, Doing::Arriving { .. } | Doing::Holding)
    }

    pub fn is_ready(&self) -> bool {
        matches!(self.doing, Doing::Holding)
    }

    pub fn warn(&mut self, target: Vector) {
        self.begin(Doing::Warning { target });
    }

    pub fn advance(&mut self, clock: u32, haste: u32) -> Option<Outcome> {
        let (before, post) = (self.at, self.post.map_or(self.at, |post| post.at(clock)));
        self.age += 1;
        self.at = match self.doing {
            Doing::Arriving {
                route: [start, first, second],
                delay,
            } => Curve([start, first, second, post])
                .at(self.age.saturating_sub(delay), ARRIVAL_TICKS),
            Doing::Charging { curve, ticks } => curve.at(self.age, ticks),
            Doing::Holding | Doing::Warning { .. } | Doing::Recovering => post,
        };
        self.velocity = self.at - before;
        match self.doing {
            Doing::Arriving { delay, .. } if self.age == delay + ARRIVAL_TICKS => {
                self.begin(Doing::Holding)
            }
            Doing::Recovering if self.age == RECOVERY_TICKS => self.begin(Doing::Holding),
            Doing::Warning { target } if self.age == WARNING_TICKS => {
                return Some(self.attack(target, haste));
            }
            Doing::Charging { ticks, .. } if self.age == ticks => return self.end_charge(post),
            _ => {}
        }
        None
    }

    fn attack(&mut self, target: Vector, haste: u32) -> Outcome {
        if let Attack::Fire(volley) = self.kind.traits().attack {
            self.begin(Doing::Recovering);
            return Outcome::Fires { volley, target };
        }
        let swing = if self.at.x < target.x { -56 } else { 56 };
        self.begin(charge(self.kind, self.at, swing, target, haste));
        Outcome::Charges
    }

    fn end_charge(&mut self, post: Vector) -> Option<Outcome> {
        if matches!(self.kind.traits().attack, Attack::Plunge) {
            return Some(Outcome::BlowsUp);
        }
        if self.post.is_none() {
            return Some(Outcome::Leaves);
        }
        // It comes back from above its post.
        (self.at.x, self.at.y) = (post.x, ABOVE_THE_FIELD);
        self.begin(Doing::Arriving {
            route: [self.at, post, post],
            delay: 0,
        });
        None
    }

    fn begin(&mut self, doing: Doing) {
        (self.doing, self.age) = (doing, 0);
    }
}

fn charge(kind: Kind, from: Vector, swing: i32, target: Vector, haste: u32) -> Doing {
    let (end, ticks) = match kind.traits().attack {
        Attack::Plunge => (target, PLUNGE_TICKS),
        _ => (
            Vector {
                y: BELOW_THE_FIELD,
                ..target
            },
            DIVE_TICKS,
        ),
    };
    let curve = Curve([
        from,
        from + Vector::pixels(swing, -36),
        end - Vector::pixels(0, 100),
        end,
    ]);
    Doing::Charging {
        curve,
        ticks: ticks * 100 / haste,
    }
}
