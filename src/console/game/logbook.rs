//! What a game adds to the career as it goes: itself, its time, its tally and its result.

use crate::console::career::Totals;
use crate::console::context::Context;
use crate::console::policy::Right;
use crate::engine::TICKS_PER_SECOND;
use crate::games::{Player, Ranking};
use crate::playthrough::Playthrough;

/// A game that is given up sooner was only a slip, or a bad start.
pub const TICKS_OF_A_REAL_TRY: u32 = 10 * TICKS_PER_SECOND;

/// What a game had when it was taken up, from a save or from a replay, is not added again.
#[derive(Clone)]
pub struct Logbook {
    unlogged_ticks: u64,
    logged_tally: u64,
    is_counted: bool,
    has_its_result: bool,
}

impl Logbook {
    pub fn new(game: &Playthrough) -> Self {
        Self {
            unlogged_ticks: 0,
            logged_tally: game.presentation().tally().1,
            is_counted: is_a_real_try(game),
            has_its_result: game.has_ended(),
        }
    }

    /// To be called in each tick of play, also while the game waits for its player to think.
    pub fn tick(&mut self) {
        self.unlogged_ticks += 1;
    }

    pub fn flush(&mut self, game: &Playthrough, context: &mut Context) {
        let mut news = Totals {
            ticks: std::mem::take(&mut self.unlogged_ticks),
            ..Totals::default()
        };
        if is_a_real_try(game) && !self.is_counted {
            self.is_counted = true;
            news.games = 1;
        }
        if game.has_ended() && !self.has_its_result {
            self.has_its_result = true;
            news.recent.extend(point_on_the_graph(game));
        }
        // What a rewind or an undo takes back is not earned twice.
        let (name, tally) = game.presentation().tally();
        if tally > self.logged_tally {
            news.tallies
                .insert(name.to_owned(), tally - self.logged_tally);
            self.logged_tally = tally;
        }
        if news != Totals::default() && context.policy.allows(Right::Career) {
            context.profile.add_totals(game.setup(), news);
        }
    }
}

fn is_a_real_try(game: &Playthrough) -> bool {
    game.has_ended() || game.recording().ticks() >= TICKS_OF_A_REAL_TRY
}

fn point_on_the_graph(game: &Playthrough) -> Option<u64> {
    let setup = game.setup();
    let is_a_computer = |player: &Player| matches!(player, Player::Computer(_));
    let is_against_the_computer =
        setup.mode.ranking == Ranking::Contest && setup.players.0.iter().any(is_a_computer);
    match game.result() {
        _ if !game.counts() => None,
        Some(result) => Some(result.number()),
        // It was not beaten.
        None if is_against_the_computer => Some(0),
        None => None,
    }
}
