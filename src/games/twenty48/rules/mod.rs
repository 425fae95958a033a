//! The rule book. A press is one move, applied in that tick; animation is the view's business.

mod board;
mod duel;
mod stage;

pub use board::{Board, Tile};
pub use duel::Duel;

use super::{CONTINUE, DOWN, HINT, LEFT, RIGHT, UNDO, UP};
use crate::engine::{ActionId, Digest, Direction, Input, Inputs, Rng, Seat};
use crate::games::{
    InModes, Opening, OptionKind, OptionSpec, Revision, Rules, StageError, Started, Status, Unit,
    Unranked, Values,
};
use board::LARGEST_SIZE;

const STARTING_TILES: usize = 2;
/// One new tile in this many is a 4.
pub const FOUR_ODDS: usize = 10;
const MILESTONE: Tile = Tile::of(2048);
const MILESTONE_ON_3X3: Tile = Tile::of(256);

/// Of several pressed at once, the first counts.
pub const MOVES: [(ActionId, Direction); 4] = [
    (LEFT, Direction::Left),
    (RIGHT, Direction::Right),
    (UP, Direction::Up),
    (DOWN, Direction::Down),
];

pub const SIZE: OptionSpec = OptionSpec {
    name: "size",
    since: Revision::FIRST,
    modes: InModes::ALL,
    label: "Board size",
    about: "The number of rows and of columns.",
    kind: OptionKind::Variant,
    unit: Unit::Plain,
    values: Values::Range(3..=LARGEST_SIZE as u32),
    default: 4,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Make 2048, and then go on.
    Milestone,
    /// Make this tile, which ends the game.
    Race(Tile),
    /// Last this long.
    Ticks(u32),
}

/// All that undo restores. The generator is part of it, so that no new tile can be rerolled.
#[derive(Clone)]
pub struct Position {
    pub board: Board,
    pub score: u64,
    pub merges: usize,
    rng: Rng,
}

impl Position {
    /// Returns the cell that it filled.
    fn add_tile(&mut self) -> usize {
        let choice = self.rng.below(self.board.empty_cells().count());
        let cell = self.board.empty_cells().nth(choice);
        let cell = cell.expect("a move that changed something leaves a cell empty");
        let is_four = self.rng.below(FOUR_ODDS) == 0;
        self.board.put(cell, Tile::of(if is_four { 4 } else { 2 }));
        cell
    }
}

/// Gives a hint. No rule depends on its answer, so a better one breaks no replay.
type Advisor = fn(&Board) -> Option<Direction>;

/// The latest move, for the view.
#[derive(Clone, Copy)]
pub struct Move {
    pub tick: u32,
    pub direction: Direction,
    pub before: Board,
    pub new_cell: usize,
}

/// A press that made no move. The rules only note it, for the sounds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TickEvent {
    Blocked,
    Undo,
    Hint,
}

#[derive(Clone)]
pub struct Twenty48 {
    pub goal: Goal,
    pub position: Position,
    /// The position before each move.
    history: Vec<Position>,
    pub status: Status,
    /// Whether the goal tile has been made and left behind.
    pub continued: bool,
    pub undos: usize,
    advisor: Advisor,
    /// Advice on the present position, once it has been asked for.
    pub hint: Option<Direction>,
    latest_aid: Option<Unranked>,
    pub clock: u32,
    /// Like the clock, but it goes on after the end.
    pub now: u32,
    pub last_move: Option<Move>,
    /// What the latest tick did, and the status that it found.
    pub this_tick: Option<TickEvent>,
    pub status_before: Status,
}

impl Rules for Twenty48 {
    fn tick(&mut self, inputs: Inputs) {
        self.step(inputs[Seat::First]);
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> u64 {
        self.position.score
    }

    fn digest(&self, digest: &mut Digest) {
        digest.add_all(self.position.board.cells().iter().map(|tile| tile.0));
        digest.add_all([self.moves() as u64, self.position.rng.peek()]);
    }

    fn is_real_time(&self) -> bool {
        self.goal != Goal::Milestone
    }

    fn continue_action(&self) -> Option<ActionId> {
        match self.status {
            Status::Won if self.goal == Goal::Milestone => Some(CONTINUE),
            Status::Over if self.moves() > 0 => Some(UNDO),
            _ => None,
        }
    }

    fn aid_taken(&self) -> Option<Unranked> {
        self.latest_aid.clone()
    }
}

impl Twenty48 {
    pub fn start(opening: &Opening, goal: Goal, advisor: Advisor) -> Started {
        Ok(Box::new(Self::staged(opening, goal, advisor)?))
    }

