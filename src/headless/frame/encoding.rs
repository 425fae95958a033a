//! A frame's way to and from PNG, and its palette.

use std::io::Cursor;

use image::ImageFormat;

use super::Frame;
use crate::engine::Pixel;

impl Frame {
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
