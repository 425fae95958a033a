//! The bulge of a picture tube. The middle of each side touches the picture's edge and the corners
//! draw in, so nothing of the frame is lost.

use crate::engine::{HEIGHT, WIDTH};

/// How much narrower the top line is than the middle one, and how much shorter an outer column.
pub const ACROSS: f64 = 0.028;
pub const DOWN: f64 = 0.04;
/// In pixels of the frame, the furthest that any of them moves.
pub const FURTHEST: i32 = 5;

const MIDDLE: (f64, f64) = (WIDTH as f64 / 2.0, HEIGHT as f64 / 2.0);

/// The point of the frame that shows where a flat picture would show `(x, y)`.
pub fn source((x, y): (f64, f64)) -> (f64, f64) {
    let (across, down) = (x / MIDDLE.0 - 1.0, y / MIDDLE.1 - 1.0);
    (
        MIDDLE.0 * (1.0 + across * (1.0 + ACROSS * down * down)),
        MIDDLE.1 * (1.0 + down * (1.0 + DOWN * across * across)),
    )
}
