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
        let (rows, stride) = (frame.as_chunks().0.as_chunks::<WIDTH>().0, WIDTH * scale);
        let out = out.as_chunks_mut().0;
        for y in 0..HEIGHT * scale {
            let (start, light) = (y * stride, self.light(y, scale));
            if y % scale > 0 && light == self.light(y - 1, scale) {
                out.copy_within(start - stride..start, start);
            } else {
                self.paint_row(&rows[y / scale], light, &mut out[start..start + stride]);
            }
        }
    }

    /// The lowest third of each enlarged row is dark. Unenlarged, every other row is.
    fn light(self, y: usize, scale: usize) -> u16 {
        let period = scale.max(2);
        let is_gap = self != Self::Sharp && y % period >= period - (period / 3).max(1);
        if is_gap { SCANLINE } else { FULL }
    }

    fn paint_row(self, row: &[Pixel; WIDTH], light: u16, out: &mut [Pixel]) {
        let scale = out.len() / WIDTH;
        let mut left = row[0];
        for (x, (&pixel, square)) in row.iter().zip(out.chunks_exact_mut(scale)).enumerate() {
            if self != Self::Crt {
                square.fill(shaded(pixel, |_| light * FULL));
                continue;
            }
            for (column, out) in square.iter_mut().enumerate() {
                let lit = if column == 0 && scale > 1 {
                    bled(left, pixel)
                } else {
                    pixel
                };
                let own = (x * scale + column) % 3;
                *out = shaded(lit, |c| {
                    light
                        * if c == own {
                            OWN_PHOSPHOR
                        } else {
                            OTHER_PHOSPHORS
                        }
                });
            }
            left = pixel;
        }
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
