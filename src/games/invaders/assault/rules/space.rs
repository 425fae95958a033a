//! Positions finer than a pixel, angles and curves, all in whole numbers.

use std::ops::{Add, Sub};

use crate::engine::{Point, Rect};

/// The steps of a [`Vector`] in one pixel.
pub const PIXEL: i32 = 64;
/// The steps of an angle in a whole turn.
pub const TURN: i32 = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vector {
    pub x: i32,
    pub y: i32,
}

impl Vector {
    pub const DOWN: Self = Self::pixels(0, 1);

    pub const fn pixels(x: i32, y: i32) -> Self {
        Self {
            x: x * PIXEL,
            y: y * PIXEL,
        }
    }

    pub const fn point(self) -> Point {
        Point::new(self.x.div_euclid(PIXEL), self.y.div_euclid(PIXEL))
    }

    /// The rectangle of this size in pixels that it is the middle of.
    pub const fn area(self, (w, h): (i32, i32)) -> Rect {
        Rect::new(self.point().x - w / 2, self.point().y - h / 2, w, h)
    }

    pub const fn scaled(self, times: i32, over: i32) -> Self {
        Self {
            x: self.x * times / over,
            y: self.y * times / over,
        }
    }

    pub fn length(self) -> i32 {
        (i64::from(self.x).pow(2) + i64::from(self.y).pow(2)).isqrt() as i32
    }

    pub fn with_length(self, length: i32) -> Self {
        match self.length() {
            0 => Self::DOWN.with_length(length),
            own => self.scaled(length, own),
        }
    }

    pub fn turned(self, angle: i32) -> Self {
        let cosine = |reach| sine(reach, angle + TURN / 4);
        Self {
            x: cosine(self.x) - sine(self.y, angle),
            y: sine(self.x, angle) + cosine(self.y),
        }
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (x, y) = (self.x + other.x, self.y + other.y);
        Self { x, y }
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other.scaled(-1, 1)
    }
}

/// `reach` times the sine, by Bhaskara's fraction, which errs by less than 0.002.
pub fn sine(reach: i32, angle: i32) -> i32 {
    const HALF: i64 = TURN as i64 / 2;
    let angle = i64::from(angle.rem_euclid(TURN));
    let (arch, sign) = (angle % HALF * (HALF - angle % HALF), 1 - angle / HALF * 2);
    (sign * i64::from(reach) * 16 * arch / (5 * HALF * HALF - 4 * arch)) as i32
}

/// The angle of something that goes round once in `period` ticks.
pub fn angle_at(clock: u32, period: u32) -> i32 {
    (clock % period) as i32 * TURN / period as i32
}

/// A cubic Bézier curve: from the first point, bent by the next two, to the last.
#[derive(Clone, Copy)]
pub struct Curve(pub [Vector; 4]);

impl Curve {
    pub fn at(self, age: u32, ticks: u32) -> Vector {
        let (gone, left) = (age.min(ticks) as i32, ticks.saturating_sub(age) as i32);
        let weights = [
            left.pow(3),
            3 * left * left * gone,
            3 * left * gone * gone,
            gone.pow(3),
        ];
        let mix = |part: fn(&Vector) -> i32| {
            let terms = self.0.iter().zip(weights);
            let sum: i64 =
                (terms.map(|(point, weight)| i64::from(part(point)) * i64::from(weight))).sum();
            (sum / i64::from(ticks).pow(3)) as i32
        };
        Vector {
            x: mix(|point| point.x),
            y: mix(|point| point.y),
        }
    }

    pub fn end(self) -> Vector {
        self.0[3]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sine_is_within_two_thousandths_all_the_way_round() {
        for angle in -TURN..TURN {
            let exact = (f64::from(angle) / f64::from(TURN) * std::f64::consts::TAU).sin();
            assert!((f64::from(sine(100_000, angle)) / 100_000.0 - exact).abs() < 0.002);
        }
    }

    #[test]
    fn a_curve_goes_from_end_to_end_and_three_quarters_of_the_way_to_its_bends() {
        let curve = Curve([(0, 0), (0, 80), (40, 80), (40, 0)].map(|(x, y)| Vector::pixels(x, y)));
        assert_eq!(
            [0, 50, 100, 999].map(|age| curve.at(age, 100)),
            [(0, 0), (20, 60), (40, 0), (40, 0)].map(|(x, y)| Vector::pixels(x, y))
        );
    }
}
