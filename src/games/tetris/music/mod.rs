//! Which tune goes with each place, and what hurries it.

mod aurora;
mod desert;
mod harbour;
mod orbit;
mod rain;

use super::place::Place;
use super::rules::{Board, Tetris, VISIBLE_ROWS};
use crate::engine::cue::{Danger, Tune};
use crate::games::match_music::MATCH_TUNE;

pub fn tune(game: &Tetris) -> &'static Tune {
    match Place::of(game) {
        Place::Harbour => &harbour::TUNE,
        Place::Desert => &desert::TUNE,
        Place::Rain => &rain::TUNE,
        Place::Aurora => &aurora::TUNE,
        Place::Orbit => &orbit::TUNE,
        Place::Speedway | Place::Festival | Place::Mine => &MATCH_TUNE,
    }
}

pub fn danger_of_stack(game: &Tetris) -> Danger {
    match game.is_in_danger() {
        true => danger_of_height(&game.board),
        false => Danger::NONE,
    }
}

/// It is counted from the middle of the well, so that it sets in with a leap.
pub fn danger_of_height(board: &Board) -> Danger {
    Danger::between(VISIBLE_ROWS / 2, VISIBLE_ROWS, board.rows().len() as i32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::trial::Trial;

    #[test]
    fn the_tune_turns_over_with_the_place_and_timed_modes_have_the_match_tune() {
        let heard = |mode, lines| {
            Trial::staged("tetris", mode, &[("lines", lines)])
                .game
                .music()
        };
        assert!(heard("classic", "19") == Some(&harbour::TUNE));
        assert!(heard("classic", "20") == Some(&desert::TUNE));
        for mode in ["sprint", "ultra", "dig"] {
            assert!(heard(mode, "20") == Some(&MATCH_TUNE), "{mode}");
        }
    }

    #[test]
    fn danger_begins_at_sixteen_rows_and_grows_with_the_stack() {
        let [safe, high, higher] = [15, 16, 18].map(|rows| {
            let board = vec!["#........."; rows].join("/");
            Trial::staged("tetris", "classic", &[("board", &board)])
                .game
                .danger()
        });
        assert!(safe == Danger::NONE && safe < high && high < higher);
    }
}
