//! A picture in memory.

mod encoding;

pub(crate) use encoding::without_alpha;

use std::fmt::{self, Debug};
use std::path::Path;

use super::{Error, files};
use crate::engine::{FRAME_BYTES, Filter, HEIGHT, Pixel, Projector, Rect, Rotation, WIDTH};

/// A picture of any size: RGBA bytes, row by row from the top.
#[derive(Clone, PartialEq, Eq)]
pub struct Frame {
    width: u32,
    height: u32,
    rgba: Vec<u8>,
}

impl Frame {
    /// Wraps pixels that you drew yourself.
    ///
    /// # Errors
    ///
    /// If a side is 0, or `rgba` is not four bytes for each pixel.
    pub fn from_rgba(width: u32, height: u32, rgba: impl Into<Vec<u8>>) -> Result<Self, Error> {
        let rgba = rgba.into();
        let wanted = 4 * u128::from(width) * u128::from(height);
        if wanted == 0 || wanted != rgba.len() as u128 {
            let given = rgba.len();
            let cause = format!("{given} bytes are not an RGBA picture of {width}x{height}");
            return Err(Error::BadInput(cause));
        }
        Ok(Self {
            width,
            height,
            rgba,
        })
    }

    /// Its width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Its height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Four bytes for each pixel, row by row from the top.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// Writes it as a small, lossless PNG file.
    ///
    /// # Errors
    ///
    /// If the file cannot be written. An older file of that name is then left as it was.
    pub fn save_png(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        files::write(path.as_ref(), self.to_png())
    }

    /// The console's screen, as `draw` paints it.
    pub(crate) fn of_screen(draw: impl FnOnce(&mut [u8])) -> Self {
        let mut rgba = vec![0; FRAME_BYTES];
        draw(&mut rgba);
        let (width, height) = (WIDTH as u32, HEIGHT as u32);
        Self {
            width,
            height,
            rgba,
        }
    }

    /// A picture whose pixel at `(x, y)` is `pixel(x, y)`.
    pub(crate) fn from_fn(width: u32, height: u32, pixel: impl Fn(u32, u32) -> Pixel) -> Self {
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let pixels: Vec<Pixel> = places.map(|(x, y)| pixel(x, y)).collect();
        Self {
            width,
            height,
            rgba: pixels.into_flattened(),
        }
    }

    pub(crate) fn pixels(&self) -> &[Pixel] {
        self.rgba.as_chunks().0
    }

    /// The console's screen as a window of that scale shows it.
    pub(crate) fn processed(&self, filter: Filter, rotation: Rotation, scale: u32) -> Self {
        let (width, height) = rotation.size(self.width * scale, self.height * scale);
        let projector = Projector::<Pixel>::new(filter, rotation, (width as i32, height as i32));
        Self {
            width,
            height,
            rgba: projector.project(&self.rgba).into_flattened(),
        }
    }

    /// With another picture of its width under it.
    pub(crate) fn above(mut self, other: &Self) -> Self {
        self.height += other.height;
        self.rgba.extend(&other.rgba);
        self
    }

    /// `part` lies within it.
    pub(crate) fn cropped(&self, part: Rect) -> Self {
        Self::from_fn(part.w as u32, part.h as u32, |x, y| {
            let (x, y) = (part.x as u32 + x, part.y as u32 + y);
            self.pixels()[(y * self.width + x) as usize]
        })
    }

    /// The box around the pixels that differ from a frame of the same size.
    pub(crate) fn changes_from(&self, other: &Self) -> Option<Rect> {
        let [ours, theirs] = [self, other].map(|frame| frame.pixels().chunks(self.width as usize));
        let rows = (0..).zip(ours.zip(theirs));
        let changed_rows = rows.filter(|(_, (ours, theirs))| ours != theirs);
        let spans = changed_rows.filter_map(|(y, (ours, theirs))| {
            let differs = |&x: &usize| ours[x] != theirs[x];
            let first = (0..ours.len()).find(differs)? as i32;
            let last = (0..ours.len()).rfind(differs)? as i32;
            Some(Rect::new(first, y, last - first + 1, 1))
        });
        spans.reduce(Rect::union)
    }
}

impl Debug for Frame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Frame({}x{})", self.width, self.height)
    }
}