    fn staged(opening: &Opening, goal: Goal, advisor: Advisor) -> Result<Self, StageError> {
        let size = opening.option(&SIZE) as usize;
        let staged = opening.staged("board", |text| stage::board(text, size))?;
        let mut position = Position {
            board: staged.unwrap_or(Board::empty(size)),
            score: 0,
            merges: 0,
            rng: Rng::new(opening.seed),
        };
        if staged.is_none() {
            for _ in 0..STARTING_TILES {
                position.add_tile();
            }
        }
        let mut game = Self {
            goal,
            position,
            history: Vec::new(),
            status: Status::Playing,
            continued: false,
            undos: 0,
            advisor,
            hint: None,
            latest_aid: None,
            clock: 0,
            now: 0,
            last_move: None,
            this_tick: None,
            status_before: Status::Playing,
        };
        game.continued = game.has_goal_tile();
        game.judge();
        Ok(game)
    }

    pub fn moves(&self) -> usize {
        self.history.len()
    }

    pub fn goal_tile(&self) -> Option<Tile> {
        match self.goal {
            Goal::Milestone if self.position.board.size() == 3 => Some(MILESTONE_ON_3X3),
            Goal::Milestone => Some(MILESTONE),
            Goal::Race(tile) => Some(tile),
            Goal::Ticks(_) => None,
        }
    }

    fn step(&mut self, input: Input) {
        self.now += 1;
        (self.this_tick, self.status_before) = (None, self.status);
        self.clock += u32::from(self.status == Status::Playing);
        let direction = MOVES.iter().find(|(action, _)| input.pressed.has(*action));
        match (self.status, direction) {
            (Status::Won, _) if self.goal != Goal::Milestone => return,
            (Status::Won, _) if input.pressed.has(CONTINUE) => {
                self.continued = true;
                self.judge();
            }
            _ if input.pressed.has(UNDO) => self.undo(),
            (Status::Playing, Some(&(_, direction))) => self.slide(direction),
            (Status::Playing, None) if input.pressed.has(HINT) && self.hint.is_none() => {
                self.hint = (self.advisor)(&self.position.board);
                self.latest_aid = Some(Unranked::Hint);
                self.this_tick = Some(TickEvent::Hint);
            }
            _ => {}
        }
        if self.goal == Goal::Ticks(self.clock) && self.status == Status::Playing {
            self.status = Status::Won;
        }
    }

    fn slide(&mut self, direction: Direction) {
        let before = self.position.board;
        let (mut points, mut merges) = (0, 0);
        let after = before.slid(direction, |journey| {
            if journey.merges {
                points += 2 * journey.tile.value();
                merges += 1;
            }
        });
        if after == before {
            self.this_tick = Some(TickEvent::Blocked);
            return;
        }
        self.history.push(self.position.clone());
        self.position.board = after;
        self.position.score += points;
        self.position.merges += merges;
        self.last_move = Some(Move {
            tick: self.now,
            direction,
            before,
            new_cell: self.position.add_tile(),
        });
        self.judge();
    }

    fn undo(&mut self) {
        if let Some(earlier) = self.history.pop() {
            self.position = earlier;
            self.undos += 1;
            self.latest_aid = Some(Unranked::Undo);
            self.this_tick = Some(TickEvent::Undo);
            self.last_move = None;
            self.judge();
        }
    }

    fn has_goal_tile(&self) -> bool {
        let largest = self.position.board.largest();
        self.goal_tile().is_some_and(|goal| largest >= goal)
    }

    /// Takes stock of a new position.
    fn judge(&mut self) {
        self.hint = None;
        self.status = if self.has_goal_tile() && !self.continued {
            Status::Won
        } else if self.position.board.can_move() {
            Status::Playing
        } else {
            Status::Over
        };
    }
}
