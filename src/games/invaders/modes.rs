//! Each mode as a row of data over the one set of rules.

use super::rules::{CANNON_WIDTH, FIELD, Invaders, ModeRules, Trigger};
use crate::games::{Mode, Ranking};

const CLASSIC: ModeRules = ModeRules {
    cannon_speed: 2,
    cannon_range: (0, FIELD.w - CANNON_WIDTH),
    trigger: Trigger::Repeating { every_ticks: 18 },
    most_shots: 3,
    protection_ticks: 120,
    kill_halt_ticks: 0,
    first_wave_wins: true,
};

const ARCADE: ModeRules = ModeRules {
    cannon_speed: 1,
    cannon_range: (16, 185),
    trigger: Trigger::OnePressAShot,
    most_shots: 1,
    protection_ticks: 0,
    kill_halt_ticks: 16,
    first_wave_wins: false,
};

const SHOWCASE: &[(&str, &str)] = &[(
    "aliens",
    "###########/###########/###########/####.######/.##...###.#",
)];

pub const MODES: &[Mode] = &[
    Mode {
        id: "classic",
        about: "A quick cannon with rapid fire. Clear the first wave to win, then see how far you \
                get.",
        ranking: Ranking::Score,
        timed: false,
        choice: None,
        showcase: SHOWCASE,
        start: |setup| Invaders::start(setup, CLASSIC),
    },
    Mode {
        id: "arcade",
        about: "The rules of 1978: a slow cannon, one shot at a time, and waves without end.",
        ranking: Ranking::Score,
        timed: false,
        choice: None,
        showcase: SHOWCASE,
        start: |setup| Invaders::start(setup, ARCADE),
    },
];
