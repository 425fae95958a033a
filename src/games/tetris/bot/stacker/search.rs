//! A beam search through the previews: after each piece, only the best few futures go on.

use std::cmp::Reverse;

use super::judge::{Worth, lock_worth, stack_worth};
use crate::games::tetris::bot::field::Field;
use crate::games::tetris::bot::reach::{Mobility, Placement, Reach};
use crate::games::tetris::rules::{Kind, Piece, Stack, Tetris, VISIBLE_ROWS};

const BEAM_WIDTH: usize = 6;

/// How things stand after some pieces have been placed.
#[derive(Clone, Copy)]
struct Future {
    stack: Stack,
    /// The piece that a hold would bring into play.
    spare: Kind,
    first_place: Option<Piece>,
    /// What the locks so far were worth.
    earned: Worth,
    /// That, and what the stack is worth.
    outlook: Worth,
}

/// Where to put `piece`, or else the piece that a hold would bring.
pub fn best_place(game: &Tetris, piece: Piece) -> Option<Piece> {
    let mobility = Mobility::of(game);
    let mut previews = game.previews();
    let present = Future {
        stack: *game.board.stack(),
        // An empty hold offers the same choices as one that holds the next piece.
        spare: game.hold.or_else(|| previews.next())?,
        first_place: None,
        earned: 0,
        outlook: 0,
    };

    let mut futures = Vec::new();
    present.place(piece, present.spare, mobility, &mut futures);
    if !game.hold_is_spent {
        present.place_spare(piece.kind, mobility, &mut futures);
    }
    let mut beam = best_of(&futures);
    for kind in previews {
        futures.clear();
        for future in &beam {
            future.deal(kind, future.spare, mobility, &mut futures);
            future.place_spare(kind, mobility, &mut futures);
        }
        if futures.is_empty() {
            break;
        }
        beam = best_of(&futures);
    }
    beam.first()?.first_place
}

impl Future {
    /// Holds `dealt`, and places the spare.
    fn place_spare(&self, dealt: Kind, mobility: Mobility, futures: &mut Vec<Self>) {
        // The dealt piece must have room to appear before it can be held.
        if dealt != self.spare && self.spawned(dealt).is_some() {
            self.deal(self.spare, dealt, mobility, futures);
        }
    }

    fn deal(&self, kind: Kind, spare: Kind, mobility: Mobility, futures: &mut Vec<Self>) {
        if let Some(piece) = self.spawned(kind) {
            self.place(piece, spare, mobility, futures);
        }
    }

    fn spawned(&self, kind: Kind) -> Option<Piece> {
        let piece = Piece::centered(kind, VISIBLE_ROWS);
        (self.stack.fits(piece)).then(|| self.stack.fallen(piece, 1))
    }

    /// Adds a future for each place that `piece` can reach without ending the game.
    fn place(&self, piece: Piece, spare: Kind, mobility: Mobility, futures: &mut Vec<Self>) {
        let routes =
            Reach::explore(Field::of(&self.stack), Placement::plain(piece), mobility).routes();
        for route in routes.filter(|route| route.place.piece.lowest_row() < VISIBLE_ROWS) {
            let mut stack = self.stack;
            let rows = stack.lock(route.place.piece).count_ones();
            let earned = self.earned + lock_worth(route, rows, &stack);
            futures.push(Self {
                stack,
                spare,
                first_place: self.first_place.or(Some(route.place.piece)),
                earned,
                outlook: earned + stack_worth(&stack),
            });
        }
    }
}

/// The best few that differ from each other, the very best first.
fn best_of(futures: &[Future]) -> Vec<Future> {
    let mut ranked: Vec<&Future> = futures.iter().collect();
    ranked.sort_by_key(|future| Reverse(future.outlook));
    let mut beam: Vec<Future> = Vec::new();
    for future in ranked {
        let is_alike = |other: &Future| other.spare == future.spare && other.stack == future.stack;
        if !beam.iter().any(is_alike) {
            beam.push(*future);
        }
        if beam.len() == BEAM_WIDTH {
            break;
        }
    }
    beam
}
