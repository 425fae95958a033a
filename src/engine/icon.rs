//! Small pictures that stand for kinds of mode.

use std::sync::LazyLock;

use super::{Canvas, Color, Sheet};

const SHEET: Sheet = Sheet(include_str!("../../sprites/icons.txt"));

/// In the order of the sheet.
#[derive(Clone, Copy)]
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
}

impl Icon {
    pub const SIZE: i32 = 9;

    pub fn draw(self, canvas: &mut Canvas, x: i32, y: i32, color: Color) {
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
        canvas.stamp(&MASKS[self as usize], x, y, color);
    }
}
