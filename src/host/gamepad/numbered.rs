//! The layout of arcade encoders and plain joysticks, whose buttons have numbers but no names.

use crate::engine::Key::{
    self, PadA, PadB, PadL, PadL2, PadR, PadR2, PadSelect, PadStart, PadX, PadY,
};

/// Most such devices have shoulders on buttons 5 to 8, then Select and Start.
pub const BUTTONS: [Key; 10] = [
    PadA, PadB, PadX, PadY, PadL, PadR, PadL2, PadR2, PadSelect, PadStart,
];
