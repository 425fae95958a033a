//! The aliens' fire: three kinds of bomb that take turns, one of each at most.

use super::rack::{Alien, Rack};
use crate::engine::{Rect, Rng};

const WIDTH: i32 = 3;
/// More than a step, so that no bomb can skip a row of a shield.
const HEIGHT: i32 = 7;
pub const TICKS_A_STEP: u32 = 3;
const STEP: i32 = 4;
const QUICK_STEP: i32 = 5;
const QUICK_FROM_ALIENS: u32 = 8;
/// From each score on, the steps that all falling bombs must have made before the next drops.
const RELOAD_STEPS: [(u64, u32); 5] = [(3100, 7), (2100, 8), (1100, 11), (300, 16), (0, 48)];
/// The aliens hold their fire at the start of a wave and for a new cannon.
const TRUCE_TICKS: u32 = 48;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BombKind {
    /// Comes from the column nearest the cannon.
    Seeker,
    Spiral,
    Needle,
}

impl BombKind {
    const ALL: [Self; 3] = [Self::Seeker, Self::Spiral, Self::Needle];
}

#[derive(Clone, Copy)]
pub struct Bomb {
    pub kind: BombKind,
    pub hit_box: Rect,
    pub steps: u32,
    pub ticks_to_step: u32,
    /// It slants toward this, by a pixel a step.
    aim_x: i32,
}

impl Bomb {
    /// Where it will be after more `steps`, each of `step` pixels.
    pub fn after(self, steps: i32, step: i32) -> Rect {
        let slant = (self.aim_x - self.hit_box.center().x).clamp(-steps, steps);
        self.hit_box.shifted(slant, steps * step)
    }
}

#[derive(Clone)]
pub struct Bombs {
    by_kind: [Option<Bomb>; 3],
    next: BombKind,
    truce_ticks: u32,
    pub seekers_dropped: usize,
}

impl Bombs {
    pub const NONE: Self = Self::after_truce(TRUCE_TICKS);

    pub const fn after_truce(truce_ticks: u32) -> Self {
        Self {
            by_kind: [None; 3],
            next: BombKind::Seeker,
            truce_ticks,
            seekers_dropped: 0,
        }
    }

    pub fn step_for(rack: &Rack) -> i32 {
        match rack.count() {
            ..=QUICK_FROM_ALIENS => QUICK_STEP,
            _ => STEP,
        }
    }

    pub fn falling(&self) -> impl Iterator<Item = Bomb> + use<> {
        self.by_kind.into_iter().flatten()
    }

    pub fn remove(&mut self, bomb: Bomb) {
        self.by_kind[bomb.kind as usize] = None;
    }

    pub fn fall(&mut self, rack: &Rack) {
        for bomb in self.by_kind.iter_mut().flatten() {
            bomb.ticks_to_step -= 1;
            if bomb.ticks_to_step == 0 {
                bomb.ticks_to_step = TICKS_A_STEP;
                bomb.steps += 1;
                bomb.hit_box = bomb.after(1, Self::step_for(rack));
            }
        }
    }

    /// Drops the next bomb if its time has come.
    pub fn reload(
        &mut self,
        rack: &Rack,
        cannon: Rect,
        is_cornered: bool,
        score: u64,
        rng: &mut Rng,
    ) {
        if self.truce_ticks > 0 {
            self.truce_ticks -= 1;
            return;
        }
        let is_far_enough = |bomb: Bomb| {
            let mut stages = RELOAD_STEPS.iter();
            stages.any(|&(from, steps)| score >= from && bomb.steps >= steps)
        };
        let kind = self.next;
        if self.by_kind[kind as usize].is_some() || !self.falling().all(is_far_enough) {
            return;
        }
        let distance = |alien: &Alien| (alien.hit_box.center().x - cannon.center().x).abs();
        let bomber = match kind {
            BombKind::Seeker => rack.front_line().min_by_key(distance),
            _ => rack.front_line().nth(rng.below(rack.front_line().count())),
        };
        // One that began inside the cannon could be neither seen nor dodged.
        let top = |alien: Rect| {
            if alien.bottom() < cannon.y {
                alien.bottom()
            } else {
                cannon.bottom()
            }
        };
        self.by_kind[kind as usize] = bomber.map(|Alien { hit_box, .. }| Bomb {
            kind,
            hit_box: Rect::new(hit_box.center().x - 1, top(hit_box), WIDTH, HEIGHT),
            steps: 0,
            ticks_to_step: TICKS_A_STEP,
            aim_x: match kind {
                BombKind::Seeker if is_cornered => cannon.center().x,
                _ => hit_box.center().x,
            },
        });
        self.seekers_dropped += usize::from(kind == BombKind::Seeker);
        self.next = BombKind::ALL[(kind as usize + 1) % BombKind::ALL.len()];
    }
}
