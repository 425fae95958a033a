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

use super::beam::{Beam, Lines, RUN};
use super::curve::{self, Bow, PHASES};
use super::phosphors::{GLOW_RADIUS, Phosphors};
use super::shading::Shading;
use crate::engine::simd::widened;
use crate::engine::{Encoding, HEIGHT, Pixel, Rect, Tiles};

/// How far from its flat place a pixel can be seen, in pixels of the frame.
pub const REACH: i32 = curve::FURTHEST + GLOW_RADIUS as i32 + 1;

pub struct Tube {
    phosphors: Phosphors,
    beam: Beam,
    /// For each of the screen's lines.
    bows: Vec<Bow>,
    /// The lower of two lines' share at each phase between them, in 128ths.
    wave: [i16; PHASES],
    /// For each tile of the picture, the part of the frame that can change it.
    sources: Vec<Rect>,
}

impl Tube {
    pub fn new<T: Encoding>(size: (i32, i32)) -> Self {
        let scale = f64::from(size.1) / HEIGHT as f64;
        let wave = |phase| 64.0 * (1.0 - (PI * (phase as f64 + 0.5) / PHASES as f64).cos());
        Self {
            phosphors: Phosphors::new(T::BLACK.to_bytes()),
            beam: Beam::new::<T>(size.0, Shading::new((scale - 2.0).clamp(0.0, 1.0))),
            bows: (0..size.1).map(|y| Bow::of(y, size)).collect(),
            wave: from_fn(|phase| wave(phase).round() as i16),
            sources: Tiles::each().map(source_of).collect(),
        }
    }

    /// Takes in the tiles of the frame that have changed. Returns those of the picture that do.
    pub fn expose<T: Encoding>(&mut self, frame: &[Pixel], changed: Tiles) -> Tiles {
        let aglow = changed.grown();
        widened(
            #[inline(always)]
            || {
                for area in changed.areas() {
                    self.phosphors.strike::<T>(frame, area);
                }
                for area in aglow.areas() {
                    self.phosphors.glow(area);
                }
            },
        );
        (aglow.areas()).for_each(|area| self.beam.sweep(&self.phosphors.rows, area));
        Tiles::picked(self.sources.iter().map(|&source| changed.overlaps(source)))
    }

    /// Paints a part of the picture from the start of `out`.
    pub fn paint<T: Encoding>(&self, part: Rect, out: &mut [T], stride: usize) {
        let bows = &self.bows[part.y as usize..part.bottom() as usize];
        widened(
            #[inline(always)]
            || {
                for (&bow, out) in bows.iter().zip(out.chunks_mut(stride)) {
                    let (lines, wave) = (self.beam.lines(), &self.wave);
                    Path { lines, wave, bow }.paint(part.x as usize, &mut out[..part.w as usize]);
                }
            },
        );
    }
}

/// One of the screen's lines, on its way through the beam's.
#[derive(Clone, Copy)]
struct Path<'a> {
    lines: Lines<'a>,
    wave: &'a [i16; PHASES],
    bow: Bow,
}

impl Path<'_> {
    #[inline(always)]
    fn paint<T: Encoding>(self, left: usize, out: &mut [T]) {
        let (head, rest) = out.split_at_mut((left.next_multiple_of(RUN) - left).min(out.len()));
        let ((whole, tail), first) = (rest.as_chunks_mut(), left.div_ceil(RUN));
        if !head.is_empty() {
            head.copy_from_slice(&self.run(left / RUN)[left % RUN..][..head.len()]);
        }
        if !tail.is_empty() {
            tail.copy_from_slice(&self.run(first + whole.len())[..tail.len()]);
        }
        for (index, out) in (first..).zip(whole) {
            *out = self.run(index);
        }
    }

    /// The glass bends a line so little that a whole run can lie at one height.
    #[inline(always)]
    fn run<T: Encoding>(self, index: usize) -> [T; RUN] {
        let (line, phase) = self.bow.line_at(RUN * index + RUN / 2);
        let [upper, lower] = self.lines.runs(line, index);
        let (share, mut out) = (self.wave[phase], [[0; 4]; RUN]);
        for (at, out) in out.as_flattened_mut().iter_mut().enumerate() {
            let rise = i16::from(lower[at]) - i16::from(upper[at]);
            *out = upper[at].wrapping_add(((rise * share + 64) >> 7) as u8);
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
