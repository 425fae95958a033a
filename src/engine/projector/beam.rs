//! The sweep of the beam: each row's two lines at the screen's own width, behind the striped mask.

use std::array::from_fn;
use std::iter::zip;
use std::ops::Range;

use super::curve::{ACROSS, PHASES, Sweep};
use super::phosphors::{COLUMNS, MARGIN, ROWS, Row};
use super::shading::{Lanes, Shading};
use crate::engine::simd::{block, block_mut, widened};
use crate::engine::{Encoding, Pixel, Rect, WIDTH};

/// What a channel gains under its own stripe of the mask, and under the other two. That also
/// makes up for the dark corners.
const MASK: [i16; 2] = [60, 12];
const STRIPES: usize = 3;
/// How wide the edge between two pixels is: in the screen's pixels, and at least this much of a
/// frame's pixel.
const EDGE_PIXELS: f64 = 2.0;
const SOFTNESS: f64 = 0.55;
/// Levels are no amounts of light, so their plain mean is too dark, and a thin line would fade. At an
/// edge, the brighter side's share is raised to this power.
const BLOOM: f64 = 0.55;

/// The lines are read in runs of this many pixels.
pub const RUN: usize = 8;
/// The way from one phosphor to the next is painted this many pixels at a time. What spills is
/// painted over.
const STROKE: usize = 4;

type Stroke = [Lanes; STROKE];

pub struct Beam {
    /// A scanline, its gap, the next scanline, and so on.
    lines: Vec<[Pixel; RUN]>,
    runs_a_line: usize,
    width: i32,
    shading: Shading,
    /// The [`shares`] of each stroke of the way, at each phase at which that can begin.
    strokes: Vec<[[Stroke; 2]; PHASES]>,
    /// The mask, for each of the screen's columns.
    stripes: Vec<Lanes>,
    /// The row in hand: at each phosphor, and then at each of the screen's columns.
    shaded: Vec<Lanes>,
    painted: Vec<[Pixel; 2]>,
}

#[derive(Clone, Copy)]
pub struct Lines<'a> {
    runs: &'a [[Pixel; RUN]],
    runs_a_line: usize,
}

impl Beam {
    pub fn new<T: Encoding>(width: i32, shading: Shading) -> Self {
        let scale = f64::from(width) / WIDTH as f64;
        let stroke = |first: usize, phase: usize| {
            let way = |pixel| (first + pixel) as f64 + (phase as f64 + 0.5) / PHASES as f64;
            from_fn(|side| from_fn(|pixel| [shares(way(pixel), scale)[side]; 8]))
        };
        let stripe = |channel: usize| {
            let is_its_own = T::of(from_fn(|other| u8::from(other == channel))).to_bytes();
            from_fn(|lane| MASK[usize::from(is_its_own[lane % 4] == 0)])
        };
        let (runs_a_line, longest_way) = ((width as usize).div_ceil(RUN), scale.ceil() as usize);
        let firsts = (0..longest_way).step_by(STROKE);
        let stripes = (0..STRIPES).map(stripe).cycle();
        Self {
            lines: vec![[T::BLACK.to_bytes(); RUN]; 2 * ROWS * runs_a_line],
            runs_a_line,
            width,
            shading,
            strokes: (firsts.map(|first| from_fn(|phase| stroke(first, phase)))).collect(),
            stripes: stripes.take(COLUMNS * longest_way + STRIPES).collect(),
            shaded: vec![[0; 8]; COLUMNS],
            painted: vec![[[0; 4]; 2]; COLUMNS * longest_way],
        }
    }

