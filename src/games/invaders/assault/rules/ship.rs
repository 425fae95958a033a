//! What each seat has of its own: a ship, lives, a score, a multiplier and a power.

use super::kinds::{Kind, Power};
use super::space::Vector;
use crate::engine::{Input, Rect, Seat};
use crate::games::invaders::FIRE;
use crate::games::invaders::rules::{BothDirections, FIELD};

pub const SHIP_Y: i32 = 222;
pub const SHIP_SPEED: i32 = 2;
/// How near its middle gets to a wall.
pub const SHIP_MARGIN: i32 = 8;
pub const POWER_TICKS: u32 = 300;
pub const CHAIN_LENGTH: u32 = 4;
/// A kill is quick if it comes within this time of the one before.
pub const QUICK_TICKS: u32 = 60;
pub const MOST_MULTIPLIER: u32 = 8;
/// The next step of the multiplier takes this many quick kills for each step that it has.
const QUICK_KILLS_A_STEP: u32 = 4;
const WRECK_TICKS: u32 = 70;
const PROTECTION_TICKS: u32 = 150;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub aliens: u32,
    pub powers: u32,
    pub best_multiplier: u32,
}

#[derive(Clone, Copy)]
pub struct Ship {
    pub seat: Seat,
    pub x: i32,
    /// -1, 0 or 1.
    pub heading: i32,
    pub lives: u32,
    pub score: u64,
    pub multiplier: u32,
    /// Toward the multiplier's next step.
    pub quick_kills: u32,
    /// Until the next kill is no longer quick.
    pub quick_ticks: u32,
    /// The kind that it killed last, and how many of that in a row.
    pub chain: Option<(Kind, u32)>,
    /// With the ticks that are left of it.
    pub power: Option<(Power, u32)>,
    pub protected_ticks: u32,
    wrecked_ticks: u32,
    cooling_ticks: u32,
    pub tally: Tally,
}

impl Ship {
    pub fn new(seat: Seat, x: i32, lives: u32) -> Self {
        Self {
            seat,
            x,
            heading: 0,
            lives,
            score: 0,
            multiplier: 1,
            quick_kills: 0,
            quick_ticks: 0,
            chain: None,
            power: None,
            protected_ticks: 0,
            wrecked_ticks: 0,
            cooling_ticks: 0,
            tally: Tally {
                best_multiplier: 1,
                ..Tally::default()
            },
        }
    }

    pub fn at(&self) -> Vector {
        Vector::pixels(self.x, SHIP_Y)
    }

    /// The cockpit alone, so that a near miss is a miss.
    pub fn hit_box(&self) -> Rect {
        self.at().area((5, 7))
    }

    /// What it catches capsules with.
    pub fn reach(&self) -> Rect {
        self.at().area((25, 21))
    }

    pub fn is_flying(&self) -> bool {
        self.lives > 0 && self.wrecked_ticks == 0
    }

    pub fn is_exposed(&self) -> bool {
        self.is_flying() && self.protected_ticks == 0 && self.power() != Some(Power::Shield)
    }

    pub fn power(&self) -> Option<Power> {
        self.power.map(|(power, _)| power)
    }

    pub fn quick_kills_needed(&self) -> u32 {
        QUICK_KILLS_A_STEP * self.multiplier
    }

    /// Returns whether it fires.
    pub fn fly(&mut self, input: Input) -> bool {
        self.heading = BothDirections::LatestWins.heading(input, self.heading);
        self.wrecked_ticks = self.wrecked_ticks.saturating_sub(1);
        if !self.is_flying() {
            return false;
        }
        self.x = (self.x + self.heading * SHIP_SPEED).clamp(SHIP_MARGIN, FIELD.w - SHIP_MARGIN);
        self.protected_ticks = self.protected_ticks.saturating_sub(1);
        self.cooling_ticks = self.cooling_ticks.saturating_sub(1);
        self.quick_ticks = self.quick_ticks.saturating_sub(1);
        self.power =
            (self.power).and_then(|(power, ticks)| (ticks > 1).then_some((power, ticks - 1)));
        let fires = input.held.has(FIRE) && self.cooling_ticks == 0;
        if fires {
            self.cooling_ticks = match self.power() {
                None | Some(Power::Shield) => 12,
                Some(Power::Spread) => 15,
                Some(Power::Beam | Power::Bomb) => 26,
            };
        }
        fires
    }

    /// Returns what it really got.
    pub fn earn(&mut self, points: u64) -> u64 {
        let multiplied = points * u64::from(self.multiplier);
        self.score += multiplied;
        multiplied
    }

    /// Returns whether the kill has raised the multiplier.
    pub fn time_kill(&mut self) -> bool {
        self.quick_kills = if self.quick_ticks > 0 {
            self.quick_kills + 1
        } else {
            0
        };
        self.quick_ticks = QUICK_TICKS;
        let rises =
            self.multiplier < MOST_MULTIPLIER && self.quick_kills >= self.quick_kills_needed();
        if rises {
            (self.multiplier, self.quick_kills) = (self.multiplier + 1, 0);
            self.tally.best_multiplier = self.tally.best_multiplier.max(self.multiplier);
        }
        rises
    }

    /// Returns whether the kill has completed a chain.
    pub fn link_kill(&mut self, kind: Kind) -> bool {
        let links = match self.chain {
            Some((last, links)) if last == kind => links + 1,
            _ => 1,
        };
        self.chain = (links < CHAIN_LENGTH).then_some((kind, links));
        self.chain.is_none()
    }

    pub fn collect(&mut self, power: Power) {
        (self.power, self.chain) = (Some((power, POWER_TICKS)), None);
        self.tally.powers += 1;
    }

    pub fn wreck(&mut self) {
        *self = Self {
            score: self.score,
            tally: self.tally,
            wrecked_ticks: WRECK_TICKS,
            protected_ticks: PROTECTION_TICKS,
            ..Self::new(self.seat, self.x, self.lives - 1)
        };
    }
}
