//! What a lock is worth. Each table is indexed by the rows cleared, and points are multiplied by
//! the level.

use super::piece::{Cell, Facing, Kind, Piece, Turn};

const PLAIN: [u64; 5] = [0, 100, 300, 500, 800];
const MINI_T_SPIN: [u64; 3] = [100, 200, 400];
const T_SPIN: [u64; 4] = [400, 800, 1200, 1600];
const EMPTY_FIELD_BONUS: [u64; 5] = [0, 800, 1200, 1800, 2000];
const COMBO_BONUS: u64 = 50;
pub const SOFT_DROP_POINTS_A_ROW: u64 = 1;
pub const HARD_DROP_POINTS_A_ROW: u64 = 2;

const PLAIN_ATTACK: [u32; 5] = [0, 0, 1, 2, 4];
const MINI_T_SPIN_ATTACK: [u32; 3] = [0, 0, 1];
const T_SPIN_ATTACK: [u32; 4] = [0, 2, 4, 6];
/// By the clearing pieces that came directly before.
const COMBO_ATTACK: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const EMPTY_FIELD_ATTACK: u32 = 10;

/// The last of a quarter turn's five attempts makes any T-spin a full one.
const LAST_ATTEMPT: usize = 4;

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

impl Spin {
    /// Of a piece that has just turned, at this attempt.
    pub fn of(piece: Piece, attempt: usize, is_filled: impl Fn(Cell) -> bool) -> Self {
        let Piece {
            kind: Kind::T,
            facing,
            x,
            y,
        } = piece
        else {
            return Self::None;
        };
        // Clockwise from the top left, so that a facing points between its own corner and the next.
        let corners = [(x, y + 2), (x + 2, y + 2), (x + 2, y), (x, y)].map(is_filled);
        let is_filled = |corner: Facing| corners[corner as usize];
        let pinned = is_filled(facing) && is_filled(facing.turned(Turn::Clockwise));
        match Facing::ALL.into_iter().filter(|&c| is_filled(c)).count() {
            ..3 => Self::None,
            _ if pinned || attempt == LAST_ATTEMPT => Self::Full,
            _ => Self::Mini,
        }
    }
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

    /// The rows of garbage that it makes for an opponent.
    pub fn attack(self) -> u32 {
        let for_the_rows = match self.spin {
            _ if self.empty_field => return EMPTY_FIELD_ATTACK,
            Spin::None => PLAIN_ATTACK[self.rows],
            Spin::Mini => MINI_T_SPIN_ATTACK[self.rows],
            Spin::Full => T_SPIN_ATTACK[self.rows],
        };
        let for_the_combo = COMBO_ATTACK[(self.combo as usize).min(COMBO_ATTACK.len() - 1)];
        for_the_rows + u32::from(self.back_to_back) + for_the_combo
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The rest of the table is tested in play, where this cannot be staged.
    #[test]
    fn a_spin_that_empties_the_field_sends_ten_like_any_other() {
        for (rows, spin) in [
            (1, Spin::Mini),
            (2, Spin::Mini),
            (1, Spin::Full),
            (3, Spin::Full),
        ] {
            let mut streak = Streak {
                last_was_difficult: true,
                clears_in_a_row: 5,
            };
            assert_eq!(streak.award(rows, spin, true).attack(), 10);
            assert_eq!(
                (streak.last_was_difficult, streak.clears_in_a_row),
                (true, 6)
            );
        }
    }
}
