//! A picture that is painted once, pixel by pixel, and then copied. It is simple and not quick.

use super::texture::{length, step};
use super::{Color, Pixel, Point, Rect, Sprite};

/// Gives a pixel's new colour from its place and its old colour.
pub trait Shade: Fn(i32, i32, Color) -> Color {}

impl<F: Fn(i32, i32, Color) -> Color> Shade for F {}

pub fn flat(color: Color) -> impl Shade {
    move |_, _, _| color
}

pub struct Painting {
    pub area: Rect,
    pixels: Vec<Pixel>,
}

impl Painting {
    /// Transparent all over.
    pub fn new(area: Rect) -> Self {
        let pixels = vec![[0; 4]; (area.w * area.h) as usize];
        Self { area, pixels }
    }

    pub fn into_sprite(self) -> Sprite {
        Sprite {
            width: self.area.w,
            height: self.area.h,
            pixels: self.pixels,
        }
    }

    /// The colour at a place, or at the nearest one inside.
    pub fn at(&self, x: i32, y: i32) -> Color {
        let Rect { w, h, .. } = self.area;
        let (x, y) = (
            (x - self.area.x).clamp(0, w - 1),
            (y - self.area.y).clamp(0, h - 1),
        );
        Color(self.pixels[(y * w + x) as usize])
    }

    pub fn paint(&mut self, area: Rect, shade: impl Shade) {
        let area = area.intersection(self.area);
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                let pixel =
                    &mut self.pixels[((y - self.area.y) * self.area.w + x - self.area.x) as usize];
                *pixel = shade(x, y, Color(*pixel)).0;
            }
        }
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.paint(area, flat(color));
    }

    pub fn plot(&mut self, x: i32, y: i32, color: Color) {
        self.fill(Rect::new(x, y, 1, 1), color);
    }

    /// Paints `area` but for its corners, which are round.
    pub fn rounded(&mut self, area: Rect, radius: i32, shade: impl Shade) {
        let core = area.inset(radius);
        self.paint(area, |x, y, under| {
            let dx = (core.x - x).max(x + 1 - core.right()).max(0);
            let dy = (core.y - y).max(y + 1 - core.bottom()).max(0);
            match dx * dx + dy * dy <= radius * (radius + 1) {
                true => shade(x, y, under),
                false => under,
            }
        });
    }

    /// Paints the oval that fills `area`. `shade` also gets the way from its middle, where the
    /// rim is 1 away.
    pub fn oval(&mut self, area: Rect, shade: impl Fn(Point, [f32; 2], Color) -> Color) {
        let along = |at: i32, length: i32| (2 * at + 1 - length) as f32 / length as f32;
        self.paint(area, |x, y, under| {
            let [dx, dy] = [along(x - area.x, area.w), along(y - area.y, area.h)];
            match dx * dx + dy * dy < 1.0 {
                true => shade(Point::new(x, y), [dx, dy], under),
                false => under,
            }
        });
    }

    /// Light that fades in steps from some sixteenths in the middle of `area` to none at its rim.
    pub fn glow(&mut self, area: Rect, color: Color, sixteenths: u16) {
        const STEPS: u16 = 4;
        self.oval(area, |at, [dx, dy], under| {
            let nearness = 1.0 - length(dx, dy);
            let level = step(STEPS.into(), nearness * (0.5 + nearness), at.x, at.y) as u16;
            under.blend(color, level * sixteenths / STEPS)
        });
    }

    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), color: Color) {
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
        for step in 0..=steps {
            let along =
                |from: i32, to: i32| from + (2 * (to - from) * step + steps).div_euclid(2 * steps);
            self.plot(along(from.0, to.0), along(from.1, to.1), color);
        }
    }

    /// Paints a shape that every row crosses only once.
    pub fn polygon(&mut self, corners: &[(i32, i32)], shade: impl Shade) {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        for y in self.area.y..self.area.bottom() {
            let crossings = (edges.clone())
                .filter(|(from, to)| (from.1 <= y) != (to.1 <= y))
                .map(|(from, to)| {
                    from.0
                        + ((to.0 - from.0) * (2 * (y - from.1) + 1) + to.1 - from.1)
                            .div_euclid(2 * (to.1 - from.1))
                });
            if let (Some(left), Some(right)) = (crossings.clone().min(), crossings.max()) {
                self.paint(Rect::new(left, y, right - left, 1), &shade);
            }
        }
    }

    pub fn blit(&mut self, sprite: &Sprite, left: i32, top: i32) {
        let area = Rect::new(left, top, sprite.width, sprite.height);
        self.paint(area, |x, y, under| {
            sprite.at(x - left, y - top).unwrap_or(under)
        });
    }
}
