//! The layout of arcade encoders and plain joysticks, whose buttons have numbers but no names.

use crate::engine::Key::{
    self, PadA, PadB, PadL, PadL2, PadR, PadR2, PadSelect, PadStart, PadX, PadY,
};

/// Most such devices have shoulders on buttons 5 to 8, then Select and Start.
pub const BUTTONS: [Key; 10] = [
    PadA, PadB, PadX, PadY, PadL, PadR, PadL2, PadR2, PadSelect, PadStart,
];
/// With fewer, there are none to spare for Select and Start.
const FEWEST_BUTTONS_WITH_START: usize = 6;

/// The key of each button in turn, on a device that has this many.
pub fn keys(count: usize) -> Vec<Key> {
    let mut keys = BUTTONS.to_vec();
    if (FEWEST_BUTTONS_WITH_START..keys.len()).contains(&count) {
        keys.splice(count - 2.., [PadSelect, PadStart]);
    }
    keys
}
