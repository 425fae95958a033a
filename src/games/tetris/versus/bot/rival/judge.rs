//! What a lock and a field are worth, to a given taste.

use super::slots::t_slot;
use super::taste::{Taste, Worth};
use crate::games::tetris::bot::field::{Field, WIDTH};
use crate::games::tetris::rules::{Award, Kind, Spin};

const SAFE_HEIGHT: i32 = 9;
const DEEPEST_USEFUL_WELL: u32 = 4;
const DEEPEST_COVER: i32 = 6;

impl Taste {
    pub fn of_lock(&self, kind: Kind, award: Award) -> Worth {
        let is_a_t_spin = award.spin == Spin::Full && award.rows > 0;
        let for_a_lesser_clear = match award.rows {
            rows @ 1..=3 if !is_a_t_spin && !award.empty_field => self.lesser_clears[rows - 1],
            _ => 0,
        };
        self.attack * award.attack() as Worth
            + for_a_lesser_clear
            + self.wasted_t * Worth::from(kind == Kind::T && !is_a_t_spin)
    }

    pub fn of_spare(&self, kind: Kind) -> Worth {
        match kind {
            Kind::T => self.spares[0],
            Kind::I => self.spares[1],
            _ => 0,
        }
    }

    /// `t_pieces` is how many slots it may hope to fill, and `lift` the rows of garbage still to come.
    pub fn of_field(&self, mut field: Field, t_pieces: u32, lift: i32) -> Worth {
        let mut heights = field.heights();
        let mut worth = self.of_peril(&heights, lift);
        // A slot that is ready is judged by the field that it will leave.
        for _ in 0..t_pieces {
            let Some(slot) = t_slot(&field, &heights) else {
                break;
            };
            let mut after = field;
            let rows = after.lock(slot);
            worth += self.slots[rows];
            if rows < 2 || self.slots[rows] == 0 {
                break;
            }
            (field, heights) = (after, after.heights());
        }
        worth + self.of_surface(&field, &heights) + self.of_holes(&field, &heights)
    }

    fn of_peril(&self, heights: &[i32; WIDTH], lift: i32) -> Worth {
        let peril = |columns: &[i32]| (highest(columns) + lift - SAFE_HEIGHT).max(0).pow(2);
        self.peril * peril(heights) + self.peril_in_the_middle * peril(&heights[3..7])
    }

    fn of_surface(&self, field: &Field, heights: &[i32; WIDTH]) -> Worth {
        // A height and its column share one number, so one minimum finds the leftmost lowest.
        let lowest = (0..WIDTH)
            .map(|x| heights[x] << 4 | x as i32)
            .fold(i32::MAX, i32::min);
        let (floor, well) = (lowest >> 4, lowest as usize & 15);
        let mut beside_the_well = *field;
        beside_the_well.0[well] = u32::MAX;
        let all_but_the_well = beside_the_well
            .0
            .iter()
            .fold(u32::MAX, |all, column| all & column);
        let depth = all_but_the_well.unbounded_shr(floor as u32).trailing_ones();

        // The well is no step.
        let mut levelled = *heights;
        levelled[well] = heights[if well == 0 { 1 } else { well - 1 }];
        let (mut steps, mut cliffs) = (0, 0);
        for pair in levelled.windows(2) {
            let rise = (pair[0] - pair[1]).abs();
            (steps, cliffs) = (steps + rise, cliffs + rise * rise);
        }
        self.well_row * depth.min(DEEPEST_USEFUL_WELL) as Worth
            + self.inner_well * Worth::from((2..WIDTH - 2).contains(&well))
            + self.step * steps
            + self.cliff * cliffs
            + self.height * highest(heights)
            + self.edge * edges(field)
    }

    fn of_holes(&self, field: &Field, heights: &[i32; WIDTH]) -> Worth {
        let under = |height: i32| ((1_u64 << height) - 1) as u32;
        let height_at = |x: usize| heights.get(x).copied().unwrap_or(u32::BITS as i32);
        let (mut all, mut open, mut cover) = (0, 0, 0);
        for (x, &height) in heights.iter().enumerate() {
            let holes = !field.0[x] & under(height);
            let Some(highest_hole) = holes.checked_ilog2() else {
                continue;
            };
            // A piece needs two columns beside a hole to slide in from.
            let left = height_at(x.wrapping_sub(1)).max(height_at(x.wrapping_sub(2)));
            let right = height_at(x + 1).max(height_at(x + 2));
            all += holes.count_ones() as i32;
            open += (holes & !under(left.min(right))).count_ones() as i32;
            cover += (height - 1 - highest_hole as i32).min(DEEPEST_COVER);
        }
        self.cavity * (all - open) + self.overhang * open + self.cover * cover
    }
}

fn highest(heights: &[i32]) -> i32 {
    heights.iter().copied().fold(0, i32::max)
}

/// How often filled and empty cells are side by side. The walls count as filled.
fn edges(Field(columns): &Field) -> i32 {
    let mut changes = [0; WIDTH + 2];
    changes[..2].copy_from_slice(&[!columns[0], !columns[WIDTH - 1]]);
    for (change, pair) in changes[2..].iter_mut().zip(columns.windows(2)) {
        *change = pair[0] ^ pair[1];
    }
    changes
        .iter()
        .map(|change| change.count_ones())
        .sum::<u32>() as i32
}
