//! The effects, in the few voices that a console of the time had, and what sets each off.

use super::rules::{Lock, Phase, Retro};
use crate::engine::cue::instruments::{BLAST, BLIP, BUZZ, CHIP_BASS, CHIP_LEAD, HUM, PUFF};
use crate::engine::cue::{Cue, Effect, Pan, Track};
use crate::games::tetris::sounds::pan_of;

static MOVE: Effect = Effect::new(18, &[Track::new(&BLIP, 40, "E5 C5?")]);
static TURN: Effect = Effect::new(20, &[Track::new(&BLIP, 36, "G4 E5 C5")]);
static LOCK: Effect = Effect::new(
    50,
    &[Track::new(&HUM, 70, "G3>C2"), Track::new(&PUFF, 26, "C4")],
);
static BURN: Effect = Effect::new(
    55,
    &[
        Track::new(&BUZZ, 36, "C6 G5 E5 C5 G5?"),
        Track::new(&PUFF, 24, "C8 C7 C6"),
    ],
);
static QUAD: Effect = Effect::new(
    42,
    &[
        Track::new(&BUZZ, 42, "C5 G5 C6 D5 A5 D6 E5 B5 E6 G6 - -"),
        Track::new(&CHIP_BASS, 50, "C3 - - D3 - - E3 - - G3 - -"),
        Track::new(&BLAST, 30, "C8>C6 - - - - -"),
    ],
);
static LEVEL_UP: Effect = Effect::new(
    70,
    &[Track::new(&CHIP_LEAD, 46, "G5 C6 G5 E6 C6 G6 - -").after(5)],
);
/// For the I that ends a drought.
static RELIEF: Effect = Effect::new(60, &[Track::new(&CHIP_LEAD, 40, "G5>C6 G6 -")]);
static SIGN_OFF: Effect = Effect::new(
    130,
    &[
        Track::new(&BLAST, 62, "C8 C7 C8 C6 C7>C4 - - -"),
        Track::new(&BUZZ, 44, "G4 E4 C4 G3>C2 - - -"),
    ],
);

pub fn cues(game: &Retro, play: &mut dyn FnMut(Cue)) {
    // The clock counts the tick that ends the game, and none after it.
    if game.now == 0 || game.now != game.clock {
        return;
    }
    let lock = game.last_lock.filter(|lock| lock.tick == game.now);
    let handled = lock.map(|lock| lock.piece).or(game.piece());
    let pan = handled.map_or(Pan::MIDDLE, pan_of);
    let handling = [
        (game.this_tick.shifted, &MOVE),
        (game.this_tick.turned, &TURN),
        (lock.is_some(), &LOCK),
    ];
    let did = |test: fn(&Lock) -> bool| lock.as_ref().is_some_and(test);
    let news = [
        (did(|lock| lock.cleared != 0 && !lock.is_a_quad()), &BURN),
        (did(Lock::is_a_quad), &QUAD),
        (did(|lock| lock.raised_level), &LEVEL_UP),
        (game.this_tick.appeared && game.tally.is_relieved, &RELIEF),
        (matches!(game.phase, Phase::Over(_)), &SIGN_OFF),
    ];
    (Cue::each_due(handling).map(|cue| cue.at(pan)))
        .chain(Cue::each_due(news))
        .for_each(play);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::trial::{Trial, effects};

    fn heard_in_a_drop(stage: &[(&'static str, &str)]) -> Vec<&'static Effect> {
        let mut game = Trial::staged("tetris", "retro", stage);
        effects((0..90).flat_map(|_| game.hold("soft-drop")).collect())
    }

    #[test]
    fn a_shift_and_a_turn_are_heard_and_the_modern_moves_are_not() {
        let mut game = Trial::staged("tetris", "retro", &[("queue", "T")]);
        assert_eq!(effects(game.tap("left+rotate-cw")), [&MOVE, &TURN]);
        assert_eq!(game.tap("hard-drop+hold+rotate-180"), []);
    }

    #[test]
    fn a_quad_a_lesser_clear_and_a_new_level_each_have_their_effect() {
        let heard = |rows, lines| {
            let board = vec!["#########."; rows].join("/");
            let piece = ("piece", "I R 9,4 9,5 9,6 9,7");
            heard_in_a_drop(&[("board", &board), piece, ("lines", lines)])
        };
        assert_eq!(heard(3, "0"), [&LOCK, &BURN]);
        assert_eq!(heard(4, "0"), [&LOCK, &QUAD]);
        assert_eq!(heard(4, "6"), [&LOCK, &QUAD, &LEVEL_UP]);
    }

    #[test]
    fn only_the_i_that_ends_a_drought_is_greeted() {
        for (queue, greetings) in [("JLOJLOJLOJLOII", 0), ("JLOJLOJLOJLOTII", 1)] {
            let mut game = Trial::staged("tetris", "retro", &[("queue", queue)]);
            let heard = effects(game.leave_to_bot(1100));
            let count = heard.iter().filter(|&&effect| effect == &RELIEF).count();
            assert_eq!(count, greetings, "{queue}");
        }
    }

    #[test]
    fn the_end_sounds_once() {
        let board = [".########."; 20].join("/");
        assert_eq!(heard_in_a_drop(&[("board", &board)]), [&SIGN_OFF]);
    }
}
