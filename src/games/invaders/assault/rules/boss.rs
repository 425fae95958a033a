//! A boss in the fight: a core, and the parts that must be shot off before it can be hurt.

use super::kinds::Kind;
use super::space::{PIXEL, TURN, Vector, sine};
use super::volley::{Volley, WARNING_TICKS};
use crate::engine::Rect;
use crate::games::invaders::rules::FIELD;

/// It comes down from above the field, and cannot be hurt until it is there.
pub const ENTRANCE_TICKS: u32 = 170;
const ENTRANCE_HEIGHT: i32 = 170;
const RAY_WIDTH: i32 = 9;
/// The steps of its travel in one round of its path.
const LAP: i32 = 4 * TURN;

/// What a boss is made of, and how it fights.
pub struct Design {
    pub name: &'static str,
    /// The middle of its path, from the top of the field.
    pub height: i32,
    /// How far its figure of eight reaches sideways, and up and down.
    pub reach: (i32, i32),
    pub core_size: (i32, i32),
    pub core_health: u32,
    pub parts: &'static [PartDesign],
    /// While it has parts, once it has none, and when the core is at half its health.
    pub phases: [Stance; 3],
}

pub struct Stance {
    /// In steps of travel a tick.
    pub pace: i32,
    pub guns: &'static [Gun],
}

pub struct PartDesign {
    pub mount: Mount,
    pub size: (i32, i32),
    pub health: u32,
    /// It uses each in turn.
    pub guns: &'static [Gun],
}

/// Where a part is, from the core.
#[derive(Clone, Copy)]
pub enum Mount {
    Fixed(i32, i32),
    Orbiting {
        radius: i32,
        degrees: i32,
    },
    /// Where the core was, so many steps of travel ago.
    Trailing(i32),
}

#[derive(Clone, Copy)]
pub struct Gun {
    pub weapon: Weapon,
    /// Before its warning begins.
    pub rest_ticks: u32,
    pub salvos: u32,
    pub ticks_a_salvo: u32,
}

#[derive(Clone, Copy)]
pub enum Weapon {
    Fire(Volley),
    Launch(Kind),
    /// It burns straight down, and the boss stands still for it.
    Ray,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GunState {
    Resting,
    /// With the ticks since that began.
    Warning(u32),
    Firing(u32),
}

#[derive(Clone, Copy)]
pub struct Part {
    pub mount: Mount,
    size: (i32, i32),
    pub at: Vector,
    pub velocity: Vector,
    pub health: u32,
    pub full_health: u32,
    guns: &'static [Gun],
    /// How many times it has been through a gun, and how long it has been at the present one.
    turns: usize,
    ticks: u32,
    pub target: Vector,
}

/// What a part does in one tick.
pub struct Salvo {
    pub weapon: Weapon,
    pub from: Vector,
    pub target: Vector,
    pub number: u32,
}

impl Part {
    fn new(design: &PartDesign, percent: u32) -> Self {
        let health = design.health * percent / 100;
        Self {
            mount: design.mount,
            size: design.size,
            at: Vector::pixels(FIELD.w / 2, -ENTRANCE_HEIGHT),
            velocity: Vector::default(),
            health,
            full_health: health,
            guns: design.guns,
            turns: 0,
            ticks: 0,
            target: Vector::default(),
        }
    }

    pub fn hit_box(&self) -> Rect {
        self.at.area(self.size)
    }

    /// Its present weapon, and how far it is with that.
    pub fn gun_state(&self) -> Option<(Weapon, GunState)> {
        let gun = self.gun()?;
        let state = match self.ticks.checked_sub(gun.rest_ticks) {
            None => GunState::Resting,
            Some(age @ ..WARNING_TICKS) => GunState::Warning(age),
            Some(age) => GunState::Firing(age - WARNING_TICKS),
        };
        Some((gun.weapon, state))
    }

    /// Where its ray burns, or is about to.
    pub fn ray(&self) -> Option<(Rect, GunState)> {
        let area = Rect::new(
            self.at.point().x - RAY_WIDTH / 2,
            self.at.point().y,
            RAY_WIDTH,
            FIELD.h,
        );
        match self.gun_state()? {
            (Weapon::Ray, state) if state != GunState::Resting => Some((area, state)),
            _ => None,
        }
    }

    fn gun(&self) -> Option<Gun> {
        let index = self.turns.checked_rem(self.guns.len())?;
        (self.health > 0).then_some(self.guns[index])
    }