    #[inline(always)]
    pub fn lines(&self) -> Lines<'_> {
        Lines {
            runs: &self.lines,
            runs_a_line: self.runs_a_line,
        }
    }

    /// Works out all that depends on an area of the frame's phosphors.
    pub fn sweep(&mut self, phosphors: &[Row], area: Rect) {
        let Rect { x, y, w, h } = area.shifted(MARGIN as i32, MARGIN as i32);
        let [left, top, width, height] = [x, y, w, h].map(|n| n as usize);
        // Its edges blend with the phosphors around it.
        let (rows, columns) = (top - 1..top + height, left - 1..left + width + 1);
        widened(
            #[inline(always)]
            || {
                for row in rows {
                    let pair = [&phosphors[row], &phosphors[row + 1]];
                    (self.shading).shade(pair, columns.clone(), &mut self.shaded);
                    let pixels = self.paint(Sweep::of(row, self.width), columns.clone());
                    self.keep(row, pixels);
                }
            },
        );
    }

    /// Paints from the middle of the first of these phosphors to that of the last. Returns the
    /// screen's columns that this is for, of which some may be off it.
    #[inline(always)]
    fn paint(&mut self, sweep: Sweep, columns: Range<usize>) -> Range<isize> {
        let [start, end] = [columns.start, columns.end - 1].map(|at| sweep.pixel_after(at).0);
        let stripes = &self.stripes[start.rem_euclid(STRIPES as isize) as usize..];
        for (index, shares) in self.strokes.iter().enumerate().rev() {
            let painted = &mut self.painted[STROKE * index..];
            let stripes = &stripes[STROKE * index..][..painted.len()];
            for (column, pair) in zip(
                columns.start..,
                self.shaded[columns.clone()].array_windows(),
            ) {
                let (x, phase) = sweep.pixel_after(column);
                let at = (x - start) as usize;
                *block_mut(painted, at) = blend(pair, &shares[phase], block(stripes, at));
            }
        }
        start..end
    }

    /// Parts what has been painted into a row's two lines.
    #[inline(always)]
    fn keep(&mut self, row: usize, pixels: Range<isize>) {
        let [left, right] = [pixels.start, pixels.end].map(|x| x.clamp(0, self.width as isize));
        let painted = &self.painted[(left - pixels.start).max(0) as usize..];
        let both = &mut self.lines[2 * row * self.runs_a_line..];
        let (scanline, gap) = both.split_at_mut(self.runs_a_line);
        let [scanline, gap] =
            [scanline, gap].map(|line| &mut line.as_flattened_mut()[left as usize..right as usize]);
        for ((scanline, gap), &both) in zip(zip(scanline, gap), painted) {
            [*scanline, *gap] = both;
        }
    }
}

impl<'a> Lines<'a> {
    /// One run of a line, and of the line under it.
    #[inline(always)]
    pub fn runs(self, line: usize, run: usize) -> [&'a [u8]; 2] {
        let index = line * self.runs_a_line + run;
        let (upper, lower) = (&self.runs[index], &self.runs[index + self.runs_a_line]);
        [upper.as_flattened(), lower.as_flattened()]
    }
}

/// The second of two phosphors' share in 128ths, this many of the screen's pixels from the first:
/// if it is the brighter, and if not.
fn shares(way: f64, scale: f64) -> [i16; 2] {
    let edge_width = SOFTNESS.max(EDGE_PIXELS / scale).min(1.0);
    // The rows differ too little in width to need shares of their own, so these are for their mean.
    let pitch = scale / (1.0 + ACROSS / 3.0);
    let along = ((way / pitch - 0.5) / edge_width + 0.5).clamp(0.0, 1.0);
    let share = along * along * (3.0 - 2.0 * along);
    let either_way = [share.powf(BLOOM), 1.0 - (1.0 - share).powf(BLOOM)];
    either_way.map(|share| (128.0 * share).round() as i16)
}

/// Whichever of the two shares gives more light is the brighter phosphor's.
#[inline(always)]
fn blend(
    &[first, second]: &[Lanes; 2],
    [if_brighter, if_darker]: &[Stroke; 2],
    stripes: &Stroke,
) -> [[Pixel; 2]; STROKE] {
    let (firsts, seconds, mut out) = ([first; STROKE], [second; STROKE], [[[0; 4]; 2]; STROKE]);
    let [first, second, if_brighter, if_darker, stripes] =
        [&firsts, &seconds, if_brighter, if_darker, stripes].map(|lanes| lanes.as_flattened());
    for (at, out) in (out.as_flattened_mut().as_flattened_mut().iter_mut()).enumerate() {
        let rise = second[at] - first[at];
        let level = first[at] + ((rise * if_brighter[at]).max(rise * if_darker[at]) >> 7);
        *out = masked(level as u16, stripes[at] as u16);
    }
    out
}

/// The mask fades towards white, as the gaps do.
#[inline(always)]
fn masked(level: u16, stripe: u16) -> u8 {
    let room = (level * (255 - level)) >> 4;
    // Rounded, since whole levels are a large part of a night sky's light.
    (level + ((room * stripe + 2048) >> 12)) as u8
}
