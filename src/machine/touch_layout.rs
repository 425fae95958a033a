//! Where the picture and the touchpad's halves lie on a touch screen.

use crate::engine::{Point, Rect, SCREEN};
use crate::games::touch::TOUCHPAD_HALVES;

/// A half's width in points, of which an inch has about 160. The picture shrinks to leave it the
/// least, and it grows no further than a thumb can reach.
const NARROWEST_HALF: f64 = 140.0;
const WIDEST_HALF: f64 = 200.0;
/// What a sideways layout leaves free above the halves, for a page's menu.
const HEADROOM: f64 = 40.0;

/// In the screen's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TouchLayout {
    pub picture: Rect,
    pub halves: [Rect; 2],
}

impl TouchLayout {
    /// Whichever way leaves the larger picture. `density` is the pixels to a point.
    pub fn within(screen: Rect, density: f64) -> Self {
        let [least, most, headroom] =
            [NARROWEST_HALF, WIDEST_HALF, HEADROOM].map(|points| (points * density) as i32);
        let half = |spare: i32, room: i32| {
            let width = spare.clamp(least, most).min(room).max(1);
            Rect::new(0, 0, width, width * SCREEN.h / TOUCHPAD_HALVES[0].w)
        };
        let widest = fitted(screen);
        let upright = half(
            (screen.h - widest.h) * 2 / 3,
            (screen.w / 2).min(screen.h * 2 / 5),
        );
        let sideways = half(
            (screen.w - widest.w) / 2,
            ((screen.h - headroom) * 2 / 3).min(screen.w / 3),
        );
        let upright = Self::upright(screen, upright);
        let sideways = Self::sideways(screen, sideways, headroom);
        if sideways.picture.w > upright.picture.w {
            sideways
        } else {
            upright
        }
    }

    fn upright(screen: Rect, half: Rect) -> Self {
        let picture = fitted(Rect {
            h: screen.h - half.h,
            ..screen
        });
        let margin = (screen.h - picture.h - half.h) * 2 / 5;
        Self {
            picture: Rect {
                y: margin,
                ..picture
            },
            halves: at_both_edges(screen, half.shifted(0, screen.h - half.h - margin)),
        }
    }

    /// Hands hold a screen below its middle.
    fn sideways(screen: Rect, half: Rect, headroom: i32) -> Self {
        let spare = screen.h - half.h;
        let top = (spare * 2 / 3).max(headroom).min(spare);
        Self {
            picture: fitted(screen.centered(screen.w - 2 * half.w, screen.h)),
            halves: at_both_edges(screen, half.shifted(0, top)),
        }
    }

    /// The touchpad's pixel that shows at a point of the screen.
    pub fn touchpad_at(self, point: Point) -> Option<Point> {
        let mut halves = self.halves.into_iter().zip(TOUCHPAD_HALVES);
        let (place, half) = halves.find(|(place, _)| place.contains(point))?;
        Some(Point::new(
            half.x + (point.x - place.x) * half.w / place.w,
            (point.y - place.y) * half.h / place.h,
        ))
    }
}

fn fitted(room: Rect) -> Rect {
    let width = room.w.min(room.h * SCREEN.w / SCREEN.h).max(2);
    room.centered(width, width * SCREEN.h / SCREEN.w)
}

fn at_both_edges(screen: Rect, left: Rect) -> [Rect; 2] {
    [left, left.shifted(screen.w - left.w, 0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(width: i32, height: i32) -> TouchLayout {
        TouchLayout::within(Rect::new(0, 0, 3 * width, 3 * height), 3.0)
    }

    #[test]
    fn an_upright_phone_has_the_halves_side_by_side_under_a_picture_as_wide_as_itself() {
        let TouchLayout { picture, halves } = on(390, 664);
        assert_eq!(
            [picture.w, halves[0].right(), halves[1].x],
            [1170, 585, 585]
        );
        assert!(halves[0].y >= picture.bottom());
    }

    #[test]
    fn a_sideways_phone_has_them_around_a_picture_as_high_as_itself() {
        let TouchLayout { picture, halves } = on(750, 340);
        assert_eq!(picture.h, 1020);
        assert!(on(844, 290).halves[1].y >= 3 * 40);
        assert!(halves[0].right() <= picture.x && picture.right() <= halves[1].x);
    }

    #[test]
    fn on_any_screen_the_three_parts_are_whole_and_apart() {
        let sides = || (40..1400).step_by(37);
        for (width, height) in sides().flat_map(|w| sides().map(move |h| (w, h))) {
            let (layout, screen) = (on(width, height), Rect::new(0, 0, 3 * width, 3 * height));
            let parts = [layout.picture, layout.halves[0], layout.halves[1]];
            for (index, part) in parts.iter().enumerate() {
                assert!(screen.union(*part) == screen, "{layout:?}");
                assert!(!parts[..index].iter().any(|other| other.overlaps(*part)));
            }
        }
    }

    #[test]
    fn a_touch_finds_its_place_on_the_touchpad() {
        let layout = on(750, 340);
        let [left, right] = layout.halves;
        let at = |x, y| layout.touchpad_at(Point::new(x, y));
        assert_eq!(at(left.x, left.y), Some(Point::new(0, 0)));
        assert_eq!(
            at(right.right() - 1, right.bottom() - 1),
            Some(Point::new(319, 239))
        );
        assert_eq!(layout.touchpad_at(layout.picture.center()), None);
    }
}
