//! The effects, and what in a tick sets each off.

use super::rules::{Lock, Spin, Tetris};
use crate::engine::cue::Envelope::{Held, Plucked};
use crate::engine::cue::Wave::{Noise, Pulse, Square, Triangle};
use crate::engine::cue::{Cue, Effect, Track};
use crate::games::Status;

/// A combo climbs the scale of the tune, in semitones, and then stays at the top.
const COMBO_SCALE: [u8; 8] = [0, 2, 3, 5, 7, 8, 10, 12];

static MOVE: Effect = Effect::new(25, &[Track::new(Square, Plucked, 4, &["A4"])]);
static TURN: Effect = Effect::new(22, &[Track::new(Pulse, Plucked, 6, &["D5 A5 -"])]);
static HOLD: Effect = Effect::new(45, &[Track::new(Triangle, Held, 9, &["A4>A5 D5"])]);
static SOFT_DROP: Effect = Effect::new(16, &[Track::new(Triangle, Plucked, 6, &["D4"])]);
static HARD_DROP: Effect = Effect::new(110, &[Track::new(Noise, Plucked, 7, &["A6>A3"])]);
static LOCK: Effect = Effect::new(90, &[Track::new(Triangle, Held, 10, &["A3>A1"])]);
/// For one to four rows.
static CLEARS: [Effect; 4] = [
    Effect::new(55, &[Track::new(Square, Plucked, 8, &["D5 A5 - -"])]),
    Effect::new(55, &[Track::new(Square, Plucked, 8, &["D5 F5 A5 - -"])]),
    Effect::new(
        55,
        &[Track::new(Square, Plucked, 9, &["D5 F5 A5 D6 - - -"])],
    ),
    Effect::new(
        50,
        &[
            Track::new(Square, Held, 8, &["D5 F5 A5 D6 A5 D6 F6 A6 - - -"]),
            Track::new(Noise, Plucked, 6, &["D5>D8 - - - - - - - - - -"]),
        ],
    ),
];
static T_SPIN: Effect = Effect::new(60, &[Track::new(Pulse, Held, 7, &["A4>A5 D5>D6 A5>A6"])]);
static COMBO: Effect = Effect::new(70, &[Track::new(Triangle, Plucked, 10, &[". . D6 D6 -"])]);
static ALL_CLEAR: Effect = Effect::new(
    70,
    &[Track::new(
        Triangle,
        Plucked,
        10,
        &[". - - - - F6 A6 C7 A6 C7 F7 - - -"],
    )],
);
static LEVEL_UP: Effect = Effect::new(
    75,
    &[Track::new(
        Pulse,
        Held,
        9,
        &[". - - - F5 G5 A5 C6 . A5 D6 - -"],
    )],
);
static SWEEP: Effect = Effect::new(700, &[Track::new(Noise, Plucked, 8, &["C8>C4"])]);
static GAME_OVER: Effect = Effect::new(
    150,
    &[
        Track::new(Square, Held, 7, &["A4 F4 G4 E4 F4 C#4 D4 - - -"]),
        Track::new(Triangle, Held, 10, &["D3 - Bb2 - A2 - D2 - - -"]),
    ],
);
static WIN: Effect = Effect::new(
    110,
    &[
        Track::new(Pulse, Held, 9, &["F5 Bb5 D6 G5 C6 E6 A5 D6 F#6 - - - -"]),
        Track::new(Triangle, Held, 10, &["Bb2 - - C3 - - D3 - - - - - -"]),
    ],
);

pub fn cues(game: &Tetris, play: &mut dyn FnMut(Cue)) {
    // The clock counts the tick that ends the game, and none after it.
    let was_played = game.now > 0 && game.now == game.clock;
    let events = [
        (game.deeds.held, &HOLD),
        (game.deeds.turned, &TURN),
        (game.deeds.shifted, &MOVE),
        (game.deeds.soft_dropped, &SOFT_DROP),
        (game.last_sweep == Some(game.now), &SWEEP),
        (was_played && game.phase.status() == Status::Won, &WIN),
        (
            was_played && game.phase.status() == Status::Over,
            &GAME_OVER,
        ),
    ];
    Cue::each_due(events).for_each(&mut *play);
    if let Some(lock) = game.last_lock.filter(|lock| lock.tick == game.now) {
        lock_cues(lock).for_each(play);
    }
}

