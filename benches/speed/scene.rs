//! One scene of sprites, drawn by our blitter and by two libraries.

use std::convert::Infallible;
use std::hint::black_box;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{
    DrawTarget, DrawTargetExt, OriginDimensions, Pixel, Point, RgbColor, Size,
};
use tiny_skia::{FilterQuality, Paint, Pattern, SpreadMode, Transform};

use crate::engine::palette::NIGHT;
use crate::engine::{Canvas, FRAME_BYTES, HEIGHT, Rect, Rng, SCREEN, Sprite, WIDTH};

/// Each sprite with its places, some of which hang over an edge.
fn scene() -> Vec<(Sprite, Vec<(i32, i32)>)> {
    let mut rng = Rng::new(1);
    let group = |(count, width, height): (usize, i32, i32)| {
        let mut pixel = || [[0; 4], [200, 40, 90, 255], [20, 220, 60, 255]][rng.below(3)];
        let pixels = (0..width * height).map(|_| pixel()).collect();
        let mut place = || {
            (
                rng.below(WIDTH + 8) as i32 - 6,
                rng.below(HEIGHT + 8) as i32 - 6,
            )
        };
        let places = (0..count).map(|_| place()).collect();
        (
            Sprite {
                width,
                height,
                pixels,
            },
            places,
        )
    };
    [(55, 12, 8), (4, 22, 16), (40, 8, 8)].map(group).into()
}

struct Target(Vec<[u8; 4]>);

impl OriginDimensions for Target {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Target {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, color) in pixels {
            if (0..WIDTH as i32).contains(&x) && (0..HEIGHT as i32).contains(&y) {
                self.0[y as usize * WIDTH + x as usize] = [color.r(), color.g(), color.b(), 255];
            }
        }
        Ok(())
    }

    fn clear(&mut self, color: Rgb888) -> Result<(), Infallible> {
        self.0.fill([color.r(), color.g(), color.b(), 255]);
        Ok(())
    }
}

/// The times of our blitter, tiny-skia and embedded-graphics, which must draw equal pixels.
pub fn measure(time: impl Fn(&mut dyn FnMut()) -> f64) -> [f64; 3] {
    let (scene, [red, green, blue, _]) = (scene(), NIGHT.0);

    let mut frame = vec![0; FRAME_BYTES];
    let ours = time(&mut || {
        let mut canvas = Canvas::new(black_box(&mut frame));
        canvas.clear(NIGHT);
        for (sprite, places) in &scene {
            places.iter().for_each(|&(x, y)| canvas.blit(sprite, x, y));
        }
    });

    let mut pixmap = tiny_skia::Pixmap::new(WIDTH as u32, HEIGHT as u32).unwrap();
    let tiny_skia = time(&mut || {
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
        for (sprite, places) in &scene {
            let (bytes, width, height) =
                (sprite.pixels.as_flattened(), sprite.width, sprite.height);
            let source =
                tiny_skia::PixmapRef::from_bytes(bytes, width as u32, height as u32).unwrap();
            for &(x, y) in places {
                // `draw_pixmap` does this too, but adds a column to a sprite left of the edge.
                let Rect {
                    x: left,
                    y: top,
                    w,
                    h,
                } = Rect::new(x, y, width, height).intersection(SCREEN);
                let shift = Transform::from_translate(x as f32, y as f32);
                let shader =
                    Pattern::new(source, SpreadMode::Pad, FilterQuality::Nearest, 1.0, shift);
                let paint = Paint {
                    shader,
                    anti_alias: false,
                    ..Paint::default()
                };
                if let Some(area) =
                    tiny_skia::Rect::from_xywh(left as f32, top as f32, w as f32, h as f32)
                {
                    pixmap.fill_rect(area, &paint, Transform::identity(), None);
                }
            }
        }
    });

    // Its images have no transparency, so each sprite is a list of its opaque pixels.
    let opaque = |sprite: &Sprite| -> Vec<Pixel<Rgb888>> {
        let pixels = (0..).zip(&sprite.pixels).filter(|(_, pixel)| pixel[3] != 0);
        let at = |index| Point::new(index % sprite.width, index / sprite.width);
        pixels
            .map(|(index, &[r, g, b, _])| Pixel(at(index), Rgb888::new(r, g, b)))
            .collect()
    };
    let lists: Vec<_> = scene
        .iter()
        .map(|(sprite, places)| (opaque(sprite), places))
        .collect();
    let mut target = Target(vec![[0; 4]; WIDTH * HEIGHT]);
    let embedded_graphics = time(&mut || {
        let Ok(()) = black_box(&mut target).clear(Rgb888::new(red, green, blue));
        for (pixels, places) in &lists {
            for &(x, y) in *places {
                let Ok(()) = target
                    .translated(Point::new(x, y))
                    .draw_iter(pixels.iter().copied());
            }
        }
    });

    assert!(frame == pixmap.data(), "tiny-skia drew other pixels");
    assert!(
        frame == target.0.as_flattened(),
        "embedded-graphics drew other pixels"
    );
    [ours, tiny_skia, embedded_graphics]
}
