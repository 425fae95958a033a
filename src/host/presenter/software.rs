//! The presenter that needs no GPU: it scales the frame into `softbuffer`'s buffer.

use std::sync::Arc;

use softbuffer::{Context, Surface};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::Picture;
use super::rows::Rows;
use crate::engine::{HEIGHT, WIDTH};
use crate::host::fallible::Fallible;
use crate::host::viewport::Viewport;

pub struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    /// The window's size in each of the last two frames, and the rows that changed in the last.
    sizes: [PhysicalSize<u32>; 2],
    changed_before: Rows,
    band: Vec<u32>,
    /// The picture, before it is shrunk for a window that is smaller than the frame.
    unshrunk: Vec<u32>,
    damage: Vec<softbuffer::Rect>,
}

impl Software {
    pub fn new(window: &Arc<Window>) -> Fallible<Self> {
        let context = Context::new(Arc::clone(window))?;
        Ok(Self {
            surface: Surface::new(&context, Arc::clone(window))?,
            sizes: Default::default(),
            changed_before: Rows::ALL,
            band: Vec::new(),
            unshrunk: Vec::new(),
            damage: Vec::new(),
        })
    }

    /// Enlarges only the rows that the buffer lacks, and sends only those that have changed.
    pub fn present(
        &mut self,
        window: &Window,
        size: PhysicalSize<u32>,
        picture: &mut Picture,
        is_whole: bool,
    ) -> Fallible<()> {
        self.surface
            .resize(size.width.try_into()?, size.height.try_into()?)?;
        let (mut buffer, stride) = (self.surface.buffer_mut()?, size.width as usize);
        let viewport = picture.viewport(size);
        let (changed, is_settled) = (picture.take_changes(), self.sizes == [size; 2]);
        // A buffer's age says how many frames ago it was shown. Wayland has two that take turns.
        let stale = match buffer.age() {
            1 if is_settled => changed,
            2 if is_settled => changed | self.changed_before,
            _ => {
                clear_borders(viewport, &mut buffer, stride);
                Rows::ALL
            }
        };
        (self.sizes, self.changed_before) = ([size, self.sizes[0]], changed);

        let out = &mut buffer[viewport.y as usize * stride + viewport.x as usize..];
        let scale = viewport.scale();
        if scale > 0 {
            picture.paint(stale, scale as usize, (out, stride), &mut self.band);
        } else {
            let columns = viewport.frame().0 as usize;
            self.unshrunk.resize(WIDTH * HEIGHT, 0);
            picture.paint(Rows::ALL, 1, (&mut self.unshrunk, columns), &mut self.band);
            resample(&self.unshrunk, columns, viewport, out, stride);
        }

        window.pre_present_notify();
        if is_whole || scale == 0 || !is_settled {
            return Ok(buffer.present()?);
        }
        self.damage.clear();
        for rows in changed.runs() {
            let place = picture.finish().rotation.place_of(&rows);
            let [x, y, width, height] =
                [place.x, place.y, place.w, place.h].map(|n| n as u32 * scale);
            self.damage.push(softbuffer::Rect {
                x: viewport.x + x,
                y: viewport.y + y,
                width: width.try_into()?,
                height: height.try_into()?,
            });
        }
        Ok(buffer.present_with_damage(&self.damage)?)
    }
}

/// A resize leaves them undefined.
fn clear_borders(viewport: Viewport, out: &mut [u32], stride: usize) {
    let (left, right) = (viewport.x as usize, (viewport.x + viewport.width) as usize);
    for (y, line) in (0..).zip(out.chunks_exact_mut(stride)) {
        if (viewport.y..viewport.y + viewport.height).contains(&y) {
            line[..left].fill(0);
            line[right..].fill(0);
        } else {
            line.fill(0);
        }
    }
}

/// Fits any picture to the viewport, whose first pixel is the first of `out`.
fn resample(pixels: &[u32], columns: usize, viewport: Viewport, out: &mut [u32], stride: usize) {
    let (width, height) = (viewport.width as usize, viewport.height as usize);
    for (y, line) in out.chunks_mut(stride).take(height).enumerate() {
        let row = &pixels[source(y, height, pixels.len() / columns) * columns..];
        for (x, pixel) in line[..width].iter_mut().enumerate() {
            *pixel = row[source(x, width, columns)];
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
    use crate::engine::Rotation;

    fn scaled(width: u32, height: u32) -> Vec<u32> {
        let numbered = 1..=(WIDTH * HEIGHT) as u32;
        let mut out = vec![u32::MAX; (width * height) as usize];
        let viewport = Viewport::within(PhysicalSize::new(width, height), Rotation::None);
        let (stride, frame) = (width as usize, numbered.collect::<Vec<_>>());
        clear_borders(viewport, &mut out, stride);
        let corner = viewport.y as usize * stride + viewport.x as usize;
        resample(&frame, WIDTH, viewport, &mut out[corner..], stride);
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
