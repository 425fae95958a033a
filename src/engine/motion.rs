//! Movements that are worked out from the age of an event, so that none has any state.

use super::{Canvas, Color, Point, Rect, scatter};

/// A knock of this many pixels, which springs back to and fro until it is spent.
pub fn spring(strength: i32, age: u32) -> i32 {
    const EIGHTHS: [i32; 16] = [8, 8, 8, 6, 3, -2, -5, -5, -3, 1, 3, 3, 1, -1, -2, -1];
    EIGHTHS
        .get(age as usize)
        .map_or(0, |eighths| strength * eighths / 8)
}

/// How much of `distance` is covered after `age` of `ticks`, fast at first and slow at the end.
pub fn eased(distance: i32, age: u32, ticks: u32) -> i32 {
    let left = ticks.saturating_sub(age) as i32;
    distance - distance * left * left / (ticks * ticks) as i32
}

/// Goes from 0 to `height` and back, once in each `period`.
pub fn sway(height: i32, clock: u32, period: u32) -> i32 {
    let phase = (clock % period) as i32;
    let half = period as i32 / 2;
    ((half - (phase - half).abs()) * (2 * height + 1) / (2 * half)).min(height)
}

/// Specks that fly apart from one point, shrink and go out.
#[derive(Clone, Copy)]
pub struct Spray {
    pub count: u32,
    /// How far the fastest gets.
    pub reach: i32,
    /// How far all have sunk by the end.
    pub fall: i32,
    pub size: i32,
    pub ticks: u32,
}

impl Spray {
    /// The specks go through `colors` as they age. `seed` tells one spray from another.
    pub fn draw(self, canvas: &mut Canvas, from: Point, colors: &[Color], age: u32, seed: u32) {
        const WHOLE: i32 = 64;
        if age >= self.ticks {
            return;
        }
        let travelled = eased(self.reach * WHOLE, age + 2, self.ticks);
        let sunk = self.fall * (age * age) as i32 / (self.ticks * self.ticks) as i32;
        let mut rng = scatter(seed.cast_signed(), from.x + self.reach);
        let mut coordinate = || rng.below(2 * WHOLE as usize + 1) as i32 - WHOLE;
        let ways = std::iter::repeat_with(|| (coordinate(), coordinate()));
        let ways = ways.filter(|(dx, dy)| dx * dx + dy * dy <= WHOLE * WHOLE);
        for (index, (dx, dy)) in (0..self.count).zip(ways) {
            // Some burn out sooner than others.
            let life = self.ticks - self.ticks * (index % 4) / 8;
            if age < life {
                let size = 1 + self.size * (life - 1 - age) as i32 / life as i32;
                let [x, y] = [dx, dy].map(|way| way * travelled / (WHOLE * WHOLE) - size / 2);
                let color = colors[colors.len() * age as usize / life as usize];
                canvas.fill(Rect::new(from.x + x, from.y + y + sunk, size, size), color);
            }
        }
    }
}

/// Places that are strewn over `area`, move by `way` and come round again.
pub fn drift(area: Rect, count: usize, way: Point) -> impl Iterator<Item = Point> {
    let mut rng = scatter(count as i32, area.h);
    let mut along =
        move |length: i32, way: i32| (rng.below(length as usize) as i32 + way).rem_euclid(length);
    (0..count)
        .map(move |_| Point::new(area.x + along(area.w, way.x), area.y + along(area.h, way.y)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spring_gives_at_once_and_comes_to_rest() {
        assert_eq!(
            [0, 6, 16, u32::MAX].map(|age| spring(4, age)),
            [4, -2, 0, 0]
        );
    }

    #[test]
    fn an_eased_move_has_done_three_quarters_at_half_time_and_stays_at_its_end() {
        assert_eq!(
            [0, 5, 10, 99].map(|age| eased(100, age, 10)),
            [0, 75, 100, 100]
        );
    }

    #[test]
    fn a_sway_goes_there_and_back() {
        assert_eq!([0, 30, 60].map(|clock| sway(3, clock, 60)), [0, 3, 0]);
    }
}
