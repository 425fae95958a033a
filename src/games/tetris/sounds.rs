//! The effects, and what in a tick sets each off.

use super::rules::{COLUMNS, Lock, Piece, Spin, Tetris};
use crate::engine::cue::instruments::{
    BELL, BLAST, BLIP, BOOM, BRASS, BUZZ, CHIP_BASS, CHIP_LEAD, HUM, LASER, MARIMBA, PUFF, SPARKLE,
    SWISH, THUD,
};
use crate::engine::cue::{Cue, Effect, Pan, Track};
use crate::games::Status;
use crate::games::countdown::Countdown;

/// A combo climbs the scale for an octave, and then stays at the top.
const HIGHEST_COMBO_DEGREE: u32 = 7;

static MOVE: Effect = Effect::new(22, &[Track::new(&BLIP, 42, "G4")]);
static TURN: Effect = Effect::new(22, &[Track::new(&BLIP, 39, "C5 G5")]);
static BUMP: Effect = Effect::new(
    45,
    &[Track::new(&THUD, 63, "G3"), Track::new(&PUFF, 22, "C5")],
);
static HOLD: Effect = Effect::new(
    45,
    &[
        Track::new(&HUM, 45, "G4>G5 C5"),
        Track::new(&SWISH, 16, "C6>C8 -"),
    ],
);
static SOFT_DROP: Effect = Effect::new(14, &[Track::new(&BLIP, 26, "C4")]);
static HARD_DROP: Effect = Effect::new(
    90,
    &[Track::new(&PUFF, 53, "C8>C5"), Track::new(&THUD, 55, "C2")],
);
static LOCK: Effect = Effect::new(70, &[Track::new(&THUD, 62, "C3")]);
/// For one to four rows.
static CLEARS: [Effect; 4] = [
    Effect::new(
        55,
        &[
            Track::new(&SPARKLE, 46, "C5 G5 -"),
            Track::new(&PUFF, 28, "C8 -"),
        ],
    ),
    Effect::new(
        52,
        &[
            Track::new(&SPARKLE, 51, "C5 E5 G5 -"),
            Track::new(&BLAST, 20, "C8>C7 -"),
        ],
    ),
    Effect::new(
        50,
        &[
            Track::new(&SPARKLE, 55, "C5 E5 G5 C6 - -"),
            Track::new(&BLAST, 29, "C8>G6 - - -"),
        ],
    ),
    Effect::new(
        45,
        &[
            Track::new(&SPARKLE, 57, "C5 E5 G5 C6 G5 C6 E6 G6 - - -"),
            Track::new(&BRASS, 33, "G4 - - - C5 - - - - -"),
            Track::new(&BOOM, 66, "C2 - - - - - - -"),
            Track::drums(70, "c"),
        ],
    ),
];
static T_SPIN: Effect = Effect::new(
    60,
    &[
        Track::new(&LASER, 60, "G4>G5 C5>C6 G5>G6"),
        Track::new(&SWISH, 28, "C5>C8 - - -"),
    ],
);
static BACK_TO_BACK: Effect = Effect::new(90, &[Track::new(&BRASS, 41, "G5 . G5 C6 - -")]);
static COMBO: Effect = Effect::new(70, &[Track::new(&MARIMBA, 55, "C6? . C6 -")]);
static ALL_CLEAR: Effect = Effect::new(
    70,
    &[
        Track::new(&SWISH, 26, "C5>C9 - - - - -"),
        Track::new(&BELL, 36, "C6 E6 G6 E6 G6 C7 - - -").after(5),
        Track::new(&BRASS, 30, "C5 - - G5 - C6 - - - -").after(5),
    ],
);
static LEVEL_UP: Effect = Effect::new(
    75,
    &[
        Track::new(&CHIP_LEAD, 44, "E5 F5 G5 C6 . G5 C6 - -").after(3),
        Track::new(&BRASS, 24, "C5 D5 E5 G5 . E5 G5 - -").after(3),
    ],
);
/// For each piece that leaves the stack in danger.
static ALARM: Effect = Effect::new(80, &[Track::new(&BUZZ, 54, "G5>D5 . G5>D5")]);
static SWEEP: Effect = Effect::new(700, &[Track::new(&SWISH, 55, "C8>C4")]);
static TOP_OUT: Effect = Effect::new(
    110,
    &[
        Track::new(&BOOM, 90, "C2 - - - - -"),
        Track::new(&BLAST, 60, "C7>C3 - - - - - - -"),
        Track::drums(50, ". t m? t? m l? m? l l? l?"),
        Track::new(&CHIP_LEAD, 54, ". G4 Eb4 F4 D4 Eb4 C4 - - -"),
    ],
);
pub static WIN: Effect = Effect::new(
    85,
    &[
        Track::new(&CHIP_LEAD, 50, "C5 F5 A5 D5 G5 B5 G5 C6 E6 - - - -"),
        Track::new(&BRASS, 30, "A4 - - B4 - - C5 - - - - - -"),
        Track::new(&CHIP_BASS, 50, "F2 - - G2 - - C3 - - - - - -"),
        Track::drums(55, "ks . . ks . . kc"),
    ],
)
.always_major();

pub fn cues(game: &Tetris, play: &mut dyn FnMut(Cue)) {
    if has_just_played(game) {
        cues_of_play(game, play);
        let status = game.phase.status();
        let fate = [
            (status == Status::Won, &WIN),
            (status == Status::Over, &TOP_OUT),
        ];
        Cue::each_due(fate).for_each(play);
    }
}

/// The clock counts the tick that ends the game, and none after it.
pub fn has_just_played(game: &Tetris) -> bool {
    game.now > 0 && game.now == game.clock
}

