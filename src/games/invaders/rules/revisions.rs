//! How the revisions of the rules differ.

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
