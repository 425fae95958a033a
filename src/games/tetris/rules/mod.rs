//! The rule book. A tick is: hold, turn, shift, drop, gravity, lock.

mod active;
mod bag;
mod board;
mod gravity;
mod mode;
mod piece;
mod scoring;
mod shift;
mod stage;

pub use board::{Block, Board, COLUMNS, FULL_ROW, RowSet, Stack, VISIBLE_ROWS};
pub use mode::{ARR, DAS, Goal, LEVEL, ModeRules, SOFT_DROP_SPEED, Speed};
pub use piece::{Facing, Kind, Piece, Turn};
pub use scoring::{Award, Scoring, Spin};

use super::{HARD_DROP, HOLD, ROTATE_180, ROTATE_CCW, ROTATE_CW, SOFT_DROP};
use crate::engine::{Action, Digest, Input, Rng, number_in};
use crate::games::{Setup, Started, Status};
use active::{Active, Deeds};
use bag::Bag;
use gravity::{Gravity, MOST_ROWS_A_TICK};
use scoring::{HARD_DROP_POINTS_A_ROW, SOFT_DROP_POINTS_A_ROW, Streak};
use shift::AutoShift;

pub const LINES_A_LEVEL: u32 = 10;
const LOCK_DELAY_TICKS: u32 = 30;
/// Under [`Speed::Instant`] each level takes a tick off the lock delay, down to this.
const SHORTEST_LOCK_DELAY_TICKS: u32 = 10;
const MOST_STAGED_LINES: u32 = 1_000_000;

pub const TURNS: [(Action, Turn); 3] = [
    (ROTATE_CW, Turn::Clockwise),
    (ROTATE_CCW, Turn::Anticlockwise),
    (ROTATE_180, Turn::Half),
];

#[derive(Clone, Copy)]
pub enum Phase {
    Falling(Active),
    Clearing(Clearing),
    Won,
    Over,
}

impl Phase {
    pub fn status(&self) -> Status {
        match self {
            Self::Falling(_) | Self::Clearing(_) => Status::Playing,
            Self::Won => Status::Won,
            Self::Over => Status::Over,
        }
    }
}

/// The wait after a clear, and what has been pressed for the next piece meanwhile.
#[derive(Clone, Copy)]
pub struct Clearing {
    ticks_left: u32,
    hold: bool,
    facing: Facing,
}

/// A piece that locked, and what came of it.
#[derive(Clone, Copy)]
pub struct Lock {
    pub tick: u32,
    pub piece: Piece,
    pub hard_dropped_rows: u32,
    pub cleared: RowSet,
    pub award: Award,
    pub points: u64,
    pub raised_level: bool,
}

#[derive(Clone, Default)]
pub struct Tally {
    pub pieces: u32,
    pub quads: u32,
    pub spins: u32,
    pub longest_combo: u32,
}

#[derive(Clone)]
pub struct Tetris {
    pub mode: ModeRules,
    first_level: u32,
    soft_drop_speed: u32,
    pub auto_shift: AutoShift,
    bag: Bag,
    pub board: Board,
    pub phase: Phase,
    pub hold: Option<Kind>,
    /// Whether the piece in play came by a hold, which works once a piece.
    pub hold_is_spent: bool,
    pub lines: u32,
    pub score: u64,
    streak: Streak,
    pub tally: Tally,
    pub clock: u32,
    /// Like the clock, but it goes on after the end.
    pub now: u32,
    pub last_lock: Option<Lock>,
    /// The last lock that scored.
    pub last_scoring_lock: Option<Lock>,
    /// When a top-out was last forgiven.
    pub last_sweep: Option<u32>,
    pub deeds: Deeds,
}

impl Tetris {
    pub fn start(setup: &Setup, mode: ModeRules) -> Started {
        let mut rng = Rng::new(setup.seed);
        let board = match (setup.staged("board", stage::board)?, mode.goal) {
            (Some(board), _) => board,
            (None, Goal::Garbage(rows)) => Board::of_garbage(rows, &mut rng),
            (None, _) => Board::empty(),
        };
        let piece = setup.staged("piece", |text| stage::piece(text, &board))?;
        let queue = setup.staged("queue", stage::queue)?.unwrap_or_default();
        let lines = setup.staged("lines", |n| number_in("lines", n, 0..=MOST_STAGED_LINES))?;
        let mut game = Self {
            mode,
            first_level: setup.option(&LEVEL),
            soft_drop_speed: setup.option(&SOFT_DROP_SPEED),
            auto_shift: AutoShift::new(setup.option(&DAS), setup.option(&ARR)),
            bag: Bag::new(rng, queue),
            board,
            phase: Phase::Over,
            hold: None,
            hold_is_spent: false,
            lines: lines.unwrap_or(0),
            score: 0,
            streak: Streak::default(),
            tally: Tally::default(),
            clock: 0,
            now: 0,
            last_lock: None,
            last_scoring_lock: None,
            last_sweep: None,
            deeds: Deeds::default(),
        };
        match piece {
            Some(piece) => game.phase = Phase::Falling(Active::new(piece)),
            None => game.deal(),
        }
        Ok(Box::new(game))
    }

