//! The shapes that aliens take, the ways that they come in by, and how they move once there.

use super::kinds::Kind;
use super::space::{PIXEL, TURN, Vector, angle_at, sine};
use crate::games::invaders::rules::FIELD;

const MIDDLE: Vector = Vector::pixels(FIELD.w / 2, 82);
/// In pixels, from one character of a shape to the next. Neighbours are two characters apart.
const PITCH: (i32, i32) = (9, 16);
/// Aliens that all took one lane would pass each spot often enough to flicker.
const LANES: u32 = 3;

/// Aliens that come in together.
pub struct Flight {
    /// Rows of `.` and of the letters from `a` on, which stand for the kinds in `cast`.
    pub shape: &'static [&'static str],
    pub cast: &'static [Kind],
    pub entry: Entry,
    pub drill: Drill,
}

/// How a formation moves.
#[derive(Clone, Copy)]
pub enum Drill {
    Sway,
    Breathe,
    Ripple,
    /// Rows slide against each other.
    Shear,
    Wheel,
}

/// A way in from the left. The right half of a formation comes by its mirror image.
#[derive(Clone, Copy)]
pub struct Entry {
    /// Where it starts, and two points that bend it.
    pub route: [(i32, i32); 3],
    /// From each of those to the same point of the next lane.
    pub to_next_lane: [(i32, i32); 3],
}

/// An alien's place in its formation.
#[derive(Clone, Copy)]
pub struct Post {
    offset: Vector,
    drill: Drill,
}

impl Flight {
    /// From the top row down.
    pub fn members(&self) -> impl Iterator<Item = (Kind, Post)> {
        let centred = |index: usize, count: usize, pitch: i32| {
            (2 * index as i32 + 1 - count as i32) * pitch * PIXEL / 2
        };
        self.shape.iter().enumerate().flat_map(move |(row, marks)| {
            let taken = marks.bytes().enumerate().filter(|&(_, mark)| mark != b'.');
            taken.map(move |(column, mark)| {
                let offset = Vector {
                    x: centred(column, marks.len(), PITCH.0),
                    y: centred(row, self.shape.len(), PITCH.1),
                };
                let kind = self.cast[usize::from(mark - b'a') % self.cast.len()];
                (
                    kind,
                    Post {
                        offset,
                        drill: self.drill,
                    },
                )
            })
        })
    }
}

impl Entry {
    /// `number` is the alien's place in the file.
    pub fn route_to(self, post: Post, number: u32) -> [Vector; 3] {
        let lane = (number % LANES) as i32 - 1;
        std::array::from_fn(|index| {
            let ((x, y), (dx, dy)) = (self.route[index], self.to_next_lane[index]);
            let (x, y) = (x + lane * dx, y + lane * dy);
            match post.is_on_the_right() {
                true => Vector::pixels(FIELD.w - x, y),
                false => Vector::pixels(x, y),
            }
        })
    }
}

impl Post {
    pub fn is_on_the_right(self) -> bool {
        self.offset.x > 0
    }

    pub fn at(self, clock: u32) -> Vector {
        let Self { offset, drill } = self;
        let wave =
            |pixels: i32, period, lead: i32| sine(pixels * PIXEL, angle_at(clock, period) + lead);
        let (x, y) = match drill {
            Drill::Sway => (wave(18, 300, 0), wave(3, 150, 0)),
            Drill::Breathe => (
                offset.x * wave(1, 200, 0) / (5 * PIXEL),
                offset.y * wave(1, 200, 0) / (8 * PIXEL),
            ),
            Drill::Ripple => (wave(14, 420, 0), wave(7, 130, offset.x / 10)),
            Drill::Shear => (
                wave(18, 240, offset.y / (PITCH.1 * PIXEL / 2) * TURN / 8),
                0,
            ),
            Drill::Wheel => {
                return MIDDLE
                    + offset.turned(angle_at(clock, 640))
                    + Vector {
                        x: wave(40, 520, 0),
                        y: 8 * PIXEL,
                    };
            }
        };
        MIDDLE + offset + Vector { x, y }
    }
}
