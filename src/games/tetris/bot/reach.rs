//! Everywhere that a piece can be brought to rest, by shifts, turns with their kicks, and drops.

use super::field::Field;
use super::room::Positions;
use crate::engine::ActionId;
use crate::games::tetris::rules::{COLUMNS, Facing, Kind, Piece, Speed, Spin, TURNS, Tetris};
use crate::games::tetris::{HARD_DROP, LEFT, RIGHT, SOFT_DROP};

/// From here on a piece falls a row or more between taps, so it is steered on the ground alone.
const FIRST_HEAVY_LEVEL: u32 = 10;
/// No more than the lock delay may be restarted.
const MOST_TAPS: u8 = 15;

/// Where a piece takes taps.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Steering {
    OnTheGround,
    AndBeforeItLands,
    /// Also in mid-air after it has left a ledge. That finds little, and takes long.
    Anywhere,
}

/// What gravity and the player's options let a piece do.
#[derive(Clone, Copy)]
pub struct Mobility {
    steering: Steering,
    /// One, unless auto-shift is set to reach the wall at once.
    columns_a_tap: i32,
}

impl Mobility {
    /// What a program that knows nothing of gravity may count on.
    pub const WEIGHTLESS: Self = Self {
        steering: Steering::Anywhere,
        columns_a_tap: 1,
    };

    pub fn of(game: &Tetris) -> Self {
        let is_instant = game.handling.delay_ticks + game.handling.repeat_ticks == 0;
        let is_light = game.mode.speed != Speed::Instant && game.level() < FIRST_HEAVY_LEVEL;
        Self {
            steering: if is_light {
                Steering::AndBeforeItLands
            } else {
                Steering::OnTheGround
            },
            columns_a_tap: if is_instant { COLUMNS } else { 1 },
        }
    }

    pub fn thorough(mut self) -> Self {
        if self.steering == Steering::AndBeforeItLands {
            self.steering = Steering::Anywhere;
        }
        self
    }
}

/// A position, and the kind of spin that locking there would be.
#[derive(Clone, Copy)]
pub struct Placement {
    pub piece: Piece,
    pub spin: Spin,
}

impl Placement {
    pub fn plain(piece: Piece) -> Self {
        Self {
            piece,
            spin: Spin::None,
        }
    }
}

/// A place, and the way there.
#[derive(Clone, Copy)]
pub struct Route {
    pub place: Placement,
    pub taps: u8,
    /// The first tap, or the soft drop that must come before it.
    first_press: Option<ActionId>,
}

/// The routes to every resting place, with those that need only a hard drop first.
pub struct Reach(Vec<Route>);

impl Reach {
    pub fn explore(field: Field, from: Placement, mobility: Mobility) -> Self {
        let room = Positions::of(from.piece.kind, &field);
        let explorer = Explorer {
            field,
            room,
            mobility,
        };
        let mut starts = vec![Route {
            place: from,
            taps: 0,
            first_press: None,
        }];
        if mobility.steering != Steering::OnTheGround {
            starts = explorer.spread(&starts, false, None);
        }
        let descent = (!explorer.rests(from.piece)).then_some(SOFT_DROP);
        let mut routes = explorer.spread(&starts, true, descent);
        if mobility.steering == Steering::Anywhere {
            routes.retain(|route| explorer.rests(route.place.piece));
        }
        Self(routes)
    }

    /// Most of the places in a fifth of the time, and no presses: for pieces that are yet to come.
    /// Over a low stack every drop is open, and only a T is worth turning on the ground.
    pub fn glance(field: Field, from: Placement, mobility: Mobility) -> Self {
        let is_low = field.heights().iter().all(|&height| height <= from.piece.y);
        if !is_low || mobility.steering == Steering::OnTheGround {
            return Self::explore(field, from, mobility);
        }
        let room = Positions::of(from.piece.kind, &field);
        let mut routes = Vec::with_capacity(64);
        room.for_each_drop_and_tuck(from.piece, |piece| {
            routes.push(Route {
                place: Placement::plain(piece),
                taps: 0,
                first_press: None,
            })
        });
        if from.piece.kind == Kind::T {
            let explorer = Explorer {
                field,
                room,
                mobility,
            };
            routes = explorer.spread(&routes, true, None);
        }
        Self(routes)
    }