fn lock_cues(lock: Lock) -> impl Iterator<Item = Cue> {
    let award = lock.award;
    let events = [
        (true, &LOCK),
        (lock.hard_dropped_rows > 0, &HARD_DROP),
        (award.spin != Spin::None, &T_SPIN),
        (award.empty_field, &ALL_CLEAR),
        (lock.raised_level, &LEVEL_UP),
    ];
    let clear = award.rows.checked_sub(1).map(|index| CLEARS[index].cue());
    let degree = (award.combo as usize).min(COMBO_SCALE.len()).checked_sub(1);
    let combo = degree.map(|degree| COMBO.raised(COMBO_SCALE[degree]));
    Cue::each_due(events).chain(clear).chain(combo)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::trial::Trial;

    const UPRIGHT_I: (&str, &str) = ("piece", "I R 9,6 9,7 9,8 9,9");

    fn marathon(stage: &[(&'static str, &str)]) -> Trial {
        Trial::staged("tetris", "marathon", stage)
    }

    #[test]
    fn each_way_of_handling_a_piece_has_its_effect() {
        let mut game = marathon(&[("queue", "TL")]);
        assert_eq!(game.tap("left"), [MOVE.cue()]);
        assert_eq!(game.tap("rotate-cw"), [TURN.cue()]);
        assert_eq!(game.tap("soft-drop"), [SOFT_DROP.cue()]);
        assert_eq!(game.tap("hold"), [HOLD.cue()]);
        assert_eq!(game.tap("hard-drop"), [LOCK.cue(), HARD_DROP.cue()]);
    }

    #[test]
    fn a_blocked_move_and_a_spent_hold_are_silent() {
        let mut game = marathon(&[UPRIGHT_I]);
        assert_eq!(game.tap("right"), []);
        game.tap("hold");
        assert_eq!(game.tap("hold"), []);
    }

    #[test]
    fn each_count_of_rows_has_its_own_effect() {
        for (rows, effect) in (1..).zip(&CLEARS) {
            let board = vec!["#########."; rows].join("/");
            let cues = marathon(&[("board", &board), UPRIGHT_I]).tap("hard-drop");
            assert!(cues.contains(&effect.cue()));
            assert_eq!(cues.contains(&ALL_CLEAR.cue()), rows == 4);
        }
    }

    #[test]
    fn a_t_spin_and_a_new_level_are_announced() {
        let board = ("board", "####....../###...####/####.#####");
        let mut game = marathon(&[board, ("piece", "T R 4,0 4,1 4,2 5,1"), ("lines", "9")]);
        game.tap("rotate-cw");
        let cues = game.tap("hard-drop");
        assert!(cues.contains(&T_SPIN.cue()) && cues.contains(&LEVEL_UP.cue()));
    }

    #[test]
    fn the_second_clear_in_a_row_is_a_combo() {
        let mut game = marathon(&[("board", "###....###/###....###"), ("queue", "II")]);
        assert!(!game.tap("hard-drop").contains(&COMBO.cue()));
        game.wait(15);
        assert!(game.tap("hard-drop").contains(&COMBO.cue()));
    }

    #[test]
    fn a_top_out_and_a_win_sound_once() {
        for (mode, effect) in [("classic", &GAME_OVER), ("zen", &SWEEP)] {
            let mut game = Trial::staged("tetris", mode, &[]);
            let cues = (0..16).flat_map(|_| game.tap("hard-drop"));
            assert_eq!(cues.filter(|cue| cue.effect == effect).count(), 1);
        }
        let mut game = marathon(&[("board", "#########."), UPRIGHT_I, ("lines", "149")]);
        assert!(game.tap("hard-drop").contains(&WIN.cue()));
        assert_eq!(game.wait(60), []);
    }
}
