//! The locked cells: where a piece fits, and what happens when it locks.

use super::piece::{Cell, Kind, Piece, Turn};

pub const COLUMNS: i32 = 10;
pub const VISIBLE_ROWS: i32 = 20;
/// As many rows again lie hidden above the field.
pub const ROWS: usize = 40;
pub const FULL_ROW: u16 = (1 << COLUMNS) - 1;

/// A set of rows, with the floor as the lowest bit.
pub type RowSet = u64;

/// Which cells are filled: one bit a column, the floor first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stack(pub [u16; ROWS]);

impl Stack {
    /// Walls, floor and ceiling count as filled.
    pub fn is_filled(&self, (x, y): Cell) -> bool {
        let row = self.0.get(y as usize).copied().unwrap_or(FULL_ROW);
        !(0..COLUMNS).contains(&x) || row >> x & 1 == 1
    }

    pub fn fits(&self, piece: Piece) -> bool {
        !piece.cells().into_iter().any(|cell| self.is_filled(cell))
    }

    pub fn supports(&self, piece: Piece) -> bool {
        !self.fits(piece.moved(0, -1))
    }

    /// Where `piece` is after falling `rows`, or as many as it can.
    pub fn fallen(&self, mut piece: Piece, rows: u32) -> Piece {
        for _ in 0..rows {
            if self.supports(piece) {
                break;
            }
            piece.y -= 1;
        }
        piece
    }

    pub fn landed(&self, piece: Piece) -> Piece {
        self.fallen(piece, ROWS as u32)
    }

    /// As far as it can go of that many columns, if it can move at all.
    pub fn shifted(&self, piece: Piece, columns: i32) -> Option<Piece> {
        let steps = (1..=columns.abs()).map(|step| piece.moved(step * columns.signum(), 0));
        steps.take_while(|&step| self.fits(step)).last()
    }

    /// The turned piece, and which attempt fitted, counting from 0.
    pub fn turned(&self, piece: Piece, turn: Turn) -> Option<(usize, Piece)> {
        let mut attempts = piece.turn_attempts(turn).enumerate();
        attempts.find(|&(_, attempt)| self.fits(attempt))
    }

    /// The number of rows up to the highest filled cell.
    pub fn height(&self) -> usize {
        let highest = self.0.iter().rposition(|&row| row != 0);
        highest.map_or(0, |row| row + 1)
    }

    /// Fills the piece's cells and removes the rows that it completes, which it returns.
    pub fn lock(&mut self, piece: Piece) -> RowSet {
        let mut full = 0;
        for (x, y) in piece.cells() {
            self.0[y as usize] |= 1 << x;
            full |= RowSet::from(self.0[y as usize] == FULL_ROW) << y;
        }
        remove_rows(&mut self.0, full, 0);
        full
    }
}

fn remove_rows<Row: Copy>(rows: &mut [Row; ROWS], mut removed: RowSet, empty: Row) {
    while let Some(highest) = removed.checked_ilog2() {
        rows.copy_within(highest as usize + 1.., highest as usize);
        rows[ROWS - 1] = empty;
        removed ^= 1 << highest;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    Garbage,
    Of(Kind),
}

pub type Row = [Option<Block>; COLUMNS as usize];
const EMPTY_ROW: Row = [None; COLUMNS as usize];

pub fn garbage_row(hole: usize) -> Row {
    std::array::from_fn(|x| (x != hole).then_some(Block::Garbage))
}

/// A [`Stack`] that remembers where each cell came from.
#[derive(Clone)]
pub struct Board {
    stack: Stack,
    rows: [Row; ROWS],
}

impl Board {
    /// A board of at most [`ROWS`] rows, given from the floor up.
    pub fn from_rows(from_the_floor: impl IntoIterator<Item = Row>) -> Self {
        let mut rows = [EMPTY_ROW; ROWS];
        for (slot, row) in rows.iter_mut().zip(from_the_floor) {
            *slot = row;
        }
        let bits = |row: Row| {
            let cells = row.iter().rev();
            cells.fold(0, |bits, cell| bits << 1 | u16::from(cell.is_some()))
        };
        let stack = Stack(rows.map(bits));
        Self { stack, rows }
    }

    pub fn empty() -> Self {
        Self::from_rows([])
    }

    /// Pushes a row of garbage in from below. Returns whether a cell went off the top.
    pub fn raise(&mut self, hole: usize) -> bool {
        let overflows = self.stack.height() == ROWS;
        *self = Self::from_rows([garbage_row(hole)].into_iter().chain(self.rows));
        overflows
    }

    /// Empties every row above so many.
    pub fn cut_down_to(&mut self, rows: usize) {
        self.rows[rows..].fill(EMPTY_ROW);
        self.stack.0[rows..].fill(0);
    }

    pub fn stack(&self) -> &Stack {
        &self.stack
    }

    /// The rows from the floor up to the highest filled one.
    pub fn rows(&self) -> &[Row] {
        &self.rows[..self.stack.height()]
    }

    /// A few rows from this one up.
    pub fn rows_from<const N: usize>(&self, lowest: i32) -> [Row; N] {
        std::array::from_fn(|index| *self.rows.get(lowest as usize + index).unwrap_or(&EMPTY_ROW))
    }

    pub fn garbage_rows(&self) -> usize {
        let has_garbage = |row: &&Row| row.contains(&Some(Block::Garbage));
        self.rows().iter().filter(has_garbage).count()
    }

    pub fn lock(&mut self, piece: Piece) -> RowSet {
        for (x, y) in piece.cells() {
            self.rows[y as usize][x as usize] = Some(Block::Of(piece.kind));
        }
        let full = self.stack.lock(piece);
        remove_rows(&mut self.rows, full, EMPTY_ROW);
        full
    }

    /// The rows as scripts write them, the highest first.
    pub fn spelled(&self) -> Vec<String> {
        let letter = |cell: &Option<Block>| match cell {
            None => '.',
            Some(Block::Garbage) => '#',
            Some(Block::Of(kind)) => kind.letter(),
        };
        let rows = self.rows().iter().rev();
        rows.map(|row| row.iter().map(letter).collect()).collect()
    }
}
