//! Enlarging by any factor. Each of the screen's pixels takes the light of the area that it covers,
//! so every source pixel gets the same share of the screen, and only its edges blend.

use std::ops::Range;

use super::light::{Light, SRGB, WHOLE, weight};
use crate::engine::{Encoding, Pixel, Rect};

/// The share of a row that its scanline takes, and of the light that is left there.
const GAP: f64 = 1.0 / 3.0;
const LIGHT_IN_A_GAP: f64 = 0.35;

/// What one column or line of the screen shows: two neighbours in the source, and their weights.
#[derive(Clone, Copy, PartialEq)]
struct Tap {
    sources: [usize; 2],
    weights: [u16; 2],
}

impl Tap {
    fn is_whole(self) -> bool {
        self.weights[0] == WHOLE
    }
}

/// How a source lies on the screen, in one direction. Both count from the frame's corner.
pub struct Axis {
    /// The frame's length in its own pixels, and in the screen's.
    pub pixels: i32,
    pub length: i32,
    /// The part of the screen that can be painted.
    pub screen: Range<i32>,
}

impl Axis {
    /// The source pixels that show there.
    pub fn source(&self) -> Range<i32> {
        let floor = |at: i32| (at * self.pixels).div_euclid(self.length);
        floor(self.screen.start)..-floor(-self.screen.end)
    }

    fn taps(&self, has_scanlines: bool) -> Vec<Tap> {
        let origin = self.source().start;
        // In these units a screen pixel is `pixels` long, and a source pixel `length`.
        let (pixels, length) = (self.pixels, self.length);
        let tap = |at: i32| {
            let (first, start) = (
                (at * pixels).div_euclid(length),
                (at * pixels).rem_euclid(length),
            );
            let in_first = pixels.min(length - start);
            let share = f64::from(in_first) / f64::from(pixels);
            let gap = f64::from(length) * (1.0 - GAP) - f64::from(start);
            let in_gap = (share - gap.max(0.0) / f64::from(pixels)).max(0.0);
            let kept = match has_scanlines {
                false => [share, 1.0 - share],
                // There is no room for a gap in each row, so every other line is dark.
                true if length < 2 * pixels => {
                    let light = if at % 2 == 0 { 1.0 } else { LIGHT_IN_A_GAP };
                    [share * light, (1.0 - share) * light]
                }
                true => [share - in_gap * (1.0 - LIGHT_IN_A_GAP), 1.0 - share],
            };
            let (first, own) = ((first - origin) as usize, weight(kept[0]));
            Tap {
                sources: [first, first + usize::from(in_first < pixels)],
                weights: [own, weight(kept[0] + kept[1]) - own],
            }
        };
        self.screen.clone().map(tap).collect()
    }
}

pub struct Stretch {
    columns: Vec<Tap>,
    lines: Vec<Tap>,
    source_width: usize,
}

impl Stretch {
    pub fn new(across: &Axis, down: &Axis, has_scanlines: bool) -> Self {
        Self {
            columns: across.taps(false),
            lines: down.taps(has_scanlines),
            source_width: across.source().len(),
        }
    }

    /// Paints a part of the screen from the start of `out`.
    pub fn paint<T: Encoding>(&self, source: &[Pixel], part: Rect, out: &mut [T], stride: usize) {
        let (width, gamma) = (part.w as usize, &*SRGB);
        let columns = &self.columns[part.x as usize..][..width];
        let lines = &self.lines[part.y as usize..][..part.h as usize];
        for (y, line) in lines.iter().enumerate() {
            let start = y * stride;
            if y > 0 && lines[y - 1] == *line {
                out.copy_within(start - stride..start - stride + width, start);
                continue;
            }
            let out = &mut out[start..][..width];
            let [upper, lower] = (line.sources).map(|row| &source[row * self.source_width..]);
            if line.is_whole() {
                let light = |x: usize| gamma.light(upper[x]);
                paint_line(columns, out, |x| upper[x], light);
            } else {
                let light = |x: usize| {
                    Light::mix([gamma.light(upper[x]), gamma.light(lower[x])], line.weights)
                };
                paint_line(columns, out, |x| gamma.pixel(light(x)), light);
            }
        }
    }
}

/// `pixel` and `light` both give the line's colour in a column of the source.
#[inline]
fn paint_line<T: Encoding>(
    columns: &[Tap],
    out: &mut [T],
    pixel: impl Fn(usize) -> Pixel,
    light: impl Fn(usize) -> Light,
) {
    let gamma = &*SRGB;
    let (mut source, mut color) = (usize::MAX, T::of([0; 4]));
    for (out, column) in out.iter_mut().zip(columns) {
        let [left, right] = column.sources;
        if !column.is_whole() {
            *out = T::of(gamma.pixel(Light::mix([light(left), light(right)], column.weights)));
            continue;
        }
        if left != source {
            (source, color) = (left, T::of(pixel(left)));
        }
        *out = color;
    }
}
