//! The bot's taste: a low stack without holes, highest in the middle so that a landed piece can
//! slide to either side, and with the right column left open for quads.

use crate::games::tetris::bot::reach::Route;
use crate::games::tetris::rules::{COLUMNS, FULL_ROW, Stack};

pub type Worth = i32;

const QUAD_WORTH: Worth = 300;
/// For each row of a lesser clear, unless the stack needs it.
const WASTED_ROW_COST: Worth = 90;
const TAP_COST: Worth = 2;

const HOLE_COST: Worth = 150;
const HOLED_ROW_COST: Worth = 350;
/// For each filled cell above a hole.
const COVER_COST: Worth = 25;

/// For each row of difference between neighbouring columns, and again for its square.
const STEP_COST: Worth = 12;
const CLIFF_COST: Worth = 4;
/// For each row that a piece would have to climb on its way from the middle to a wall.
const CLIMB_COST: Worth = 20;
/// For each row of the quads' column that is filled.
const BLOCKED_WELL_COST: Worth = 15;

const SAFE_HEIGHT: i32 = 8;
/// For the square of the rows above the safe height.
const DANGER_COST: Worth = 12;

const WELL: usize = COLUMNS as usize - 1;
/// The left of the two middle columns.
const PEAK: usize = WELL / 2;

/// What it is worth to lock a piece, which cleared `rows` and left `stack`.
pub fn lock_worth(route: Route, rows: u32, stack: &Stack) -> Worth {
    let clear = match rows {
        0 => 0,
        4 => QUAD_WORTH,
        _ if Survey::of(stack).holes > 0 => 0,
        _ => -WASTED_ROW_COST * rows as Worth,
    };
    clear - TAP_COST * Worth::from(route.taps)
}

pub fn stack_worth(stack: &Stack) -> Worth {
    let survey = Survey::of(stack);
    -(survey.holes_cost() + survey.surface_cost() + survey.danger_cost())
}

#[derive(Default)]
struct Survey {
    heights: [i32; COLUMNS as usize],
    /// Empty cells with a filled one somewhere above.
    holes: i32,
    holed_rows: i32,
    cells_over_holes: i32,
}

impl Survey {
    fn of(stack: &Stack) -> Self {
        let rows = &stack.0[..stack.height()];
        let mut survey = Self::default();
        let mut roofed = 0;
        for (y, &row) in rows.iter().enumerate().rev() {
            let mut tops = row & !roofed;
            while tops != 0 {
                survey.heights[tops.trailing_zeros() as usize] = y as i32 + 1;
                tops &= tops - 1;
            }
            if roofed & !row != 0 {
                survey.holes += (roofed & !row).count_ones() as i32;
                survey.holed_rows += 1;
            }
            roofed |= row;
        }
        if survey.holes > 0 {
            survey.cells_over_holes = cells_over_holes(rows);
        }
        survey
    }

    fn holes_cost(&self) -> Worth {
        HOLE_COST * self.holes
            + HOLED_ROW_COST * self.holed_rows
            + COVER_COST * self.cells_over_holes
    }

    fn surface_cost(&self) -> Worth {
        let step_cost = |x: usize| {
            let rise = self.heights[x + 1] - self.heights[x];
            let climb = if x < PEAK { -rise } else { rise };
            let step = if x + 1 == WELL { rise.max(0) } else { rise };
            STEP_COST * step.abs() + CLIFF_COST * step * step + CLIMB_COST * climb.max(0)
        };
        let lowest = self.heights.into_iter().fold(i32::MAX, i32::min);
        let blocked = self.heights[WELL] - lowest;
        (0..WELL).map(step_cost).sum::<Worth>() + BLOCKED_WELL_COST * blocked
    }

    fn danger_cost(&self) -> Worth {
        let excess = self.heights.into_iter().fold(SAFE_HEIGHT, i32::max) - SAFE_HEIGHT;
        DANGER_COST * excess * excess
    }
}

fn cells_over_holes(rows: &[u16]) -> i32 {
    let (mut cells, mut hollow) = (0, 0);
    for row in rows {
        cells += (row & hollow).count_ones() as i32;
        hollow |= !row & FULL_ROW;
    }
    cells
}
