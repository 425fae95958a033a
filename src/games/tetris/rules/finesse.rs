//! Finesse: the presses that each piece took, against the fewest that reach its place on an empty
//! field. The rules only count them, so they are in no digest.

use std::collections::VecDeque;
use std::sync::LazyLock;

use super::board::{COLUMNS, ROWS, Stack, VISIBLE_ROWS};
use super::piece::{Cell, Kind, Piece, Turn};
use crate::engine::{ActionId, Pad};
use crate::games::tetris::{LEFT, RIGHT, ROTATE_180, ROTATE_CCW, ROTATE_CW};

const COUNTED: [ActionId; 5] = [LEFT, RIGHT, ROTATE_CW, ROTATE_CCW, ROTATE_180];
const EMPTY_FIELD: Stack = Stack([0; ROWS]);

#[derive(Clone, Copy)]
pub enum Press {
    TapLeft,
    TapRight,
    /// Held until the piece is at the wall.
    HoldLeft,
    HoldRight,
    Turn(Turn),
}

impl Press {
    /// Of two ways that are as short, the one with the earlier presses is taught.
    const ALL: [Self; 7] = [
        Self::TapLeft,
        Self::TapRight,
        Self::HoldLeft,
        Self::HoldRight,
        Self::Turn(Turn::Clockwise),
        Self::Turn(Turn::Anticlockwise),
        Self::Turn(Turn::Half),
    ];

    /// `None` if a wall is in the way.
    fn applied_to(self, piece: Piece) -> Option<Piece> {
        match self {
            Self::TapLeft => EMPTY_FIELD.shifted(piece, -1),
            Self::TapRight => EMPTY_FIELD.shifted(piece, 1),
            Self::HoldLeft => EMPTY_FIELD.shifted(piece, -COLUMNS),
            Self::HoldRight => EMPTY_FIELD.shifted(piece, COLUMNS),
            Self::Turn(turn) => EMPTY_FIELD.turned(piece, turn).map(|(_, turned)| turned),
        }
    }
}

/// A piece that took more presses than it needed.
#[derive(Clone, Copy)]
pub struct Fault {
    pub tick: u32,
    pub piece: Piece,
    pub presses: u32,
    pub shortest: &'static [Press],
}

#[derive(Clone, Copy, Default)]
pub struct Finesse {
    pub shows_hints: bool,
    /// Of left, right and the turns.
    pub presses: u32,
    /// The same as it stood at the last lock, so that a mean holds still while a piece is steered.
    pub presses_of_locked_pieces: u32,
    pub faults: u32,
    pub last_fault: Option<Fault>,
    presses_before_this_piece: u32,
    is_excused: bool,
}

impl Finesse {
    pub fn new(shows_hints: bool) -> Self {
        Self {
            shows_hints,
            ..Self::default()
        }
    }

    pub(super) fn count(&mut self, pressed: Pad) {
        self.presses += COUNTED
            .iter()
            .filter(|&&action| pressed.has(action))
            .count() as u32;
    }

    /// A piece that is soft-dropped may be on its way under a ledge, which takes more presses.
    pub(super) fn excuse_piece(&mut self) {
        self.is_excused = true;
    }

    pub(super) fn begin_piece(&mut self) {
        (self.presses_before_this_piece, self.is_excused) = (self.presses, false);
    }

    /// `piece` has just locked.
    pub(super) fn judge(&mut self, piece: Piece, tick: u32) {
        let presses = self.presses - self.presses_before_this_piece;
        let shortest = shortest_way_to(piece);
        let faults = presses.saturating_sub(shortest.len() as u32);
        if faults > 0 && !self.is_excused {
            self.faults += faults;
            self.last_fault = Some(Fault {
                tick,
                piece,
                presses,
                shortest,
            });
        }
        self.presses_of_locked_pieces = self.presses;
        self.begin_piece();
    }
}

/// A piece's cells as it would lie on the floor. An S has the same in two of its facings.
type Footprint = [Cell; 4];

type Ways = Vec<(Footprint, Vec<Press>)>;

fn footprint(piece: Piece) -> Footprint {
    piece.moved(0, -piece.lowest_row()).sorted_cells()
}

fn shortest_way_to(piece: Piece) -> &'static [Press] {
    static WAYS: LazyLock<[Ways; 7]> = LazyLock::new(|| Kind::ALL.map(ways));
    let wanted = footprint(piece);
    let mut ways = WAYS[piece.kind as usize].iter();
    let (_, way) = (ways.find(|(place, _)| *place == wanted))
        .expect("on an empty field a piece can reach every place");
    way
}

/// A way to each column in each facing, the shortest first: a breadth-first search.
fn ways(kind: Kind) -> Ways {
    let start = Piece::centered(kind, VISIBLE_ROWS);
    let (mut ways, mut seen) = (Vec::new(), vec![(start.x, start.facing)]);
    let mut frontier = VecDeque::from([(start, Vec::new())]);
    while let Some((piece, way)) = frontier.pop_front() {
        for press in Press::ALL {
            if let Some(next) = press.applied_to(piece)
                && !seen.contains(&(next.x, next.facing))
            {
                seen.push((next.x, next.facing));
                frontier.push_back((next, [&way[..], &[press]].concat()));
            }
        }
        ways.push((footprint(piece), way));
    }
    ways
}
