//! The presenter that needs no GPU: it scales the frame into `softbuffer`'s buffer.

use std::num::NonZeroU32;
use std::sync::Arc;

use softbuffer::{Context, Surface};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::{Draw, Fallible};
use crate::engine::{FRAME_BYTES, HEIGHT, WIDTH};
use crate::host::viewport::Viewport;

pub struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    frame: Vec<u8>,
}

impl Software {
    pub fn new(window: &Arc<Window>) -> Fallible<Self> {
        let context = Context::new(Arc::clone(window))?;
        Ok(Self {
            surface: Surface::new(&context, Arc::clone(window))?,
            frame: vec![0; FRAME_BYTES],
        })
    }

    pub fn present(
        &mut self,
        window: &Window,
        size: PhysicalSize<u32>,
        draw: Draw,
    ) -> Fallible<()> {
        let width = NonZeroU32::try_from(size.width)?;
        self.surface.resize(width, size.height.try_into()?)?;
        draw(&mut self.frame);
        let mut buffer = self.surface.buffer_mut()?;
        scale(&self.frame, &mut buffer, size);
        window.pre_present_notify();
        Ok(buffer.present()?)
    }
}

/// Paints all of `out`, borders included, since a resize leaves them undefined.
fn scale(frame: &[u8], out: &mut [u32], window: PhysicalSize<u32>) {
    let viewport = Viewport::within(window);
    let stride = window.width as usize;
    let [left, top, width, height] =
        [viewport.x, viewport.y, viewport.width, viewport.height].map(|n| n as usize);
    let rows = frame.as_chunks::<4>().0.as_chunks::<WIDTH>().0;

    out[..top * stride].fill(0);
    out[(top + height) * stride..].fill(0);
    for y in 0..height {
        let start = (top + y) * stride;
        if y > 0 && source(y, height, HEIGHT) == source(y - 1, height, HEIGHT) {
            out.copy_within(start - stride..start, start);
        } else {
            let line = &mut out[start..start + stride];
            line[..left].fill(0);
            line[left + width..].fill(0);
            scale_row(
                &rows[source(y, height, HEIGHT)],
                &mut line[left..left + width],
            );
        }
    }
}

fn scale_row(row: &[[u8; 4]; WIDTH], out: &mut [u32]) {
    let packed = |[red, green, blue, _]: [u8; 4]| u32::from_be_bytes([0, red, green, blue]);
    let width = out.len();
    if width < WIDTH {
        for (x, pixel) in out.iter_mut().enumerate() {
            *pixel = packed(row[source(x, width, WIDTH)]);
        }
    } else {
        for (square, &pixel) in out.chunks_exact_mut(width / WIDTH).zip(row) {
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

    fn scaled(width: u32, height: u32) -> Vec<u32> {
        let numbered = (1..=(WIDTH * HEIGHT) as u32).flat_map(|n| (n << 8 | 255).to_be_bytes());
        let mut out = vec![u32::MAX; (width * height) as usize];
        scale(
            &numbered.collect::<Vec<_>>(),
            &mut out,
            PhysicalSize::new(width, height),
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
