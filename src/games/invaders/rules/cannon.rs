//! A player's cannon and its shots.

use super::revisions::BothDirections;
use super::{ModeRules, Trigger};
use crate::engine::{Input, Rect};
use crate::games::invaders::FIRE;

pub const CANNON_WIDTH: i32 = 13;
pub const CANNON_TOP: i32 = 216;
const HEIGHT: i32 = 8;
/// A shot is as long as its step, so that it cannot skip a row of a shield.
pub const SHOT_STEP: i32 = 4;

#[derive(Clone, Copy)]
pub struct Shot {
    pub hit_box: Rect,
    /// Counted from 1 in each wave.
    pub number: u32,
}

#[derive(Clone)]
pub struct Cannon {
    pub x: i32,
    /// -1, 0 or 1.
    heading: i32,
    pub protected_ticks: u32,
    pub shots: Vec<Shot>,
    pub shots_this_wave: u32,
    cooling_ticks: u32,
}

impl Cannon {
    pub fn new(x: i32) -> Self {
        Self {
            x,
            heading: 0,
            protected_ticks: 0,
            shots: Vec::new(),
            shots_this_wave: 0,
            cooling_ticks: 0,
        }
    }

    pub fn hit_box(&self) -> Rect {
        Rect::new(self.x, CANNON_TOP, CANNON_WIDTH, HEIGHT)
    }

    pub fn steer(&mut self, input: Input, both: BothDirections) {
        self.heading = both.heading(input, self.heading);
    }

    pub fn drive(&mut self, mode: &ModeRules) {
        let (leftmost, rightmost) = mode.cannon_range;
        self.x = (self.x + self.heading * mode.cannon_speed).clamp(leftmost, rightmost);
        self.protected_ticks = self.protected_ticks.saturating_sub(1);
        self.cooling_ticks = self.cooling_ticks.saturating_sub(1);
    }

    pub fn is_loaded(&self, mode: &ModeRules) -> bool {
        self.cooling_ticks == 0 && self.shots.len() < mode.most_shots
    }

    /// Returns whether it fired.
    pub fn pull_trigger(&mut self, input: Input, mode: &ModeRules) -> bool {
        let (is_pulled, cooling_ticks) = match mode.trigger {
            Trigger::Repeating { every_ticks } => (input.held.has(FIRE), every_ticks),
            Trigger::OnePressAShot => (input.pressed.has(FIRE), 0),
        };
        let fires = is_pulled && self.is_loaded(mode);
        if fires {
            self.cooling_ticks = cooling_ticks;
            self.shots_this_wave += 1;
            self.shots.push(Shot {
                hit_box: Rect::new(self.hit_box().center().x, CANNON_TOP, 1, SHOT_STEP),
                number: self.shots_this_wave,
            });
        }
        fires
    }
}
