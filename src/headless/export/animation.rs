//! Writing a film as GIF or as APNG.

use std::io::{self, Write};

use super::Export;
use super::film::Film;
use crate::engine::{Filter, HEIGHT, TICKS_PER_SECOND, WIDTH};
use crate::headless::frame::without_alpha;

/// GIF counts hundredths of a second, and browsers slow a frame of fewer than two down to ten.
const GIF_TICKS_A_FRAME: u32 = 2;
const GIF_COLORS: usize = 256;

pub fn gif(export: &Export, out: &mut dyn Write, on_progress: &dyn Fn(u32)) -> io::Result<()> {
    let scaled = |pixels: usize| (pixels as u32 * export.scale) as u16;
    // Rounding each moment, not each delay, keeps the errors from adding up.
    let hundredths = |tick: u32| {
        let elapsed = u64::from(tick - export.ticks.start());
        (elapsed * 100).div_ceil(TICKS_PER_SECOND.into())
    };
    let (width, height) = (scaled(WIDTH), scaled(HEIGHT));
    let mut encoder = gif::Encoder::new(out, width, height, &[]).map_err(io::Error::other)?;
    (encoder.set_repeat(gif::Repeat::Infinite)).map_err(io::Error::other)?;
    for cut in Film::new(export, GIF_TICKS_A_FRAME) {
        let (mut part, place) = cut.print(export);
        let (width, height) = (place.w as u16, place.h as u16);
        // The tube's glow has thousands of colours, which need a quantiser that makes up its own.
        if export.filter != Filter::Crt {
            part.reduce_colors(GIF_COLORS);
        }
        let pixels = match part.indexed() {
            Some((colors, indices)) => gif::Frame::from_palette_pixels(
                width,
                height,
                indices,
                without_alpha(&colors),
                None,
            ),
            None => gif::Frame::from_rgb_speed(width, height, &without_alpha(part.pixels()), 20),
        };
        let frame = gif::Frame {
            left: place.x as u16,
            top: place.y as u16,
            delay: (hundredths(cut.until) - hundredths(cut.from)) as u16,
            dispose: gif::DisposalMethod::Keep,
            ..pixels
        };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        on_progress(cut.until);
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

pub fn apng(export: &Export, out: &mut dyn Write, on_progress: &dyn Fn(u32)) -> io::Result<()> {
    let scale = export.scale;
    let mut encoder = png::Encoder::new(out, WIDTH as u32 * scale, HEIGHT as u32 * scale);
    encoder.set_color(png::ColorType::Rgb);
    // The header holds the number of frames, and counting them costs little beside compressing.
    encoder.set_animated(Film::new(export, 1).count() as u32, 0)?;
    let mut writer = encoder.write_header()?;
    for cut in Film::new(export, 1) {
        let (part, place) = cut.print(export);
        // The encoder checks a size against the position before it, and a position likewise.
        writer.reset_frame_position()?;
        writer.set_frame_dimension(part.width(), part.height())?;
        writer.set_frame_position(place.x as u32, place.y as u32)?;
        writer.set_frame_delay((cut.until - cut.from) as u16, TICKS_PER_SECOND as u16)?;
        writer.write_image_data(&without_alpha(part.pixels()))?;
        on_progress(cut.until);
    }
    Ok(writer.finish()?)
}
