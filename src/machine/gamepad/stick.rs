//! A stick as a four-way switch. It never holds a diagonal, since a stray up is a hard drop.

use crate::engine::Key;

/// In parts of the way from the centre to the edge.
const PRESS_TILT: f32 = 0.5;
const RELEASE_TILT: f32 = 0.35;
/// How many times further the stick must lean another way to turn there: 56° from the held way.
const TURN_RATIO: f32 = 1.5;

#[derive(Default)]
pub struct Stick {
    /// From -1, left, to 1.
    pub x: f32,
    /// From -1, up, to 1.
    pub y: f32,
    held: Option<Key>,
}

impl Stick {
    /// Decides which way it points, once both axes are up to date.
    pub fn settle(&mut self) -> Option<Key> {
        // An arcade stick's corner is a tie, and sideways is the harmless guess.
        let is_sideways = self.x.abs() >= self.y.abs();
        let (nearest, tilt) = match is_sideways {
            true if self.x < 0.0 => (Key::PadLeft, -self.x),
            true => (Key::PadRight, self.x),
            false if self.y < 0.0 => (Key::PadUp, -self.y),
            false => (Key::PadDown, self.y),
        };
        let held_tilt = match self.held {
            Some(Key::PadLeft) => -self.x,
            Some(Key::PadRight) => self.x,
            Some(Key::PadUp) => -self.y,
            Some(Key::PadDown) => self.y,
            _ => 0.0,
        };
        if held_tilt < RELEASE_TILT || tilt > held_tilt * TURN_RATIO {
            self.held = (tilt >= PRESS_TILT).then_some(nearest);
        }
        self.held
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Key::{PadDown, PadLeft, PadRight, PadUp};

    fn follow<const N: usize>(path: [(f32, f32); N]) -> [Option<Key>; N] {
        let mut stick = Stick::default();
        path.map(|position| {
            (stick.x, stick.y) = position;
            stick.settle()
        })
    }

    #[test]
    fn a_stick_that_trembles_at_the_dead_zones_edge_presses_once() {
        let held = follow([0.45, 0.55, 0.45, 0.55, 0.3, 0.45].map(|x| (x, 0.0)));
        let right = Some(PadRight);
        assert_eq!(held, [None, right, right, right, None, None]);
    }

    #[test]
    fn a_sideways_push_that_slips_into_the_corner_is_not_up() {
        let held = follow([(-1.0, 0.0), (-0.7, -0.7), (-0.6, -0.8)]);
        assert_eq!(held, [Some(PadLeft); 3]);
    }

    #[test]
    fn a_push_straight_into_the_corner_goes_sideways() {
        assert_eq!(follow([(1.0, -1.0)]), [Some(PadRight)]);
    }

    #[test]
    fn a_stick_turns_without_passing_the_centre() {
        let held = follow([(1.0, 0.0), (0.4, 0.9), (0.0, -1.0)]);
        assert_eq!(held, [PadRight, PadDown, PadUp].map(Some));
    }
}
