//! Colours as amounts of light. Mixing sRGB levels would lose light at every edge, so that a thin
//! line would look wider or narrower by where it falls on the screen's pixels.

use std::sync::LazyLock;

use crate::engine::Pixel;

/// The most light in a channel. Twelve bits tell all of sRGB's levels apart.
const BRIGHTEST: usize = 0xfff;
/// The weight of the whole of a light.
pub const WHOLE: u16 = 256;

/// A share of 1 as a weight.
pub fn weight(share: f64) -> u16 {
    (share * f64::from(WHOLE)).round() as u16
}

/// The way from sRGB's levels to light, and back.
pub struct Gamma {
    lights: [u16; 256],
    levels: [u8; BRIGHTEST + 1],
}

pub static SRGB: LazyLock<Gamma> = LazyLock::new(|| {
    let lights: [u16; 256] = std::array::from_fn(|level| {
        let light = match level as f64 / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            level => ((level + 0.055) / 1.055).powf(2.4),
        };
        (light * BRIGHTEST as f64).round() as u16
    });
    let halfways = Vec::from_iter(lights.windows(2).map(|pair| pair[0].midpoint(pair[1])));
    let nearest = |light| halfways.partition_point(|&halfway| usize::from(halfway) < light) as u8;
    Gamma {
        lights,
        levels: std::array::from_fn(nearest),
    }
});

impl Gamma {
    /// The colour of both lights together. The weights add up to [`WHOLE`] at most.
    #[inline(always)]
    pub fn blend(&self, pixels: [Pixel; 2], weights: [u16; 2]) -> Pixel {
        if pixels[0] == pixels[1] && weights[0] + weights[1] == WHOLE {
            return pixels[0];
        }
        let [first, second, whole] = [weights[0], weights[1], WHOLE].map(u32::from);
        let channel = |at: usize| {
            let light = |pixel: Pixel| u32::from(self.lights[usize::from(pixel[at])]);
            let sum = light(pixels[0]) * first + light(pixels[1]) * second;
            // The mask spares a check of the index.
            self.levels[((sum + whole / 2) / whole) as usize & BRIGHTEST]
        };
        [channel(0), channel(1), channel(2), 255]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_that_both_colours_have_is_unchanged() {
        for level in 0..=u8::MAX {
            let pixels = [[level, !level, 0, 255], [level, !level, 9, 255]];
            let [red, green, ..] = SRGB.blend(pixels, [100, WHOLE - 100]);
            assert_eq!([red, green], [level, !level]);
        }
    }

    #[test]
    fn half_the_light_of_white_is_level_188() {
        let half = SRGB.blend([[255; 4]; 2], [WHOLE / 2, 0]);
        assert_eq!(half, [188, 188, 188, 255]);
    }
}
