//! The `crt` filter: phosphors, seen through curved glass and a striped mask.
//!
//! Curved scanlines cross the screen's own lines, which is where moiré comes from. So they are a
//! pure wave in linear light, with no harmonics to beat, and they fade out as the scale falls to 2,
//! where the screen has too few lines to carry that wave.

use std::f64::consts::TAU;

use super::curve;
use super::light::{BRIGHTEST, Light, SRGB, WHOLE, weight};
use super::phosphors::{COLUMNS, GLOW_RADIUS, MARGIN, Phosphors, headroom};
use crate::engine::{Encoding, HEIGHT, Pixel, Rect, Tiles, WIDTH};

/// The share of its light that a dark colour loses between two lines, at a scale of 3 or more.
const SCANLINE_DEPTH: f64 = 0.7;
/// A stripe of the mask takes this fraction from two channels, and gives both to the third.
const MASK_DIVISOR: usize = 9;
/// How wide the edge between two pixels is: in the screen's pixels, and along the beam at least
/// this much of a frame's pixel.
const EDGE_PIXELS: f64 = 2.0;
const BEAM_SOFTNESS: f64 = 0.55;

/// Places in the phosphors are fixed-point numbers, whose fraction is rounded down to a phase.
const FRACTION_BITS: u32 = 32;
const PHASES: usize = 256;

/// How far from its flat place a pixel can be seen, in pixels of the frame.
pub const REACH: i32 = curve::FURTHEST + GLOW_RADIUS as i32 + 1;

pub struct Tube {
    size: (i32, i32),
    phosphors: Phosphors,
    /// The weights of two neighbours, at each phase between their middles.
    across: [[u16; 2]; PHASES],
    /// The same for the line and the gap of each of two rows.
    down: [[u16; 4]; PHASES],
    /// From light to a level, under a channel's own stripe and under the others.
    masked: [[u8; BRIGHTEST + 1]; 2],
    /// For each tile of the picture, the part of the frame that can change it.
    sources: Vec<Rect>,
}

impl Tube {
    pub fn new(size: (i32, i32)) -> Self {
        let scale = f64::from(size.1) / HEIGHT as f64;
        let phase = |index: usize| (index as f64 + 0.5) / PHASES as f64;
        let across = |index| {
            let right = weight(edge(phase(index), BEAM_SOFTNESS.max(EDGE_PIXELS / scale)));
            [WHOLE - right, right]
        };
        let down = |index| {
            let lower = weight(edge(phase(index), EDGE_PIXELS / scale));
            let in_gap = (1.0 - (TAU * phase(index)).cos()) / 2.0;
            let [upper_gap, lower_gap] =
                [WHOLE - lower, lower].map(|row| (f64::from(row) * in_gap).round() as u16);
            [
                WHOLE - lower - upper_gap,
                upper_gap,
                lower - lower_gap,
                lower_gap,
            ]
        };
        let taken = |light| headroom(light, light) / MASK_DIVISOR;
        Self {
            size,
            phosphors: Phosphors::new(SCANLINE_DEPTH * (scale - 2.0).clamp(0.0, 1.0)),
            across: std::array::from_fn(across),
            down: std::array::from_fn(down),
            masked: [
                std::array::from_fn(|light| SRGB.levels[light + 2 * taken(light)]),
                std::array::from_fn(|light| SRGB.levels[light - taken(light)]),
            ],
            sources: Tiles::each().map(source_of).collect(),
        }
    }

    /// Takes in the tiles of the frame that have changed. Returns those of the picture that do.
    pub fn expose(&mut self, frame: &[Pixel], changed: Tiles) -> Tiles {
        (changed.areas()).for_each(|area| self.phosphors.strike(frame, area));
        (changed.grown().areas()).for_each(|area| self.phosphors.glow(area));
        Tiles::picked(self.sources.iter().map(|&source| changed.overlaps(source)))
    }

