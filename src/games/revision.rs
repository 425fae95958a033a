//! The editions of a game's rules. A replay names its own, and plays under it for good.

use std::fmt::{self, Display};

/// Counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(pub u32);

impl Revision {
    pub const FIRST: Self = Self(1);

    /// The newest in a game's table of differences, which has a row for each revision.
    pub const fn last_of<T>(table: &[T]) -> Self {
        Self(table.len() as u32)
    }

    pub fn row_of<T: Copy>(self, table: &[T]) -> T {
        table[self.0 as usize - 1]
    }
}

impl Display for Revision {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
