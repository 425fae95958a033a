//! What a picture tube makes of each of the frame's pixels: its colour, with the glow of its
//! brighter neighbours.
//!
//! Each loop is over a row's bytes, with sums that fit 16 bits, so that it vectorises.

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
    pub fn glow(&mut self, area: Rect) {
        let Rect { x, y, w, h } = area.shifted(MARGIN as i32, MARGIN as i32);
        let [left, top, width, height] = [x, y, w, h].map(|n| n as usize);
        for y in top - GLOW_RADIUS..top + height + GLOW_RADIUS {
            let near = |tap| &self.plain[y][left + tap - GLOW_RADIUS..];
            blur(near, &mut self.blurred_across[y][left..][..width]);
        }
        for y in top..top + height {
            let out = &mut self.rows[y][left..][..width];
            blur(
                |tap| &self.blurred_across[y + tap - GLOW_RADIUS][left..],
                out,
            );
            let plain = self.plain[y][left..].as_flattened();
            for (out, &own) in out.as_flattened_mut().iter_mut().zip(plain) {
                *out = own + ((u16::from(out.saturating_sub(own)) * GLOW + 128) >> 8) as u8;
            }
        }
    }
}

/// `near` gives the pixels that each weight of the halo applies to.
fn blur<'a>(near: impl Fn(usize) -> &'a [Pixel], out: &mut [Pixel]) {
    let out = out.as_flattened_mut();
    let taps: [_; HALO.len()] = std::array::from_fn(|tap| &near(tap).as_flattened()[..out.len()]);
    for index in 0..out.len() {
        let weighed = |tap: usize| u16::from(taps[tap][index]) * HALO[tap];
        out[index] = ((0..HALO.len()).map(weighed).sum::<u16>() / 32) as u8;
    }
}
