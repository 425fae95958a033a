//! Everywhere that a piece can be brought to rest, by shifts, turns with their kicks, and drops.

use crate::engine::{Action, Input, Pad};
use crate::games::tetris::rules::{COLUMNS, Kind, Piece, Speed, Stack, TURNS, Tetris};
use crate::games::tetris::{HARD_DROP, LEFT, RIGHT, SOFT_DROP};

/// From here on a piece falls a row or more between taps, so it is steered on the ground alone.
const FIRST_HEAVY_LEVEL: u32 = 10;
/// No more than the lock delay may be restarted.
const MOST_TAPS: u8 = 15;
/// How far the corner of a piece's box can lie outside the field.
const OVERHANG: i32 = 2;

/// How pieces answer the controls.
#[derive(Clone, Copy)]
pub struct Handling {
    steers_in_the_air: bool,
    /// One, unless auto-shift is set to reach the wall at once.
    columns_a_tap: i32,
}

impl Handling {
    pub fn of(game: &Tetris) -> Self {
        let tap = Input::between(Pad::EMPTY, RIGHT.into());
        Self {
            steers_in_the_air: game.mode.speed != Speed::Instant
                && game.level() < FIRST_HEAVY_LEVEL,
            columns_a_tap: game.auto_shift.clone().columns(tap),
        }
    }
}

/// A position, and the way there.
#[derive(Clone, Copy)]
pub struct Route {
    pub piece: Piece,
    pub taps: u8,
    /// The first tap, or the soft drop that must come before it.
    first_press: Option<Action>,
}

/// The routes to every resting place, with those that need only a hard drop first.
pub struct Reach(Vec<Route>);

impl Reach {
    pub fn explore(stack: &Stack, piece: Piece, handling: Handling) -> Self {
        let start = Route {
            piece,
            taps: 0,
            first_press: None,
        };
        let mut in_the_air = vec![start];
        if handling.steers_in_the_air {
            in_the_air = spread(stack, handling, in_the_air, |piece| piece, None);
        }
        let land = |piece| stack.landed(piece);
        let descent = (!stack.supports(piece)).then_some(SOFT_DROP);
        Self(spread(stack, handling, in_the_air, land, descent))
    }

    pub fn routes(self) -> impl Iterator<Item = Route> {
        self.0.into_iter()
    }

    pub fn first_press_toward(self, place: Piece) -> Option<Action> {
        let cells = place.sorted_cells();
        let route = self.routes().find(|to| to.piece.sorted_cells() == cells)?;
        Some(route.first_press.unwrap_or(HARD_DROP))
    }
}

/// Searches breadth first from `starts`. `settle` is what becomes of a piece between taps, and
/// `opening` is what to press ahead of a first tap.
fn spread(
    stack: &Stack,
    handling: Handling,
    starts: Vec<Route>,
    settle: impl Fn(Piece) -> Piece,
    opening: Option<Action>,
) -> Vec<Route> {
    let mut seen = Seen::default();
    let mut visit = |route: Route| {
        let piece = settle(route.piece);
        seen.insert(piece).then_some(Route { piece, ..route })
    };
    let mut routes: Vec<Route> = starts.into_iter().filter_map(&mut visit).collect();
    let mut next = 0;
    while let Some(&from) = routes.get(next) {
        next += 1;
        if from.taps == MOST_TAPS {
            continue;
        }
        for_each_tap(stack, handling, from.piece, |action, piece| {
            routes.extend(visit(Route {
                piece,
                taps: from.taps + 1,
                first_press: from.first_press.or(opening).or(Some(action)),
            }));
        });
    }
    routes
}

/// Calls `found` with each tap that moves `piece`, and where to.
fn for_each_tap(
    stack: &Stack,
    handling: Handling,
    piece: Piece,
    mut found: impl FnMut(Action, Piece),
) {
    if piece.kind != Kind::O {
        for (action, turn) in TURNS {
            if let Some((_, turned)) = stack.turned(piece, turn) {
                found(action, turned);
            }
        }
    }
    for (action, direction) in [(LEFT, -1), (RIGHT, 1)] {
        if let Some(shifted) = stack.shifted(piece, direction * handling.columns_a_tap) {
            found(action, shifted);
        }
    }
}

/// A set of one piece's positions: for each facing and column, a bit a row.
#[derive(Default)]
struct Seen([[u64; (COLUMNS + OVERHANG) as usize]; 4]);

impl Seen {
    /// Returns whether the position is new.
    fn insert(&mut self, piece: Piece) -> bool {
        let rows = &mut self.0[piece.facing as usize][(piece.x + OVERHANG) as usize];
        let before = *rows;
        *rows |= 1 << (piece.y + OVERHANG);
        *rows != before
    }
}
