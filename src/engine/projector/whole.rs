//! Enlarging by a whole number, which is the usual case and costs little more than a fill.

use crate::engine::simd::widened;
use crate::engine::{Encoding, Pixel, Rect, WIDTH};

pub struct Whole {
    pub scale: usize,
    pub has_scanlines: bool,
}

impl Whole {
    /// Paints whole tiles of the frame from the start of `out`.
    pub fn paint<T: Encoding>(&self, frame: &[Pixel], area: Rect, out: &mut [T], stride: usize) {
        let (scale, columns) = (self.scale, area.w as usize);
        let (width, bottom) = (columns * scale, (scale - 1) * stride);
        let rows = area.y as usize..area.bottom() as usize;
        for (y, out) in rows.zip(out.chunks_mut(scale * stride)) {
            let row = &frame[y * WIDTH + area.x as usize..][..columns];
            let is_dark = |line| self.is_dark(y * scale + line);
            let (upper, last) = out[..bottom + width].split_at_mut(bottom);
            widen(row, upper.get_mut(..width), last, is_dark(scale - 1));
            for line in 1..scale - 1 {
                let like = if is_dark(line) { bottom } else { 0 };
                out.copy_within(like..like + width, line * stride);
            }
        }
    }

    /// The same, turned by a quarter. Turning the frame first leaves far fewer pixels to turn.
    pub fn paint_sideways<T: Encoding>(
        &self,
        frame: &[Pixel],
        area: Rect,
        is_clockwise: bool,
        (out, stride): (&mut [T], usize),
    ) {
        let [left, top, columns, rows] = [area.x, area.y, area.w, area.h].map(|n| n as usize);
        let (scale, width) = (self.scale, rows * self.scale);
        // Counted from the end of the line that is on the left, once it is turned.
        let from_left = |at: usize, length: usize| if is_clockwise { length - 1 - at } else { at };
        let are_dark =
            Vec::from_iter((0..width).map(|x| self.is_dark(top * scale + from_left(x, width))));
        for (line, out) in out.chunks_mut(scale * stride).take(columns).enumerate() {
            let x = left + columns - 1 - from_left(line, columns);
            let pixel = |at| T::of(frame[(top + from_left(at, rows)) * WIDTH + x]);
            spread(&mut out[..width], scale, pixel);
            widened(
                #[inline(always)]
                || {
                    for (out, &is_dark) in out.iter_mut().zip(&are_dark) {
                        *out = if is_dark { out.as_scanline() } else { *out };
                    }
                },
            );
            (1..scale).for_each(|copy| out.copy_within(..width, copy * stride));
        }
    }

    /// The lowest third of each enlarged row is dark. Unenlarged, every other row is.
    fn is_dark(&self, y: usize) -> bool {
        let period = self.scale.max(2);
        self.has_scanlines && y % period >= period - (period / 3).max(1)
    }
}

/// Fills a line with runs of `scale`.
fn spread<T: Encoding>(line: &mut [T], scale: usize, pixel: impl Fn(usize) -> T) {
    fn by<const N: usize, T: Copy>(line: &mut [T], pixel: impl Fn(usize) -> T) {
        (line.as_chunks_mut().0.iter_mut().enumerate()).for_each(|(at, run)| *run = [pixel(at); N]);
    }
    match scale {
        3 => by::<3, T>(line, pixel),
        4 => by::<4, T>(line, pixel),
        _ => (line.chunks_mut(scale).enumerate()).for_each(|(at, run)| run.fill(pixel(at))),
    }
}

/// Paints the first and the last line of an enlarged row, which at a scale of 1 are the same one.
/// Writing both in one loop hides the arithmetic behind the waits for memory.
fn widen<T: Encoding>(row: &[Pixel], first: Option<&mut [T]>, last: &mut [T], is_dark: bool) {
    // With a loop of its own for each case, the compiler vectorises neither.
    let shade = |pixel: T| if is_dark { pixel.as_scanline() } else { pixel };
    let pixels = row.iter().copied().map(T::of);
    match (first, last.len() / row.len()) {
        (None, _) => (last.iter_mut().zip(pixels)).for_each(|(out, pixel)| *out = shade(pixel)),
        (Some(first), 2) => widen_by::<2, T>(row, first, last, shade),
        (Some(first), 3) => widen_by::<3, T>(row, first, last, shade),
        (Some(first), 4) => widen_by::<4, T>(row, first, last, shade),
        (Some(first), scale) => {
            let runs = first
                .chunks_exact_mut(scale)
                .zip(last.chunks_exact_mut(scale));
            for ((upper, lower), pixel) in runs.zip(pixels) {
                upper.fill(pixel);
                lower.fill(shade(pixel));
            }
        }
    }
}

/// Four pixels at a time, by a count that the compiler knows, so that it vectorises.
fn widen_by<const N: usize, T: Encoding>(
    row: &[Pixel],
    first: &mut [T],
    last: &mut [T],
    shade: impl Fn(T) -> T,
) {
    let [first, last] =
        [first, last].map(|line| line.as_chunks_mut::<N>().0.as_chunks_mut::<4>().0);
    for ((upper, lower), pixels) in first.iter_mut().zip(last).zip(row.as_chunks::<4>().0) {
        let pixels = pixels.map(T::of);
        *upper = pixels.map(|pixel| [pixel; N]);
        *lower = pixels.map(&shade).map(|pixel| [pixel; N]);
    }
}
