//! The rule book. A tick is: hold, turn, shift, drop, gravity, lock.

mod active;
mod bag;
mod board;
mod dig;
mod finesse;
mod garbage;
mod gravity;
mod mode;
pub mod options;
mod piece;
mod record;
mod revisions;
mod scoring;
mod shift;
pub mod stage;
mod steering;
mod versus;

pub use board::{Block, Board, COLUMNS, FULL_ROW, ROWS, Row, RowSet, Stack, VISIBLE_ROWS};
pub use finesse::{Fault, Press};
pub use garbage::MOST_ROWS_A_RISE;
pub use mode::{Goal, LINES_A_LEVEL, ModeRules, OVERTIME_TICKS, Speed};
pub use piece::{Cell, Facing, Kind, Piece, Turn};
pub use record::{Lock, Tally, cleared_rows};
pub use revisions::REVISIONS;
pub use scoring::{Award, Scoring, Spin, Streak};
pub use versus::{Interval, READY_TICKS, Versus};

use super::{CHARGE, HOLD, LEFT, RIGHT, ROTATE_180, ROTATE_CCW, ROTATE_CW};
use crate::engine::{Action, Digest, Input, Inputs, Pad, Rng, Seat};
use crate::games::{Opening, Rules, StageError, Started, Status};
use active::{Active, Deeds};
use bag::Bag;
use dig::Buried;
use finesse::Finesse;
use garbage::Garbage;
use options::{FINESSE_HINTS, Handling, LEVEL};
use record::Bump;
use revisions::Differences;
use shift::AutoShift;

/// A stack this high is in danger.
const DANGER_ROWS: usize = 16;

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

/// The wait after a clear.
#[derive(Clone, Copy)]
pub struct Clearing {
    ticks_left: u32,
    early: EarlyMoves,
}

/// What has been pressed for a piece that has yet to appear.
#[derive(Clone, Copy)]
struct EarlyMoves {
    hold: bool,
    facing: Facing,
}

impl EarlyMoves {
    const NONE: Self = Self {
        hold: false,
        facing: Facing::Up,
    };

    fn and(self, pad: Pad) -> Self {
        Self {
            hold: self.hold || pad.has(HOLD),
            facing: turns_in(pad).fold(self.facing, Facing::turned),
        }
    }
}

#[derive(Clone)]
pub struct Tetris {
    pub mode: ModeRules,
    revision: Differences,
    first_level: u32,
    pub handling: Handling,
    auto_shift: AutoShift,
    bag: Bag,
    pub board: Board,
    /// What an opponent has sent.
    pub garbage: Garbage,
    buried: Buried,
    pub phase: Phase,
    pub hold: Option<Kind>,
    /// Whether the piece in play came by a hold, which works once a piece.
    pub hold_is_spent: bool,
    /// The last tick in which a hard drop is ignored.
    drop_guard_until: u32,
    pub lines: u32,
    pub score: u64,
    pub streak: Streak,
    pub tally: Tally,
    pub finesse: Finesse,
    pub clock: u32,
    /// Like the clock, but it goes on after the end.
    pub now: u32,
    pub last_lock: Option<Lock>,
    /// The last lock that scored.
    pub last_scoring_lock: Option<Lock>,
    /// When a top-out was last forgiven.
    pub last_sweep: Option<u32>,
    pub last_bump: Option<Bump>,
    /// When the count of lines last passed a multiple of ten.
    pub last_tenth_line: Option<u32>,
    /// Whether the piece has bumped and not moved since. Leaning on a wall is one bump.
    is_leaning: bool,
    pub deeds: Deeds,
}

impl Rules for Tetris {
    fn tick(&mut self, inputs: Inputs) {
        self.step(inputs[Seat::First]);
    }

    fn status(&self) -> Status {
        self.phase.status()
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn digest(&self, digest: &mut Digest) {
        digest.add_all(self.board.stack().0);
        if let Some(Piece { kind, facing, x, y }) = self.piece() {
            digest.add_all([kind as i32, facing as i32, x, y]);
        }
        digest.add(self.hold.map_or(-1, |kind| kind as i32));
        digest.add(self.lines);
        self.bag.add_to(digest);
    }

    fn starts_fast(&self) -> bool {
        self.level() > 1 || self.mode.speed == Speed::Instant
    }

    fn head_start(&self, _: Seat, action: Action, ticks_held: u32) -> Option<Action> {
        let is_charged = [LEFT, RIGHT].contains(&action) && ticks_held >= self.handling.delay_ticks;
        (is_charged && self.revision.charges_early).then_some(CHARGE)
    }

    fn change_handling(&mut self, opening: &Opening) {
        self.handling = Handling::of(opening);
    }

    fn progress(&self) -> u64 {
        match self.mode.goal {
            Goal::Lines(_) => self.lines.into(),
            Goal::Garbage(rows) => rows.saturating_sub(self.rows_to_dig()) as u64,
            Goal::Endless | Goal::Ticks(_) => self.score,
        }
    }
}

impl Tetris {
    pub fn start(opening: &Opening, mode: ModeRules) -> Started {
        Ok(Box::new(Self::staged(opening, mode)?))
    }

