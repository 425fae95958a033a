//! The bot's taste: a smooth stack without holes, with the right column kept open for quads.
//! The weights come from self-play at level 18, for score and survival.

use crate::games::tetris::bot::field::{Field, WIDTH};

pub type Worth = i32;

/// A column's cells, one bit a row.
type Column = u32;

const WELL: usize = WIDTH - 1;
/// The rises from one column to the next that an O, an S and a Z can stand on.
const FOOTHOLDS: [i32; 3] = [0, -1, 1];

#[derive(Clone, Copy)]
pub struct Taste {
    quad: Worth,
    /// For four rows that lack only the well.
    ready: Worth,
    /// The rest are costs. This is for each row of a lesser clear.
    burn: Worth,
    hole: Worth,
    holed_row: Worth,
    /// For each filled cell above a hole.
    cover: Worth,
    /// For each filled cell in the well.
    plug: Worth,
    /// For each row of difference between neighbouring columns.
    step: Worth,
    /// For each row of a shaft that only an I would fill, and for each such shaft.
    shaft_row: Worth,
    shaft: Worth,
    /// For each of the footholds that the surface lacks.
    misfit: Worth,
    /// For each row that the left wall's column is lower than those that a piece must cross.
    low_left: Worth,
    /// For the square of each column's rows above the safe height.
    danger: Worth,
    safe_height: i32,
}

const GREEDY: Taste = Taste {
    quad: 800,
    ready: 215,
    burn: 110,
    hole: 330,
    holed_row: 200,
    cover: 26,
    plug: 90,
    step: 26,
    shaft_row: 125,
    shaft: 50,
    misfit: 115,
    low_left: 52,
    danger: 14,
    safe_height: 6,
};

const WARY: Taste = Taste {
    safe_height: 4,
    ..GREEDY
};

/// It gives the well up, and clears whatever it can.
const DESPERATE: Taste = Taste {
    ready: 0,
    burn: 0,
    plug: 0,
    safe_height: 1,
    ..GREEDY
};

impl Taste {
    /// The faster pieces fall, the lower the stack must be for taps to reach the walls.
    pub fn at(ticks_a_row: u32) -> Self {
        match ticks_a_row {
            1 => DESPERATE,
            2 => WARY,
            _ => GREEDY,
        }
    }

    pub fn clear_worth(&self, rows: u32) -> Worth {
        match rows {
            4 => self.quad,
            _ => -self.burn * rows as Worth,
        }
    }

    pub fn field_worth(&self, field: Field) -> Worth {
        let (columns, heights) = (field.0, field.heights());
        let full_rows = columns[..WELL].iter().fold(Column::MAX, |all, it| all & it);
        let is_ready = full_rows >> heights[WELL] & 0b1111 == 0b1111;
        let excesses = heights.map(|height| (height - self.safe_height).max(0).pow(2));
        self.ready * Worth::from(is_ready)
            - self.holes_cost(columns, heights)
            - self.plug * count(columns[WELL])
            - self.surface_cost(&heights[..WELL])
            - self.danger * excesses.iter().sum::<i32>()
    }

    fn holes_cost(&self, columns: [Column; WIDTH], heights: [i32; WIDTH]) -> Worth {
        let (mut cost, mut holed_rows) = (0, 0);
        for (column, height) in columns.into_iter().zip(heights) {
            let holes = !column & ((1 << height) - 1);
            cost += self.hole * count(holes) + self.cover * count(column >> column.trailing_ones());
            holed_rows |= holes;
        }
        cost + self.holed_row * count(holed_rows)
    }

    fn surface_cost(&self, heights: &[i32]) -> Worth {
        let rises = heights.windows(2).map(|pair| pair[1] - pair[0]);
        let is_lacking = |&&foothold: &&i32| rises.clone().all(|rise| rise != foothold);
        let shaft_cost = |x: usize| {
            let neighbours = [x.wrapping_sub(1), x + 1].map(|x| heights.get(x));
            let rim = neighbours.into_iter().flatten().min();
            let rows = rim.map_or(0, |rim| rim - heights[x] - 1).max(0);
            self.shaft_row * rows + self.shaft * Worth::from(rows > 1)
        };
        let barrier = heights[1..4]
            .iter()
            .fold(heights[0], |most, &it| most.max(it));
        self.misfit * FOOTHOLDS.iter().filter(is_lacking).count() as Worth
            + self.step * rises.map(i32::abs).sum::<i32>()
            + (0..heights.len()).map(shaft_cost).sum::<Worth>()
            + self.low_left * (barrier - heights[0])
    }
}

fn count(cells: Column) -> i32 {
    cells.count_ones() as i32
}
