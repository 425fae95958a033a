//! A picture's pixels, a row at a time, so that a large one takes little memory.

use std::borrow::Cow;
use std::io::Cursor;

use png::{BitDepth, DecodingError};

use crate::headless::Frame;

/// Red, green, blue and alpha, in 8 or in 16 bits.
pub type Levels = [u16; 4];

/// One level of 8 bits, in levels of 16.
pub const DEEP_LEVEL: u16 = 257;

type Reader<'a> = png::Reader<Cursor<&'a [u8]>>;

pub struct Raster<'a> {
    pub size: (u32, u32),
    pub layout: Layout,
    source: Source<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    /// Grey, grey and alpha, RGB, or RGBA.
    channels: usize,
    /// Whether a sample has two bytes, the high one first.
    pub is_deep: bool,
}

enum Source<'a> {
    Memory { samples: Cow<'a, [u8]>, next: usize },
    Decoder(Box<Reader<'a>>),
}

/// Equal rows have the same pixels. So may others, in different layouts.
#[derive(PartialEq, Eq)]
pub struct Row<'a> {
    layout: Layout,
    samples: &'a [u8],
}

impl<'a> Raster<'a> {
    pub fn of(frame: &'a Frame) -> Self {
        let (channels, is_deep, samples) = (4, false, frame.rgba().into());
        Self {
            size: (frame.width(), frame.height()),
            layout: Layout { channels, is_deep },
            source: Source::Memory { samples, next: 0 },
        }
    }

    /// The reader must expand palettes, and samples of less than a byte.
    pub fn decoded_by(mut reader: Reader<'a>) -> Result<Self, DecodingError> {
        let (size, (color, depth)) = (reader.info().size(), reader.output_color_type());
        let (channels, is_deep) = (color.samples(), depth == BitDepth::Sixteen);
        // Such a file spreads each row over all of its passes.
        let source = if reader.info().interlaced {
            let length = reader.output_buffer_size();
            let mut samples = vec![0; length.ok_or(DecodingError::LimitsExceeded)?];
            reader.next_frame(&mut samples)?;
            Source::Memory {
                samples: samples.into(),
                next: 0,
            }
        } else {
            Source::Decoder(Box::new(reader))
        };
        let layout = Layout { channels, is_deep };
        Ok(Self {
            size,
            layout,
            source,
        })
    }

    pub fn next_row(&mut self) -> Result<Option<Row<'_>>, DecodingError> {
        let samples = match &mut self.source {
            Source::Decoder(reader) => reader.next_row()?.map(|row| row.data()),
            Source::Memory { samples, next } => {
                *next += 1;
                (samples.chunks(samples.len() / self.size.1 as usize)).nth(*next - 1)
            }
        };
        let layout = self.layout;
        Ok(samples.map(|samples| Row { layout, samples }))
    }

    /// Reads on to the end, since damage may show only there.
    pub fn finish(mut self) -> Result<(), DecodingError> {
        while self.next_row()?.is_some() {}
        Ok(())
    }
}

impl Row<'_> {
    /// With 16-bit samples rounded to 8 bits unless `keeps_depth`.
    pub fn read(&self, keeps_depth: bool, out: &mut [Levels]) {
        let rounded =
            |sample| (u32::from(u16::from_be_bytes(sample)) + 128) / u32::from(DEEP_LEVEL);
        match (self.layout.is_deep, keeps_depth) {
            (false, _) => self.widen(out, |[sample]| sample.into()),
            (true, false) => self.widen(out, |sample| rounded(sample) as u16),
            (true, true) => self.widen(out, u16::from_be_bytes),
        }
    }

    /// In dim grey, from 0 to 109.
    pub fn read_dimmed(&self, out: &mut [u8]) {
        let (row, grey) = (self.samples, |r: u8, g: u8, b: u8| r / 8 + g / 4 + b / 16);
        match (self.layout.channels, self.layout.is_deep) {
            (1, false) => fill(out, row, |[v]| grey(v, v, v)),
            (2, false) | (1, true) => fill(out, row, |[v, _]| grey(v, v, v)),
            (2, true) => fill(out, row, |[v, _, _, _]| grey(v, v, v)),
            (3, false) => fill(out, row, |[r, g, b]| grey(r, g, b)),
            (3, true) => fill(out, row, |[r, _, g, _, b, _]| grey(r, g, b)),
            (_, false) => fill(out, row, |[r, g, b, _]| grey(r, g, b)),
            (_, true) => fill(out, row, |[r, _, g, _, b, _, _, _]| grey(r, g, b)),
        }
    }

    fn widen<const BYTES: usize>(&self, out: &mut [Levels], level: impl Fn([u8; BYTES]) -> u16) {
        let (samples, opaque) = (self.samples.as_chunks().0, [u8::MAX; BYTES]);
        let levels = |[r, g, b, a]: [[u8; BYTES]; 4]| [level(r), level(g), level(b), level(a)];
        match self.layout.channels {
            1 => fill(out, samples, |[v]| levels([v, v, v, opaque])),
            2 => fill(out, samples, |[v, a]| levels([v, v, v, a])),
            3 => fill(out, samples, |[r, g, b]| levels([r, g, b, opaque])),
            _ => fill(out.as_flattened_mut(), samples, |[sample]| level(sample)),
        }
    }
}

/// Makes each element of `out` from the next `N` of `samples`.
fn fill<const N: usize, S: Copy, P>(out: &mut [P], samples: &[S], pixel: impl Fn([S; N]) -> P) {
    for (out, &samples) in out.iter_mut().zip(samples.as_chunks().0) {
        *out = pixel(samples);
    }
}
