//! Hills and shading for a land whose top joins its bottom.

use crate::engine::texture::{banded, length, looped_hills, pick};
use crate::engine::{Color, Painting, Point, SCREEN};

/// Hills of three sizes, from 0 to 1. `size` is 24, 48, 60 or 120, which all fit the screen's height.
pub fn rough(x: i32, y: i32, size: i32) -> f32 {
    let hills = |shift: i32, size: i32| looped_hills(x + shift, y + shift, (size, size), SCREEN.h);
    0.62 * hills(0, size) + 0.27 * hills(317, size / 2) + 0.11 * hills(643, size / 6)
}

/// Fixed places all over the land, each with a number from 0 up to `sizes`.
pub fn strewn(count: i32, sizes: i32) -> impl Iterator<Item = (Point, i32)> {
    (0..count).map(move |n| {
        (
            Point::new(pick(SCREEN.w, n, count), pick(SCREEN.h, count, n + 1)),
            pick(sizes, n, -count),
        )
    })
}

/// From a place to a pixel, by the shorter way round.
pub fn distance(from: Point, x: i32, y: i32) -> f32 {
    let down = (y - from.y + SCREEN.h / 2).rem_euclid(SCREEN.h) - SCREEN.h / 2;
    length((x - from.x) as f32, down as f32)
}

/// The heights of a land, worked out once.
pub struct Relief(Vec<f32>);

impl Relief {
    pub fn new(height: impl Fn(i32, i32) -> f32) -> Self {
        Self(Vec::from_iter(
            (0..SCREEN.w * SCREEN.h).map(|index| height(index % SCREEN.w, index / SCREEN.w)),
        ))
    }

    pub fn at(&self, x: i32, y: i32) -> f32 {
        self.0[(y.rem_euclid(SCREEN.h) * SCREEN.w + x.clamp(0, SCREEN.w - 1)) as usize]
    }

    /// How much a place leans toward the light, which comes from the top left.
    pub fn slope(&self, x: i32, y: i32) -> f32 {
        self.at(x + 1, y + 1) - self.at(x - 1, y - 1)
    }

    /// Level ground takes the middle tone.
    pub fn shade(&self, tones: &[Color], steepness: f32, x: i32, y: i32) -> Color {
        banded(tones, 0.45 + steepness * self.slope(x, y), x, y)
    }
}

/// Paints something three times, so that what leaves at one end comes in at the other.
pub fn all_round(p: &mut Painting, paint: impl Fn(&mut Painting, i32)) {
    [-SCREEN.h, 0, SCREEN.h]
        .into_iter()
        .for_each(|down| paint(p, down));
}
