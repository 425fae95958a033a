//! What earns a medal in each mode.

use crate::games::Standard;

pub const STANDARDS: &[Standard] = &[];
