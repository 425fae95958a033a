//! The ways in which a buffer holds a pixel.

use super::Pixel;

pub trait Encoding: Copy {
    const BLACK: Self;

    fn of(pixel: Pixel) -> Self;

    /// Its four bytes in its own order, for work that treats all channels alike.
    fn to_bytes(self) -> [u8; 4];

    fn from_bytes(bytes: [u8; 4]) -> Self;

    /// With five eighths of each channel.
    fn as_scanline(self) -> Self;
}

/// RGBA bytes.
impl Encoding for Pixel {
    const BLACK: Self = [0, 0, 0, 255];

    #[inline]
    fn to_bytes(self) -> [u8; 4] {
        self
    }

    #[inline]
    fn from_bytes(bytes: [u8; 4]) -> Self {
        bytes
    }

    #[inline]
    fn of(pixel: Pixel) -> Self {
        pixel
    }

    #[inline]
    fn as_scanline(self) -> Self {
        (u32::from_le_bytes(self).as_scanline() | 0xff00_0000).to_le_bytes()
    }
}

/// One number, with blue in the lowest byte and no alpha.
impl Encoding for u32 {
    const BLACK: Self = 0;

    #[inline]
    fn to_bytes(self) -> [u8; 4] {
        self.to_le_bytes()
    }

    #[inline]
    fn from_bytes(bytes: [u8; 4]) -> Self {
        Self::from_le_bytes(bytes)
    }

    #[inline]
    fn of(pixel: Pixel) -> Self {
        let rgba = u32::from_le_bytes(pixel);
        (rgba & 0xff) << 16 | rgba & 0xff00 | rgba >> 16 & 0xff
    }

    /// Five eighths of each channel is halfway between it and its quarter.
    #[inline]
    fn as_scanline(self) -> Self {
        let quarters = self >> 2 & 0x3f_3f3f;
        (self & quarters) + ((self ^ quarters) >> 1 & 0x7f_7f7f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scanline_has_five_eighths_of_every_level() {
        for level in 0..=u8::MAX {
            let [dim, other] = [level, !level].map(|level| (u16::from(level) * 5 / 8) as u8);
            assert_eq!(
                [level, !level, level, 255].as_scanline(),
                [dim, other, dim, 255]
            );
        }
    }
}
