//! What is done to a frame after it is drawn.

use super::{Filter, Rotation};

/// The default is nothing.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Finish {
    pub filter: Filter,
    pub rotation: Rotation,
}
