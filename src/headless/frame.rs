//! A picture in memory, and its way to and from PNG.

use std::fmt::{self, Debug};
use std::io::Cursor;
use std::path::Path;

use image::ImageFormat;

use super::{Error, files};
use crate::engine::{FRAME_BYTES, Filter, HEIGHT, Rect, Rotation, WIDTH};

pub(crate) type Pixel = [u8; 4];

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

    pub(crate) fn from_png(bytes: &[u8]) -> image::ImageResult<Self> {
        let image = image::load_from_memory_with_format(bytes, ImageFormat::Png)?.into_rgba8();
        Ok(Self {
            width: image.width(),
            height: image.height(),
            rgba: image.into_raw(),
        })
    }

    /// Whether `png` is this picture in the form that blessing writes. That is the usual case, and
    /// much quicker to tell than by decoding to RGBA.
    pub(crate) fn is_indexed_png(&self, png: &[u8]) -> Option<bool> {
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().ok()?;
        let info = reader.info();
        let is_plain =
            (info.color_type, info.bit_depth) == (png::ColorType::Indexed, png::BitDepth::Eight);
        (is_plain && info.trns.is_none() && info.size() == (self.width, self.height))
            .then_some(())?;
        // An index beyond the palette matches nothing.
        let mut colors = [u64::MAX; 256];
        for (color, &[r, g, b]) in colors.iter_mut().zip(info.palette.as_ref()?.as_chunks().0) {
            *color = u32::from_le_bytes([r, g, b, u8::MAX]).into();
        }
        let mut indices = vec![0; self.pixels().len()];
        reader.next_frame(&mut indices).ok()?;
        let pairs = indices.iter().zip(self.pixels());
        let differing_bits = pairs.fold(0, |bits, (&index, &pixel)| {
            bits | colors[usize::from(index)] ^ u64::from(u32::from_le_bytes(pixel))
        });
        Some(differing_bits == 0)
    }

    pub(crate) fn area(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }

    pub(crate) fn pixels(&self) -> &[Pixel] {
        self.rgba.as_chunks().0
    }

    pub(crate) fn pixel(&self, x: u32, y: u32) -> Option<Pixel> {
        let index = y as usize * self.width as usize + x as usize;
        (x < self.width && y < self.height).then(|| self.pixels()[index])
    }

    /// The console's screen, enlarged through a filter.
    pub(crate) fn filtered(&self, filter: Filter, scale: u32) -> Self {
        let (width, height) = (self.width * scale, self.height * scale);
        let mut rgba = vec![0; self.rgba.len() * (scale * scale) as usize];
        filter.enlarge(&self.rgba, scale as usize, &mut rgba);
        Self {
            width,
            height,
            rgba,
        }
    }

    /// The console's screen, or an enlargement of it, turned.
    pub(crate) fn turned(self, rotation: Rotation) -> Self {
        if rotation == Rotation::None {
            return self;
        }
        let (width, height) = rotation.size(self.width, self.height);
        let mut rgba = vec![0; self.rgba.len()];
        rotation.turn(&self.rgba, self.width as usize / WIDTH, &mut rgba);
        Self {
            width,
            height,
            rgba,
        }
    }

    pub(crate) fn cropped(&self, part: Rect) -> Self {
        Self::from_fn(part.w as u32, part.h as u32, |x, y| {
            self.pixel(part.x as u32 + x, part.y as u32 + y)
                .unwrap_or_default()
        })
    }

    /// The number of pixels that differ from a frame of the same size, and the box around them.
    pub(crate) fn changes_from(&self, other: &Self) -> Option<(usize, Rect)> {
        let width = self.width as usize;
        let rows = self
            .pixels()
            .chunks(width)
            .zip(other.pixels().chunks(width));
        let changed_rows = (0..).zip(rows).filter(|(_, (ours, theirs))| ours != theirs);
        let changed = changed_rows.flat_map(|(y, (ours, theirs))| {
            let columns = (0..width).filter(move |&x| ours[x] != theirs[x]);
            columns.map(move |x| (1, Rect::new(x as i32, y, 1, 1)))
        });
        changed.reduce(|(count, bounds), (_, pixel)| (count + 1, bounds.union(pixel)))
    }

    /// Its colours and each pixel's place among them, if there are 256 at most.
    pub(crate) fn indexed(&self) -> Option<(Vec<Pixel>, Vec<u8>)> {
        let mut colors = Vec::new();
        let mut indices = Vec::with_capacity(self.pixels().len());
        for run in self.pixels().chunk_by(|a, b| a == b) {
            let index = colors.iter().position(|&color| color == run[0]);
            let index = index.unwrap_or_else(|| {
                colors.push(run[0]);
                colors.len() - 1
            });
            indices.resize(indices.len() + run.len(), u8::try_from(index).ok()?);
        }
        Some((colors, indices))
    }

    pub(crate) fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_compression(png::Compression::High);
        let is_opaque = |colors: &[Pixel]| colors.iter().all(|color| color[3] == u8::MAX);
        let indexed = self.indexed().filter(|(colors, _)| is_opaque(colors));
        match &indexed {
            Some((colors, _)) => {
                encoder.set_color(png::ColorType::Indexed);
                encoder.set_palette(without_alpha(colors));
                encoder.set_filter(png::Filter::NoFilter);
            }
            None => encoder.set_color(png::ColorType::Rgba),
        }
        let data = indexed.as_ref().map_or(&self.rgba, |(_, indices)| indices);
        (encoder.write_header())
            .and_then(|mut writer| writer.write_image_data(data))
            .expect("a frame has a valid size, and memory takes any write");
        bytes
    }
}

pub(crate) fn without_alpha(pixels: &[Pixel]) -> Vec<u8> {
    pixels.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect()
}

impl Debug for Frame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Frame({}x{})", self.width, self.height)
    }
}
