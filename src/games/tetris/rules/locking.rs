//! What comes of a lock: rows clear and score, garbage rises, and the game ends or goes on.

use super::active::Active;
use super::{
    Award, Board, Goal, LINES_A_LEVEL, Lock, Phase, Scoring, Streak, Tally, Tetris, VISIBLE_ROWS,
};
use crate::engine::Input;

impl Tetris {
    pub(super) fn lock(&mut self, active: Active, hard_dropped_rows: u32, input: Input) {
        let spin = active.spin(self.board.stack());
        let rows_met = self.board.rows_from(active.piece.lowest_row());
        let cleared = self.board.lock(active.piece);
        let rows = cleared.count_ones() as usize;
        let award = match self.mode.scoring {
            Scoring::RowsOnly => Award::plain(rows),
            Scoring::Guideline => self.streak.award(rows, spin, self.board.rows().is_empty()),
        };
        let level_before = self.level();
        self.lines += rows as u32;
        if self.lines % LINES_A_LEVEL < rows as u32 {
            self.last_tenth_line = Some(self.now);
        }
        let exchange = self.garbage.settle(award, &mut self.board, self.now);
        let has_overflowed = self.buried.refill(&mut self.board) || exchange.has_overflowed;
        self.record(Lock {
            tick: self.now,
            piece: active.piece,
            hard_dropped_rows,
            cleared,
            rows_met,
            award,
            points: award.points(level_before),
            raised_level: self.level() > level_before,
            exchange,
        });

        let is_out = active.piece.lowest_row() >= VISIBLE_ROWS || has_overflowed;
        if self.has_reached_goal() {
            self.phase = Phase::Won;
        } else if is_out && !self.survives_top_out() {
            self.phase = Phase::Over;
        } else {
            self.follow_lock(rows > 0, input);
        }
    }

    fn record(&mut self, lock: Lock) {
        self.score += lock.points;
        self.tally = self.tally.and(Tally::of(lock.award));
        self.finesse.judge(lock.piece, lock.tick);
        self.last_lock = Some(lock);
        if lock.points > 0 {
            self.last_scoring_lock = Some(lock);
        }
    }

    fn has_reached_goal(&self) -> bool {
        match self.mode.goal {
            Goal::Lines(lines) => self.lines >= lines,
            Goal::Garbage(_) => self.rows_to_dig() == 0,
            Goal::Endless | Goal::Ticks(_) => false,
        }
    }

    /// Sweeps the field if the mode forgives a top-out.
    pub(super) fn survives_top_out(&mut self) -> bool {
        if self.mode.forgives_top_out {
            self.board = Board::empty();
            self.streak = Streak::default();
            self.last_sweep = Some(self.now);
        }
        self.mode.forgives_top_out
    }
}
