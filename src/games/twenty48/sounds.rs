//! The effects, and what in a tick sets each off.

use super::rules::{Board, Move, TickEvent, Twenty48};
use super::view::effects::new_top_tile;
use crate::engine::Direction;
use crate::engine::cue::instruments::{
    BELL, FLUTE, HARP, HUM, MARIMBA, PIANO, ROUND_BASS, SWISH, THUD,
};
use crate::engine::cue::{Cue, Effect, Pan, Track};
use crate::games::Status;
use crate::games::countdown::Countdown;

/// In degrees, for a pair of 2s and each larger pair. A pentatonic scale has no two notes that
/// clash, however fast the merges come.
const MERGE_SCALE: [u8; 15] = [0, 1, 2, 4, 5, 7, 8, 9, 11, 12, 14, 15, 16, 18, 19];

static SLIDE: Effect = Effect::new(60, &[Track::new(&SWISH, 18, "C6>C7")]);
static MERGE: Effect = Effect::new(45, &[Track::new(&MARIMBA, 58, "C4 - -")]);
static TOP_TILE: Effect = Effect::new(
    70,
    &[
        Track::new(&HARP, 45, "C5 E5 G5 A5 C6 -"),
        Track::new(&BELL, 38, "G6 - - -").after(4),
    ],
);
static BLOCKED: Effect = Effect::new(80, &[Track::new(&THUD, 72, "G2")]);
static UNDO: Effect = Effect::new(55, &[Track::new(&HUM, 40, "G5>E5 D5>G4")]);
static HINT: Effect = Effect::new(70, &[Track::new(&BELL, 30, "A5 D6 - -")]);
static WIN: Effect = Effect::new(
    85,
    &[
        Track::new(&FLUTE, 54, ". G5 A5 C6 - A5 C6 D6 - G6 E6 - - -"),
        Track::new(&HARP, 42, ". C4 E4 F4 A4 C5 F4 G4 B4 D5 C5 - - -"),
        Track::new(&ROUND_BASS, 54, ". C3 - F2 - - - G2 - - C3 - - -"),
    ],
);
static GAME_OVER: Effect = Effect::new(
    130,
    &[
        Track::new(&PIANO, 50, ". E5 C5 D5 B4 A4 - - -"),
        Track::new(&ROUND_BASS, 45, ". F2 - E2 - A2 - - -"),
    ],
);

pub fn cues(game: &Twenty48, play: &mut dyn FnMut(Cue)) {
    let latest_move = game.last_move.filter(|last| last.tick == game.now);
    let became = |status| game.now > 0 && game.status == status && game.status_before != status;
    let is_new_top = latest_move.is_some_and(|last| new_top_tile(game, &last).is_some());
    let is_playing = game.status == Status::Playing;
    let events = [
        (is_new_top && is_playing, &TOP_TILE),
        (game.this_tick == Some(TickEvent::Blocked), &BLOCKED),
        (game.this_tick == Some(TickEvent::Undo), &UNDO),
        (game.this_tick == Some(TickEvent::Hint), &HINT),
        (became(Status::Won), &WIN),
        (became(Status::Over), &GAME_OVER),
    ];
    (latest_move.map(slide).into_iter())
        .chain(latest_move.and_then(merge))
        .chain(Cue::each_due(events))
        .chain(game.countdown().and_then(Countdown::cue))
        .for_each(play);
}

/// It is heard from the side that the tiles go to.
fn slide(last: Move) -> Cue {
    let side = match last.direction {
        Direction::Left => 0,
        Direction::Up | Direction::Down => 1,
        Direction::Right => 2,
    };
    SLIDE.cue().at(Pan::across(side, 2))
}

/// The largest pair that a move merged sets the pitch and the place.
fn merge(last: Move) -> Option<Cue> {
    let mut largest = None;
    last.before.slid(last.direction, |journey| {
        if journey.merges {
            largest = largest.max(Some((journey.tile, journey.to)));
        }
    });
    let (tile, cell) = largest?;
    let degrees = MERGE_SCALE[usize::from(tile.0).min(MERGE_SCALE.len()) - 1];
    Some(MERGE.raised(degrees).at(pan_of(cell, &last.before)))
}

fn pan_of(cell: usize, board: &Board) -> Pan {
    Pan::across((cell % board.size()) as i32, board.size() as i32 - 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::cue::Danger;
    use crate::games::trial::Trial;

    fn with_top_row(row: &str) -> Trial {
        let board = format!("{row}/0,0,0,0/0,0,0,0/0,0,0,0");
        Trial::staged("2048", "classic", &[("board", &board)])
    }

    #[test]
    fn a_board_that_is_stuck_from_the_start_makes_no_sound() {
        let mut setup = crate::games::BUILT_IN.setup("2048", None, 0).unwrap();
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
        assert_eq!(game.tap("right"), [SLIDE.cue().at(Pan(70))]);
        assert_eq!(game.tap("undo"), [UNDO.cue()]);
        assert_eq!(game.tap("undo"), []);
        assert_eq!(game.tap("hint"), [HINT.cue()]);
    }

    #[test]
    fn a_larger_merge_sounds_higher() {
        let rows = ["2,2,64,0", "4,4,2,2", "512,512,0,0"];
        let merges = rows.map(|row| with_top_row(row).tap("left")[1]);
        assert!(merges.iter().all(|cue| *cue.effect == MERGE));
        assert!(merges.is_sorted_by(|a, b| a.degrees < b.degrees));
    }

    #[test]
    fn a_merge_is_heard_from_its_column() {
        for (way, pan) in [("left", -70), ("right", 70)] {
            assert_eq!(
                with_top_row("0,2,2,0").tap(way)[1],
                MERGE.cue().at(Pan(pan))
            );
        }
    }

    #[test]
    fn a_new_top_tile_is_celebrated_from_128_on() {
        for (row, is_news) in [
            ("32,32,0,0", false),
            ("64,64,0,0", true),
            ("64,64,128,0", false),
        ] {
            let cues = with_top_row(row).tap("left");
            assert_eq!(cues.contains(&TOP_TILE.cue()), is_news, "{row}");
        }
    }

    #[test]
    fn only_a_board_with_one_free_cell_or_none_is_in_danger() {
        for (row, is_in_danger) in [("0,0,2,4", false), ("0,8,2,4", true)] {
            let board = format!("{row}/4,2,4,2/2,4,2,4/4,2,4,2");
            let trial = Trial::staged("2048", "classic", &[("board", &board)]);
            assert_eq!(trial.game.danger() > Danger::NONE, is_in_danger);
        }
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
