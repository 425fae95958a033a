//! The rows that an opponent has sent, while they wait to rise.

use std::collections::VecDeque;

use super::board::{Board, COLUMNS};
use super::scoring::Award;
use crate::engine::{Digest, Rng};

const RIPENING_TICKS: u32 = 30;
pub const MOST_ROWS_A_RISE: u32 = 8;

/// What one lock did about garbage, in rows.
#[derive(Clone, Copy, Default)]
pub struct Exchange {
    pub cancelled: u32,
    /// What was left of its attack after that.
    pub outgoing: u32,
    pub risen: u32,
    pub has_overflowed: bool,
}

#[derive(Clone, Copy)]
struct PendingRow {
    hole: usize,
    ripe_from: u32,
}

#[derive(Clone)]
pub struct Garbage {
    /// The oldest first.
    rows: VecDeque<PendingRow>,
    holes: Rng,
}

impl Garbage {
    /// The holes have a stream of their own, so that attacks do not change the pieces.
    pub fn new(seed: u64) -> Self {
        Self {
            rows: VecDeque::new(),
            holes: Rng::new(seed.rotate_left(17) ^ 1),
        }
    }

    pub fn pending(&self) -> u32 {
        self.rows.len() as u32
    }

    pub fn ripe_at(&self, tick: u32) -> u32 {
        self.rows.partition_point(|row| row.ripe_from <= tick) as u32
    }

    /// Takes one attack, at the end of the tick `now`.
    pub fn receive(&mut self, rows: u32, now: u32) {
        if rows > 0 {
            let (hole, ripe_from) = (self.holes.below(COLUMNS as usize), now + RIPENING_TICKS);
            (self.rows).extend((0..rows).map(|_| PendingRow { hole, ripe_from }));
        }
    }

    /// A lock's attack cancels rows, and a lock that clears nothing lets the ripe ones rise.
    pub fn settle(&mut self, award: Award, board: &mut Board, now: u32) -> Exchange {
        let cancelled = award.attack().min(self.pending());
        self.rows.drain(..cancelled as usize);
        let risen = match award.rows {
            0 => self.ripe_at(now).min(MOST_ROWS_A_RISE),
            _ => 0,
        };
        let mut has_overflowed = false;
        for row in self.rows.drain(..risen as usize) {
            has_overflowed |= board.raise(row.hole);
        }
        Exchange {
            cancelled,
            outgoing: award.attack() - cancelled,
            risen,
            has_overflowed,
        }
    }

    pub fn add_to(&self, digest: &mut Digest) {
        digest.add_all((self.rows.iter()).flat_map(|row| [row.hole as u32, row.ripe_from]));
        digest.add(self.holes.peek());
    }
}
