//! The operator's colour and PNG files, made ready for a screen of 320x240.

use std::io::Cursor;

use image::imageops::FilterType;
use image::{DynamicImage, ImageError, ImageFormat, ImageReader, Limits, Rgba};

use super::line::Files;
use crate::console::brand::Brand;
use crate::engine::artwork::Artwork;
use crate::engine::palette::{INK, NIGHT, WHITE, rgb};
use crate::engine::{Color, Ramp, Sprite};

const MOST_BYTES: u64 = 20_000_000;
const LONGEST_SIDE: u32 = 4096;
/// More than any border has pixels.
const BORDER: (u32, u32) = (1024, 1024);
/// Out of 255. Dark text on a darker colour cannot be read.
const DARKEST_ACCENT: u32 = 110;

pub fn logo(name: &str, files: Files) -> Result<[Sprite; 2], String> {
    let picture = read(name, files, NIGHT)?;
    Ok(Brand::LOGOS.map(|room| sprite(fitted(&picture, room), |alpha| alpha >= 64)))
}

pub fn slide(name: &str, files: Files) -> Result<Sprite, String> {
    let picture = fitted(&read(name, files, INK)?, Brand::SLIDE);
    Ok(sprite(picture, |_| true))
}

pub fn border_art(name: &str, files: Files) -> Result<Artwork, String> {
    Ok(Artwork::new(fitted(&read(name, files, INK)?, BORDER)))
}

pub fn accent(text: &str) -> Result<Ramp, String> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let hex = u32::from_str_radix(digits, 16).ok();
    let hex = hex.filter(|_| digits.len() == 6 && !digits.starts_with('+'));
    let color = hex.map(rgb);
    let color =
        color.ok_or_else(|| format!("a colour is written like \"#ff8800\", not `{text}`"))?;
    let brightness = |&Color([red, green, blue, _]): &Color| {
        (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10
    };
    let mut lighter = (0..16).map(|sixteenths| color.blend(WHITE, sixteenths));
    let base = (lighter.find(|color| brightness(color) >= DARKEST_ACCENT)).unwrap_or(WHITE);
    Ok(Ramp::new(base.blend(WHITE, 8), base, base.blend(INK, 7)))
}

/// What is transparent takes the colour of the `ground` that it will be on, and keeps its alpha.
fn read(name: &str, files: Files, ground: Color) -> Result<DynamicImage, String> {
    let bytes = files(name, MOST_BYTES)?;
    if image::guess_format(&bytes).ok() != Some(ImageFormat::Png) {
        return Err(format!("{name} is not a PNG file"));
    }
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    let mut reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    reader.limits(limits);
    let decoded = reader.decode().map_err(|error| match error {
        ImageError::Limits(_) => format!("{name} is over {LONGEST_SIDE} pixels wide or high"),
        other => format!("{name} is damaged: {other}"),
    });
    let mut picture = decoded?.into_rgba8();
    for Rgba(pixel) in picture.pixels_mut() {
        let alpha = pixel[3];
        *pixel = ground.blend(Color(*pixel), (u16::from(alpha) + 8) / 16).0;
        pixel[3] = alpha;
    }
    Ok(picture.into())
}

/// A small picture grows by a whole number, so that pixel art stays sharp.
fn fitted(picture: &DynamicImage, (width, height): (u32, u32)) -> DynamicImage {
    match (width / picture.width()).min(height / picture.height()) {
        0 => picture.resize(width, height, FilterType::CatmullRom),
        scale => {
            let (width, height) = (scale * picture.width(), scale * picture.height());
            picture.resize_exact(width, height, FilterType::Nearest)
        }
    }
}

fn sprite(picture: DynamicImage, shows: fn(u8) -> bool) -> Sprite {
    let picture = picture.into_rgba8();
    let pixel = |&Rgba([red, green, blue, alpha]): &Rgba<u8>| match shows(alpha) {
        true => [red, green, blue, u8::MAX],
        false => [0; 4],
    };
    Sprite {
        width: picture.width() as i32,
        height: picture.height() as i32,
        pixels: picture.pixels().map(pixel).collect(),
    }
}
