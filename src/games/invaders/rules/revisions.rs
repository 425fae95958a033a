//! How the revisions of the rules differ.

use crate::engine::Input;
use crate::games::invaders::{LEFT, RIGHT};

#[derive(Clone, Copy)]
pub struct Differences {
    pub both_directions: BothDirections,
    /// A seeker slants toward a cannon that is nearer to a wall than this, where no alien goes.
    pub corner_width: i32,
    /// How long the aliens hold their fire as the game begins.
    pub first_truce_ticks: u32,
}

/// What left and right do when they are held together.
#[derive(Clone, Copy)]
pub enum BothDirections {
    Cancel,
    LatestWins,
}

impl BothDirections {
    /// -1, 0 or 1, from what is held now and the heading `before`.
    pub fn heading(self, input: Input, before: i32) -> i32 {
        let (left, right) = (input.held.has(LEFT), input.held.has(RIGHT));
        match (left && right, self) {
            (true, Self::LatestWins) if input.pressed.has(LEFT) => -1,
            (true, Self::LatestWins) if input.pressed.has(RIGHT) => 1,
            (true, Self::LatestWins) => before,
            _ => i32::from(right) - i32::from(left),
        }
    }
}

pub const REVISIONS: [Differences; 2] = [
    Differences {
        both_directions: BothDirections::Cancel,
        corner_width: 0,
        first_truce_ticks: 48,
    },
    Differences {
        both_directions: BothDirections::LatestWins,
        corner_width: 16,
        first_truce_ticks: 168,
    },
];
