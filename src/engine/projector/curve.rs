//! The bulge of a picture tube. The middle of each side touches the picture's edge and the corners
//! draw in, so nothing of the frame is lost.

use std::ops::Range;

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

/// Places among the phosphors are fixed-point numbers, whose fraction is rounded down to a phase.
/// A whole number is the middle of a phosphor.
const FRACTION_BITS: u32 = 32;
pub const PHASES: usize = 64;

/// The first half of [`source`]: how the screen's columns fall on one row of phosphors.
#[derive(Clone, Copy)]
pub struct Sweep {
    left: i64,
    step: i64,
}

impl Sweep {
    pub fn of(row: usize, width: i32) -> Self {
        let down = (row as f64 - middle(HEIGHT)) / MIDDLE.1;
        let span = WIDTH as f64 * (1.0 + ACROSS * down * down);
        let step = span / f64::from(width);
        Self {
            left: fixed(middle(WIDTH) + (step - span) / 2.0),
            step: fixed(step),
        }
    }

    /// The column of phosphors just left of a pixel, and the phase from there.
    #[inline]
    pub fn column_at(self, x: usize) -> (usize, usize) {
        split(self.left + x as i64 * self.step)
    }

    /// The pixels that have one of the columns from `first` to before `end` just left of them.
    pub fn pixels_between(self, first: usize, end: usize, width: i32) -> Range<usize> {
        let first_pixel_from = |column: usize| {
            let way = (((column as i64) << FRACTION_BITS) - self.left).max(0);
            ((way + self.step - 1) / self.step).min(width.into()) as usize
        };
        first_pixel_from(first)..first_pixel_from(end)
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
    (phases / PHASES, phases % PHASES)
}
