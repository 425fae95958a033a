//! The `crt` filter: phosphors, swept by a beam, and seen through curved glass.
//!
//! Whatever can be is worked out once for a row of the frame. That leaves one blend of two lines for
//! each of the screen's pixels.
//!
//! Curved scanlines cross the screen's own lines, which is where moiré comes from. So they are a
//! smooth wave, and they fade out as the scale falls to 2, where the screen has too few lines to
//! carry it.

use std::array::from_fn;
use std::f64::consts::PI;

use wide::{i16x8, u8x16};

use super::beam::{Beam, RUN};
use super::curve::{self, Bow, PHASES};
use super::phosphors::{GLOW_RADIUS, Phosphors};
use crate::engine::{Encoding, HEIGHT, Pixel, Rect, Tiles};

/// How far from its flat place a pixel can be seen, in pixels of the frame.
pub const REACH: i32 = curve::FURTHEST + GLOW_RADIUS as i32 + 1;

pub struct Tube {
    size: (i32, i32),
    phosphors: Phosphors,
    beam: Beam,
    /// The lower of two lines' share at each phase between them, in 128ths.
    wave: [i16x8; PHASES],
    /// For each tile of the picture, the part of the frame that can change it.
    sources: Vec<Rect>,
}

impl Tube {
    pub fn new<T: Encoding>(size: (i32, i32)) -> Self {
        let scale = f64::from(size.1) / HEIGHT as f64;
        let wave = |phase| 64.0 * (1.0 - (PI * (phase as f64 + 0.5) / PHASES as f64).cos());
        Self {
            size,
            phosphors: Phosphors::new(T::BLACK.to_bytes()),
            beam: Beam::new::<T>(size.0, scale, (scale - 2.0).clamp(0.0, 1.0)),
            wave: from_fn(|phase| i16x8::splat(wave(phase).round() as i16)),
            sources: Tiles::each().map(source_of).collect(),
        }
    }

    /// Takes in the tiles of the frame that have changed. Returns those of the picture that do.
    pub fn expose<T: Encoding>(&mut self, frame: &[Pixel], changed: Tiles) -> Tiles {
        (changed.areas()).for_each(|area| self.phosphors.strike::<T>(frame, area));
        let aglow = changed.grown();
        (aglow.areas()).for_each(|area| self.phosphors.glow(area));
        (aglow.areas()).for_each(|area| self.beam.sweep(&self.phosphors.rows, area));
        Tiles::picked(self.sources.iter().map(|&source| changed.overlaps(source)))
    }

    /// Paints a part of the picture from the start of `out`.
    pub fn paint<T: Encoding>(&self, part: Rect, out: &mut [T], stride: usize) {
        let (left, width) = (part.x as usize, part.w as usize);
        for (y, out) in (part.y..part.bottom()).zip(out.chunks_mut(stride)) {
            let bow = Bow::of(y, self.size);
            let (head, rest) =
                out[..width].split_at_mut((left.next_multiple_of(RUN) - left).min(width));
            let ((whole, tail), first) = (rest.as_chunks_mut(), left.div_ceil(RUN));
            if !head.is_empty() {
                head.copy_from_slice(&self.run(bow, left / RUN)[left % RUN..][..head.len()]);
            }
            if !tail.is_empty() {
                tail.copy_from_slice(&self.run(bow, first + whole.len())[..tail.len()]);
            }
            for (index, out) in (first..).zip(whole) {
                *out = self.run(bow, index);
            }
        }
    }

    /// The glass bends a line so little that a whole run can lie at one height.
    #[inline(always)]
    fn run<T: Encoding>(&self, bow: Bow, index: usize) -> [T; RUN] {
        let (line, phase) = bow.line_at(RUN * index + RUN / 2);
        let [upper, lower] =
            (self.beam.runs(line, index)).map(|run| run.as_flattened().as_chunks().0);
        let (share, mut out) = (self.wave[phase], [[0; 4]; RUN]);
        for (at, out) in out
            .as_flattened_mut()
            .as_chunks_mut()
            .0
            .iter_mut()
            .enumerate()
        {
            let [upper, lower] = [upper[at], lower[at]].map(u8x16::new);
            let blend = |half: fn(u8x16) -> i16x8| {
                half(upper) + (((half(lower) - half(upper)) * share + 64) >> 7)
            };
            *out = u8x16::narrow_i16x8(blend(i16x8::from_u8x16_low), blend(i16x8::from_u8x16_high))
                .to_array();
        }
        out.map(T::from_bytes)
    }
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
    bounds.inset(-2 - GLOW_RADIUS as i32)
}