    fn work_gun(&mut self, target: Vector) -> Option<Salvo> {
        let gun = self.gun()?;
        self.ticks += 1;
        match self.gun_state()?.1 {
            GunState::Warning(0) => self.target = target,
            GunState::Firing(age) if age == gun.salvos * gun.ticks_a_salvo => {
                (self.turns, self.ticks) = (self.turns + 1, 0)
            }
            GunState::Firing(age) if age.is_multiple_of(gun.ticks_a_salvo) => {
                return Some(Salvo {
                    weapon: gun.weapon,
                    from: self.at,
                    target: self.target,
                    number: age / gun.ticks_a_salvo,
                });
            }
            _ => {}
        }
        None
    }
}

#[derive(Clone)]
pub struct Boss {
    pub design: &'static Design,
    /// The core comes first.
    pub parts: Vec<Part>,
    /// A place in the design's phases.
    pub phase: usize,
    pub age: u32,
    travel: i32,
}

impl Boss {
    pub const CORE: usize = 0;

    // The phases.
    const ARMORED: usize = 0;
    const OPEN: usize = 1;
    const ENRAGED: usize = 2;

    /// With so many percent of its design's health.
    pub fn new(design: &'static Design, percent: u32) -> Self {
        let core = PartDesign {
            mount: Mount::Fixed(0, 0),
            size: design.core_size,
            health: design.core_health,
            guns: design.phases[Self::ARMORED].guns,
        };
        let parts = [&core].into_iter().chain(design.parts);
        Self {
            design,
            parts: parts.map(|part| Part::new(part, percent)).collect(),
            phase: Self::ARMORED,
            age: 0,
            travel: 0,
        }
    }

    pub fn core(&self) -> &Part {
        &self.parts[Self::CORE]
    }

    pub fn is_dead(&self) -> bool {
        self.core().health == 0
    }

    pub fn health(&self) -> u32 {
        self.parts.iter().map(|part| part.health).sum()
    }

    /// Those that are not shot off yet, each with its number.
    pub fn standing(&self) -> impl DoubleEndedIterator<Item = (usize, &Part)> {
        (self.parts.iter().enumerate()).filter(|(_, part)| part.health > 0)
    }

    /// Whether its parts are gone, so that its core can be hurt.
    pub fn is_open(&self) -> bool {
        self.phase != Self::ARMORED
    }

    pub fn can_be_hurt(&self, part: usize) -> bool {
        self.age >= ENTRANCE_TICKS && (part != Self::CORE || self.is_open())
    }

    /// Returns whether that has begun a new phase.
    pub fn hurt(&mut self, part: usize, damage: u32) -> bool {
        self.parts[part].health = self.parts[part].health.saturating_sub(damage);
        let is_bare = self.standing().count() == 1;
        let core = &mut self.parts[Self::CORE];
        let phase = match (is_bare, 2 * core.health <= core.full_health) {
            (false, _) => Self::ARMORED,
            (true, false) => Self::OPEN,
            (true, true) => Self::ENRAGED,
        };
        let is_new = phase > self.phase;
        if is_new {
            self.phase = phase;
            (core.guns, core.turns, core.ticks) = (self.design.phases[phase].guns, 0, 0);
        }
        is_new
    }

    pub fn advance(&mut self, target: Vector, haste: u32) -> Vec<Salvo> {
        self.age += 1;
        if self.parts.iter().all(|part| part.ray().is_none()) {
            self.travel =
                (self.travel + self.design.phases[self.phase].pace * haste as i32 / 100) % LAP;
        }
        for index in 0..self.parts.len() {
            let at = self.place_of(self.parts[index].mount);
            let part = &mut self.parts[index];
            (part.velocity, part.at) = (at - part.at, at);
        }
        if self.age < ENTRANCE_TICKS {
            return Vec::new();
        }
        Vec::from_iter(
            self.parts
                .iter_mut()
                .filter_map(|part| part.work_gun(target)),
        )
    }

    fn place_of(&self, mount: Mount) -> Vector {
        let to_go = ENTRANCE_TICKS.saturating_sub(self.age) as i32;
        let lift = ENTRANCE_HEIGHT * PIXEL * to_go.pow(2) / ENTRANCE_TICKS.pow(2) as i32;
        let path = |travel: i32| {
            let (angle, (across, down)) = (travel.div_euclid(LAP / TURN), self.design.reach);
            let (x, y) = (
                sine(across * PIXEL, angle),
                sine(down * PIXEL, 2 * angle) - lift,
            );
            Vector::pixels(FIELD.w / 2, self.design.height) + Vector { x, y }
        };
        match mount {
            Mount::Fixed(x, y) => path(self.travel) + Vector::pixels(x, y),
            Mount::Orbiting { radius, degrees } => {
                path(self.travel)
                    + Vector::pixels(radius, 0).turned(degrees * TURN / 360 + self.travel / 2)
            }
            Mount::Trailing(steps) => path(self.travel - steps),
        }
    }
}
