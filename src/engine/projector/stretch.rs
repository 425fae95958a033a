//! Enlarging by any factor. Each of the screen's pixels takes the light of the area that it covers,
//! so every source pixel gets the same share of the screen, and only its edges blend.

use std::iter::zip;
use std::ops::Range;

use super::light::{SRGB, WHOLE, weight};
use crate::engine::{Encoding, Pixel, Rect};

/// The share of a row that its scanline takes, and of the light that is left there.
const GAP: f64 = 1.0 / 3.0;
const LIGHT_IN_A_GAP: f64 = 0.35;
/// Pixels are painted this many at a time, which is far quicker than counting them out. What
/// spills is painted over by the next.
const STROKE: usize = 8;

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
    /// For each column of the source, and for its end, the first of the screen's that begins there.
    starts: Vec<usize>,
    /// The screen's columns that blend two of the source's.
    edges: Vec<(usize, Tap)>,
}

impl Stretch {
    pub fn new(across: &Axis, down: &Axis, has_scanlines: bool) -> Self {
        let (columns, source_width) = (across.taps(false), across.source().len());
        let start = |source| columns.partition_point(|column| column.sources[0] < source);
        let numbered = columns.iter().copied().enumerate();
        Self {
            starts: (0..=source_width).map(start).collect(),
            edges: numbered.filter(|(_, column)| !column.is_whole()).collect(),
            lines: down.taps(has_scanlines),
            columns,
            source_width,
        }
    }

    /// Paints a part of the screen from the start of `out`.
    pub fn paint<T: Encoding>(&self, source: &[Pixel], part: Rect, out: &mut [T], stride: usize) {
        let shown = part.x as usize..part.right() as usize;
        if shown.is_empty() {
            return;
        }
        let (first, last) = (self.columns[shown.start], self.columns[shown.end - 1]);
        let sources = first.sources[0]..last.sources[1] + 1;
        let edge_from = |x| self.edges.partition_point(|&(edge, _)| edge < x);
        let edges = &self.edges[edge_from(shown.start)..edge_from(shown.end)];

        let mut blended = vec![Pixel::BLACK; self.source_width];
        let mut painted = vec![T::BLACK; self.columns.len() + STROKE];
        let (gamma, mut previous) = (&*SRGB, None);
        let lines = &self.lines[part.y as usize..part.bottom() as usize];
        for (line, out) in lines.iter().zip(out.chunks_mut(stride)) {
            if previous != Some(line) {
                let [upper, lower] = line.sources.map(|row| &source[row * self.source_width..]);
                let row = if line.is_whole() {
                    upper
                } else {
                    let pairs = zip(&upper[sources.clone()], &lower[sources.clone()]);
                    for (pixel, (&upper, &lower)) in zip(&mut blended[sources.clone()], pairs) {
                        *pixel = gamma.blend([upper, lower], line.weights);
                    }
                    &blended
                };
                spread(
                    &row[sources.clone()],
                    &self.starts[sources.start..],
                    &mut painted,
                );
                blend_edges(row, edges, &mut painted);
                previous = Some(line);
            }
            out[..shown.len()].copy_from_slice(&painted[shown.clone()]);
        }
    }
}

/// Paints each pixel from its own start to the next one's.
fn spread<T: Encoding>(row: &[Pixel], starts: &[usize], line: &mut [T]) {
    for (&pixel, run) in zip(row, starts.windows(2)) {
        let (color, start, end) = (T::of(pixel), run[0], run[1]);
        line[start..start + STROKE].fill(color);
        if end > start + STROKE {
            line[start..end].fill(color);
        }
    }
}

fn blend_edges<T: Encoding>(row: &[Pixel], edges: &[(usize, Tap)], line: &mut [T]) {
    let gamma = &*SRGB;
    for &(x, Tap { sources, weights }) in edges {
        let (left, right) = (row[sources[0]], row[sources[1]]);
        if left != right {
            line[x] = T::of(gamma.blend([left, right], weights));
        }
    }
}
