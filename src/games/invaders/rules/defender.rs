//! What each seat has of its own: a cannon, lives and a score.

use super::cannon::Cannon;
use crate::engine::Seat;

const EXTRA_LIFE_SCORE: u64 = 1500;

#[derive(Clone, Default)]
pub struct Tally {
    pub shots: u32,
    pub aliens: u32,
    pub saucers: u32,
}

#[derive(Clone)]
pub struct Defender {
    pub seat: Seat,
    pub cannon: Cannon,
    pub lives: u32,
    pub score: u64,
    pub tally: Tally,
    /// Until its next cannon comes, while a partner fights on.
    pub wrecked_ticks: u32,
    /// The clock's reading when it came.
    pub extra_life_came: Option<u32>,
    /// In the latest tick. The rules only note it, for the sounds.
    pub has_fired: bool,
}

impl Defender {
    pub fn new(seat: Seat, x: i32, lives: u32) -> Self {
        Self {
            seat,
            cannon: Cannon::new(x),
            lives,
            score: 0,
            tally: Tally::default(),
            wrecked_ticks: 0,
            extra_life_came: None,
            has_fired: false,
        }
    }

    pub fn is_standing(&self) -> bool {
        self.lives > 0 && self.wrecked_ticks == 0
    }

    pub fn earn(&mut self, points: u64, clock: u32) {
        self.score += points;
        if self.score >= EXTRA_LIFE_SCORE && self.extra_life_came.is_none() {
            self.extra_life_came = Some(clock);
            self.lives += 1;
        }
    }
}
