//! The presenter that needs no GPU: it scales the frame into `softbuffer`'s buffer.

use std::num::NonZeroU32;
use std::sync::Arc;

use softbuffer::{Context, Surface};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::{Fallible, Picture, Scratch};
use crate::host::viewport::Viewport;

pub struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    frame: Vec<u8>,
    scratch: Scratch,
}

impl Software {
    pub fn new(window: &Arc<Window>) -> Fallible<Self> {
        let context = Context::new(Arc::clone(window))?;
        Ok(Self {
            surface: Surface::new(&context, Arc::clone(window))?,
            frame: Vec::new(),
            scratch: Scratch::default(),
        })
    }

    pub fn present(
        &mut self,
        window: &Window,
        size: PhysicalSize<u32>,
        picture: Picture,
    ) -> Fallible<()> {
        let width = NonZeroU32::try_from(size.width)?;
        self.surface.resize(width, size.height.try_into()?)?;
        let (viewport, own) = picture.layout(size);
        self.frame.resize(4 * (own.width * own.height) as usize, 0);
        picture.paint(&mut self.scratch, &mut self.frame);
        let mut buffer = self.surface.buffer_mut()?;
        scale(
            &self.frame,
            own.width as usize,
            viewport,
            &mut buffer,
            size.width as usize,
        );
        window.pre_present_notify();
        Ok(buffer.present()?)
    }
}

/// Paints all of `out`, borders included, since a resize leaves them undefined.
fn scale(frame: &[u8], columns: usize, viewport: Viewport, out: &mut [u32], stride: usize) {
    let [left, top, width, height] =
        [viewport.x, viewport.y, viewport.width, viewport.height].map(|n| n as usize);
    let pixels = frame.as_chunks::<4>().0;
    let row_of = |y| source(y, height, pixels.len() / columns);

    out[..top * stride].fill(0);
    out[(top + height) * stride..].fill(0);
    for y in 0..height {
        let start = (top + y) * stride;
        if y > 0 && row_of(y) == row_of(y - 1) {
            out.copy_within(start - stride..start, start);
        } else {
            let line = &mut out[start..start + stride];
            line[..left].fill(0);
            line[left + width..].fill(0);
            scale_row(
                &pixels[row_of(y) * columns..][..columns],
                &mut line[left..left + width],
            );
        }
    }
}

fn scale_row(row: &[[u8; 4]], out: &mut [u32]) {
    let packed = |[red, green, blue, _]: [u8; 4]| u32::from_be_bytes([0, red, green, blue]);
    let width = out.len();
    if width == row.len() {
        out.iter_mut()
            .zip(row)
            .for_each(|(out, &pixel)| *out = packed(pixel));
    } else if width < row.len() {
        for (x, pixel) in out.iter_mut().enumerate() {
            *pixel = packed(row[source(x, width, row.len())]);
        }
    } else {
        for (square, &pixel) in out.chunks_exact_mut(width / row.len()).zip(row) {
            square.fill(packed(pixel));
        }
    }
}

/// Which of the frame's `count` pixels lies under the middle of the `index`-th of `length`.
fn source(index: usize, length: usize, count: usize) -> usize {
    (2 * index + 1) * count / (2 * length)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{HEIGHT, Rotation, WIDTH};

    fn scaled(width: u32, height: u32) -> Vec<u32> {
        let numbered = (1..=(WIDTH * HEIGHT) as u32).flat_map(|n| (n << 8 | 255).to_be_bytes());
        let mut out = vec![u32::MAX; (width * height) as usize];
        let viewport = Viewport::within(PhysicalSize::new(width, height), Rotation::None);
        scale(
            &numbered.collect::<Vec<_>>(),
            WIDTH,
            viewport,
            &mut out,
            width as usize,
        );
        out
    }

    #[test]
    fn every_pixel_becomes_a_whole_square_inside_black_borders() {
        for (index, pixel) in (0..).zip(scaled(1001, 733)) {
            let (x, y) = (index % 1001 - 20, index / 1001 - 6);
            let is_inside = (0..960).contains(&x) && (0..720).contains(&y);
            let expected = if is_inside {
                y / 3 * 320 + x / 3 + 1
            } else {
                0
            };
            assert_eq!(pixel, expected as u32, "at {x},{y}");
        }
    }

    #[test]
    fn a_window_smaller_than_the_frame_is_painted_whole() {
        for (width, height) in [(1, 1), (319, 239), (2000, 3), (2, 900)] {
            assert!(!scaled(width, height).contains(&u32::MAX));
        }
    }
}