    pub fn advance(&mut self, input: Input) {
        self.now += 1;
        self.deeds = Deeds::default();
        let columns = self.auto_shift.columns(input);
        match self.phase {
            Phase::Won | Phase::Over => return,
            Phase::Clearing(clearing) => self.wait_out(clearing, input),
            Phase::Falling(_) => {
                if input.pressed.has(HOLD) {
                    self.swap_with_hold();
                }
                pressed_turns(input).for_each(|turn| self.turn(turn));
                self.steer(columns, input);
            }
        }
        self.clock += 1;
        if self.mode.goal == Goal::Ticks(self.clock) && self.phase.status() == Status::Playing {
            self.phase = Phase::Won;
        }
    }

    pub fn level(&self) -> u32 {
        match self.mode.speed {
            Speed::FirstLevel => 1,
            Speed::Rising | Speed::Instant => self.first_level.max(1 + self.lines / LINES_A_LEVEL),
        }
    }

    pub fn lock_delay_ticks(&self) -> u32 {
        match self.mode.speed {
            Speed::FirstLevel | Speed::Rising => LOCK_DELAY_TICKS,
            Speed::Instant => {
                let shrunk = LOCK_DELAY_TICKS.saturating_sub(self.level() - 1);
                shrunk.max(SHORTEST_LOCK_DELAY_TICKS)
            }
        }
    }

    pub fn piece(&self) -> Option<Piece> {
        match self.phase {
            Phase::Falling(active) => Some(active.piece),
            _ => None,
        }
    }

    pub fn previews(&self) -> impl Iterator<Item = Kind> {
        self.bag.previews()
    }

    pub fn add_position_to(&self, digest: &mut Digest) {
        digest.add_all(self.board.stack().0);
        if let Some(Piece { kind, facing, x, y }) = self.piece() {
            digest.add_all([kind as i32, facing as i32, x, y]);
        }
        digest.add(self.hold.map_or(-1, |kind| kind as i32));
        digest.add(self.lines);
        self.bag.add_to(digest);
    }

    fn wait_out(&mut self, mut clearing: Clearing, input: Input) {
        clearing.ticks_left -= 1;
        clearing.hold |= input.pressed.has(HOLD);
        clearing.facing = pressed_turns(input).fold(clearing.facing, Facing::turned);
        self.phase = Phase::Clearing(clearing);
        if clearing.ticks_left > 0 {
            return;
        }
        self.deal();
        if clearing.hold {
            self.swap_with_hold();
        }
        let leads_there = |&turn: &Turn| Facing::Up.turned(turn) == clearing.facing;
        if let Some(turn) = Turn::ALL.into_iter().find(leads_there) {
            self.turn(turn);
        }
    }

    fn swap_with_hold(&mut self) {
        let Some(piece) = self.piece().filter(|_| !self.hold_is_spent) else {
            return;
        };
        let next = self.hold.replace(piece.kind);
        let next = next.unwrap_or_else(|| self.bag.deal());
        self.spawn(next);
        self.hold_is_spent = true;
        self.deeds.held = true;
    }

    fn turn(&mut self, turn: Turn) {
        if let Phase::Falling(active) = &mut self.phase {
            let before = active.piece;
            active.turn(self.board.stack(), turn);
            self.deeds.turned |= active.piece != before;
        }
    }

