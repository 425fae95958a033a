//! What a lock is worth. Each table is indexed by the rows cleared, and multiplied by the level.

const PLAIN: [u64; 5] = [0, 100, 300, 500, 800];
const MINI_T_SPIN: [u64; 3] = [100, 200, 400];
const T_SPIN: [u64; 4] = [400, 800, 1200, 1600];
const EMPTY_FIELD_BONUS: [u64; 5] = [0, 800, 1200, 1800, 2000];
const COMBO_BONUS: u64 = 50;
pub const SOFT_DROP_POINTS_A_ROW: u64 = 1;
pub const HARD_DROP_POINTS_A_ROW: u64 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scoring {
    /// The plain table and nothing else.
    RowsOnly,
    Guideline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    None,
    Mini,
    Full,
}

/// What a lock achieved, as far as the mode's scoring cares.
#[derive(Clone, Copy, Debug)]
pub struct Award {
    pub rows: usize,
    pub spin: Spin,
    pub back_to_back: bool,
    /// The clearing pieces that came directly before this one.
    pub combo: u32,
    pub empty_field: bool,
}

impl Award {
    pub fn plain(rows: usize) -> Self {
        Self {
            rows,
            spin: Spin::None,
            back_to_back: false,
            combo: 0,
            empty_field: false,
        }
    }

    pub fn points(self, level: u32) -> u64 {
        let mut points = match self.spin {
            Spin::None => PLAIN[self.rows],
            // Three full rows fill all four corners, so no mini clears three.
            Spin::Mini => MINI_T_SPIN[self.rows],
            Spin::Full => T_SPIN[self.rows],
        };
        if self.back_to_back {
            points += points / 2;
        }
        if self.empty_field {
            points += EMPTY_FIELD_BONUS[self.rows];
        }
        (points + COMBO_BONUS * u64::from(self.combo)) * u64::from(level)
    }
}

/// What earlier locks add to the next one under guideline scoring.
#[derive(Clone, Copy, Default)]
pub struct Streak {
    /// Whether the last clear was a quad or a T-spin.
    pub last_was_difficult: bool,
    pub clears_in_a_row: u32,
}

impl Streak {
    pub fn award(&mut self, rows: usize, spin: Spin, empty_field: bool) -> Award {
        let mut award = Award::plain(rows);
        award.spin = spin;
        if rows == 0 {
            self.clears_in_a_row = 0;
            return award;
        }
        let is_difficult = rows == 4 || spin != Spin::None;
        award.back_to_back = is_difficult && self.last_was_difficult;
        award.combo = self.clears_in_a_row;
        award.empty_field = empty_field;
        self.last_was_difficult = is_difficult;
        self.clears_in_a_row += 1;
        award
    }
}
