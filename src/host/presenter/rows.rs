//! A set of the frame's rows.

use std::ops::{BitOr, Range};

use crate::engine::HEIGHT;

#[derive(Clone, Copy, PartialEq)]
pub struct Rows(pub [bool; HEIGHT]);

impl Rows {
    pub const ALL: Self = Self([true; HEIGHT]);
    pub const NONE: Self = Self([false; HEIGHT]);

    /// Each stretch of neighbours, from the top down.
    pub fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        let mut end = 0;
        self.0.chunk_by(|a, b| a == b).filter_map(move |run| {
            end += run.len();
            run[0].then_some(end - run.len()..end)
        })
    }
}

impl BitOr for Rows {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }
}
