//! Colours as amounts of light. Mixing sRGB levels would lose light at every edge, so that a thin
//! line would look wider or narrower by where it falls on the screen's pixels.

use std::sync::LazyLock;

use crate::engine::Pixel;

/// The most light in a channel. Twelve bits tell all of sRGB's levels apart.
pub const BRIGHTEST: usize = 0xfff;
/// The weight of the whole of a light.
pub const WHOLE: u16 = 256;

/// Wide enough for a channel times its weight.
const LANE_BITS: u32 = 21;
const ONE_IN_EACH_LANE: u64 = 1 | 1 << LANE_BITS | 1 << (2 * LANE_BITS);

/// Red, green and blue in one number, so that one multiplication weighs all three.
#[derive(Clone, Copy, Default)]
pub struct Light(u64);

impl Light {
    #[inline]
    pub fn new([red, green, blue]: [usize; 3]) -> Self {
        Self(red as u64 | (green as u64) << LANE_BITS | (blue as u64) << (2 * LANE_BITS))
    }

    #[inline]
    pub fn channels(self) -> [usize; 3] {
        let channel = |lane| (self.0 >> (lane * LANE_BITS)) as usize & BRIGHTEST;
        [channel(0), channel(1), channel(2)]
    }

    /// The weights add up to [`WHOLE`] at most.
    #[inline]
    pub fn mix<const N: usize>(lights: [Self; N], weights: [u16; N]) -> Self {
        let mut sum = ONE_IN_EACH_LANE * u64::from(WHOLE / 2);
        for index in 0..N {
            sum += lights[index].0 * u64::from(weights[index]);
        }
        Self((sum / u64::from(WHOLE)) & (ONE_IN_EACH_LANE * BRIGHTEST as u64))
    }
}

/// A share of 1 as a weight.
pub fn weight(share: f64) -> u16 {
    (share * f64::from(WHOLE)).round() as u16
}

/// The way from sRGB's levels to light, and back.
pub struct Gamma {
    lights: [u16; 256],
    pub levels: [u8; BRIGHTEST + 1],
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
    #[inline]
    pub fn light(&self, [red, green, blue, _]: Pixel) -> Light {
        let light = |level: u8| usize::from(self.lights[usize::from(level)]);
        Light::new([light(red), light(green), light(blue)])
    }

    #[inline]
    pub fn pixel(&self, light: Light) -> Pixel {
        let [red, green, blue] = light.channels();
        [self.levels[red], self.levels[green], self.levels[blue], 255]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_mixed_with_itself_is_unchanged() {
        for level in 0..=u8::MAX {
            let pixel = [level, !level, level / 2, 255];
            let mixed = Light::mix([SRGB.light(pixel); 2], [100, WHOLE - 100]);
            assert_eq!(SRGB.pixel(mixed), pixel);
        }
    }

    #[test]
    fn half_the_light_of_white_is_level_188() {
        let half = Light::mix([SRGB.light([255; 4])], [WHOLE / 2]);
        assert_eq!(SRGB.pixel(half), [188, 188, 188, 255]);
    }
}
