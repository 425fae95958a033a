//! A square of tiles, and how they slide and merge.

use std::fmt::{self, Display};

use crate::engine::Direction;

pub const LARGEST_SIZE: usize = 6;

/// A power of two, by its exponent. 0 is an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(pub u8);

impl Tile {
    pub const EMPTY: Self = Self(0);

    pub const fn of(power_of_two: u64) -> Self {
        Self(power_of_two.trailing_zeros() as u8)
    }

    pub const fn value(self) -> u64 {
        if self.0 == 0 { 0 } else { 1 << self.0 }
    }
}

/// Its label: the value up to 131072, and above that a short form such as `256K`.
impl Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if *self <= Self::of(131_072) {
            return self.value().fmt(f);
        }
        let prefix = ['K', 'M', 'G', 'T', 'P', 'E'][usize::from(self.0 / 10) - 1];
        write!(f, "{}{prefix}", 1 << (self.0 % 10))
    }
}

/// One tile's part in a move. Cells are numbered row by row from the top left.
pub struct Journey {
    pub from: usize,
    pub to: usize,
    pub tile: Tile,
    /// Whether it joins a tile that got there first.
    pub merges: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    size: usize,
    cells: [Tile; LARGEST_SIZE * LARGEST_SIZE],
}

impl Board {
    pub fn empty(size: usize) -> Self {
        let cells = [Tile::EMPTY; _];
        Self { size, cells }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn cells(&self) -> &[Tile] {
        &self.cells[..self.size * self.size]
    }

    pub fn put(&mut self, cell: usize, tile: Tile) {
        self.cells[cell] = tile;
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.cells().len()).filter(|&cell| self.cells[cell] == Tile::EMPTY)
    }

    pub fn largest(&self) -> Tile {
        self.cells.into_iter().fold(Tile::EMPTY, Tile::max)
    }

    pub fn sum(&self) -> u64 {
        self.cells().iter().map(|tile| tile.value()).sum()
    }

    pub fn values(&self) -> Vec<Vec<u64>> {
        let values = |row: &[Tile]| row.iter().map(|tile| tile.value()).collect();
        self.cells().chunks(self.size).map(values).collect()
    }

    pub fn can_move(&self) -> bool {
        let changes = |&direction: &Direction| self.slid(direction, |_| {}) != *self;
        Direction::ALL.iter().any(changes)
    }

    /// The board after a move and before any new tile. `observe` sees every tile's journey.
    pub fn slid(&self, direction: Direction, mut observe: impl FnMut(Journey)) -> Self {
        let mut after = Self::empty(self.size);
        for line in 0..self.size {
            let cell = |depth| self.cell_at(direction, line, depth);
            let mut filled = 0;
            // The tile that settled last, unless it has merged: a tile merges once a move.
            let mut unmerged = None;
            for from in (0..self.size).map(cell) {
                let tile = self.cells[from];
                if tile == Tile::EMPTY {
                    continue;
                }
                let merges = unmerged == Some(tile);
                unmerged = (!merges).then_some(tile);
                filled += usize::from(!merges);
                let to = cell(filled - 1);
                after.cells[to] = Tile(tile.0 + u8::from(merges));
                observe(Journey {
                    from,
                    to,
                    tile,
                    merges,
                });
            }
        }
        after
    }

    /// The cell of a row or column that is `depth` cells from the wall that `direction` points at.
    fn cell_at(&self, direction: Direction, line: usize, depth: usize) -> usize {
        let far = self.size - 1 - depth;
        let (row, column) = match direction {
            Direction::Left => (line, depth),
            Direction::Right => (line, far),
            Direction::Up => (depth, line),
            Direction::Down => (far, line),
        };
        row * self.size + column
    }
}
