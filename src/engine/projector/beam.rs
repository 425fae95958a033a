//! The sweep of the beam: each row of phosphors at the screen's own width, behind the striped mask.
//!
//! A row gives two lines: its scanline, and the gap between that and the next. The gaps and the
//! mask fade towards white, which has no room to make up for them, much as a real beam widens.

use std::array::from_fn;

use wide::{i16x8, u8x16};

use super::curve::{PHASES, Sweep};
use super::phosphors::{COLUMNS, MARGIN, ROWS, Row};
use crate::engine::{Encoding, Pixel, Rect};

/// In 256ths of a dark colour's level: what a scanline gains and its gap loses, at their deepest.
const ON_THE_LINE: f64 = 80.0;
const IN_THE_GAP: f64 = 88.0;
/// What a channel gains under its own stripe of the mask, and under the other two. That also
/// makes up for the dark corners.
const MASK: [i16; 2] = [60, 12];
/// How wide the edge between two pixels is: in the screen's pixels, and at least this much of a
/// frame's pixel.
const EDGE_PIXELS: f64 = 2.0;
const SOFTNESS: f64 = 0.55;
/// Levels are no amounts of light, so their plain mean is too dark, and a thin line would fade. At an
/// edge, the brighter side's share is raised to this power.
const BLOOM: f64 = 0.55;
/// The same for the even shares of a gap, in 256ths.
const BRIGHTER_IN_A_GAP: u16 = 226;

/// The screen's pixels are painted in runs of this many.
pub const RUN: usize = 8;

/// No column reaches it, but an index that wraps here needs no check.
const WRAP: usize = COLUMNS.next_power_of_two();

/// The channels of a pixel of a scanline and of its gap, which are worked on at once.
type Lanes = i16x8;

pub struct Beam {
    /// A scanline, its gap, the next scanline, and so on.
    lines: Vec<[Pixel; RUN]>,
    runs_a_line: usize,
    width: i32,
    /// At each phase, the share in 128ths of the second of two pixels: if it is the brighter, and if not.
    shares: Box<[[Lanes; 2]; PHASES]>,
    /// The mask, for each of the screen's columns.
    stripes: Vec<Lanes>,
    swing: [u16; 2],
}

impl Beam {
    /// `depth` is that of the gaps, from 0 to 1.
    pub fn new<T: Encoding>(width: i32, scale: f64, depth: f64) -> Self {
        let shares = |phase: usize| {
            let edge_width = SOFTNESS.max(EDGE_PIXELS / scale).min(1.0);
            let along = ((phase as f64 + 0.5) / PHASES as f64 - 0.5) / edge_width + 0.5;
            let share = smooth_step(along.clamp(0.0, 1.0));
            let either_way = [share.powf(BLOOM), 1.0 - (1.0 - share).powf(BLOOM)];
            either_way.map(|share| Lanes::splat((128.0 * share).round() as i16))
        };
        let stripe = |channel: usize| {
            let is_its_own = T::of(from_fn(|other| u8::from(other == channel))).to_bytes();
            Lanes::new(from_fn(|lane| MASK[usize::from(is_its_own[lane % 4] == 0)]))
        };
        let runs_a_line = (width as usize).div_ceil(RUN);
        Self {
            lines: vec![[T::BLACK.to_bytes(); RUN]; 2 * ROWS * runs_a_line],
            runs_a_line,
            width,
            shares: Box::new(from_fn(shares)),
            stripes: (0..width as usize).map(|x| stripe(x % 3)).collect(),
            swing: [ON_THE_LINE, IN_THE_GAP].map(|swing| (swing * depth) as u16),
        }
    }

    /// One run of a line, and of the line under it.
    #[inline]
    pub fn runs(&self, line: usize, run: usize) -> [&[Pixel; RUN]; 2] {
        let index = line * self.runs_a_line + run;
        [&self.lines[index], &self.lines[index + self.runs_a_line]]
    }

