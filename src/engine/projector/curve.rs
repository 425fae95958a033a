//! The bulge of a picture tube. The middle of each side touches the picture's edge and the corners
//! draw in, so nothing of the frame is lost.

use super::phosphors::MARGIN;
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

/// Places are fixed-point numbers, whose fraction is rounded down to a phase. A whole number is the
/// middle of a pixel or of a line.
const FRACTION_BITS: u32 = 32;
pub const PHASES: usize = 64;

/// The first half of [`source`]: how one row of phosphors falls on the screen's columns.
#[derive(Clone, Copy)]
pub struct Sweep {
    left: i64,
    pitch: i64,
}

impl Sweep {
    pub fn of(row: usize, width: i32) -> Self {
        let down = (row as f64 - middle(HEIGHT)) / MIDDLE.1;
        let pitch = f64::from(width) / (WIDTH as f64 * (1.0 + ACROSS * down * down));
        Self {
            left: fixed(f64::from(width - 1) / 2.0 - middle(WIDTH) * pitch),
            pitch: fixed(pitch),
        }
    }

    /// The first of the screen's pixels to the right of a phosphor's middle, and the phase of the
    /// way there. It may be off the screen.
    #[inline(always)]
    pub fn pixel_after(self, column: usize) -> (isize, usize) {
        let (before, phase) = split(self.left + column as i64 * self.pitch);
        (before.cast_signed() + 1, PHASES - 1 - phase)
    }
}

/// The second half: the path of one of the screen's lines through the beam's, of which a row of
/// phosphors has two.
#[derive(Clone, Copy)]
pub struct Bow {
    middle_line: i64,
    bend: i64,
    width: i64,
}

impl Bow {
    pub fn of(y: i32, (width, height): (i32, i32)) -> Self {
        let lines = (f64::from(2 * y + 1) / f64::from(height) - 1.0) * HEIGHT as f64;
        Self {
            middle_line: fixed(2.0 * middle(HEIGHT) + lines),
            bend: fixed(lines * DOWN / f64::from(width * width)),
            width: width.into(),
        }
    }

    /// The line just above the left edge of a pixel, and the phase from there.
    #[inline]
    pub fn line_at(self, x: usize) -> (usize, usize) {
        let halves_from_middle = 2 * x as i64 - self.width;
        split(self.middle_line + self.bend * halves_from_middle * halves_from_middle)
    }
}

fn middle(pixels: usize) -> f64 {
    (pixels / 2 + MARGIN) as f64 - 0.5
}

fn fixed(number: f64) -> i64 {
    (number * (1_i64 << FRACTION_BITS) as f64) as i64
}

#[inline]
fn split(place: i64) -> (usize, usize) {
    let phases = (place >> (FRACTION_BITS - PHASES.ilog2())) as usize;
    ((place >> FRACTION_BITS) as usize, phases % PHASES)
}
