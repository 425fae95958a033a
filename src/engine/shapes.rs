//! Lines and discs.

use super::{Canvas, Color, Point, Rect};

impl Canvas<'_> {
    /// Draws a line one pixel wide, with both of its ends.
    pub fn line(&mut self, from: Point, to: Point, color: Color) {
        let way = to - from;
        let steps = i64::from(way.x.abs().max(way.y.abs()).max(1));
        for step in 0..=steps {
            let along =
                |whole: i32| (2 * i64::from(whole) * step + steps).div_euclid(2 * steps) as i32;
            self.plot(from.x + along(way.x), from.y + along(way.y), color);
        }
    }

    /// Paints the pixel at `middle`, and those within `radius` of it.
    pub fn disc(&mut self, middle: Point, radius: i32, color: Color) {
        for dy in -radius..=radius {
            let [long, up] = [radius, dy].map(i64::from);
            // Half a pixel more, so that no lone pixel sticks out at the top.
            let reach = (long * long + long - up * up).isqrt() as i32;
            let row = Rect::new(middle.x - reach, middle.y + dy, 2 * reach + 1, 1);
            self.fill(row, color);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::palette::WHITE;

    fn rows(draw: impl FnOnce(&mut Canvas)) -> String {
        let sprite = Canvas::sketch(5, 5, draw);
        let row = |y| String::from_iter((0..5).map(|x| sprite.at(x, y).map_or('.', |_| '#')));
        Vec::from_iter((0..5).map(row)).join("/")
    }

    #[test]
    fn a_line_has_both_ends_and_is_the_same_from_either() {
        let (a, b) = (Point::new(0, 3), Point::new(3, 2));
        for (from, to) in [(a, b), (b, a)] {
            assert_eq!(
                rows(|c| c.line(from, to, WHITE)),
                "...../...../..##./##.../....."
            );
        }
        assert_eq!(
            rows(|c| c.line(a, a, WHITE)),
            "...../...../...../#..../....."
        );
    }

    #[test]
    fn a_disc_is_round_and_one_with_a_negative_radius_is_nothing() {
        let disc = |radius| rows(|c| c.disc(Point::new(2, 2), radius, WHITE));
        assert_eq!(disc(2), ".###./#####/#####/#####/.###.");
        assert_eq!(
            [0, -1].map(|radius| disc(radius).matches('#').count()),
            [1, 0]
        );
    }
}
