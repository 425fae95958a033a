//! What the results say of a game that the game itself does not know.

use super::splits::Splits;
use crate::games::{GameResult, Medal};
use crate::playthrough::Playthrough;

#[derive(Clone)]
pub struct Conclusion {
    /// The best result before this game.
    pub best: Option<GameResult>,
    /// The one that it has earned, if that is higher than any before.
    pub new_medal: Option<Medal>,
    /// Whether it has a place in the top ten to sign.
    pub is_entered: bool,
    /// If there are any to show.
    pub splits: Option<Splits>,
    /// How the race against a ghost went.
    pub verdict: Option<&'static str>,
    pub has_a_best_to_race: bool,
}

impl Conclusion {
    /// As a new player has it.
    pub fn of_a_first_game(game: &Playthrough, splits: Option<&Splits>) -> Self {
        let mode = game.setup().mode;
        let has_an_entry =
            game.has_ended() && game.result().is_some() && mode.ranking.has_a_table();
        Self {
            best: None,
            new_medal: medal_above(None, game),
            is_entered: has_an_entry && game.is_ranked(),
            splits: (splits.filter(|splits| splits.passed().next().is_some())).cloned(),
            verdict: None,
            has_a_best_to_race: has_an_entry && game.counts() && mode.timed,
        }
    }
}

/// The game's medal, if it is higher than that of the `earlier` result.
pub fn medal_above(earlier: Option<GameResult>, game: &Playthrough) -> Option<Medal> {
    let standard = game.setup().standard().filter(|_| game.is_ranked())?;
    (standard.medal(game.result())).filter(|&medal| Some(medal) > standard.medal(earlier))
}
