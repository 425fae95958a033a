//! The two lines that a row of phosphors gives: its scanline, and the gap between that and the next.
//!
//! Both fade towards white, which has no room to make up for them, much as a real beam widens.

use std::ops::Range;

use super::phosphors::{BLOCK, Block, Row, block_at};
use crate::engine::simd::block_mut;

/// In 256ths of a dark colour's level: what a scanline gains and its gap loses, at their deepest.
const ON_THE_LINE: f64 = 80.0;
const IN_THE_GAP: f64 = 88.0;
/// Levels are no amounts of light, so their plain mean is too dark. In a gap, the brighter row has
/// this many 256ths.
const BRIGHTER_IN_A_GAP: u16 = 226;

/// The channels of a pixel of a scanline and of its gap, which are worked on at once.
pub type Lanes = [i16; 8];

#[derive(Clone, Copy)]
pub struct Shading {
    gain: u16,
    loss: u16,
}

impl Shading {
    /// `depth` is that of the gaps, from 0 to 1.
    pub fn new(depth: f64) -> Self {
        let [gain, loss] = [ON_THE_LINE, IN_THE_GAP].map(|swing| (swing * depth) as u16);
        Self { gain, loss }
    }

    /// Works out at least these columns of the upper row's lines.
    #[inline(always)]
    pub fn shade(self, [upper, lower]: [&Row; 2], columns: Range<usize>, out: &mut [Lanes]) {
        for x in (columns.start / BLOCK * BLOCK..columns.end).step_by(BLOCK) {
            let (own, under) = (block_at(upper, x), block_at(lower, x));
            let mut lines = [[0; size_of::<Block>()]; 2];
            for at in 0..own.len() {
                lines[0][at] = self.scanline(own[at]);
                lines[1][at] = self.gap(own[at], under[at]);
            }
            for (pixel, lanes) in block_mut::<BLOCK, _>(out, x).iter_mut().enumerate() {
                lanes[..4].copy_from_slice(&lines[0][4 * pixel..][..4]);
                lanes[4..].copy_from_slice(&lines[1][4 * pixel..][..4]);
            }
        }
    }

    /// This and the gap round towards the light, or the darkest colours would lose some.
    #[inline(always)]
    fn scanline(self, level: u8) -> i16 {
        let level = u16::from(level);
        (level + ((room(level) * self.gain + 255) >> 8)) as i16
    }

    #[inline(always)]
    fn gap(self, upper: u8, lower: u8) -> i16 {
        let contrast = u16::from(upper.abs_diff(lower));
        let level = u16::from(upper.min(lower)) + ((contrast * BRIGHTER_IN_A_GAP) >> 8);
        (level - ((room(level) * self.loss) >> 8)) as i16
    }
}

/// A dark level itself, and none of white.
#[inline(always)]
fn room(level: u16) -> u16 {
    (level * (255 - ((level * (level + 1)) >> 8))) >> 8
}
