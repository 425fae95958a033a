//! What a picture tube makes of each of the frame's pixels: its light with the glow of its
//! neighbours, on the beam's line and between two lines.
//!
//! A line gains just what its gap loses, so scanlines take no light. They fade towards white, which
//! has no room to gain, much as a real beam widens.

use super::light::{BRIGHTEST, Light, SRGB};
use crate::engine::{HEIGHT, Pixel, Rect, WIDTH};

/// How the glow falls off to either side, in weights that make a whole.
const HALO: [u16; 2 * GLOW_RADIUS + 1] = [8, 19, 32, 44, 50, 44, 32, 19, 8];
pub const GLOW_RADIUS: usize = 4;
/// In 256ths. Together they more than make up for the dark corners.
const GLOW: usize = 30;
const GAIN: usize = 34;

/// Darkness on every side, for the curve and the glow to read.
pub const MARGIN: usize = 8;
pub const COLUMNS: usize = WIDTH + 2 * MARGIN;
const ROWS: usize = HEIGHT + 2 * MARGIN;

pub struct Phosphors {
    /// On the line and in the gap, with the margins.
    pub rows: Vec<[[Light; 2]; COLUMNS]>,
    plain: Vec<[Light; COLUMNS]>,
    blurred_across: Vec<[Light; COLUMNS]>,
    /// How far a channel of each brightness swings between the line and the gap.
    swings: Vec<u16>,
}

impl Phosphors {
    /// `depth` is the share of its light that a dark colour loses in a gap.
    pub fn new(depth: f64) -> Self {
        let swing = |light| (depth * headroom(light, light) as f64) as u16;
        Self {
            rows: vec![[[Light::default(); 2]; COLUMNS]; ROWS],
            plain: vec![[Light::default(); COLUMNS]; ROWS],
            blurred_across: vec![[Light::default(); COLUMNS]; ROWS],
            swings: (0..=BRIGHTEST).map(swing).collect(),
        }
    }

    /// Takes in the pixels of an area. All that have changed come before any [`glow`](Self::glow).
    pub fn strike(&mut self, frame: &[Pixel], area: Rect) {
        let (gamma, left, width) = (&*SRGB, area.x as usize, area.w as usize);
        for y in area.y as usize..area.bottom() as usize {
            let lights = &mut self.plain[y + MARGIN][left + MARGIN..][..width];
            for (light, &pixel) in lights.iter_mut().zip(&frame[y * WIDTH + left..]) {
                *light = gamma.light(pixel);
            }
        }
    }

    /// Works an area out from the pixels in and around it.
    pub fn glow(&mut self, area: Rect) {
        let Rect { x, y, w, h } = area.shifted(MARGIN as i32, MARGIN as i32);
        let [left, top, width, height] = [x, y, w, h].map(|n| n as usize);
        for y in top - GLOW_RADIUS..top + height + GLOW_RADIUS {
            let near = self.plain[y][left - GLOW_RADIUS..].array_windows();
            for (out, near) in self.blurred_across[y][left..][..width].iter_mut().zip(near) {
                *out = Light::mix(*near, HALO);
            }
        }
        let near_rows = self.blurred_across[top - GLOW_RADIUS..].array_windows();
        for (y, near) in (top..top + height).zip(near_rows) {
            let near: &[_; HALO.len()] = near;
            for (x, out) in (left..).zip(&mut self.rows[y][left..][..width]) {
                let halo = Light::mix(std::array::from_fn(|row| near[row][x]), HALO).channels();
                let own = self.plain[y][x].channels();
                let (mut line, mut gap) = ([0; 3], [0; 3]);
                for channel in 0..3 {
                    let added = (GAIN * own[channel] + GLOW * halo[channel]) / 256;
                    let light = own[channel] + headroom(own[channel], added);
                    let swing = usize::from(self.swings[light]);
                    (line[channel], gap[channel]) = (light + swing, light - swing);
                }
                *out = [Light::new(line), Light::new(gap)];
            }
        }
    }
}

/// As much of `added` as a channel of this brightness has room for: all in black, none in white.
#[inline]
pub fn headroom(light: usize, added: usize) -> usize {
    (added * (BRIGHTEST - light) + BRIGHTEST / 2) / (BRIGHTEST + 1)
}
