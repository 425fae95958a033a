//! The rule book of 1989, tick for tick. It leaves out the machine's faults: its decimal bug, its
//! cap on the score, and whatever goes wrong at very high levels.

mod dealer;
mod falling;
mod level;
mod record;
mod turning;

pub use falling::{Charge, Falling};
pub use level::{Levels, START_LEVEL};
pub use record::{Lock, Tally};
pub use turning::{facings, spawned};

use crate::engine::{Digest, Input, Inputs, Rng, Seat};
use crate::games::tetris::SOFT_DROP;
use crate::games::tetris::rules::{Board, Kind, Piece, VISIBLE_ROWS, stage};
use crate::games::{Opening, Rules, StageError, Started, Status};
use dealer::Dealer;
use falling::TickEvents;

/// By the rows cleared. They are multiplied by one more than the level after the clear.
const POINTS: [u64; 5] = [0, 40, 100, 300, 1200];

const OPENING_WAIT_TICKS: u32 = 96;
const SHORTEST_ENTRY_TICKS: u32 = 10;
const LONGEST_ENTRY_TICKS: u32 = 18;
pub const CLEAR_TICKS: u32 = 17;

/// A stack this high is in danger.
const DANGER_ROWS: usize = 14;

#[derive(Clone, Copy)]
pub enum Phase {
    Falling(Falling),
    /// Between a lock and the tick in which the next piece appears.
    Entry {
        until: u32,
    },
    /// This piece locked while it overlapped the stack.
    Over(Piece),
}

#[derive(Clone)]
pub struct Retro {
    pub levels: Levels,
    dealer: Dealer,
    pub board: Board,
    pub phase: Phase,
    pub charge: Charge,
    /// Whether the first piece still hangs where it appeared.
    is_waiting: bool,
    pub lines: u32,
    pub score: u64,
    pub tally: Tally,
    pub clock: u32,
    /// Like the clock, but it goes on after the end.
    pub now: u32,
    pub last_lock: Option<Lock>,
    pub last_clear: Option<Lock>,
    pub this_tick: TickEvents,
}

impl Rules for Retro {
    fn tick(&mut self, inputs: Inputs) {
        self.now += 1;
        self.this_tick = TickEvents::default();
        match self.phase {
            Phase::Over(_) => return,
            Phase::Falling(falling) => self.steer(falling, inputs[Seat::First]),
            Phase::Entry { until } if self.now == until => self.deal(),
            Phase::Entry { .. } => {}
        }
        self.clock += 1;
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Over(_) => Status::Over,
            _ => Status::Playing,
        }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn digest(&self, digest: &mut Digest) {
        digest.add_all(self.board.stack().0);
        if let Some(Piece { kind, facing, x, y }) = self.piece() {
            digest.add_all([kind as i32, facing as i32, x, y]);
        }
        digest.add_all([self.lines, self.level(), self.charge.ticks()]);
        self.dealer.add_to(digest);
    }

    /// The first piece's wait is warning enough.
    fn starts_fast(&self) -> bool {
        false
    }
}

impl Retro {
    pub fn start(opening: &Opening) -> Started {
        Ok(Box::new(Self::staged(opening)?))
    }

    fn staged(opening: &Opening) -> Result<Self, StageError> {
        let board = opening.staged("board", |text| stage::board(text, VISIBLE_ROWS as usize))?;
        let board = board.unwrap_or_else(Board::empty);
        let piece = opening.staged("piece", |text| turning::staged(stage::piece(text, &board)?))?;
        let queue = opening.staged("queue", stage::queue)?.unwrap_or_default();
        let mut dealer = Dealer::new(Rng::new(opening.seed), queue);
        let piece = piece.unwrap_or_else(|| spawned(dealer.deal()));
        let mut tally = Tally::default();
        tally.count_piece(piece.kind);
        Ok(Self {
            levels: Levels::starting_at(opening.option(&START_LEVEL)),
            dealer,
            board,
            phase: Phase::Falling(Falling::new(piece)),
            charge: Charge::default(),
            is_waiting: true,
            lines: opening.staged("lines", stage::lines)?.unwrap_or(0),
            score: 0,
            tally,
            clock: 0,
            now: 0,
            last_lock: None,
            last_clear: None,
            this_tick: TickEvents::default(),
        })
    }

    pub fn level(&self) -> u32 {
        self.levels.after(self.lines)
    }

    pub fn ticks_a_row(&self) -> u32 {
        level::ticks_a_row(self.level())
    }

    pub fn piece(&self) -> Option<Piece> {
        match self.phase {
            Phase::Falling(falling) => Some(falling.piece),
            _ => None,
        }
    }

    pub fn preview(&self) -> Kind {
        self.dealer.preview()
    }

    pub fn is_in_danger(&self) -> bool {
        self.board.rows().len() >= DANGER_ROWS
    }

    /// Shift, turn, drop.
    fn steer(&mut self, mut falling: Falling, input: Input) {
        self.is_waiting &= self.now <= OPENING_WAIT_TICKS && !input.pressed.has(SOFT_DROP);
        let gravity = (!self.is_waiting).then(|| self.ticks_a_row());
        self.this_tick = falling.step(self.board.stack(), &mut self.charge, gravity, input);
        self.phase = match self.this_tick.landed {
            false => Phase::Falling(falling),
            true if self.board.stack().fits(falling.piece) => self.lock(falling),
            true => Phase::Over(falling.piece),
        };
    }

    /// Returns the wait for the next piece.
    fn lock(&mut self, falling: Falling) -> Phase {
        let (piece, level_before) = (falling.piece, self.level());
        let rows_met = self.board.rows_from(piece.lowest_row());
        let cleared = self.board.lock(piece);
        let rows = cleared.count_ones();
        // What stuck out above the field is lost.
        self.board
            .cut_down_to(VISIBLE_ROWS as usize - rows as usize);
        self.lines += rows;
        let points = POINTS[rows as usize] * u64::from(self.level() + 1);
        self.score += points + falling.soft_drop_points();
        self.tally.count_clear(rows);
        self.last_lock = Some(Lock {
            tick: self.now,
            piece,
            cleared,
            rows_met,
            points,
            raised_level: self.level() > level_before,
        });
        if rows > 0 {
            self.last_clear = self.last_lock;
        }
        let until = entry_tick(self.now, piece, rows > 0);
        Phase::Entry { until }
    }

    fn deal(&mut self) {
        let kind = self.dealer.deal();
        self.tally.count_piece(kind);
        self.this_tick.appeared = true;
        self.phase = Phase::Falling(Falling::new(spawned(kind)));
    }
}

/// When the next piece appears: two ticks later for every four rows of the last one's height.
fn entry_tick(lock_tick: u32, locked: Piece, has_cleared: bool) -> u32 {
    let bands = (turning::pivot_row(locked) as u32 + 2) / 4;
    let tick = lock_tick + (SHORTEST_ENTRY_TICKS + 2 * bands).min(LONGEST_ENTRY_TICKS);
    match has_cleared {
        // The machine wiped rows on every fourth tick, so the wait ends on one that leaves 2.
        true => (tick + CLEAR_TICKS - 2).next_multiple_of(4) + 2,
        false => tick,
    }
}
