//! A frame's way to PNG, and its palette.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use super::Frame;
use crate::engine::{Pixel, reduce_colors};

impl Frame {
    /// A PNG file's width and height, from its header alone.
    pub(crate) fn size_of_png(path: &Path) -> Option<(u32, u32)> {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path).ok()?));
        Some(decoder.read_header_info().ok()?.size())
    }

    pub(crate) fn reduce_colors(&mut self, most: usize) {
        reduce_colors(self.rgba.as_chunks_mut().0, most);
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