    /// Works out all that depends on an area of the frame's phosphors.
    pub fn sweep(&mut self, phosphors: &[Row], area: Rect) {
        let Rect { x, y, w, h } = area.shifted(MARGIN as i32, MARGIN as i32);
        let [left, top, width, height] = [x, y, w, h].map(|n| n as usize);
        // Its edges blend with the phosphors around it.
        let (rows, columns) = (top - 1..top + height, left - 2..left + width + 2);
        let (mut scanline, mut gap) = ([[0; 4]; COLUMNS], [[0; 4]; COLUMNS]);
        let mut lanes = [Lanes::ZERO; WRAP + 1];
        for row in rows {
            let [upper, lower] = [row, row + 1].map(|row| &phosphors[row][columns.clone()]);
            shade(self.swing, [upper, lower], &mut scanline, &mut gap);
            for (lanes, (a, b)) in
                (lanes[columns.clone()].iter_mut()).zip(scanline.iter().zip(&gap))
            {
                let both =
                    u64::from(u32::from_le_bytes(*a)) | u64::from(u32::from_le_bytes(*b)) << 32;
                *lanes = Lanes::from_u8x16_low(u8x16::new(u128::from(both).to_le_bytes()));
            }

            let sweep = Sweep::of(row, self.width);
            let pixels = sweep.pixels_between(left - 1, left + width, self.width);
            let both = &mut self.lines[2 * row * self.runs_a_line..][..2 * self.runs_a_line];
            let (scanline, gap) = both.split_at_mut(self.runs_a_line);
            let [scanline, gap] =
                [scanline, gap].map(|line| &mut line.as_flattened_mut()[pixels.clone()]);
            let places = pixels.clone().zip(&self.stripes[pixels]);
            for ((x, &stripe), (scanline, gap)) in places.zip(scanline.iter_mut().zip(gap)) {
                let (column, phase) = sweep.column_at(x);
                let column = column % WRAP;
                let levels = blend([lanes[column], lanes[column + 1]], self.shares[phase]);
                let levels = masked(levels, stripe);
                let bytes = u8x16::narrow_i16x8(levels, levels).to_array();
                let pixels = bytes.as_chunks().0;
                (*scanline, *gap) = (pixels[0], pixels[1]);
            }
        }
    }
}

fn smooth_step(along: f64) -> f64 {
    along * along * (3.0 - 2.0 * along)
}

/// The scanline of the upper row, and the gap between the two.
#[inline(never)]
fn shade([gain, loss]: [u16; 2], [upper, lower]: [&[Pixel]; 2], scanline: &mut Row, gap: &mut Row) {
    // A dark level itself, and none of white.
    let room = |level: u16| (level * (255 - ((level * (level + 1)) >> 8))) >> 8;
    let rows = upper.as_flattened().iter().zip(lower.as_flattened());
    let outs = (scanline.as_flattened_mut().iter_mut()).zip(gap.as_flattened_mut());
    for ((&upper, &lower), (scanline, gap)) in rows.zip(outs) {
        let (darker, contrast) = (
            u16::from(upper.min(lower)),
            u16::from(upper.abs_diff(lower)),
        );
        let (own, between) = (
            u16::from(upper),
            darker + ((contrast * BRIGHTER_IN_A_GAP) >> 8),
        );
        // Both round towards the light, or the darkest colours would lose some.
        *scanline = (own + ((room(own) * gain + 255) >> 8)) as u8;
        *gap = (between - ((room(between) * loss) >> 8)) as u8;
    }
}

/// Whichever of the two shares gives more light is the brighter pixel's.
#[inline(always)]
fn blend([first, second]: [Lanes; 2], [if_brighter, if_darker]: [Lanes; 2]) -> Lanes {
    let rise = second - first;
    first + ((rise * if_brighter).max(rise * if_darker) >> 7)
}

#[inline(always)]
fn masked(levels: Lanes, stripe: Lanes) -> Lanes {
    // Rounded, since whole levels are a large part of a night sky's light.
    let halves = Lanes::mul_keep_high(levels * (255 - levels), stripe << 1);
    levels + ((halves + 1) >> 1)
}
