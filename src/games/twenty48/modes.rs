//! Each mode as a row of data over the one set of rules.

use super::rules::{Goal, SIZE, Tile, Twenty48};
use crate::engine::TICKS_PER_SECOND;
use crate::games::{Mode, Ranking};

const SHOWCASE: &[(&str, &str)] = &[("board", "0,0,2,0/4,2,0,2/8,16,32,4/512,256,128,64")];

pub const MODES: &[Mode] = &[
    Mode {
        id: "classic",
        about: "Slide equal tiles together to make 2048, or 256 on the smallest board. Then keep \
                going.",
        ranking: Ranking::Score,
        timed: false,
        choice: Some(&SIZE),
        showcase: SHOWCASE,
        start: |setup| Twenty48::start(setup, Goal::Milestone),
    },
    Mode {
        id: "sprint",
        about: "Make a 512 tile as fast as you can.",
        ranking: Ranking::Time,
        timed: true,
        choice: Some(&SIZE),
        showcase: &[],
        start: |setup| Twenty48::start(setup, Goal::Race(Tile::of(512))),
    },
    Mode {
        id: "blitz",
        about: "Score all you can in two minutes.",
        ranking: Ranking::Score,
        timed: true,
        choice: Some(&SIZE),
        showcase: SHOWCASE,
        start: |setup| Twenty48::start(setup, Goal::Ticks(120 * TICKS_PER_SECOND)),
    },
];