/// All but the end of the game.
pub fn cues_of_play(game: &Tetris, play: &mut dyn FnMut(Cue)) {
    let lock = game.lock_of_this_tick();
    let status = game.phase.status();
    let handling = [
        (game.this_tick.held, &HOLD),
        (game.this_tick.turned, &TURN),
        (game.this_tick.shifted, &MOVE),
        (game.this_tick.soft_dropped, &SOFT_DROP),
    ];
    let handled = lock.map(|lock| lock.piece).or(game.piece());
    let pan = handled.map_or(Pan::MIDDLE, pan_of);
    Cue::each_due(handling).for_each(|cue| play(cue.at(pan)));

    let bump = game.last_bump.filter(|bump| bump.tick == game.now);
    let bump = bump.map(|bump| BUMP.cue().at(Pan::across(bump.direction + 1, 2)));
    let landing = lock
        .into_iter()
        .flat_map(landing_cues)
        .map(|cue| cue.at(pan));
    let is_alarming = lock.is_some() && game.is_in_danger() && status == Status::Playing;
    let fate = [
        (is_alarming, &ALARM),
        (game.last_sweep == Some(game.now), &SWEEP),
    ];
    (landing.chain(bump))
        .chain(lock.into_iter().flat_map(reward_cues))
        .chain(Cue::each_due(fate))
        .chain(game.countdown().and_then(Countdown::cue))
        .for_each(play);
}

pub fn pan_of(piece: Piece) -> Pan {
    let columns = piece.cells().map(|(x, _)| x);
    Pan::across(columns.iter().sum(), columns.len() as i32 * (COLUMNS - 1))
}

fn landing_cues(lock: Lock) -> impl Iterator<Item = Cue> {
    Cue::each_due([
        (true, &LOCK),
        (lock.hard_dropped_rows > 0, &HARD_DROP),
        (lock.award.spin != Spin::None, &T_SPIN),
    ])
}

/// Rows span the well, so these come from the middle.
fn reward_cues(lock: Lock) -> impl Iterator<Item = Cue> {
    let award = lock.award;
    let events = [
        (award.back_to_back, &BACK_TO_BACK),
        (award.empty_field, &ALL_CLEAR),
        (lock.raised_level, &LEVEL_UP),
    ];
    let clear = award.rows.checked_sub(1).map(|index| CLEARS[index].cue());
    let combo = (award.combo.checked_sub(1))
        .map(|degree| COMBO.raised(degree.min(HIGHEST_COMBO_DEGREE) as u8));
    Cue::each_due(events).chain(clear).chain(combo)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::trial::{Trial, effects};

    const UPRIGHT_I: (&str, &str) = ("piece", "I R 9,6 9,7 9,8 9,9");

    fn marathon(stage: &[(&'static str, &str)]) -> Trial {
        Trial::staged("tetris", "marathon", stage)
    }

    #[test]
    fn each_way_of_handling_a_piece_has_its_effect() {
        let mut game = marathon(&[("queue", "TL")]);
        assert_eq!(effects(game.tap("left")), [&MOVE]);
        assert_eq!(effects(game.tap("rotate-cw")), [&TURN]);
        assert_eq!(effects(game.tap("soft-drop")), [&SOFT_DROP]);
        assert_eq!(effects(game.tap("hold")), [&HOLD]);
        assert_eq!(effects(game.tap("hard-drop")), [&LOCK, &HARD_DROP]);
    }

    #[test]
    fn leaning_on_a_wall_bumps_once_from_its_side_and_a_spent_hold_is_silent() {
        let mut game = marathon(&[UPRIGHT_I]);
        let cues = Vec::from_iter((0..20).flat_map(|_| game.hold("right")));
        assert_eq!(cues, [BUMP.cue().at(Pan(70))]);
        game.tap("hold");
        assert_eq!(game.tap("hold"), []);
    }

    #[test]
    fn a_piece_is_heard_from_where_it_lands() {
        for (piece, pan) in [(("piece", "I R 0,6 0,7 0,8 0,9"), -70), (UPRIGHT_I, 70)] {
            let cues = marathon(&[piece]).tap("hard-drop");
            assert_eq!(cues, [&LOCK, &HARD_DROP].map(|it| it.cue().at(Pan(pan))));
        }
    }

    #[test]
    fn a_piece_that_leaves_the_stack_in_danger_raises_the_alarm() {
        for (rows, is_alarming) in [(15, false), (16, true)] {
            let board = vec!["#........."; rows].join("/");
            let cues = marathon(&[("board", &board), UPRIGHT_I]).tap("hard-drop");
            assert_eq!(cues.contains(&ALARM.cue()), is_alarming);
        }
    }

    #[test]
    fn the_second_quad_in_a_row_is_back_to_back() {
        let board = ["#####.####"; 8].join("/");
        let mut game = marathon(&[("board", &board), ("queue", "II")]);
        for is_second in [false, true] {
            game.tap("rotate-cw");
            let cues = game.tap("hard-drop");
            assert_eq!(cues.contains(&BACK_TO_BACK.cue()), is_second);
            game.wait(30);
        }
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
        let heard = effects(game.tap("hard-drop"));
        assert!(heard.contains(&&T_SPIN) && heard.contains(&&LEVEL_UP));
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
        for (mode, effect) in [("classic", &TOP_OUT), ("zen", &SWEEP)] {
            let mut game = Trial::staged("tetris", mode, &[]);
            let cues = (0..16).flat_map(|_| game.tap("hard-drop"));
            assert_eq!(cues.filter(|cue| cue.effect == effect).count(), 1);
        }
        let mut game = marathon(&[("board", "#########."), UPRIGHT_I, ("lines", "149")]);
        assert!(game.tap("hard-drop").contains(&WIN.cue()));
        assert_eq!(game.wait(60), []);
    }
}
