//! Each mode as a row of data over the one set of rules, but for `retro`, which has its own.

use super::retro::{self, Retro, START_LEVEL};
use super::rules::options::{GARBAGE_ROWS, LEVEL, LINES, ROUNDS};
use super::rules::{Goal, ModeRules, Scoring, Speed, Tetris, Versus};
use super::versus::TWO_WELLS;
use crate::engine::{Icon, TICKS_PER_SECOND};
use crate::games::{Mode, Ranking, Revision, Starter};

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

const VERSUS: ModeRules = ModeRules {
    speed: Speed::Overtime,
    clear_ticks: 0,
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
        icon: Icon::Blocks,
        since: Revision::FIRST,
        for_two: None,
        own_rules: None,
        about: "Clear rows for as long as you can. Every tenth row makes the pieces fall faster. \
                Only rows score.",
        ranking: Ranking::Score,
        timed: false,
        choice: Some(&LEVEL),
        showcase: SHOWCASE,
        start: Starter::Staged(|opening| Tetris::start(opening, CLASSIC)),
    },
    Mode {
        id: "marathon",
        icon: Icon::Flag,
        since: Revision::FIRST,
        for_two: None,
        own_rules: None,
        about: "Score all you can in 150 lines. T-spins and combos pay extra.",
        ranking: Ranking::Score,
        timed: false,
        choice: Some(&LEVEL),
        showcase: SHOWCASE,
        start: Starter::Staged(|opening| Tetris::start(opening, MARATHON)),
    },
    Mode {
        id: "sprint",
        icon: Icon::Stopwatch,
        since: Revision::FIRST,
        for_two: None,
        own_rules: None,
        about: "Clear the lines as fast as you can. Pieces fall slowly, and a clear costs no time.",
        ranking: Ranking::Time,
        timed: true,
        choice: Some(&LINES),
        showcase: SHOWCASE,
        start: Starter::Staged(|opening| {
            let goal = Goal::Lines(opening.option(&LINES));
            Tetris::start(opening, against_the_clock(goal))
        }),
    },
    Mode {
        id: "ultra",
        icon: Icon::Star,
        since: Revision::FIRST,
        for_two: None,
        own_rules: None,
        about: "Score all you can in three minutes. T-spins and combos pay extra.",
        ranking: Ranking::Score,
        timed: true,
        choice: None,
        showcase: SHOWCASE,
        start: Starter::Staged(|opening| {
            Tetris::start(opening, against_the_clock(Goal::Ticks(THREE_MINUTES)))
        }),
    },
    Mode {
        id: "dig",
        icon: Icon::Pick,
        since: Revision::FIRST,
        for_two: None,
        own_rules: None,
        about: "Dig through the garbage to the floor, as fast as you can. Ten rows show at a time.",
        ranking: Ranking::Time,
        timed: true,
        choice: Some(&GARBAGE_ROWS),
        showcase: &[],
        start: Starter::Staged(|opening| {
            let goal = Goal::Garbage(opening.option(&GARBAGE_ROWS) as usize);
            Tetris::start(opening, against_the_clock(goal))
        }),
    },
    Mode {
        id: "master",
        icon: Icon::Crown,
        since: Revision::FIRST,
        for_two: None,
        own_rules: None,
        about: "Pieces land the moment they appear, and each level leaves less time to slide them.",
        ranking: Ranking::Score,
        timed: false,
        choice: Some(&LEVEL),
        showcase: SHOWCASE,
        start: Starter::Staged(|opening| Tetris::start(opening, MASTER)),
    },
    Mode {
        id: "zen",
        icon: Icon::Leaf,
        since: Revision::FIRST,
        for_two: None,
        own_rules: None,
        about: "No hurry and no end. If the stack reaches the top, the field is swept clean.",
        ranking: Ranking::Unranked,
        timed: false,
        choice: None,
        showcase: SHOWCASE,
        start: Starter::Staged(|opening| Tetris::start(opening, ZEN)),
    },
    Mode {
        id: "versus",
        icon: Icon::Swords,
        since: Revision(2),
        for_two: Some(&TWO_WELLS),
        own_rules: None,
        about: "Play a friend or the computer. Your clears send garbage to their well. Outlast them.",
        ranking: Ranking::Contest,
        timed: false,
        choice: Some(&ROUNDS),
        showcase: &[
            SHOWCASE[0],
            (
                "p2.board",
                "SS......../JSS..LOO.Z/JJJLLLOOZZ/###.######/###.######/#######.##",
            ),
        ],
        start: Starter::Staged(|opening| Versus::start(opening, VERSUS)),
    },
    Mode {
        id: "retro",
        icon: Icon::Television,
        since: Revision(2),
        for_two: None,
        own_rules: Some(&retro::OWN_RULES),
        about: "The console rules of 1989. One preview, no hold, no hard drop, and pieces lock as \
                they land.",
        ranking: Ranking::Score,
        timed: false,
        choice: Some(&START_LEVEL),
        showcase: &[SHOWCASE[0], ("queue", "TLI")],
        start: Starter::Staged(Retro::start),
    },
];
