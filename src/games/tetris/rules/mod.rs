//! The rule book. A tick is: hold, turn, shift, drop, gravity, lock.
//!
//! Here are a well's state and the order of its tick. A piece's life is told in `spawning`,
//! `steering` and `locking`.

mod active;
mod bag;
mod board;
mod dig;
mod finesse;
mod garbage;
mod gravity;
mod locking;
mod mode;
pub mod options;
mod piece;
mod record;
mod revisions;
mod scoring;
mod shift;
mod spawning;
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
use crate::engine::{ActionId, Digest, Input, Inputs, Pad, Rng, Seat};
use crate::games::{Opening, Rules, StageError, Started, Status};
use active::Active;
use bag::Bag;
use dig::Buried;
use finesse::Finesse;
use garbage::Garbage;
use options::{FINESSE_HINTS, Handling, LEVEL};
use record::{Bump, TickEvents};
use revisions::Differences;
use shift::AutoShift;
use spawning::Clearing;

/// A stack this high is in danger.
const DANGER_ROWS: usize = 16;

pub const TURNS: [(ActionId, Turn); 3] = [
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
    pub this_tick: TickEvents,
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

    fn head_start(&self, _: Seat, action: ActionId, ticks_held: u32) -> Option<ActionId> {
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
        let staged_board = opening.staged("board", |text| stage::board(text, ROWS))?;
        let board = match (staged_board, mode.goal) {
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
            this_tick: TickEvents::default(),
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

    pub fn lock_of_this_tick(&self) -> Option<Lock> {
        self.last_lock.filter(|lock| lock.tick == self.now)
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
        self.this_tick = TickEvents::default();
        let columns = self.run_auto_shift(input);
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

    /// The columns to move in this tick. It runs in every phase, so a direction charges in a clear.
    fn run_auto_shift(&mut self, input: Input) -> i32 {
        if turns_in(input.pressed).next().is_some() {
            self.auto_shift.cut(self.handling);
        }
        let is_charged = input.pressed.has(CHARGE) && self.revision.charges_early;
        self.auto_shift.columns(input, self.handling, is_charged)
    }
}

fn turns_in(pad: Pad) -> impl Iterator<Item = Turn> {
    TURNS
        .into_iter()
        .filter_map(move |(action, turn)| pad.has(action).then_some(turn))
}
