//! Dithers and noise for scenery. They use no function that differs between platforms.

use super::Color;

const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// The part of each step between two tones that is dithered. The rest is flat.
const DITHERED: f32 = 0.5;

/// Whether a pixel is among an evenly spread `share` of them.
pub fn is_dithered(share: f32, x: i32, y: i32) -> bool {
    share * 16.0 > f32::from(BAYER[y as usize % 4][x as usize % 4]) + 0.5
}

/// The step from 0 to `last` at `along`, which goes from 0 to 1.
pub fn step(last: usize, along: f32, x: i32, y: i32) -> usize {
    let place = along.clamp(0.0, 1.0) * last as f32;
    let share = (place - (place as usize) as f32 - 0.5) / DITHERED + 0.5;
    place as usize + usize::from(is_dithered(share, x, y))
}

/// The tone at `along`, from 0 for the first to 1 for the last.
pub fn banded(tones: &[Color], along: f32, x: i32, y: i32) -> Color {
    tones[step(tones.len() - 1, along, x, y)]
}

/// How far `at` is on the way from `from` to `to`, where 1 is all of it.
pub fn share(at: i32, from: i32, to: i32) -> f32 {
    (at - from) as f32 / (to - from) as f32
}

/// A number from 0 up to 1 that is fixed for a place, and unlike its neighbours'.
pub fn chance(x: i32, y: i32) -> f32 {
    let mut bits = x.cast_unsigned().wrapping_mul(0x9e37_79b1)
        ^ y.cast_unsigned().wrapping_mul(0x85eb_ca77).rotate_left(13)
        ^ 0x5bd1_e995;
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// One of `count` whole numbers from 0, fixed for a place.
pub fn pick(count: i32, x: i32, y: i32) -> i32 {
    (chance(x, y) * count as f32) as i32
}

/// Smooth hills from 0 to 1, about `w` by `h` pixels each.
pub fn hills(x: i32, y: i32, (w, h): (i32, i32)) -> f32 {
    height(split(x, w), split(y, h), chance)
}

/// [`hills`] that come round again after `period` rows, a multiple of their height.
pub fn looped_hills(x: i32, y: i32, (w, h): (i32, i32), period: i32) -> f32 {
    let corner = |column, row: i32| chance(column, row.rem_euclid(period / h));
    height(split(x, w), split(y, h), corner)
}

#[inline(always)]
fn split(at: i32, size: i32) -> (i32, f32) {
    let square = at.div_euclid(size);
    (square, share(at - square * size, 0, size))
}

/// [`hills`] that are about a unit wide, for places between the pixels.
pub fn noise(x: f32, y: f32) -> f32 {
    let split = |at: f32| (at.floor() as i32, at - at.floor());
    height(split(x), split(y), chance)
}

/// The height at some share of the way across and down a square with these corners.
fn height(
    (left, across): (i32, f32),
    (top, down): (i32, f32),
    corner: impl Fn(i32, i32) -> f32,
) -> f32 {
    let between = |from: f32, to: f32, at: f32| from + (to - from) * at * at * (3.0 - 2.0 * at);
    let row = |row| between(corner(left, row), corner(left + 1, row), across);
    between(row(top), row(top + 1), down)
}

/// [`hills`] with smaller ones on them.
pub fn crags(x: i32, y: i32, (w, h): (i32, i32)) -> f32 {
    0.7 * hills(x, y, (w, h)) + 0.3 * hills(x + 977, y + 389, (1 + w / 3, 1 + h / 3))
}

/// A line that wanders from 0 up to `height`, with a bend about every `length` pixels.
pub fn wander(x: i32, seed: i32, length: i32, height: i32) -> i32 {
    (crags(x, 7 * seed, (length, 1)) * height as f32) as i32
}

pub fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}
