//! What is kept of a game as it goes: its save, its best result and its high score.

use crate::console::Profile;
use crate::console::context::Context;
use crate::console::high_scores::Entry;
use crate::engine::TICKS_PER_SECOND;
use crate::games::Feat;
use crate::playthrough::{Playthrough, unranked};

/// With a second to spare for the disk, a crash costs five at most.
const SAVE_EVERY_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// Such a game is a visitor, and leaves the player's own unfinished one alone.
const NEVER_SAVED: [&str; 5] = [
    unranked::SEED,
    unranked::DAILY,
    unranked::TAKEN_OVER,
    unranked::STAGED,
    unranked::BOT,
];

#[derive(Clone)]
pub struct Keeper {
    /// Whether this game is its category's unfinished one.
    pub owns_slot: bool,
    /// The result when it last counted. A later undo or rewind does not take that away.
    feat: Option<Feat>,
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
            feat: None,
            unsaved_ticks: None,
        }
    }

    pub fn is_savable(game: &Playthrough, context: &Context) -> bool {
        context.kiosk.is_none() && !NEVER_SAVED.iter().any(|mark| game.setup().is_marked(mark))
    }

    /// To be called whenever the game has changed.
    pub fn note(&mut self, game: &Playthrough) {
        self.unsaved_ticks.get_or_insert(0);
        if Profile::counts(game) {
            self.feat = game.feat();
        }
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
            let has_begun = game.recording().ticks() > 0 || !game.is_ranked();
            let is_unfinished = has_begun && !game.has_ended();
            context.save(
                game.setup().category().to_string(),
                is_unfinished.then_some(game),
            );
        }
        if let Some(feat) = self.feat {
            context.keep_best(game.setup(), feat);
        }
    }
}

/// Enters a game in its table under the last initials, so that nothing is lost if the player
/// never signs. Returns whether it made the top ten.
pub fn enter(game: &Playthrough, context: &mut Context) -> bool {
    let Some(feat) = game.feat().filter(|_| game.is_ranked()) else {
        return false;
    };
    let entry = Entry {
        seed: game.setup().seed,
        feat,
        initials: context.profile.initials,
        date: context.today,
        replay: game.replay().to_string().into_bytes().into(),
    };
    context.enter_high_score(&game.setup().category(), entry)
}

/// A game that is given up enters its table only if it was won, or is the best there has been. In a
/// kiosk, where no game comes back, every one does.
pub fn enter_abandoned(game: &Playthrough, context: &mut Context) {
    let is_best = game.feat() == context.profile.best(game.setup());
    let is_worthy = is_best || game.was_ever_won() || context.kiosk.is_some();
    if !game.has_ended() && is_worthy {
        enter(game, context);
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::Date;

    use super::*;
    use crate::games::Setup;
    use crate::playthrough::Autoplay;

    #[test]
    fn a_game_that_went_on_after_its_win_is_entered_when_it_is_given_up() {
        let setup = Setup::named("invaders", None, 1).unwrap();
        let mut context = Context::new(Default::default(), 0, Date::ZERO);
        context.keep_best(&setup, Feat::Score(99_999));
        let mut bot = Autoplay::new(Playthrough::begin(setup.clone()));
        let mut game = Playthrough::begin(setup);
        for (ticks, entries) in [(600, 0), (2400, 1)] {
            for _ in 0..ticks {
                bot.tick();
                game.tick(bot.playthrough().recording().last_pad());
            }
            enter_abandoned(&game, &mut context);
            assert_eq!(
                context.profile.high_scores.table("invaders-classic").len(),
                entries
            );
        }
    }
}
