//! Each mode as a row of data over the one set of rules.

use super::bot::best_move;
use super::duel::TWO_BOARDS;
use super::rules::{Duel, Goal, SIZE, Tile, Twenty48};
use crate::engine::{Icon, TICKS_PER_SECOND};
use crate::games::{Mode, Ranking, Revision, Starter};

const SHOWCASE: &[(&str, &str)] = &[("board", "0,0,2,0/4,2,0,2/8,16,32,4/512,256,128,64")];

pub const MODES: &[Mode] = &[
    Mode {
        id: "classic",
        icon: Icon::Tiles,
        since: Revision::FIRST,
        for_two: None,
        own_rules: None,
        about: "Slide equal tiles together until you make the goal tile. Then keep going.",
        ranking: Ranking::Score,
        timed: false,
        choice: Some(&SIZE),
        showcase: SHOWCASE,
        start: Starter::Staged(|opening| Twenty48::start(opening, Goal::Milestone, best_move)),
    },
    Mode {
        id: "sprint",
        icon: Icon::Stopwatch,
        since: Revision::FIRST,
        for_two: None,
        own_rules: None,
        about: "Make a 512 tile as fast as you can.",
        ranking: Ranking::Time,
        timed: true,
        choice: Some(&SIZE),
        showcase: &[],
        start: Starter::Staged(|opening| {
            Twenty48::start(opening, Goal::Race(Tile::of(512)), best_move)
        }),
    },
    Mode {
        id: "blitz",
        icon: Icon::Bolt,
        since: Revision::FIRST,
        for_two: None,
        own_rules: None,
        about: "Score all you can in two minutes.",
        ranking: Ranking::Score,
        timed: true,
        choice: Some(&SIZE),
        showcase: SHOWCASE,
        start: Starter::Staged(|opening| {
            Twenty48::start(opening, Goal::Ticks(120 * TICKS_PER_SECOND), best_move)
        }),
    },
    Mode {
        id: "duel",
        icon: Icon::Swords,
        since: Revision(2),
        for_two: Some(&TWO_BOARDS),
        own_rules: None,
        about: "Race a friend or the computer to 512, from the same start. Whoever has no move loses.",
        ranking: Ranking::Contest,
        timed: false,
        choice: None,
        showcase: &[
            ("board", "0,0,2,0/0,2,0,2/2,4,8,4/128,64,32,16"),
            ("p2.board", "0,0,0,2/2,0,0,4/4,2,8,16/8,32,64,128"),
        ],
        start: Starter::Staged(|opening| Duel::start(opening, Tile::of(512))),
    },
];
