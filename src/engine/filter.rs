//! Picture filters: one pass over the finished frame, which both presenters and `export` share.

use super::{HEIGHT, WIDTH, choose};

type Pixel = [u8; 4];

/// In sixteenths of full brightness.
const FULL: u16 = 16;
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

    /// Paints `frame` into `out`, which is `scale` times as wide and as high.
    pub fn enlarge(self, frame: &[u8], scale: usize, out: &mut [u8]) {
        self.enlarge_into(
            frame,
            scale,
            out.as_chunks_mut().0,
            WIDTH * scale,
            |pixel| pixel,
        );
    }

    /// The same into a buffer of another kind, whose rows begin `stride` pixels apart.
    pub fn enlarge_into<T: Copy>(
        self,
        frame: &[u8],
        scale: usize,
        out: &mut [T],
        stride: usize,
        pack: impl Fn(Pixel) -> T,
    ) {
        let width = WIDTH * scale;
        for (y, row) in (0..HEIGHT).zip(frame.as_chunks().0.as_chunks::<WIDTH>().0) {
            for line in y * scale..(y + 1) * scale {
                let (start, light) = (line * stride, self.light(line, scale));
                if line > y * scale && light == self.light(line - 1, scale) {
                    out.copy_within(start - stride..start - stride + width, start);
                    continue;
                }
                let out = &mut out[start..start + width];
                match (self, light) {
                    (Self::Crt, _) => paint_phosphors(row, light, out, &pack),
                    (_, FULL) => widen(row, out, &pack),
                    _ => widen(row, out, |pixel| pack(as_scanline(pixel))),
                }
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

/// A pixel as one number, with blue in the lowest byte and no alpha.
#[inline]
pub fn as_0rgb(pixel: Pixel) -> u32 {
    let rgba = u32::from_le_bytes(pixel);
    (rgba & 0xff) << 16 | rgba & 0xff00 | rgba >> 16 & 0xff
}

/// Repeats each pixel. Packing first, and a count that the compiler knows, let both vectorise.
fn widen<T: Copy>(row: &[Pixel; WIDTH], out: &mut [T], pack: impl Fn(Pixel) -> T) {
    fn by<const N: usize, T: Copy>(pixels: impl Iterator<Item = T>, out: &mut [T]) {
        for (run, pixel) in out.as_chunks_mut().0.iter_mut().zip(pixels) {
            *run = [pixel; N];
        }
    }
    let packed = row.map(pack);
    let pixels = packed.iter().copied();
    match out.len() / WIDTH {
        2 => by::<2, T>(pixels, out),
        3 => by::<3, T>(pixels, out),
        4 => by::<4, T>(pixels, out),
        scale => (out.chunks_exact_mut(scale).zip(pixels)).for_each(|(run, pixel)| run.fill(pixel)),
    }
}

/// Two channels share each multiplication.
#[inline]
fn as_scanline(pixel: Pixel) -> Pixel {
    const EVEN_BYTES: u32 = 0x00ff_00ff;
    let dim = |channels: u32| {
        ((channels & EVEN_BYTES) * u32::from(SCANLINE) / u32::from(FULL)) & EVEN_BYTES
    };
    let rgba = u32::from_le_bytes(pixel);
    (dim(rgba) | dim(rgba >> 8) << 8 | 0xff00_0000).to_le_bytes()
}

fn paint_phosphors<T>(row: &[Pixel; WIDTH], light: u16, out: &mut [T], pack: impl Fn(Pixel) -> T) {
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
            *out = pack(shaded(lit, |c| {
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
