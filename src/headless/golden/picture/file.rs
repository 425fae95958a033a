//! A PNG file in memory, or what is wrong with it, in words for the user.

use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::Path;

use png::{BitDepth, ColorType, Decoder, DecodingError, Transformations};

use super::raster::Raster;
use crate::headless::Frame;

const MOST_PIXELS: u64 = 100_000_000;
const LONGEST_SIDE: u32 = 65_535;
/// No more than this is read of a file whose header rules it out.
const OPENING_BYTES: usize = 64 << 10;
const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const LAST_CHUNK: &[u8] = b"IEND";

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("there is no such file")]
    Missing,
    #[error(
        "it is {0}x{1}, and the limit is {million} million pixels and {LONGEST_SIDE} on a side",
        million = MOST_PIXELS / 1_000_000
    )]
    TooLarge(u32, u32),
    #[error("{0}")]
    Faulty(String),
}

/// A file whose header is sound and within the limits. Its pixels have not been looked at.
pub struct Png {
    pub bytes: Vec<u8>,
    pub size: (u32, u32),
}

impl Png {
    pub fn read(path: &Path) -> Result<Self, Unreadable> {
        let fault = |error: io::Error| match error.kind() {
            ErrorKind::NotFound if path.is_symlink() => {
                Unreadable::Faulty("it is a link that leads nowhere".to_owned())
            }
            ErrorKind::NotFound => Unreadable::Missing,
            _ => Unreadable::Faulty(error.to_string()),
        };
        let mut file = File::open(path).map_err(fault)?;
        let mut bytes = Vec::with_capacity(OPENING_BYTES);
        let mut opening = (&mut file).take(OPENING_BYTES as u64);
        opening.read_to_end(&mut bytes).map_err(fault)?;
        let header = decoder(&bytes).read_header_info().map(png::Info::size);
        let size @ (width, height) = header
            .map_err(|error| why_not_a_png(&bytes, &error))
            .map_err(Unreadable::Faulty)?;
        if u64::from(width) * u64::from(height) > MOST_PIXELS || width.max(height) > LONGEST_SIDE {
            return Err(Unreadable::TooLarge(width, height));
        }
        if bytes.len() == OPENING_BYTES {
            file.read_to_end(&mut bytes).map_err(fault)?;
        }
        Ok(Self { bytes, size })
    }

    pub fn pixels(&self) -> Result<Raster<'_>, DecodingError> {
        let mut decoder = decoder(&self.bytes);
        decoder.set_transformations(Transformations::EXPAND);
        Raster::decoded_by(decoder.read_info()?)
    }

    /// Whether all of its pixels can be read.
    pub fn verify(&self) -> Result<(), Unreadable> {
        (self.pixels().and_then(Raster::finish)).map_err(|error| self.fault(&error))
    }

    /// Whether it is this frame in the form that blessing writes. That is the usual case, and much
    /// quicker to tell than by decoding.
    pub fn is_indexed_copy_of(&self, frame: &Frame) -> Option<bool> {
        let mut reader = decoder(&self.bytes).read_info().ok()?;
        let info = reader.info();
        let is_plain = (info.color_type, info.bit_depth) == (ColorType::Indexed, BitDepth::Eight);
        (is_plain && info.trns.is_none() && info.size() == (frame.width(), frame.height()))
            .then_some(())?;
        // An index beyond the palette matches nothing.
        let mut colors = [u64::MAX; 256];
        for (color, &[r, g, b]) in colors.iter_mut().zip(info.palette.as_ref()?.as_chunks().0) {
            *color = u32::from_le_bytes([r, g, b, u8::MAX]).into();
        }
        let mut indices = vec![0; frame.pixels().len()];
        reader.next_frame(&mut indices).ok()?;
        let pairs = indices.iter().zip(frame.pixels());
        let differing_bits = pairs.fold(0, |bits, (&index, &pixel)| {
            bits | colors[usize::from(index)] ^ u64::from(u32::from_le_bytes(pixel))
        });
        Some(differing_bits == 0)
    }

    pub fn fault(&self, error: &DecodingError) -> Unreadable {
        Unreadable::Faulty(why_not_a_png(&self.bytes, error))
    }
}

fn decoder(bytes: &[u8]) -> Decoder<Cursor<&[u8]>> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder
}

fn why_not_a_png(bytes: &[u8], error: &DecodingError) -> String {
    let has_its_end = bytes.windows(LAST_CHUNK.len()).any(|w| w == LAST_CHUNK);
    let ran_out = matches!(error, DecodingError::IoError(_)) && !has_its_end;
    if bytes.is_empty() {
        "the file is empty".to_owned()
    } else if bytes.starts_with(b"version https://git-lfs") {
        "it is a Git LFS pointer; run `git lfs pull` to fetch the picture".to_owned()
    } else if SIGNATURE.starts_with(bytes) || bytes.starts_with(SIGNATURE) && ran_out {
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
