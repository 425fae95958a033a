//! The saucer that crosses the top of the field now and then.

use super::FIELD;
use crate::engine::Rect;

const INTERVAL_TICKS: u32 = 1536;
const FEWEST_ALIENS: u32 = 8;
const TICKS_A_STEP: u32 = 3;
const STEP: i32 = 2;
const AT_THE_LEFT: Rect = Rect::new(-16, 40, 16, 7);
/// Indexed by the number of the shot within its wave.
const POINTS: [u64; 15] = [
    100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100,
];

pub fn points_for_shot(number: u32) -> u64 {
    POINTS[number as usize % POINTS.len()]
}

#[derive(Clone, Default)]
pub struct Saucer {
    ticks: u32,
    /// Where it is and its step, while it flies.
    flight: Option<(Rect, i32)>,
}

impl Saucer {
    pub fn hit_box(&self) -> Option<Rect> {
        self.flight.map(|(hit_box, _)| hit_box)
    }

    pub fn remove(&mut self) {
        self.flight = None;
    }

    /// It comes from the right after an odd number of shots.
    pub fn advance(&mut self, aliens: u32, shots_fired: u32) {
        self.ticks += 1;
        if self.ticks.is_multiple_of(INTERVAL_TICKS) && aliens >= FEWEST_ALIENS {
            self.flight = Some(match shots_fired % 2 {
                0 => (AT_THE_LEFT, STEP),
                _ => (AT_THE_LEFT.shifted(FIELD.w + AT_THE_LEFT.w, 0), -STEP),
            });
        }
        if self.ticks.is_multiple_of(TICKS_A_STEP) {
            self.flight = (self.flight)
                .map(|(hit_box, step)| (hit_box.shifted(step, 0), step))
                .filter(|(hit_box, _)| hit_box.overlaps(FIELD));
        }
    }
}
