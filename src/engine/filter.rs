//! Picture filters: one pass over the finished frame, which both presenters and `export` share.

use std::ops::Range;

use super::{Pixel, WIDTH, choose};

/// In sixteenths of full brightness.
const FULL: u16 = 16;
/// Five eighths, as in [`Encoding::as_scanline`].
const SCANLINE: u16 = 10;
const OTHER_PHOSPHORS: u16 = 13;
/// Makes up for some of the light that the mask and the scanlines take.
const OWN_PHOSPHOR: u16 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    Sharp,
    Scanlines,
    /// Scanlines, a striped mask, and a little bleed along the beam.
    Crt,
}

impl Filter {
    const ALL: [Self; 3] = [Self::Sharp, Self::Scanlines, Self::Crt];
    pub const NAMES: [&str; 3] = ["sharp", "scanlines", "crt"];

    pub fn named(name: &str) -> Result<Self, String> {
        choose("filter", name, Self::ALL, |&filter| {
            Self::NAMES[filter as usize]
        })
    }

    /// Paints some `rows` of `frame`, `scale` times as wide and as high, from the start of `out`.
    /// Its lines begin `stride` pixels apart.
    pub fn enlarge<T: Encoding>(
        self,
        frame: &[u8],
        rows: Range<usize>,
        scale: usize,
        out: &mut [T],
        stride: usize,
    ) {
        let (width, bottom) = (WIDTH * scale, (scale - 1) * stride);
        for (y, out) in rows.zip(out.chunks_mut(scale * stride)) {
            let row = &frame.as_chunks().0.as_chunks::<WIDTH>().0[y];
            let light = |line| self.light(y * scale + line, scale);
            let (upper, last) = out[..bottom + width].split_at_mut(bottom);
            match (self, upper.get_mut(..width), light(scale - 1)) {
                (Self::Crt, first, light) => {
                    first
                        .into_iter()
                        .for_each(|first| paint_phosphors(row, FULL, first));
                    paint_phosphors(row, light, last);
                }
                (_, first, light) => widen(row, first, last, light != FULL),
            }
            for line in 1..scale - 1 {
                let like = if light(line) == FULL { 0 } else { bottom };
                out.copy_within(like..like + width, line * stride);
            }
        }
    }

    /// The lowest third of each enlarged row is dark. Unenlarged, every other row is.
    fn light(self, y: usize, scale: usize) -> u16 {
        let period = scale.max(2);
        let is_gap = self != Self::Sharp && y % period >= period - (period / 3).max(1);
        if is_gap { SCANLINE } else { FULL }
    }
}

/// How a buffer holds a pixel.
pub trait Encoding: Copy {
    fn of(pixel: Pixel) -> Self;

    fn as_scanline(self) -> Self;
}

/// RGBA bytes.
impl Encoding for Pixel {
    fn of(pixel: Pixel) -> Self {
        pixel
    }

    #[inline]
    fn as_scanline(self) -> Self {
        (u32::from_le_bytes(self).as_scanline() | 0xff00_0000).to_le_bytes()
    }
}

/// One number, with blue in the lowest byte and no alpha.
impl Encoding for u32 {
    #[inline]
    fn of(pixel: Pixel) -> Self {
        let rgba = u32::from_le_bytes(pixel);
        (rgba & 0xff) << 16 | rgba & 0xff00 | rgba >> 16 & 0xff
    }

    /// Five eighths of each channel is halfway between it and its quarter.
    #[inline]
    fn as_scanline(self) -> Self {
        let quarters = self >> 2 & 0x3f_3f3f;
        (self & quarters) + ((self ^ quarters) >> 1 & 0x7f_7f7f)
    }
}

/// Paints the first and the last line of an enlarged row, which at a scale of 1 are the same one.
/// Writing both in one loop hides the arithmetic behind the waits for memory.
fn widen<T: Encoding>(
    row: &[Pixel; WIDTH],
    first: Option<&mut [T]>,
    last: &mut [T],
    is_dark: bool,
) {
    // With a loop of its own for each case, the compiler vectorises neither.
    let shade = |pixel: T| if is_dark { pixel.as_scanline() } else { pixel };
    let pixels = row.iter().copied().map(T::of);
    match (first, last.len() / WIDTH) {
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
    row: &[Pixel; WIDTH],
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

fn paint_phosphors<T: Encoding>(row: &[Pixel; WIDTH], light: u16, out: &mut [T]) {
    let scale = out.len() / WIDTH;
    let mut left = row[0];
    for (x, (&pixel, square)) in row.iter().zip(out.chunks_exact_mut(scale)).enumerate() {
        for (column, out) in square.iter_mut().enumerate() {
            let lit = if column == 0 && scale > 1 {
                bled(left, pixel)
            } else {
                pixel
            };
            let own = (x * scale + column) % 3;
            *out = T::of(shaded(lit, |c| {
                light
                    * if c == own {
                        OWN_PHOSPHOR
                    } else {
                        OTHER_PHOSPHORS
                    }
            }));
        }
        left = pixel;
    }
}

/// Scales each channel by a gain in 256ths.
fn shaded(pixel: Pixel, gain: impl Fn(usize) -> u16) -> Pixel {
    let level = |channel: usize| (u32::from(pixel[channel]) * u32::from(gain(channel))) >> 8;
    let [red, green, blue] = [0, 1, 2].map(|channel| level(channel).min(255) as u8);
    [red, green, blue, 255]
}

fn bled(left: Pixel, pixel: Pixel) -> Pixel {
    std::array::from_fn(|channel| left[channel].midpoint(pixel[channel]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::HEIGHT;

    #[test]
    fn a_scanline_has_five_eighths_of_every_level() {
        for level in 0..=u8::MAX {
            let [dim, other] =
                [level, !level].map(|level| (u16::from(level) * SCANLINE / FULL) as u8);
            assert_eq!(
                [level, !level, level, 255].as_scanline(),
                [dim, other, dim, 255]
            );
        }
    }

    #[test]
    fn at_every_scale_the_lowest_third_of_each_row_is_dark() {
        let pixel = |index: usize| [index as u8, (index / WIDTH) as u8, 200, 255];
        let frame: Vec<u8> = (0..WIDTH * HEIGHT).flat_map(pixel).collect();
        for (scale, dark_lines) in [(2, 1), (3, 1), (4, 1), (5, 1), (6, 2)] {
            let mut out = vec![[0; 4]; WIDTH * HEIGHT * scale * scale];
            Filter::Scanlines.enlarge(&frame, 0..HEIGHT, scale, &mut out, WIDTH * scale);
            for (index, actual) in out.into_iter().enumerate() {
                let (x, y) = (index % (WIDTH * scale), index / (WIDTH * scale));
                let source = pixel(y / scale * WIDTH + x / scale);
                let is_dark = y % scale >= scale - dark_lines;
                assert_eq!(
                    actual,
                    if is_dark {
                        source.as_scanline()
                    } else {
                        source
                    }
                );
            }
        }
    }
}