    /// Shift, drop, gravity and lock.
    fn steer(&mut self, columns: i32, input: Input) {
        let Phase::Falling(mut active) = self.phase else {
            return;
        };
        let before = active.piece;
        active.shift(self.board.stack(), columns);
        self.deeds.shifted = active.piece != before;
        if input.pressed.has(HARD_DROP) {
            let rows = active.fall(self.board.stack(), u32::MAX);
            self.pay_for_drop(rows, HARD_DROP_POINTS_A_ROW);
            return self.lock(active, rows);
        }
        self.sink(&mut active, input);
        if self.board.stack().supports(active.piece) {
            active.resting_ticks += 1;
            active.gravity = Gravity::default();
        }
        self.phase = Phase::Falling(active);
        if active.resting_ticks >= self.lock_delay_ticks() {
            self.lock(active, 0);
        }
    }

    /// Soft drop and gravity.
    fn sink(&mut self, active: &mut Active, input: Input) {
        let (mut rows, mut haste) = (0, 1);
        if input.pressed.has(SOFT_DROP) {
            active.gravity = Gravity::default();
            rows = 1;
        } else if input.held.has(SOFT_DROP) {
            haste = self.soft_drop_speed;
        }
        rows += match self.mode.speed {
            Speed::Instant => MOST_ROWS_A_TICK,
            Speed::FirstLevel | Speed::Rising => active.gravity.rows(self.level(), haste),
        };
        let fallen = active.fall(self.board.stack(), rows);
        if input.held.has(SOFT_DROP) {
            self.pay_for_drop(fallen, SOFT_DROP_POINTS_A_ROW);
            self.deeds.soft_dropped = fallen > 0;
        }
    }

    fn pay_for_drop(&mut self, rows: u32, points_a_row: u64) {
        if self.mode.scoring == Scoring::Guideline {
            self.score += u64::from(rows) * points_a_row;
        }
    }

    fn lock(&mut self, active: Active, hard_dropped_rows: u32) {
        let spin = active.spin(self.board.stack());
        let cleared = self.board.lock(active.piece);
        let rows = cleared.count_ones() as usize;
        let award = match self.mode.scoring {
            Scoring::RowsOnly => Award::plain(rows),
            Scoring::Guideline => self.streak.award(rows, spin, self.board.rows().is_empty()),
        };
        let level_before = self.level();
        self.lines += rows as u32;
        self.record(Lock {
            tick: self.now,
            piece: active.piece,
            hard_dropped_rows,
            cleared,
            award,
            points: award.points(level_before),
            raised_level: self.level() > level_before,
        });

        if self.has_reached_goal() {
            self.phase = Phase::Won;
        } else if active.piece.lowest_row() >= VISIBLE_ROWS && !self.survives_top_out() {
            self.phase = Phase::Over;
        } else if rows > 0 && self.mode.clear_ticks > 0 {
            self.phase = Phase::Clearing(Clearing {
                ticks_left: self.mode.clear_ticks,
                hold: false,
                facing: Facing::Up,
            });
        } else {
            self.deal();
        }
    }

    fn record(&mut self, lock: Lock) {
        self.score += lock.points;
        self.tally.pieces += 1;
        self.tally.quads += u32::from(lock.award.rows == 4);
        self.tally.spins += u32::from(lock.award.spin != Spin::None);
        self.tally.longest_combo = self.tally.longest_combo.max(lock.award.combo);
        self.last_lock = Some(lock);
        if lock.points > 0 {
            self.last_scoring_lock = Some(lock);
        }
    }

    fn has_reached_goal(&self) -> bool {
        match self.mode.goal {
            Goal::Lines(lines) => self.lines >= lines,
            Goal::Garbage(_) => self.board.garbage_rows() == 0,
            Goal::Endless | Goal::Ticks(_) => false,
        }
    }

    fn deal(&mut self) {
        let kind = self.bag.deal();
        self.hold_is_spent = false;
        self.spawn(kind);
    }

    fn spawn(&mut self, kind: Kind) {
        let piece = Piece::centered(kind, VISIBLE_ROWS);
        self.phase = if self.board.stack().fits(piece) || self.survives_top_out() {
            Phase::Falling(Active::new(self.board.stack().fallen(piece, 1)))
        } else {
            Phase::Over
        };
    }

    /// Sweeps the field if the mode forgives a top-out.
    fn survives_top_out(&mut self) -> bool {
        if self.mode.forgives_top_out {
            self.board = Board::empty();
            self.streak = Streak::default();
            self.last_sweep = Some(self.now);
        }
        self.mode.forgives_top_out
    }
}

fn pressed_turns(input: Input) -> impl Iterator<Item = Turn> {
    let pressed = move |(action, turn)| input.pressed.has(action).then_some(turn);
    TURNS.into_iter().filter_map(pressed)
}
