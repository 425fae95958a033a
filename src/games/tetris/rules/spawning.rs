//! How the next piece comes into play: after a lock, after the wait for a clear, or by a hold.

use super::active::Active;
use super::{Facing, Kind, Phase, Piece, Speed, Tetris, Turn, VISIBLE_ROWS, turns_in};
use crate::engine::{Input, Pad};
use crate::games::tetris::HOLD;

/// The wait after a clear.
#[derive(Clone, Copy)]
pub struct Clearing {
    ticks_left: u32,
    early: EarlyMoves,
}

/// What has been pressed for a piece that has yet to appear.
#[derive(Clone, Copy)]
struct EarlyMoves {
    hold: bool,
    facing: Facing,
}

impl EarlyMoves {
    const NONE: Self = Self {
        hold: false,
        facing: Facing::Up,
    };

    fn and(self, pad: Pad) -> Self {
        Self {
            hold: self.hold || pad.has(HOLD),
            facing: turns_in(pad).fold(self.facing, Facing::turned),
        }
    }
}

impl Tetris {
    /// A clear holds play for a while, in the modes that have the time.
    pub(super) fn follow_lock(&mut self, has_cleared: bool, input: Input) {
        if has_cleared && self.mode.clear_ticks > 0 {
            self.phase = Phase::Clearing(Clearing {
                ticks_left: self.mode.clear_ticks,
                early: EarlyMoves::NONE,
            });
        } else {
            self.deal_with(EarlyMoves::NONE, input);
        }
    }

    pub(super) fn wait_out(&mut self, mut clearing: Clearing, input: Input) {
        clearing.ticks_left -= 1;
        clearing.early = clearing.early.and(input.pressed);
        self.phase = Phase::Clearing(clearing);
        if clearing.ticks_left == 0 {
            self.deal_with(clearing.early, input);
        }
    }

    /// Deals the piece that follows a lock, and makes the moves that were pressed for it.
    fn deal_with(&mut self, mut early: EarlyMoves, input: Input) {
        if self.revision.has_initial_moves && self.mode.speed == Speed::Instant {
            let held = EarlyMoves::NONE.and(input.held);
            early.hold |= held.hold;
            if early.facing == Facing::Up {
                early.facing = held.facing;
            }
        }
        self.deal();
        self.auto_shift.cut(self.handling);
        if early.hold {
            self.swap_with_hold();
        }
        let leads_there = |&turn: &Turn| Facing::Up.turned(turn) == early.facing;
        if let Some(turn) = Turn::ALL.into_iter().find(leads_there) {
            self.turn(turn);
        }
    }

    pub(super) fn swap_with_hold(&mut self) {
        let Some(piece) = self.piece().filter(|_| !self.hold_is_spent) else {
            return;
        };
        let next = self.hold.replace(piece.kind);
        let next = next.unwrap_or_else(|| self.bag.deal());
        self.spawn(next);
        self.hold_is_spent = true;
        self.this_tick.held = true;
        self.finesse.begin_piece();
    }

    pub(super) fn deal(&mut self) {
        let kind = self.bag.deal();
        self.hold_is_spent = false;
        self.spawn(kind);
    }

    fn spawn(&mut self, kind: Kind) {
        let piece = Piece::centered(kind, VISIBLE_ROWS);
        self.phase = if self.board.stack().fits(piece) || self.survives_top_out() {
            Phase::Falling(Active::new(self.board.stack().fallen(piece, 1)))
        } else {
            Phase::Over
        };
    }
}
