//! What is done to a frame after it is drawn: it is enlarged through a filter, and then turned.

use std::ops::Range;

use super::{Encoding, Filter, Rotation, WIDTH};

/// Enlarged rows are turned a few at a time, while they are still in the processor's cache.
const BAND_ROWS: usize = 8;

/// The default is nothing.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Finish {
    pub filter: Filter,
    pub rotation: Rotation,
}

impl Finish {
    /// Paints some `rows` of `frame` into their place in `out`, whose lines begin `stride` pixels
    /// apart. `band` is room to work in, which a caller may keep for the next time.
    pub fn paint<T: Encoding>(
        self,
        frame: &[u8],
        rows: Range<usize>,
        scale: usize,
        (out, stride): (&mut [T], usize),
        band: &mut Vec<T>,
    ) {
        if self.rotation == Rotation::None {
            let out = &mut out[rows.start * scale * stride..];
            return self.filter.enlarge(frame, rows, scale, out, stride);
        }
        let width = WIDTH * scale;
        band.resize(BAND_ROWS * scale * width, T::of([0; 4]));
        for top in rows.clone().step_by(BAND_ROWS) {
            let rows = top..rows.end.min(top + BAND_ROWS);
            let (band, place) = (
                &mut band[..rows.len() * scale * width],
                self.rotation.place_of(&rows),
            );
            self.filter.enlarge(frame, rows, scale, band, width);
            let corner = (place.y as usize * stride + place.x as usize) * scale;
            self.rotation.turn(band, width, &mut out[corner..], stride);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{HEIGHT, Point};

    #[test]
    fn rows_painted_in_any_pieces_make_the_upright_picture_turned() {
        let pixel = |index: usize| [index as u8, (index / WIDTH) as u8, (index / 7) as u8, 255];
        let frame: Vec<u8> = (0..WIDTH * HEIGHT).flat_map(pixel).collect();
        for (filter, scale) in [(Filter::Sharp, 1), (Filter::Scanlines, 2), (Filter::Crt, 3)] {
            let mut upright = vec![0_u32; WIDTH * HEIGHT * scale * scale];
            filter.enlarge(&frame, 0..HEIGHT, scale, &mut upright, WIDTH * scale);
            for degrees in [0, 90, 180, 270] {
                let rotation = Rotation::of_degrees(degrees).unwrap();
                let (width, height) = rotation.size(WIDTH * scale, HEIGHT * scale);
                let (finish, stride) = (Finish { filter, rotation }, width + 5);
                let (mut out, mut band) = (vec![u32::MAX; stride * height], Vec::new());
                for rows in [101..HEIGHT, 0..1, 1..101] {
                    finish.paint(&frame, rows, scale, (&mut out, stride), &mut band);
                }
                let expected = |index: usize| {
                    let (x, y) = (index % stride, index / stride);
                    let from = rotation.upright(Point::new(x as i32, y as i32), scale as i32);
                    match x < width {
                        true => upright[from.y as usize * WIDTH * scale + from.x as usize],
                        false => u32::MAX,
                    }
                };
                assert!(
                    out.into_iter().eq((0..stride * height).map(expected)),
                    "{filter:?} at {degrees}"
                );
            }
        }
    }
}