    /// Paints a part of the picture from the start of `out`. The curve is two passes for each line:
    /// down, once for each column of phosphors, and then across.
    pub fn paint<T: Encoding>(&self, part: Rect, out: &mut [T], stride: usize) {
        let [own, other] = &self.masked;
        let stripes = [
            [own, other, other],
            [other, own, other],
            [other, other, own],
        ];
        let mut lights = [Light::default(); COLUMNS];
        for (y, out) in (part.y..part.bottom()).zip(out.chunks_mut(stride)) {
            let line = Line::at(y, self.size);
            let (first, last) = (line.column(part.x).0, line.column(part.right() - 1).0 + 1);
            for (column, light) in (first..).zip(&mut lights[first..=last]) {
                let (row, phase) = line.row(column);
                let (upper, lower) = (&self.phosphors.rows[row], &self.phosphors.rows[row + 1]);
                let ([a, b], [c, d]) = (upper[column], lower[column]);
                *light = Light::mix([a, b, c, d], self.down[phase]);
            }
            let mut stripe = part.x as usize % stripes.len();
            for (x, out) in (part.x..).zip(&mut out[..part.w as usize]) {
                let (column, phase) = line.column(x);
                let light = Light::mix([lights[column], lights[column + 1]], self.across[phase]);
                let ([red, green, blue], [reds, greens, blues]) =
                    (light.channels(), stripes[stripe]);
                *out = T::of([reds[red], greens[green], blues[blue], 255]);
                stripe = if stripe == 2 { 0 } else { stripe + 1 };
            }
        }
    }
}

/// The path of one line of the screen through the phosphors: [`curve::source`] in whole numbers.
struct Line {
    left: i64,
    step: i64,
    middle_row: i64,
    bow: i64,
}

impl Line {
    fn at(y: i32, (width, height): (i32, i32)) -> Self {
        let fixed = |number: f64| (number * (1_i64 << FRACTION_BITS) as f64) as i64;
        // A whole number is the middle of a phosphor.
        let middle = |pixels: usize| (pixels / 2 + MARGIN) as f64 - 0.5;
        let down = f64::from(2 * y + 1) / f64::from(height) - 1.0;
        let span = WIDTH as f64 * (1.0 + curve::ACROSS * down * down);
        let (step, rows) = (span / f64::from(width), down * HEIGHT as f64 / 2.0);
        Self {
            left: fixed(middle(WIDTH) + (step - span) / 2.0),
            step: fixed(step),
            middle_row: fixed(middle(HEIGHT) + rows),
            bow: fixed(rows * curve::DOWN / (span * span)),
        }
    }

    /// The column of phosphors just left of a pixel of the line, and the phase from there.
    #[inline]
    fn column(&self, x: i32) -> (usize, usize) {
        split(self.left + i64::from(x) * self.step)
    }

    /// The row just above where the line crosses a column, and the phase from there.
    #[inline]
    fn row(&self, column: usize) -> (usize, usize) {
        let halves_from_middle = (2 * column + 1) as i64 - COLUMNS as i64;
        split(self.middle_row + self.bow * halves_from_middle * halves_from_middle)
    }
}

#[inline]
fn split(place: i64) -> (usize, usize) {
    let phases = (place >> (FRACTION_BITS - PHASES.ilog2())) as usize;
    (phases / PHASES, phases % PHASES)
}

/// The share of the second of two pixels, across a smooth edge of this width between them.
fn edge(phase: f64, width: f64) -> f64 {
    let along = ((phase - 0.5) / width.min(1.0) + 0.5).clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}

fn source_of(tile: Rect) -> Rect {
    // No tile lies across the middle of the frame, so its corners are its extremes.
    let corners = [tile.x, tile.right()].map(|x| {
        [tile.y, tile.bottom()].map(|y| {
            let (x, y) = curve::source((x.into(), y.into()));
            Rect::new(x.round() as i32, y.round() as i32, 0, 0)
        })
    });
    let bounds = (corners.into_iter().flatten()).fold(corners[0][0], Rect::union);
    bounds.inset(-1 - GLOW_RADIUS as i32)
}
