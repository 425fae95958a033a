//! Points, rectangles and directions, in pixels with y pointing down.

use std::ops::{Add, AddAssign, Mul, Sub};

/// A place, with y pointing down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// From the left.
    pub x: i32,
    /// From the top.
    pub y: i32,
}

impl Point {
    /// The point at `x` and `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The point that lies `length` from (0, 0). 0 degrees is to the right, and 90 is down.
    ///
    /// It is worked out in whole numbers, so rules may use it. It is off by up to a 500th of `length`.
    pub const fn at_angle(degrees: i32, length: i32) -> Self {
        // Bhaskara's formula.
        const fn sine(degrees: i64, length: i64) -> i32 {
            let within_half = degrees.rem_euclid(180);
            let arch = within_half * (180 - within_half);
            let (over, under) = (4 * arch * length.abs(), 40500 - arch);
            let sign = if degrees.rem_euclid(360) < 180 { 1 } else { -1 };
            (sign * length.signum() * ((over + under / 2) / under)) as i32
        }
        let (degrees, length) = (degrees as i64, length as i64);
        Self::new(sine(degrees + 90, length), sine(degrees, length))
    }

    /// How many steps it is to `other`, with none diagonal.
    pub const fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];
}

/// A rectangle whose right and bottom edges are exclusive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// Its width.
    pub w: i32,
    /// Its height.
    pub h: i32,
}

impl Rect {
    /// From its top left corner, and its size.
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// The square that reaches `radius` from `middle` on every side.
    pub(crate) const fn around(middle: Point, radius: i32) -> Self {
        Self::new(middle.x, middle.y, 0, 0).inset(-radius)
    }

    /// The first column to the right of it.
    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    /// The first row below it.
    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    /// Its middle.
    pub const fn center(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    /// Shrinks every side; a negative margin grows it.
    pub const fn inset(self, margin: i32) -> Self {
        Self::new(
            self.x + margin,
            self.y + margin,
            self.w - 2 * margin,
            self.h - 2 * margin,
        )
    }

    /// The same size, this far to the right and down.
    pub const fn shifted(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w, self.h)
    }

    /// A rectangle of the given size in the middle of this one.
    pub const fn centered(self, w: i32, h: i32) -> Self {
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// A strip of this width and height `h`, `gap` pixels further down.
    pub(crate) const fn below(self, gap: i32, h: i32) -> Self {
        Self::new(self.x, self.bottom() + gap, self.w, h)
    }

    /// The `index`-th of a column of rectangles like this one.
    pub(crate) const fn nth_row(self, index: usize, gap: i32) -> Self {
        self.shifted(0, index as i32 * (self.h + gap))
    }

    /// The `index`-th of `count` equal parts, side by side.
    pub(crate) const fn nth_column(self, index: usize, count: usize, gap: i32) -> Self {
        let w = (self.w + gap) / count as i32 - gap;
        Self::new(self.x + index as i32 * (w + gap), self.y, w, self.h)
    }

    /// Whether that pixel is in it.
    pub const fn contains(self, point: Point) -> bool {
        point.x >= self.x && point.x < self.right() && point.y >= self.y && point.y < self.bottom()
    }

    /// Whether the two share a pixel, or an empty one lies inside the other.
    pub const fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// Every point in it, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        let row = move |y| (self.x..self.right()).map(move |x| Point::new(x, y));
        (self.y..self.bottom()).flat_map(row)
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self::new(x, y, right - x, bottom - y)
    }

    pub(crate) fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = self.right().max(other.right());
        let bottom = self.bottom().max(other.bottom());
        Self::new(x, y, right - x, bottom - y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_at_an_angle_is_within_a_500th_of_the_true_one() {
        for degrees in -400..400 {
            let (sine, cosine) = f64::from(degrees).to_radians().sin_cos();
            let Point { x, y } = Point::at_angle(degrees, 10_000);
            for (ours, exact) in [(x, cosine), (y, sine)] {
                assert!(
                    (f64::from(ours) - 10_000.0 * exact).abs() <= 20.0,
                    "{degrees}"
                );
            }
        }
        // Replays depend on these. 4 * 45 * 135 / (40500 - 45 * 135) is 12/17.
        assert_eq!(Point::at_angle(45, 1700), Point::new(1200, 1200));
        assert_eq!(Point::at_angle(90, -7), Point::new(0, -7));
    }
}
