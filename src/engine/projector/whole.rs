//! Enlarging by a whole number, which is the usual case and costs little more than a fill.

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

    /// The lowest third of each enlarged row is dark. Unenlarged, every other row is.
    fn is_dark(&self, y: usize) -> bool {
        let period = self.scale.max(2);
        self.has_scanlines && y % period >= period - (period / 3).max(1)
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
