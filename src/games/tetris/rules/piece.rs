//! The seven pieces and how they turn. Cells are `(x, y)`, with y pointing up.

pub type Cell = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::I,
        Self::J,
        Self::L,
        Self::O,
        Self::S,
        Self::T,
        Self::Z,
    ];

    pub const fn letter(self) -> char {
        b"IJLOSTZ"[self as usize] as char
    }

    /// The side of the box that it turns in, and its cells there when it faces up.
    const fn shape(self) -> (i32, [Cell; 4]) {
        match self {
            Self::I => (4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
            Self::J => (3, [(0, 1), (1, 1), (2, 1), (0, 2)]),
            Self::L => (3, [(0, 1), (1, 1), (2, 1), (2, 2)]),
            Self::O => (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
            Self::S => (3, [(0, 1), (1, 1), (1, 2), (2, 2)]),
            Self::T => (3, [(0, 1), (1, 1), (2, 1), (1, 2)]),
            Self::Z => (3, [(1, 1), (2, 1), (0, 2), (1, 2)]),
        }
    }
}

/// Each kind's cells in each facing, relative to the corner of its box.
const CELLS: [[[Cell; 4]; 4]; 7] = {
    let mut table = [[[(0, 0); 4]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 {
        let (kind, cell) = (index / 4, index % 4);
        let (side, cells) = Kind::ALL[kind].shape();
        let (x, y) = cells[cell];
        table[kind][0][cell] = (x, y);
        table[kind][1][cell] = (y, side - 1 - x);
        table[kind][2][cell] = (side - 1 - x, side - 1 - y);
        table[kind][3][cell] = (side - 1 - y, x);
        index += 1;
    }
    table
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    Up,
    Right,
    Down,
    Left,
}

impl Facing {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub const fn letter(self) -> char {
        b"0R2L"[self as usize] as char
    }

    pub const fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }
}

/// Numbered by clockwise quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

impl Turn {
    pub const ALL: [Self; 3] = [Self::Clockwise, Self::Anticlockwise, Self::Half];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: Kind,
    pub facing: Facing,
    /// The bottom left corner of its box.
    pub x: i32,
    pub y: i32,
}

impl Piece {
    /// A new piece, centred, with its lowest cells in `row`.
    pub fn centered(kind: Kind, row: i32) -> Self {
        let (side, [(_, lowest), ..]) = kind.shape();
        Self {
            kind,
            facing: Facing::Up,
            x: (super::COLUMNS - side) / 2,
            y: row - lowest,
        }
    }

    pub fn cells(self) -> [Cell; 4] {
        CELLS[self.kind as usize][self.facing as usize].map(|(x, y)| (self.x + x, self.y + y))
    }

    pub fn sorted_cells(self) -> [Cell; 4] {
        let mut cells = self.cells();
        cells.sort_unstable();
        cells
    }

    pub fn lowest_row(self) -> i32 {
        let [a, b, c, d] = self.cells();
        a.1.min(b.1).min(c.1).min(d.1)
    }

    pub fn moved(self, dx: i32, dy: i32) -> Self {
        let (x, y) = (self.x + dx, self.y + dy);
        Self { x, y, ..self }
    }

    /// The places that a turn tries, in order.
    pub fn turn_attempts(self, turn: Turn) -> impl Iterator<Item = Self> {
        let facing = self.facing.turned(turn);
        let offsets = [(0, 0)].iter().chain(kicks(self.kind, self.facing, facing));
        offsets.map(move |&(dx, dy)| Self { facing, ..self }.moved(dx, dy))
    }
}

/// The Super Rotation System's offsets, with one of our own for the half turn.
fn kicks(kind: Kind, from: Facing, to: Facing) -> &'static [Cell] {
    use Facing::{Down, Left, Right, Up};
    match (kind, from, to) {
        (Kind::O, ..) => &[],
        _ if to == from.turned(Turn::Half) => &[(0, 1)],
        (Kind::I, Up, Right) | (Kind::I, Left, Down) => &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
        (Kind::I, Right, Up) | (Kind::I, Down, Left) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        (Kind::I, Right, Down) | (Kind::I, Up, Left) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (Kind::I, ..) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        (_, _, Right) => &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        (_, Right, _) => &[(1, 0), (1, -1), (0, 2), (1, 2)],
        (_, _, Left) => &[(1, 0), (1, 1), (0, -2), (1, -2)],
        _ => &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
    }
}
