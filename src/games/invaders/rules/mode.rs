//! The ways in which a mode may vary the rules.

use super::rack::Rack;

/// A rack that is thinner than this is fast enough as it is.
const FEWEST_FOR_DOUBLE_TIME: u32 = 9;
/// A reinforced rack fires as if this much more had been scored.
const REINFORCED_HEAD_START: u64 = 1100;

#[derive(Clone, Copy)]
pub struct ModeRules {
    /// Where each seat's cannon starts.
    pub first_places: &'static [i32],
    /// In pixels a tick.
    pub cannon_speed: i32,
    /// The least and the most that the cannon's left edge can be.
    pub cannon_range: (i32, i32),
    pub trigger: Trigger,
    pub most_shots: usize,
    /// How long a new cannon cannot be hit.
    pub protection_ticks: u32,
    /// How long the march stops after a kill.
    pub kill_halt_ticks: u32,
    pub first_wave_wins: bool,
    /// Whether the rack marches at the double, and fires more.
    pub is_reinforced: bool,
    /// Whether it looks and sounds like the upright of 1978. No rule reads this.
    pub is_in_a_cabinet: bool,
}

#[derive(Clone, Copy)]
pub enum Trigger {
    Repeating { every_ticks: u32 },
    OnePressAShot,
}

impl ModeRules {
    /// How many aliens step in one tick.
    pub fn steps_a_tick(&self, rack: &Rack) -> u32 {
        1 + u32::from(self.is_reinforced && rack.count() >= FEWEST_FOR_DOUBLE_TIME)
    }

    /// The score that the rack's rate of fire goes by.
    pub fn score_for_bombing(&self, score: u64) -> u64 {
        score + REINFORCED_HEAD_START * u64::from(self.is_reinforced)
    }
}
