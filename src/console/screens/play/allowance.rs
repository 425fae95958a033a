//! The policy's limits on how long a player may play, and pause.

use crate::console::policy::Policy;
use crate::engine::TICKS_PER_SECOND;

pub enum Limit {
    Play,
    Pause,
}

/// What has been used: since the game began, and since it was paused.
#[derive(Clone, Default)]
pub struct Allowance {
    ticks_open: u32,
    ticks_paused: u32,
}

impl Allowance {
    /// Returns the limit that this tick reaches, if it reaches one.
    pub fn tick(&mut self, is_paused: bool, policy: &Policy) -> Option<Limit> {
        self.ticks_open = self.ticks_open.saturating_add(1);
        self.ticks_paused = if is_paused {
            self.ticks_paused.saturating_add(1)
        } else {
            0
        };
        if left(policy.play_ticks, self.ticks_open) == Some(0) {
            Some(Limit::Play)
        } else if left(policy.pause_ticks, self.ticks_paused) == Some(0) {
            self.ticks_paused = 0;
            Some(Limit::Pause)
        } else {
            None
        }
    }

    /// Until the first of the limits that are running, rounded up to a second.
    pub fn ticks_left(&self, is_paused: bool, policy: &Policy) -> Option<u32> {
        let limits = [
            left(policy.pause_ticks, self.ticks_paused).filter(|_| is_paused),
            left(policy.play_ticks, self.ticks_open),
        ];
        let nearest = limits.into_iter().flatten().min()?;
        Some(nearest.next_multiple_of(TICKS_PER_SECOND))
    }
}

fn left(limit: Option<u32>, used: u32) -> Option<u32> {
    Some(limit?.saturating_sub(used))
}
