//! The art around a picture that has the whole screen, as on the sides of a cabinet.
//!
//! It stays dim, so that it neither draws the eye from play nor burns into a kiosk's screen.

#![cfg_attr(
    not(feature = "window"),
    allow(dead_code, reason = "only a window shows it")
)]

use super::palette::rgb;
use super::projector::{Axis, Stretch};
use super::texture::length;
use super::{Color, Encoding, Painting, Pixel, Point, Ramp, Rect, Rotation, SCREEN};

const BLACK: Color = rgb(0);
/// With its dark lines inside and out.
const BEZEL: i32 = 6;

pub struct Border {
    pub bezel: Ramp,
    /// Paints all of a mural of any shape. The frame is at [`SCREEN`], so the mural's left and top
    /// edges are negative.
    pub draw: fn(&mut Painting),
}

impl PartialEq for Border {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Border {
    /// As much of the art as lies in `area`, row by row, with black where the picture goes.
    pub fn mural(&self, area: Rect) -> Vec<Pixel> {
        framed(area, self.bezel, self.draw)
    }

    /// The art for a screen that has the picture at this place, in the picture's own pixels.
    pub fn fitted(&self, screen: (i32, i32), picture: Rect, rotation: Rotation) -> Surround {
        Surround::new(screen, picture, rotation, |area| self.mural(area))
    }
}

pub(super) fn framed(area: Rect, bezel: Ramp, draw: impl FnOnce(&mut Painting)) -> Vec<Pixel> {
    let mut mural = Painting::new(area);
    draw(&mut mural);
    draw_bezel(&mut mural, bezel);
    mural.fill(SCREEN, BLACK);
    mural.into_sprite().pixels
}

/// A border that is ready for one screen.
pub struct Surround {
    pixels: Vec<Pixel>,
    stretch: Stretch,
}

impl Surround {
    pub(super) fn new(
        screen: (i32, i32),
        picture: Rect,
        rotation: Rotation,
        mural: impl FnOnce(Rect) -> Vec<Pixel>,
    ) -> Self {
        let (columns, rows) = rotation.size(SCREEN.w, SCREEN.h);
        let axis = |pixels, start: i32, length, screen| Axis {
            pixels,
            length,
            screen: -start..screen - start,
        };
        let across = axis(columns, picture.x, picture.w, screen.0);
        let down = axis(rows, picture.y, picture.h, screen.1);
        let (x, y) = (across.source(), down.source());
        let turned = Rect::new(x.start, y.start, x.len() as i32, y.len() as i32);
        let upright = rotation.reversed().place_of(turned, (columns, rows));
        let mural = mural(upright);
        let mut pixels = mural.clone();
        rotation.turn(&mural, upright.w as usize, &mut pixels, x.len());
        Self {
            pixels,
            stretch: Stretch::new(&across, &down, false),
        }
    }

    /// Paints a part of the screen from the start of `out`, whose lines begin `stride` pixels apart.
    pub fn paint<T: Encoding>(&self, part: Rect, out: &mut [T], stride: usize) {
        self.stretch.paint(&self.pixels, part, out, stride);
    }
}

/// Whether a mural has more room above and below the picture than beside it.
pub fn is_tall(mural: Rect) -> bool {
    mural.y < mural.x
}

/// The middles of a mural's two largest margins, where landmarks go: left and right, or above and
/// below. Where the margins are only slivers, they are off the screen.
pub fn stages(mural: Rect) -> [Point; 2] {
    const SLIVER: i32 = 20;
    const OFF_STAGE: i32 = 90;
    let middle = SCREEN.center();
    let away = |edge: i32| match -edge {
        ..SLIVER => OFF_STAGE,
        margin => (BEZEL + margin) / 2,
    };
    match is_tall(mural) {
        true => [-away(mural.y), SCREEN.h + away(mural.y)].map(|y| Point::new(middle.x, y)),
        false => [-away(mural.x), SCREEN.w + away(mural.x)].map(|x| Point::new(x, middle.y)),
    }
}

/// A raised frame with round corners, lit from the top left, and its shadow.
fn draw_bezel(mural: &mut Painting, ramp: Ramp) {
    const SHADOW: i32 = 3;
    mural.paint(SCREEN.inset(-BEZEL - SHADOW), |x, y, under| {
        let beyond = |at: i32, length: i32| at - at.clamp(0, length - 1);
        let (dx, dy) = (beyond(x, SCREEN.w), beyond(y, SCREEN.h));
        let faces_the_light = dx + dy < 0;
        match (length(dx as f32, dy as f32).round() as i32, faces_the_light) {
            (1 | BEZEL, _) => ramp.dark.blend(BLACK, 11),
            (2, true) | (5, false) => ramp.dark,
            (2, false) | (5, true) => ramp.light,
            (3 | 4, _) => ramp.base,
            (7, _) | (8, false) => under.blend(BLACK, 6),
            (8, true) | (9, false) => under.blend(BLACK, 3),
            _ => under,
        }
    });
}
