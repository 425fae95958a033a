//! Turning the picture, for a screen that is mounted on its side or upside down.

use super::Rect;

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
    #[cfg(test)]
    pub const ALL: [Self; 4] = [Self::None, Self::Quarter, Self::Half, Self::ThreeQuarters];

    pub fn of_degrees(degrees: i64) -> Result<Self, String> {
        match degrees {
            0 => Ok(Self::None),
            90 => Ok(Self::Quarter),
            180 => Ok(Self::Half),
            270 => Ok(Self::ThreeQuarters),
            _ => Err(format!("a rotation is 0, 90, 180 or 270, not {degrees}")),
        }
    }

    pub fn is_sideways(self) -> bool {
        matches!(self, Self::Quarter | Self::ThreeQuarters)
    }

    /// A width and a height after turning.
    pub fn size<T>(self, width: T, height: T) -> (T, T) {
        match self.is_sideways() {
            false => (width, height),
            true => (height, width),
        }
    }

    /// The rotation that undoes this one.
    pub fn reversed(self) -> Self {
        match self {
            Self::Quarter => Self::ThreeQuarters,
            Self::ThreeQuarters => Self::Quarter,
            Self::None | Self::Half => self,
        }
    }

    /// Where a point of the turned picture is in the upright one, as shares of their sides.
    pub fn upright(self, (x, y): (f64, f64)) -> (f64, f64) {
        match self {
            Self::None => (x, y),
            Self::Quarter => (y, 1.0 - x),
            Self::Half => (1.0 - x, 1.0 - y),
            Self::ThreeQuarters => (1.0 - y, x),
        }
    }

    /// Where a part of a picture of this size lies once the picture is turned.
    pub fn place_of(self, part: Rect, (width, height): (i32, i32)) -> Rect {
        let (right, below) = (width - part.right(), height - part.bottom());
        match self {
            Self::None => part,
            Self::Quarter => Rect::new(below, part.x, part.h, part.w),
            Self::Half => Rect::new(right, below, part.w, part.h),
            Self::ThreeQuarters => Rect::new(part.y, right, part.h, part.w),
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
