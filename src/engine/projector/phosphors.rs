//! What a picture tube makes of each of the frame's pixels: its colour, with the glow of its
//! brighter neighbours.
//!
//! Each loop is over a block's bytes, with sums that fit 16 bits, so that it vectorises.

use crate::engine::simd::{block, block_mut};
use crate::engine::{Encoding, HEIGHT, Pixel, Rect, WIDTH};

pub const GLOW_RADIUS: usize = 4;
/// How the glow falls off to either side, in 32nds.
const HALO: [u16; 2 * GLOW_RADIUS + 1] = [1, 2, 4, 6, 6, 6, 4, 2, 1];
/// How far a pixel goes toward brighter surroundings, in 256ths.
const GLOW: u16 = 80;

/// Darkness on every side, for the curve and the glow to read.
pub const MARGIN: usize = 8;
pub const COLUMNS: usize = WIDTH + 2 * MARGIN;
pub const ROWS: usize = HEIGHT + 2 * MARGIN;

/// With the margins, and with the bytes of a pixel in the screen's order.
pub type Row = [Pixel; COLUMNS];

/// Rows are worked on this many pixels at a time, which is a tile's width.
pub const BLOCK: usize = 8;
pub type Block = [u8; 4 * BLOCK];

pub struct Phosphors {
    pub rows: Vec<Row>,
    plain: Vec<Row>,
    blurred_across: Vec<Row>,
}

impl Phosphors {
    pub fn new(black: Pixel) -> Self {
        let dark = vec![[black; COLUMNS]; ROWS];
        Self {
            rows: dark.clone(),
            plain: dark.clone(),
            blurred_across: dark,
        }
    }

    /// Takes in the pixels of an area. All that have changed come before any [`glow`](Self::glow).
    #[inline(always)]
    pub fn strike<T: Encoding>(&mut self, frame: &[Pixel], area: Rect) {
        let (left, width) = (area.x as usize, area.w as usize);
        for y in area.y as usize..area.bottom() as usize {
            let row = &mut self.plain[y + MARGIN][left + MARGIN..][..width];
            for (out, &pixel) in row.iter_mut().zip(&frame[y * WIDTH + left..]) {
                *out = T::of(pixel).to_bytes();
            }
        }
    }

    /// Works an area out from the pixels in and around it.
    #[inline(always)]
    pub fn glow(&mut self, area: Rect) {
        let Rect { x, y, w, h } = area.shifted(MARGIN as i32, MARGIN as i32);
        let [left, top, width, height] = [x, y, w, h].map(|n| n as usize);
        let blocks = (left..left + width).step_by(BLOCK);
        for y in top - GLOW_RADIUS..top + height + GLOW_RADIUS {
            let (plain, blurred) = (&self.plain[y], &mut self.blurred_across[y]);
            for x in blocks.clone() {
                let near = &plain[x - GLOW_RADIUS..][..BLOCK + 2 * GLOW_RADIUS];
                *block_mut(blurred.as_flattened_mut(), 4 * x) = blur(|tap| block_at(near, tap));
            }
        }
        for y in top..top + height {
            let near = &self.blurred_across[y - GLOW_RADIUS..][..HALO.len()];
            let (plain, out) = (&self.plain[y], &mut self.rows[y]);
            for x in blocks.clone() {
                let (own, mut levels) = (block_at(plain, x), blur(|tap| block_at(&near[tap], x)));
                for (level, &own) in levels.iter_mut().zip(own) {
                    *level = own + ((u16::from(level.saturating_sub(own)) * GLOW + 128) >> 8) as u8;
                }
                *block_mut(out.as_flattened_mut(), 4 * x) = levels;
            }
        }
    }
}

#[inline(always)]
pub fn block_at(row: &[Pixel], x: usize) -> &Block {
    block(row.as_flattened(), 4 * x)
}

/// `near` gives the pixels that each weight of the halo applies to.
#[inline(always)]
fn blur<'a>(near: impl Fn(usize) -> &'a Block) -> Block {
    let mut sums = [0; size_of::<Block>()];
    for (tap, weight) in HALO.into_iter().enumerate() {
        for (sum, &level) in sums.iter_mut().zip(near(tap)) {
            *sum += u16::from(level) * weight;
        }
    }
    let mut levels = [0; size_of::<Block>()];
    for (level, sum) in levels.iter_mut().zip(sums) {
        *level = (sum / 32) as u8;
    }
    levels
}
