//! The options, and each mode as a row of data over the one set of rules.

use super::rules::{ARR, DAS, Goal, LEVEL, ModeRules, SOFT_DROP_SPEED, Scoring, Speed, Tetris};
use crate::engine::TICKS_PER_SECOND;
use crate::games::{Mode, OptionSpec, Ranking};

pub const OPTIONS: &[&OptionSpec] = &[&LEVEL, &DAS, &ARR, &SOFT_DROP_SPEED];

const CLASSIC: ModeRules = ModeRules {
    goal: Goal::Endless,
    scoring: Scoring::RowsOnly,
    speed: Speed::Rising,
    clear_ticks: 15,
    forgives_top_out: false,
};

const GUIDELINE: ModeRules = ModeRules {
    scoring: Scoring::Guideline,
    ..CLASSIC
};

const MARATHON: ModeRules = ModeRules {
    goal: Goal::Lines(150),
    ..GUIDELINE
};

const MASTER: ModeRules = ModeRules {
    speed: Speed::Instant,
    ..GUIDELINE
};

const ZEN: ModeRules = ModeRules {
    speed: Speed::FirstLevel,
    forgives_top_out: true,
    ..GUIDELINE
};

const fn against_the_clock(goal: Goal) -> ModeRules {
    ModeRules {
        goal,
        speed: Speed::FirstLevel,
        clear_ticks: 0,
        ..GUIDELINE
    }
}

const THREE_MINUTES: u32 = 180 * TICKS_PER_SECOND;

const SHOWCASE: &[(&str, &str)] = &[
    (
        "board",
        "L........./L...OO..../LLZ.OOSS../JZZTTSSJJ./JZTTTLLLJ./JJOOILZZJ./SSOOITTZZ./ISSLITJOO.",
    ),
    ("piece", "T 0 3,14 4,14 5,14 4,15"),
    ("queue", "ISOLZJ"),
];

pub const MODES: &[Mode] = &[
    Mode {
        id: "classic",
        about: "Clear rows for as long as you can. Every tenth row makes the pieces fall faster. \
                Only rows score.",
        ranking: Ranking::Score,
        timed: false,
        choice: Some(&LEVEL),
        showcase: SHOWCASE,
        start: |setup| Tetris::start(setup, CLASSIC),
    },
    Mode {
        id: "marathon",
        about: "Score all you can in 150 lines. T-spins and combos pay extra.",
        ranking: Ranking::Score,
        timed: false,
        choice: Some(&LEVEL),
        showcase: SHOWCASE,
        start: |setup| Tetris::start(setup, MARATHON),
    },
    Mode {
        id: "sprint",
        about: "Clear 40 lines as fast as you can. Pieces fall slowly, and a clear costs no time.",
        ranking: Ranking::Time,
        timed: true,
        choice: None,
        showcase: SHOWCASE,
        start: |setup| Tetris::start(setup, against_the_clock(Goal::Lines(40))),
    },
    Mode {
        id: "ultra",
        about: "Score all you can in three minutes. T-spins and combos pay extra.",
        ranking: Ranking::Score,
        timed: true,
        choice: None,
        showcase: SHOWCASE,
        start: |setup| Tetris::start(setup, against_the_clock(Goal::Ticks(THREE_MINUTES))),
    },
    Mode {
        id: "dig",
        about: "Dig through ten rows of garbage to the floor, as fast as you can.",
        ranking: Ranking::Time,
        timed: true,
        choice: None,
        showcase: &[],
        start: |setup| Tetris::start(setup, against_the_clock(Goal::Garbage(10))),
    },
    Mode {
        id: "master",
        about: "Pieces land the moment they appear, and each level leaves less time to slide them.",
        ranking: Ranking::Score,
        timed: false,
        choice: Some(&LEVEL),
        showcase: SHOWCASE,
        start: |setup| Tetris::start(setup, MASTER),
    },
    Mode {
        id: "zen",
        about: "No hurry and no end. If the stack reaches the top, the field is swept clean.",
        ranking: Ranking::Unranked,
        timed: false,
        choice: None,
        showcase: SHOWCASE,
        start: |setup| Tetris::start(setup, ZEN),
    },
];
