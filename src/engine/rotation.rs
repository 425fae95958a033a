//! Turning the picture, for a screen that is mounted on its side or upside down.

use std::ops::Range;

use super::{Point, Rect, SCREEN};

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

    /// Where some rows of the upright frame lie in the turned one.
    pub fn place_of(self, rows: &Range<usize>) -> Rect {
        let (top, count) = (rows.start as i32, rows.len() as i32);
        let rest = SCREEN.h - top - count;
        match self {
            Self::None => Rect::new(0, top, SCREEN.w, count),
            Self::Quarter => Rect::new(rest, 0, count, SCREEN.w),
            Self::Half => Rect::new(0, rest, SCREEN.w, count),
            Self::ThreeQuarters => Rect::new(top, 0, count, SCREEN.w),
        }
    }

    /// Paints a picture of this `width` turned into `out`, whose lines begin `stride` pixels apart.
    pub fn turn<T: Copy>(self, upright: &[T], width: usize, out: &mut [T], stride: usize) {
        let (turned_width, turned_height) = self.size(width, upright.len() / width);
        let rows = || upright.chunks_exact(width);
        for (y, line) in out.chunks_mut(stride).take(turned_height).enumerate() {
            let (line, from_end) = (&mut line[..turned_width], turned_height - 1 - y);
            match self {
                Self::None => copy(upright[y * width..].iter(), line),
                Self::Quarter => copy(rows().rev().map(|row| &row[y]), line),
                Self::Half => copy(upright[from_end * width..][..width].iter().rev(), line),
                Self::ThreeQuarters => copy(rows().map(|row| &row[from_end]), line),
            }
        }
    }
}

fn copy<'a, T: Copy + 'a>(pixels: impl Iterator<Item = &'a T>, line: &mut [T]) {
    (line.iter_mut().zip(pixels)).for_each(|(out, &pixel)| *out = pixel);
}