    pub fn routes(self) -> impl Iterator<Item = Route> {
        self.0.into_iter()
    }

    /// Without those whose cells another facing has covered already.
    pub fn distinct_routes(self) -> impl Iterator<Item = Route> {
        let mut seen = Positions::default();
        self.routes().filter(move |route| {
            let piece = route.place.piece;
            let twin = |facing, dx, dy| Piece { facing, ..piece }.moved(dx, dy);
            match (piece.kind, piece.facing) {
                (Kind::J | Kind::L | Kind::O | Kind::T, _) => true,
                (_, Facing::Down) => seen.insert(twin(Facing::Up, 0, -1)),
                (_, Facing::Left) => seen.insert(twin(Facing::Right, -1, 0)),
                _ => seen.insert(piece),
            }
        })
    }

    /// To these cells, and with this spin if it is one and can be had.
    pub fn first_press_toward(&self, goal: Placement) -> Option<ActionId> {
        let cells = goal.piece.sorted_cells();
        let routes = self
            .0
            .iter()
            .filter(|to| to.place.piece.sorted_cells() == cells);
        let route =
            routes.min_by_key(|to| goal.spin != Spin::None && to.place.spin != goal.spin)?;
        Some(route.first_press.unwrap_or(HARD_DROP))
    }
}

struct Explorer {
    field: Field,
    room: Positions,
    mobility: Mobility,
}

impl Explorer {
    /// Searches breadth first from `starts`. `falls` says whether a piece lands between taps, and
    /// `opening` is what to press ahead of a first tap.
    fn spread(&self, starts: &[Route], falls: bool, opening: Option<ActionId>) -> Vec<Route> {
        let mut seen: [Positions; 3] = Default::default();
        let mut routes = Vec::with_capacity(64);
        let mut visit = |routes: &mut Vec<Route>, route: Route, may_hover: bool| {
            let mut add = |place: Placement| {
                if seen[place.spin as usize].insert(place.piece) {
                    routes.push(Route { place, ..route });
                }
            };
            let landed = self.room.landed(route.place.piece);
            let is_in_the_air = landed.y != route.place.piece.y;
            if falls && is_in_the_air {
                add(Placement::plain(landed));
            }
            if !falls || !is_in_the_air || may_hover {
                add(route.place);
            }
        };
        for &start in starts {
            visit(&mut routes, start, false);
        }
        let (mut next, may_hover) = (0, self.mobility.steering == Steering::Anywhere);
        while let Some(&from) = routes.get(next) {
            next += 1;
            if from.taps == MOST_TAPS {
                continue;
            }
            self.for_each_tap(from.place.piece, |action, place| {
                let route = Route {
                    place,
                    taps: from.taps + 1,
                    first_press: from.first_press.or(opening).or(Some(action)),
                };
                visit(&mut routes, route, may_hover);
            });
        }
        routes
    }

    /// Calls `found` with each tap that moves `piece`, and where to.
    fn for_each_tap(&self, piece: Piece, mut found: impl FnMut(ActionId, Placement)) {
        for (action, turn) in TURNS.into_iter().filter(|_| piece.kind != Kind::O) {
            let mut attempts = piece.turn_attempts(turn).enumerate();
            if let Some((attempt, piece)) = attempts.find(|&(_, to)| self.room.contains(to)) {
                let spin = Spin::of(piece, attempt, |cell| self.field.is_filled(cell));
                found(action, Placement { piece, spin });
            }
        }
        for (action, direction) in [(LEFT, -1), (RIGHT, 1)] {
            let steps =
                (1..=self.mobility.columns_a_tap).map(|step| piece.moved(step * direction, 0));
            if let Some(shifted) = steps.take_while(|&to| self.room.contains(to)).last() {
                found(action, Placement::plain(shifted));
            }
        }
    }

    fn rests(&self, piece: Piece) -> bool {
        !self.room.contains(piece.moved(0, -1))
    }
}
