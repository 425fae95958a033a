//! What has just happened. The rules only note it, for the view and the sounds.

use crate::engine::{Point, Seat};

/// How long a burst is remembered.
pub const BURST_TICKS: u32 = 60;

/// Something that blew up.
#[derive(Clone, Copy)]
pub struct Burst {
    pub tick: u32,
    pub at: Point,
    pub of: Casualty,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Casualty {
    Alien {
        row: usize,
    },
    Saucer {
        points: u64,
    },
    Cannon(Seat),
    Shield,
    /// A shot or a bomb that hurt nobody.
    Missile,
}

/// What happened in the latest tick.
#[derive(Clone, Copy, Default)]
pub struct TickEvents {
    pub fought: bool,
    /// The number of the march's beat, if one fell.
    pub beat: Option<usize>,
}
