//! The effects, and what in a tick sets each off.

use super::rules::{Deed, Move, Tile, Twenty48};
use crate::engine::cue::Envelope::{Held, Plucked};
use crate::engine::cue::Wave::{Noise, Pulse, Square, Triangle};
use crate::engine::cue::{Cue, Effect, Track};
use crate::games::Status;

/// In semitones, for a pair of 2s and each larger pair. A pentatonic scale has no two notes that
/// clash, however fast the merges come.
const MERGE_SCALE: [u8; 15] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31, 33];

static SLIDE: Effect = Effect::new(80, &[Track::new(Noise, Plucked, 3, &["C6>C8"])]);
static MERGE: Effect = Effect::new(
    45,
    &[
        Track::new(Triangle, Plucked, 10, &[". C4 - - - - -"]),
        Track::new(Square, Plucked, 4, &[". G4 C5 - -"]),
    ],
);
static BLOCKED: Effect = Effect::new(80, &[Track::new(Triangle, Held, 10, &["E3>A2"])]);
static UNDO: Effect = Effect::new(55, &[Track::new(Triangle, Held, 9, &["G5>E5 D5>G4"])]);
static HINT: Effect = Effect::new(70, &[Track::new(Triangle, Plucked, 9, &["A5 D6 - -"])]);
static WIN: Effect = Effect::new(
    100,
    &[
        Track::new(Pulse, Held, 9, &[". . G5 A5 C6 - A5 C6 D6 - G6 E6 - - -"]),
        Track::new(Triangle, Held, 10, &[". . C3 - F3 - - - G3 - - C3 - - -"]),
    ],
);
static GAME_OVER: Effect = Effect::new(
    170,
    &[
        Track::new(Square, Plucked, 8, &[". E5 C5 D5 B4 A4 - - -"]),
        Track::new(Triangle, Held, 10, &[". F3 - E3 - A2 - - -"]),
    ],
);

pub fn cues(game: &Twenty48, play: &mut dyn FnMut(Cue)) {
    let latest_move = game.last_move.filter(|last| last.tick == game.now);
    let became = |status| game.now > 0 && game.status == status && game.status_before != status;
    let events = [
        (latest_move.is_some(), &SLIDE),
        (game.deed == Some(Deed::Blocked), &BLOCKED),
        (game.deed == Some(Deed::Undo), &UNDO),
        (game.deed == Some(Deed::Hint), &HINT),
        (became(Status::Won), &WIN),
        (became(Status::Over), &GAME_OVER),
    ];
    (Cue::each_due(events).chain(latest_move.and_then(merge))).for_each(play);
}

/// The largest pair that a move merged sets the pitch.
fn merge(last: Move) -> Option<Cue> {
    let mut largest = Tile::EMPTY;
    last.before.slid(last.direction, |journey| {
        if journey.merges {
            largest = largest.max(journey.tile);
        }
    });
    let degree = usize::from(largest.0).min(MERGE_SCALE.len()).checked_sub(1);
    degree.map(|degree| MERGE.raised(MERGE_SCALE[degree]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::trial::Trial;

    fn with_top_row(row: &str) -> Trial {
        let board = format!("{row}/0,0,0,0/0,0,0,0/0,0,0,0");
        Trial::staged("2048", "classic", &[("board", &board)])
    }

    #[test]
    fn a_board_that_is_stuck_from_the_start_makes_no_sound() {
        let mut setup = crate::games::Setup::named("2048", None, 0).unwrap();
        setup
            .stage
            .push(("board", "2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2".to_owned()));
        let game = setup.start().unwrap();
        assert_eq!(game.status(), Status::Over);
        game.cues(&mut |cue| panic!("{cue:?}"));
    }

    #[test]
    fn each_kind_of_press_has_its_effect() {
        let mut game = with_top_row("2,4,0,0");
        assert_eq!(game.tap("left"), [BLOCKED.cue()]);
        assert_eq!(game.tap("right"), [SLIDE.cue()]);
        assert_eq!(game.tap("undo"), [UNDO.cue()]);
        assert_eq!(game.tap("undo"), []);
        assert_eq!(game.tap("hint"), [HINT.cue()]);
    }

    #[test]
    fn a_larger_merge_sounds_higher() {
        let rows = ["2,2,64,0", "4,4,2,2", "512,512,0,0"];
        let merges = rows.map(|row| with_top_row(row).tap("left")[1]);
        assert!(merges.iter().all(|cue| *cue.effect == MERGE));
        assert!(merges.is_sorted_by(|a, b| a.semitones < b.semitones));
    }

    #[test]
    fn a_win_and_a_loss_sound_once() {
        let board = ("board", "0,8,16,32/16,32,64,128/8,16,32,64/16,32,64,128");
        let stuck = Trial::staged("2048", "classic", &[board]);
        for (mut game, effect) in [(with_top_row("1024,1024,0,0"), &WIN), (stuck, &GAME_OVER)] {
            assert!(game.tap("left").contains(&effect.cue()));
            assert_eq!(game.wait(60), []);
        }
    }
}
