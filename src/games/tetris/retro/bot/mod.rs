//! The bot of `retro`. It picks a place for the piece with the preview in mind, among those that
//! its taps reach before the piece lands.

mod hands;
mod judge;

use std::cmp::Reverse;

use super::rules::{Charge, Falling, Phase, Retro, facings, spawned};
use crate::engine::{Pad, Seat};
use crate::games::bot::Strategy;
use crate::games::tetris::bot::Field;
use crate::games::tetris::rules::{COLUMNS, Piece, Stack, VISIBLE_ROWS};
use hands::{Aim, Hands};
use judge::{Taste, Worth};

/// The preview is tried after only so many of the best places.
const SHORTLIST: usize = 8;

#[derive(Clone, Default)]
pub struct Tapper {
    hands: Hands,
    plan: Option<Plan>,
}

#[derive(Clone, Copy)]
struct Plan {
    /// The number of the piece that it was made for.
    piece: u32,
    aim: Aim,
}

impl Strategy for Tapper {
    type Rules = Retro;

    fn respond(&mut self, game: &Retro, _: Seat) -> Pad {
        let Phase::Falling(falling) = game.phase else {
            *self = Self::default();
            return Pad::EMPTY;
        };
        let piece = game.tally.pieces();
        let aim = match self.plan {
            Some(plan) if plan.piece == piece => plan.aim,
            _ => best_aim(game, falling, self.hands),
        };
        self.plan = Some(Plan { piece, aim });
        self.hands.steer(falling.piece, aim).held
    }
}

/// How things stand after a piece has locked.
struct Outcome {
    aim: Aim,
    stack: Stack,
    /// What its clear was worth.
    earned: Worth,
    /// That, and what the stack is worth.
    outlook: Worth,
}

fn best_aim(game: &Retro, falling: Falling, hands: Hands) -> Aim {
    let ticks_a_row = game.ticks_a_row();
    let mut shortlist = Vec::from_iter(outcomes(game.board.stack(), falling, hands, ticks_a_row));
    shortlist.sort_by_key(|outcome| Reverse(outcome.outlook));
    shortlist.truncate(SHORTLIST);
    let preview = Falling::new(spawned(game.preview()));
    let best = shortlist.iter().min_by_key(|first| {
        let seconds = outcomes(&first.stack, preview, Hands::default(), ticks_a_row);
        Reverse(seconds.map(|second| first.earned + second.outlook).max())
    });
    best.map_or(Aim::at(falling.piece), |outcome| outcome.aim)
}

/// One for each aim that can be met without ending the game.
fn outcomes(
    stack: &Stack,
    falling: Falling,
    hands: Hands,
    ticks_a_row: u32,
) -> impl Iterator<Item = Outcome> {
    let taste = Taste::at(ticks_a_row);
    let aims = (facings(falling.piece.kind).iter())
        .flat_map(|&facing| (-2..COLUMNS).map(move |x| Aim { facing, x }));
    aims.filter_map(move |aim| {
        let landed = rehearse(stack, falling, hands, aim, ticks_a_row)?;
        let mut stack = *stack;
        let earned = taste.clear_worth(stack.lock(landed).count_ones());
        (stack.height() <= VISIBLE_ROWS as usize).then(|| Outcome {
            aim,
            stack,
            earned,
            outlook: earned + taste.field_worth(Field::of(&stack).0),
        })
    })
}

/// Plays the taps through under the real rules. Returns where the piece lands, if it gets there.
fn rehearse(
    stack: &Stack,
    mut falling: Falling,
    mut hands: Hands,
    aim: Aim,
    ticks_a_row: u32,
) -> Option<Piece> {
    // Taps never build a charge up.
    let mut charge = Charge::default();
    while Aim::at(falling.piece) != aim {
        let input = hands.steer(falling.piece, aim);
        let deeds = falling.step(stack, &mut charge, Some(ticks_a_row), input);
        let is_blocked = input.pressed != Pad::EMPTY && !deeds.shifted && !deeds.turned;
        if is_blocked || deeds.landed && Aim::at(falling.piece) != aim {
            return None;
        }
    }
    (stack.fits(falling.piece)).then(|| stack.landed(falling.piece))
}
