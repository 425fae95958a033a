//! The bot of `retro`. It tries the piece, the preview, and then each kind that may follow, in the
//! places that its taps reach before a piece lands.

mod hands;
mod judge;

use std::cmp::Reverse;

use super::rules::{Charge, Falling, Phase, Retro, facings, spawned};
use crate::engine::{Pad, Seat};
use crate::games::bot::Strategy;
use crate::games::tetris::bot::field::Field;
use crate::games::tetris::rules::{COLUMNS, Kind, Piece, Stack, VISIBLE_ROWS};
use hands::{Aim, Hands};
use judge::{Taste, Worth};

/// After each piece, only so many outcomes are followed further.
const SHORTLIST: usize = 8;
/// The worth of a stack on which a piece has no place.
const DOOMED: Worth = -100_000;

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

/// How things stand after some pieces have locked.
struct Outcome {
    /// That of the first of them.
    aim: Aim,
    stack: Stack,
    /// What their clears were worth.
    earned: Worth,
    /// That, and what the stack is worth.
    outlook: Worth,
}

fn best_aim(game: &Retro, falling: Falling, hands: Hands) -> Aim {
    let ticks_a_row = game.ticks_a_row();
    let after = |before: &Outcome, kind| {
        let (stack, earned, aim) = (before.stack, before.earned, before.aim);
        let falling = Falling::new(spawned(kind));
        outcomes(stack, falling, Hands::default(), ticks_a_row).map(move |next| Outcome {
            aim,
            earned: earned + next.earned,
            outlook: earned + next.outlook,
            ..next
        })
    };
    let prospects = |outcome: &Outcome| {
        let best_with = |kind| after(outcome, kind).map(|next| next.outlook).max();
        let worths = Kind::ALL.map(|kind| best_with(kind).unwrap_or(DOOMED));
        worths.iter().sum::<Worth>()
    };
    let firsts = shortlist(outcomes(*game.board.stack(), falling, hands, ticks_a_row));
    let seconds = shortlist(firsts.iter().flat_map(|first| after(first, game.preview())));
    let best = (seconds.iter()).min_by_key(|second| Reverse(prospects(second)));
    (best.or(firsts.first())).map_or(Aim::at(falling.piece), |outcome| outcome.aim)
}

/// The best few, the very best first.
fn shortlist(outcomes: impl Iterator<Item = Outcome>) -> Vec<Outcome> {
    let mut best = Vec::from_iter(outcomes);
    best.sort_by_key(|outcome| Reverse(outcome.outlook));
    best.truncate(SHORTLIST);
    best
}

/// One for each aim that can be met without ending the game.
fn outcomes(
    stack: Stack,
    falling: Falling,
    hands: Hands,
    ticks_a_row: u32,
) -> impl Iterator<Item = Outcome> {
    let taste = Taste::at(ticks_a_row);
    let aims = (facings(falling.piece.kind).iter())
        .flat_map(|&facing| (-2..COLUMNS).map(move |x| Aim { facing, x }));
    aims.filter_map(move |aim| {
        let landed = rehearse(&stack, falling, hands, aim, ticks_a_row)?;
        let mut stack = stack;
        let earned = taste.clear_worth(stack.lock(landed).count_ones());
        (stack.height() <= VISIBLE_ROWS as usize).then(|| Outcome {
            aim,
            stack,
            earned,
            outlook: earned + taste.field_worth(Field::of(&stack)),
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
        let events = falling.step(stack, &mut charge, Some(ticks_a_row), input);
        let is_blocked = input.pressed != Pad::EMPTY && !events.shifted && !events.turned;
        if is_blocked || events.landed && Aim::at(falling.piece) != aim {
            return None;
        }
    }
    (stack.fits(falling.piece)).then(|| stack.landed(falling.piece))
}
