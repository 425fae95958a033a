//! The bot of the games for one: it picks a place for each piece, and taps its way there.
//!
//! It finds the way anew before every tap, so neither gravity nor a rewind can lead it astray.

mod judge;
mod search;

use super::field::Field;
use super::reach::{Mobility, Placement, Reach};
use crate::engine::{ActionId, Pad, Seat};
use crate::games::bot::Strategy;
use crate::games::tetris::rules::{Piece, Stack, Tetris};
use crate::games::tetris::{HARD_DROP, HOLD, SOFT_DROP};

/// Well under the shortest lock delay.
const TICKS_A_TAP: u32 = 4;

#[derive(Clone, Default)]
pub struct Stacker {
    ticks_since_tap: u32,
    plan: Option<Plan>,
}

#[derive(Clone, Copy)]
struct Plan {
    /// The stack that it was made for.
    stack: Stack,
    place: Piece,
}

impl Strategy for Stacker {
    type Rules = Tetris;

    fn respond(&mut self, game: &Tetris, _: Seat) -> Pad {
        let Some(piece) = game.piece() else {
            return Pad::EMPTY;
        };
        self.ticks_since_tap += 1;
        if self.ticks_since_tap < TICKS_A_TAP {
            return Pad::EMPTY;
        }
        let action = self.follow_plan(game, piece).or_else(|| {
            let stack = *game.board.stack();
            self.plan = search::best_place(game, piece).map(|place| Plan { stack, place });
            self.follow_plan(game, piece)
        });
        let action = action.unwrap_or(HARD_DROP);
        // A soft drop is held, not tapped.
        if action != SOFT_DROP {
            self.ticks_since_tap = 0;
        }
        action.into()
    }
}

impl Stacker {
    /// The next thing to press, if the plan can still be carried out.
    fn follow_plan(&self, game: &Tetris, piece: Piece) -> Option<ActionId> {
        let Plan { stack, place } = self.plan.filter(|plan| plan.stack == *game.board.stack())?;
        if place.kind != piece.kind {
            return (!game.hold_is_spent).then_some(HOLD);
        }
        let reach = Reach::explore(
            Field::of(&stack),
            Placement::plain(piece),
            Mobility::of(game),
        );
        reach.first_press_toward(Placement::plain(place))
    }
}

#[cfg(test)]
mod tests {
    use crate::games::trial::Trial;
    use crate::games::{BUILT_IN, Setup, Status};

    fn staged(mode: &str, seed: u64, parts: &[(&'static str, &str)]) -> Setup {
        let mut setup = BUILT_IN.setup("tetris", Some(mode), seed).unwrap();
        let parts = parts.iter().map(|&(part, text)| (part, text.to_owned()));
        setup.stage.extend(parts);
        setup
    }

    #[test]
    fn pieces_beyond_the_previews_do_not_sway_it() {
        let presses = |seed| {
            // The first piece and its five previews; the seed deals the rest.
            let mut trial = Trial::new(&staged("marathon", seed, &[("queue", "SZOLJT")]));
            trial.play_until(|trial| trial.game.score() > 0)
        };
        assert!((2..8).all(|seed| presses(seed) == presses(1)));
    }

    #[test]
    fn it_walks_an_i_into_the_well_at_full_gravity() {
        let board = ["#########."; 4].join("/");
        let setup = staged("master", 1, &[("board", &board), ("queue", "IOSZOSZ")]);
        let mut trial = Trial::new(&setup);
        trial.play_until(|trial| trial.count("lines") > 0);
        assert_eq!(trial.count("lines"), 4);
    }

    #[test]
    fn it_digs_to_the_floor() {
        assert_eq!(Trial::new(&staged("dig", 1, &[])).play_out(), Status::Won);
    }

    #[test]
    fn it_clears_rows_even_when_every_tap_goes_to_the_wall() {
        let mut setup = staged("classic", 1, &[]);
        setup.set_by_name("das", "0").unwrap();
        setup.set_by_name("arr", "0").unwrap();
        let mut trial = Trial::new(&setup);
        trial.play_until(|trial| trial.count("lines") >= 4);
        assert_eq!(trial.game.status(), Status::Playing);
    }

    #[test]
    fn a_hopeless_stack_ends_the_game_in_good_order() {
        let board = [".########."; 20].join("/");
        let setup = staged("master", 1, &[("board", &board), ("queue", "OOOOOOOO")]);
        assert_eq!(Trial::new(&setup).play_out(), Status::Over);
    }
}
