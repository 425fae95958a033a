//! Finding where a T could be spun in. These are the usual shapes; the search proves them later.

use crate::games::tetris::bot::field::{Field, WIDTH};
use crate::games::tetris::rules::{Facing, Kind, Piece};

pub fn t_slot(field: &Field, heights: &[i32; WIDTH]) -> Option<Piece> {
    let bits = |x: usize, from: i32| field.0[x].unbounded_shr(from as u32);
    let t = |facing, x: usize, y: i32| {
        Some(Piece {
            kind: Kind::T,
            facing,
            x: x as i32 - 1,
            y: y - 1,
        })
    };
    for middle in 1..WIDTH - 1 {
        for (roofed, open, facing) in [
            (middle - 1, middle + 1, Facing::Right),
            (middle + 1, middle - 1, Facing::Left),
        ] {
            let (floor, ledge) = (heights[middle], heights[open]);
            if heights[roofed] < floor.max(ledge) + 2 {
                continue;
            }
            // It points down into a notch, with one arm under a roof.
            if floor < ledge && bits(roofed, ledge - 1) & 0b111 == 0b101 {
                return t(Facing::Down, middle, ledge);
            }
            // It is kicked from the middle column's top down a shaft, and points into a niche.
            let has_shaft = bits(roofed, floor - 3) & 0b11111 == 0b10000;
            if floor >= ledge && has_shaft && bits(middle, floor - 3) == 0b101 {
                return t(facing, roofed, floor - 2);
            }
        }
    }
    None
}
