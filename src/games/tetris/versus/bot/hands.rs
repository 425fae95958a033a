//! Turns a place for the piece into presses, at a set pace. It finds the way anew before each.

use crate::engine::{ActionId, Pad, Seat};
use crate::games::tetris::bot::field::Field;
use crate::games::tetris::bot::reach::{Mobility, Placement, Reach};
use crate::games::tetris::rules::{Phase, Tetris, Versus};
use crate::games::tetris::{HARD_DROP, HOLD, SOFT_DROP};

/// The pace of the strongest computer, and of a guest: two and a half pieces a second.
pub const TOP_PACE: Pace = Pace {
    ticks_a_tap: 1,
    ticks_a_piece: 24,
};

#[derive(Clone, Copy)]
pub struct Pace {
    pub ticks_a_tap: u32,
    /// At least.
    pub ticks_a_piece: u32,
}

/// Tells one piece of a match from every other: when its round began, and its number in that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PieceId(u32, u32);

impl PieceId {
    pub fn of(game: &Versus, seat: Seat) -> Self {
        Self(
            game.ticks_fought() - game.round_clock(),
            game.wells[seat].tally.pieces,
        )
    }
}

#[derive(Clone, Default)]
pub struct Hands {
    held: Pad,
    ticks_since_tap: u32,
}

impl Hands {
    pub fn rest(&mut self) -> Pad {
        (self.held, self.ticks_since_tap) = (Pad::EMPTY, self.ticks_since_tap + 1);
        Pad::EMPTY
    }

    /// Presses it as soon as the pace allows, and after letting it go if it is held.
    pub fn press(&mut self, action: ActionId, game: &Tetris, pace: Pace) -> Pad {
        let is_early = self.ticks_since_tap + 1 < pace.ticks_a_tap
            || action == HARD_DROP && ticks_on_this_piece(game) + 1 < pace.ticks_a_piece;
        let must_wait = match self.held.has(action) {
            true => action != SOFT_DROP,
            false => is_early && !is_about_to_lock(game),
        };
        if must_wait {
            return self.rest();
        }
        (self.held, self.ticks_since_tap) = (action.into(), 0);
        self.held
    }
}

/// `None` if the piece cannot get there.
pub fn next_press(game: &Tetris, goal: Placement) -> Option<ActionId> {
    let here = place_in_play(game)?;
    if goal.piece.kind != here.piece.kind {
        return (!game.hold_is_spent).then_some(HOLD);
    }
    let field = Field::of(game.board.stack());
    // A piece that falls fast may still be quick enough in the air, where the ground has no way.
    let mobilities = [Mobility::of(game).thorough(), Mobility::WEIGHTLESS];
    mobilities
        .into_iter()
        .find_map(|mobility| Reach::explore(field, here, mobility).first_press_toward(goal))
}

pub fn place_in_play(game: &Tetris) -> Option<Placement> {
    match game.phase {
        Phase::Falling(active) => Some(Placement {
            piece: active.piece,
            spin: active.spin(game.board.stack()),
        }),
        _ => None,
    }
}

pub fn ticks_on_this_piece(game: &Tetris) -> u32 {
    game.now - game.last_lock.map_or(0, |lock| lock.tick)
}

pub fn is_about_to_lock(game: &Tetris) -> bool {
    const MARGIN_TICKS: u32 = 3;
    matches!(game.phase, Phase::Falling(active) if active.resting_ticks + MARGIN_TICKS > game.lock_delay_ticks())
}
