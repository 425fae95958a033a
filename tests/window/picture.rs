//! What a window shows, or should.

use std::path::{Path, PathBuf};

use image::RgbaImage;

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub size: (u32, u32),
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// A 320x240 RGBA frame at the largest whole scale, in the middle of black. It may have been
    /// enlarged to that scale already.
    pub fn of_frame(rgba: &[u8], size: (u32, u32)) -> Self {
        let given = (rgba.len() as u32 / (320 * 240 * 4)).isqrt();
        Self::of_image(
            &RgbaImage::from_raw(320 * given, 240 * given, rgba.into()).unwrap(),
            size,
        )
    }

    /// Any image at the largest whole scale, in the middle of black.
    pub fn of_image(image: &RgbaImage, size @ (width, height): (u32, u32)) -> Self {
        let scale = (width / image.width()).min(height / image.height());
        let left = (width - image.width() * scale) / 2;
        let top = (height - image.height() * scale) / 2;
        let pixel = |index: u32| {
            let x = (index % width).wrapping_sub(left) / scale;
            let y = (index / width).wrapping_sub(top) / scale;
            (image.get_pixel_checked(x, y)).map_or([0; 3], |rgba| [rgba[0], rgba[1], rgba[2]])
        };
        let pixels = (0..width * height).map(pixel).collect();
        Self { size, pixels }
    }

    /// With another picture of its size around the middle part that is this large.
    pub fn within(mut self, border: &Self, (width, height): (u32, u32)) -> Self {
        let (left, top) = ((self.size.0 - width) / 2, (self.size.1 - height) / 2);
        for (index, (pixel, &art)) in (0..).zip(self.pixels.iter_mut().zip(&border.pixels)) {
            let (x, y) = (index % self.size.0, index / self.size.0);
            if !(left..left + width).contains(&x) || !(top..top + height).contains(&y) {
                *pixel = art;
            }
        }
        self
    }

    pub fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        self.pixels[(y * self.size.0 + x) as usize]
    }

    pub fn above(&self, y: u32) -> &[[u8; 3]] {
        &self.pixels[..(y * self.size.0) as usize]
    }

    /// The 400x200 pixels around a point.
    pub fn around(&self, x: u32, y: u32) -> Vec<&[[u8; 3]]> {
        let rows = self
            .pixels
            .chunks(self.size.0 as usize)
            .skip(y as usize - 100);
        rows.take(200)
            .map(|row| &row[x as usize - 200..][..400])
            .collect()
    }

    /// Writes it under `target`, named after the running test.
    pub fn keep(&self, role: &str) -> PathBuf {
        let test = std::thread::current().name().unwrap().replace("::", "-");
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{test}.{role}.png"));
        let (bytes, (width, height)) = (self.pixels.as_flattened(), self.size);
        image::save_buffer(&path, bytes, width, height, image::ColorType::Rgb8).unwrap();
        path
    }

    pub fn from_xwd(dump: &[u8]) -> Self {
        let header = |index: usize| u32::from_be_bytes(dump.as_chunks().0[index]);
        let (size, bits, stride) = ((header(4), header(5)), header(11), header(12) as usize);
        let rows = dump[dump.len() - stride * size.1 as usize..].chunks(stride);
        let pixels = rows.flat_map(|row| row.chunks(bits as usize / 8).take(size.0 as usize));
        let pixels = pixels.map(|bgr| [bgr[2], bgr[1], bgr[0]]).collect();
        Self { size, pixels }
    }
}
