//! What is kept of a game as it goes: its save, its best result and its high score.

use crate::console::context::Context;
use crate::console::high_scores::Entry;
use crate::console::policy::Right;
use crate::console::profile::Profile;
use crate::engine::TICKS_PER_SECOND;
use crate::games::Unranked;
use crate::playthrough::Playthrough;

/// With a second to spare for the disk, a crash costs five at most.
const SAVE_EVERY_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// Such a game leaves the player's own unfinished one alone.
const NEVER_SAVED: [Unranked; 4] = [
    Unranked::Seed,
    Unranked::TakenOver,
    Unranked::Staged,
    Unranked::Bot,
];

#[derive(Clone)]
pub struct Keeper {
    /// Whether this game is its category's unfinished one.
    pub owns_slot: bool,
    /// Since the first change that is not saved yet.
    unsaved_ticks: Option<u32>,
}

impl Keeper {
    /// `may_replace` says whether it may push out a game that is saved already.
    pub fn new(game: &Playthrough, may_replace: bool, context: &Context) -> Self {
        let saved = context.profile.unfinished(game.setup());
        let is_free = saved.is_none_or(|saved| saved.setup().seed == game.setup().seed);
        Self {
            owns_slot: Self::is_savable(game, context) && (may_replace || is_free),
            unsaved_ticks: None,
        }
    }

    pub fn is_savable(game: &Playthrough, context: &Context) -> bool {
        context.policy.allows_in(game.setup(), Right::Saves)
            && !NEVER_SAVED
                .into_iter()
                .any(|mark| game.setup().is_marked(mark))
    }

    /// To be called whenever the game has changed.
    pub fn note_change(&mut self) {
        self.unsaved_ticks.get_or_insert(0);
    }

    /// Ticks stop on a still screen, so the last one before that saves too.
    pub fn tick(&mut self, game: &Playthrough, is_still: bool, context: &mut Context) {
        self.unsaved_ticks = self.unsaved_ticks.map(|ticks| ticks + 1);
        if is_still || self.unsaved_ticks >= Some(SAVE_EVERY_TICKS) {
            self.flush(game, context);
        }
    }

    pub fn flush(&mut self, game: &Playthrough, context: &mut Context) {
        if self.unsaved_ticks.take().is_none() {
            return;
        }
        if self.owns_slot {
            let has_begun = game.recording().ticks() > 0 || !game.counts();
            let is_unfinished = has_begun && !game.has_ended();
            context.profile.save(
                Profile::slot(game.setup()).to_string(),
                is_unfinished.then_some(game),
            );
        }
        // A record has its entry from the moment that it is one, however its game may end.
        let best = context.profile.best(game.setup());
        if let Some(record) = game
            .result()
            .filter(|result| game.counts() && result.beats(best))
        {
            enter(game, context);
            context.profile.keep_best(game.setup(), record);
        }
    }
}

/// Enters a game in its table under the last initials, so that nothing is lost if the player
/// never signs. Returns whether it made the top ten.
pub fn enter(game: &Playthrough, context: &mut Context) -> bool {
    let Some(result) = game
        .result()
        .filter(|_| game.counts() && game.setup().mode.ranking.has_a_table())
    else {
        return false;
    };
    let entry = Entry {
        seed: game.setup().seed,
        result,
        initials: context.profile.initials,
        date: context.today,
        replay: game.replay().to_string().into_bytes().into(),
    };
    context
        .profile
        .enter_high_score(&game.setup().category(), entry)
}

/// A game that is given up, or is about to lose its rank, enters its table if it was won. Where no
/// game is saved to come back to, every one does.
pub fn enter_abandoned(game: &Playthrough, context: &mut Context) {
    if !game.has_ended()
        && (game.was_ever_won() || !context.policy.allows_in(game.setup(), Right::Saves))
    {
        enter(game, context);
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::Date;

    use super::*;
    use crate::console::policy::Policy;
    use crate::games::{BUILT_IN, GameResult};
    use crate::playthrough::Autoplay;

    #[test]
    fn a_game_that_went_on_after_its_win_is_entered_when_it_is_given_up() {
        let setup = BUILT_IN.setup("invaders", None, 1).unwrap();
        let mut context = Context::new(
            BUILT_IN,
            Policy::desktop(BUILT_IN),
            Profile::default(),
            0,
            Date::ZERO,
        );
        context.profile.keep_best(&setup, GameResult::Score(99_999));
        let mut bot = Autoplay::new(Playthrough::begin(setup.clone()));
        let mut game = Playthrough::begin(setup);
        for (ticks, entries) in [(600, 0), (2400, 1)] {
            for _ in 0..ticks {
                bot.tick();
                game.tick(bot.playthrough().recording().last_pads());
            }
            enter_abandoned(&game, &mut context);
            assert_eq!(
                context.profile.high_scores.table("invaders-classic").len(),
                entries
            );
        }
    }
}