    fn staged(opening: &Opening, mode: ModeRules) -> Result<Self, StageError> {
        let mut rng = Rng::new(opening.seed);
        let board = match (
            opening.staged("board", |text| stage::board(text, ROWS))?,
            mode.goal,
        ) {
            (Some(board), _) => board,
            (None, Goal::Garbage(rows)) => dig::first_rows(rows, &mut rng),
            (None, _) => Board::empty(),
        };
        let piece = opening.staged("piece", |text| stage::piece(text, &board))?;
        let queue = opening.staged("queue", stage::queue)?.unwrap_or_default();
        let lines = opening.staged("lines", stage::lines)?;
        let revision = opening.revision.row_of(&REVISIONS);
        let mut game = Self {
            first_level: opening.option(&LEVEL),
            bag: Bag::new(rng, queue),
            board,
            buried: Buried::new(mode.goal, opening.seed),
            finesse: Finesse::new(opening.option(&FINESSE_HINTS) == 1),
            lines: lines.unwrap_or(0),
            ..Self::undealt(mode, revision, Handling::of(opening), opening.seed)
        };
        match piece {
            Some(piece) => game.phase = Phase::Falling(Active::new(piece)),
            None => game.deal(),
        }
        Ok(game)
    }

    /// An empty well, before its first piece.
    fn undealt(mode: ModeRules, revision: Differences, handling: Handling, seed: u64) -> Self {
        Self {
            mode,
            revision,
            first_level: 1,
            handling,
            auto_shift: AutoShift::default(),
            bag: Bag::new(Rng::new(seed), Vec::new()),
            board: Board::empty(),
            garbage: Garbage::new(seed),
            buried: Buried::new(Goal::Endless, seed),
            phase: Phase::Over,
            hold: None,
            hold_is_spent: false,
            drop_guard_until: 0,
            lines: 0,
            score: 0,
            streak: Streak::default(),
            tally: Tally::default(),
            finesse: Finesse::default(),
            clock: 0,
            now: 0,
            last_lock: None,
            last_scoring_lock: None,
            last_sweep: None,
            last_bump: None,
            last_tenth_line: None,
            is_leaning: false,
            deeds: Deeds::default(),
        }
    }

    pub fn level(&self) -> u32 {
        self.level_at(self.lines)
    }

    pub fn level_at(&self, lines: u32) -> u32 {
        self.mode.speed.level(self.first_level, lines, self.clock)
    }

    pub fn lock_delay_ticks(&self) -> u32 {
        self.mode.speed.lock_delay_ticks(self.level())
    }

    /// The rows of garbage that are left, in the well and under it.
    pub fn rows_to_dig(&self) -> usize {
        self.board.garbage_rows() + self.buried.rows
    }

    pub fn is_in_danger(&self) -> bool {
        self.board.rows().len() >= DANGER_ROWS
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

    /// What is left in the bag that the last preview came from, in no telling order.
    pub fn rest_of_bag(&self) -> impl Iterator<Item = Kind> {
        Kind::ALL.into_iter().filter(|&kind| self.bag.hides(kind))
    }

    fn step(&mut self, input: Input) {
        self.now += 1;
        self.deeds = Deeds::default();
        if turns_in(input.pressed).next().is_some() {
            self.auto_shift.cut(self.handling);
        }
        let is_charged = input.pressed.has(CHARGE) && self.revision.charges_early;
        let columns = self.auto_shift.columns(input, self.handling, is_charged);
        match self.phase {
            Phase::Won | Phase::Over => return,
            Phase::Clearing(clearing) => {
                self.finesse.count(input.pressed);
                self.wait_out(clearing, input);
            }
            Phase::Falling(_) => {
                if input.pressed.has(HOLD) {
                    self.swap_with_hold();
                }
                self.finesse.count(input.pressed);
                turns_in(input.pressed).for_each(|turn| self.turn(turn));
                self.steer(columns, input);
            }
        }
        self.clock += 1;
        if self.mode.goal == Goal::Ticks(self.clock) && self.phase.status() == Status::Playing {
            self.phase = Phase::Won;
        }
    }

    fn wait_out(&mut self, mut clearing: Clearing, input: Input) {
        clearing.ticks_left -= 1;
        clearing.early = clearing.early.and(input.pressed);
        self.phase = Phase::Clearing(clearing);
        if clearing.ticks_left == 0 {
            self.deal_with(clearing.early, input);
        }
    }

    /// The piece that follows a lock.
    fn deal_with(&mut self, mut early: EarlyMoves, input: Input) {
        if self.revision.has_initial_moves && self.mode.speed == Speed::Instant {
            let held = EarlyMoves::NONE.and(input.held);
            early.hold |= held.hold;
            if early.facing == Facing::Up {
                early.facing = held.facing;
            }
        }
        self.deal();
        self.auto_shift.cut(self.handling);
        if early.hold {
            self.swap_with_hold();
        }
        let leads_there = |&turn: &Turn| Facing::Up.turned(turn) == early.facing;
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
        self.finesse.begin_piece();
    }

    fn lock(&mut self, active: Active, hard_dropped_rows: u32, input: Input) {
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
        } else if rows > 0 && self.mode.clear_ticks > 0 {
            self.phase = Phase::Clearing(Clearing {
                ticks_left: self.mode.clear_ticks,
                early: EarlyMoves::NONE,
            });
        } else {
            self.deal_with(EarlyMoves::NONE, input);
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

fn turns_in(pad: Pad) -> impl Iterator<Item = Turn> {
    TURNS
        .into_iter()
        .filter_map(move |(action, turn)| pad.has(action).then_some(turn))
}
