//! A frame's way to and from PNG, and its palette.

use std::fs::File;
use std::io::{BufReader, Cursor};
use std::path::Path;

use image::ImageFormat;

use super::Frame;
use crate::engine::{Pixel, reduce_colors};

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const LAST_CHUNK: &[u8] = b"IEND";

impl Frame {
    /// The error says what is wrong with the file, in words for the user.
    pub(crate) fn from_png(bytes: &[u8]) -> Result<Self, String> {
        let image = image::load_from_memory_with_format(bytes, ImageFormat::Png);
        let image = (image.map_err(|error| why_not_a_png(bytes, &error))?).into_rgba8();
        Ok(Self {
            width: image.width(),
            height: image.height(),
            rgba: image.into_raw(),
        })
    }

    /// A PNG file's width and height, from its header alone.
    pub(crate) fn size_of_png(path: &Path) -> Option<(u32, u32)> {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path).ok()?));
        Some(decoder.read_header_info().ok()?.size())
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

fn why_not_a_png(bytes: &[u8], error: &image::ImageError) -> String {
    let has_its_end = bytes.windows(LAST_CHUNK.len()).any(|w| w == LAST_CHUNK);
    if bytes.is_empty() {
        "the file is empty".to_owned()
    } else if bytes.starts_with(b"version https://git-lfs") {
        "it is a Git LFS pointer; run `git lfs pull` to fetch the picture".to_owned()
    } else if SIGNATURE.starts_with(bytes) || bytes.starts_with(SIGNATURE) && !has_its_end {
        format!("the file is cut short, at byte {}", bytes.len())
    } else if bytes.starts_with(SIGNATURE) {
        format!("the file is damaged: {error}")
    } else if bytes.starts_with(&SIGNATURE[..4]) {
        "its line endings were converted; put `*.png binary` in .gitattributes".to_owned()
    } else if let Ok(format) = image::guess_format(bytes) {
        format!("it is {}, not a PNG", format.to_mime_type())
    } else if let Ok(text) = str::from_utf8(bytes)
        && !text.contains('\0')
    {
        let opening = text.trim_start().chars().take_while(|c| !c.is_control());
        let opening: String = opening.take(40).collect();
        format!("it is text, not a PNG, and begins `{opening}`")
    } else {
        "it is not a PNG".to_owned()
    }
}

pub(crate) fn without_alpha(pixels: &[Pixel]) -> Vec<u8> {
    pixels.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect()
}
