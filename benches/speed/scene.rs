//! One scene of sprites, drawn by our blitter and by two libraries.

use std::convert::Infallible;

use embedded_graphics::image::{Image, ImageRaw};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{
    DrawTarget, DrawTargetExt, Drawable, OriginDimensions, Pixel, Point, RgbColor, Size,
};
use tiny_skia::{FilterQuality, Paint, Pattern, PixmapMut, PixmapRef, SpreadMode, Transform};

use crate::engine::palette::NIGHT;
use crate::engine::{Canvas, HEIGHT, Rect, Rng, SCREEN, Sprite, WIDTH};

/// Each sprite with its places, some of which hang over an edge.
pub struct Scene(Vec<(Sprite, Vec<(i32, i32)>)>);

/// Draws the scene into a frame, with whatever could be prepared already prepared.
type Rival<'a> = Box<dyn Fn(&mut [u8]) + 'a>;

impl Scene {
    pub fn new() -> Self {
        let mut rng = Rng::new(1);
        let group = |(count, width, height): (usize, i32, i32)| {
            let mut pixel = || [[0; 4], [200, 40, 90, 255], [20, 220, 60, 255]][rng.below(3)];
            let pixels = (0..width * height).map(|_| pixel()).collect();
            let mut along = |side| rng.below(side + 8) as i32 - 6;
            let places = (0..count).map(|_| (along(WIDTH), along(HEIGHT))).collect();
            (
                Sprite {
                    width,
                    height,
                    pixels,
                },
                places,
            )
        };
        Self([(55, 12, 8), (4, 22, 16), (40, 8, 8)].map(group).into())
    }

    pub fn draw(&self, frame: &mut [u8]) {
        let mut canvas = Canvas::new(frame);
        canvas.clear(NIGHT);
        for (sprite, places) in &self.0 {
            places.iter().for_each(|&(x, y)| canvas.blit(sprite, x, y));
        }
    }
}

pub fn tiny_skia(scene: &Scene) -> Rival<'_> {
    Box::new(|frame| {
        let mut pixmap = PixmapMut::from_bytes(frame, WIDTH as u32, HEIGHT as u32).unwrap();
        let [red, green, blue, alpha] = NIGHT.0;
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, alpha));
        for (
            Sprite {
                width,
                height,
                pixels,
            },
            places,
        ) in &scene.0
        {
            let source =
                PixmapRef::from_bytes(pixels.as_flattened(), *width as u32, *height as u32)
                    .unwrap();
            for &(x, y) in places {
                // `draw_pixmap` does this too, but adds a column to a sprite left of the edge.
                let shift = Transform::from_translate(x as f32, y as f32);
                let paint = Paint {
                    shader: Pattern::new(
                        source,
                        SpreadMode::Pad,
                        FilterQuality::Nearest,
                        1.0,
                        shift,
                    ),
                    anti_alias: false,
                    ..Paint::default()
                };
                let area = Rect::new(x, y, *width, *height).intersection(SCREEN);
                let [x, y, w, h] = [area.x, area.y, area.w, area.h].map(|n| n as f32);
                if let Some(area) = tiny_skia::Rect::from_xywh(x, y, w, h) {
                    pixmap.fill_rect(area, &paint, Transform::identity(), None);
                }
            }
        }
    })
}

/// embedded-graphics as it is usually used: raw images, in which black stands for transparent.
pub fn embedded_images(scene: &Scene) -> Rival<'_> {
    let rgb = |sprite: &Sprite| {
        sprite
            .pixels
            .iter()
            .flat_map(|&[r, g, b, _]| [r, g, b])
            .collect()
    };
    let images: Vec<Vec<u8>> = scene.0.iter().map(|(sprite, _)| rgb(sprite)).collect();
    Box::new(move |frame| {
        let mut target = Target::<true>::cleared(frame);
        for (bytes, (sprite, places)) in images.iter().zip(&scene.0) {
            let raw = ImageRaw::<Rgb888>::new(bytes, sprite.width as u32);
            for &(x, y) in places {
                let Ok(()) = Image::new(&raw, Point::new(x, y)).draw(&mut target);
            }
        }
    })
}

/// embedded-graphics at its quickest: each sprite is a list of its opaque pixels.
pub fn embedded_lists(scene: &Scene) -> Rival<'_> {
    let opaque = |sprite: &Sprite| {
        let pixels = (0..).zip(&sprite.pixels).filter(|(_, pixel)| pixel[3] != 0);
        let at = |index| Point::new(index % sprite.width, index / sprite.width);
        pixels
            .map(|(index, &[r, g, b, _])| Pixel(at(index), Rgb888::new(r, g, b)))
            .collect()
    };
    let lists: Vec<Vec<_>> = scene.0.iter().map(|(sprite, _)| opaque(sprite)).collect();
    Box::new(move |frame| {
        let mut target = Target::<false>::cleared(frame);
        for (pixels, (_, places)) in lists.iter().zip(&scene.0) {
            for &(x, y) in places {
                let Ok(()) = target
                    .translated(Point::new(x, y))
                    .draw_iter(pixels.iter().copied());
            }
        }
    })
}

struct Target<'a, const SKIPS_BLACK: bool>(&'a mut [[u8; 4]]);

impl<'a, const SKIPS_BLACK: bool> Target<'a, SKIPS_BLACK> {
    fn cleared(frame: &'a mut [u8]) -> Self {
        let pixels = frame.as_chunks_mut().0;
        pixels.fill(NIGHT.0);
        Self(pixels)
    }
}

impl<const SKIPS_BLACK: bool> OriginDimensions for Target<'_, SKIPS_BLACK> {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl<const SKIPS_BLACK: bool> DrawTarget for Target<'_, SKIPS_BLACK> {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, color) in pixels {
            let is_inside = (0..WIDTH as i32).contains(&x) && (0..HEIGHT as i32).contains(&y);
            if is_inside && !(SKIPS_BLACK && color == Rgb888::BLACK) {
                self.0[y as usize * WIDTH + x as usize] = [color.r(), color.g(), color.b(), 255];
            }
        }
        Ok(())
    }
}
