//! Turning the picture, for a screen that is mounted on its side or upside down.

use super::{Point, SCREEN};

/// Clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rotation {
    #[default]
    None,
    Quarter,
    Half,
    ThreeQuarters,
}

impl Rotation {
    pub fn of_degrees(degrees: i64) -> Result<Self, String> {
        match degrees {
            0 => Ok(Self::None),
            90 => Ok(Self::Quarter),
            180 => Ok(Self::Half),
            270 => Ok(Self::ThreeQuarters),
            _ => Err(format!("a rotation is 0, 90, 180 or 270, not {degrees}")),
        }
    }

    /// A width and a height after turning.
    pub fn size<T>(self, width: T, height: T) -> (T, T) {
        match self {
            Self::None | Self::Half => (width, height),
            Self::Quarter | Self::ThreeQuarters => (height, width),
        }
    }

    /// Which pixel of the upright picture is at `point` of the turned one.
    pub fn upright(self, Point { x, y }: Point, scale: i32) -> Point {
        let (right, bottom) = (SCREEN.w * scale - 1, SCREEN.h * scale - 1);
        match self {
            Self::None => Point::new(x, y),
            Self::Quarter => Point::new(y, bottom - x),
            Self::Half => Point::new(right - x, bottom - y),
            Self::ThreeQuarters => Point::new(right - y, x),
        }
    }

    /// Paints `upright`, which is `scale` times the frame's size, turned into `out`.
    pub fn turn(self, upright: &[u8], scale: usize, out: &mut [u8]) {
        let (pixels, scale) = (upright.as_chunks::<4>().0, scale as i32);
        let (width, _) = self.size(SCREEN.w * scale, SCREEN.h * scale);
        for (y, row) in (0..).zip(out.as_chunks_mut().0.chunks_exact_mut(width as usize)) {
            for (x, pixel) in (0..).zip(row) {
                let from = self.upright(Point::new(x, y), scale);
                *pixel = pixels[(from.y * SCREEN.w * scale + from.x) as usize];
            }
        }
    }
}
