//! Small pictures that stand for kinds of mode, and for what the touchpad's buttons do.

use std::sync::LazyLock;

use super::{Canvas, Color, Point, Rect, Sheet};

const SHEET: Sheet = Sheet(include_str!("../../sprites/icons.txt"));

/// In the order of the sheet.
#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Blocks,
    Flag,
    Stopwatch,
    Star,
    Pick,
    Crown,
    Leaf,
    Calendar,
    Joystick,
    Cannon,
    Tiles,
    Bolt,
    Swords,
    Partners,
    Television,
    Rocket,
    Left,
    Right,
    Up,
    Down,
    Drop,
    TurnLeft,
    TurnRight,
    HalfTurn,
    Swap,
    Bulb,
    Pause,
    Rewind,
}

impl Icon {
    pub const SIZE: i32 = 9;

    pub fn draw(self, canvas: &mut Canvas, x: i32, y: i32, color: Color) {
        canvas.stamp(self.rows(), x, y, color);
    }

    pub fn draw_enlarged(self, canvas: &mut Canvas, middle: Point, scale: i32, color: Color) {
        let half = scale * Self::SIZE / 2;
        let corner = Rect::new(middle.x - half, middle.y - half, scale, scale);
        for (y, row) in (0..).zip(self.rows()) {
            for x in (0..Self::SIZE).filter(|x| row >> x & 1 == 1) {
                canvas.fill(corner.shifted(scale * x, scale * y), color);
            }
        }
    }

    /// The lowest bit is leftmost.
    fn rows(self) -> &'static [u32] {
        static MASKS: LazyLock<Vec<Vec<u32>>> = LazyLock::new(|| {
            let bits = |row: &&str| {
                row.bytes()
                    .rev()
                    .fold(0, |bits, pixel| bits << 1 | u32::from(pixel != b'.'))
            };
            SHEET
                .pictures()
                .iter()
                .map(|(_, rows)| rows.iter().map(bits).collect())
                .collect()
        });
        &MASKS[self as usize]
    }
}
