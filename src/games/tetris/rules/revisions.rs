//! How the revisions of the rules differ, besides the options that each has.

#[derive(Clone, Copy)]
pub struct Differences {
    /// Whether the `charge` action works.
    pub charges_early: bool,
    /// Whether a turn or a hold that is held applies to a new piece, where pieces land at once.
    pub has_initial_moves: bool,
    /// Whether a soft drop has its speed in its first tick, which otherwise falls one row.
    pub soft_drop_starts_fast: bool,
}

pub const REVISIONS: [Differences; 2] = [
    Differences {
        charges_early: false,
        has_initial_moves: false,
        soft_drop_starts_fast: false,
    },
    Differences {
        charges_early: true,
        has_initial_moves: true,
        soft_drop_starts_fast: true,
    },
];
