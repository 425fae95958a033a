//! Each mode as a row of data. All but `assault` share one set of rules.

use super::bot::Gunner;
use super::rules::{CANNON_WIDTH, FIELD, Invaders, ModeRules, Trigger};
use super::{assault, view};
use crate::engine::Icon;
use crate::games::{ForTwo, Mode, Ranking, Revision, Starter, Strength};

const CLASSIC: ModeRules = ModeRules {
    first_places: &[105],
    cannon_speed: 2,
    cannon_range: (0, FIELD.w - CANNON_WIDTH),
    trigger: Trigger::Repeating { every_ticks: 18 },
    most_shots: 3,
    protection_ticks: 120,
    kill_halt_ticks: 0,
    first_wave_wins: true,
    is_reinforced: false,
    is_in_a_cabinet: false,
};

const ARCADE: ModeRules = ModeRules {
    cannon_speed: 1,
    cannon_range: (16, 185),
    trigger: Trigger::OnePressAShot,
    most_shots: 1,
    protection_ticks: 0,
    kill_halt_ticks: 16,
    first_wave_wins: false,
    is_in_a_cabinet: true,
    ..CLASSIC
};

const CO_OP: ModeRules = ModeRules {
    first_places: &[73, 137],
    first_wave_wins: false,
    is_reinforced: true,
    ..CLASSIC
};

const TWO_CANNONS: ForTwo = ForTwo {
    layout: view::LAYOUT_FOR_TWO,
    legends: view::LEGENDS,
    headcount: None,
    legends_are_in_the_way: false,
    stageable: &["p2.lives"],
    bot: |strength, _| Box::new(Gunner::new(strength)),
    demo_strength: Strength::EXPERT,
    bot_options: &[],
    guest: None,
};

const SHOWCASE: &[(&str, &str)] = &[(
    "aliens",
    "###########/###########/###########/####.######/.##...###.#",
)];

pub const MODES: &[Mode] = &[
    Mode {
        id: "classic",
        icon: Icon::Cannon,
        since: Revision::FIRST,
        for_two: None,
        own_rules: None,
        about: "A quick cannon with rapid fire. Clear the first wave to win, then see how far you \
                get.",
        ranking: Ranking::Score,
        timed: false,
        choice: None,
        showcase: SHOWCASE,
        start: Starter::Staged(|opening| Invaders::start(opening, CLASSIC)),
    },
    Mode {
        id: "arcade",
        icon: Icon::Joystick,
        since: Revision::FIRST,
        for_two: None,
        own_rules: None,
        about: "The rules of 1978: a slow cannon, one shot at a time, and waves without end.",
        ranking: Ranking::Score,
        timed: false,
        choice: None,
        showcase: SHOWCASE,
        start: Starter::Staged(|opening| Invaders::start(opening, ARCADE)),
    },
    Mode {
        id: "co-op",
        icon: Icon::Partners,
        since: Revision(2),
        for_two: Some(&TWO_CANNONS),
        own_rules: None,
        about: "Two cannons against a faster, angrier rack. A fallen partner returns with the next wave.",
        ranking: Ranking::Score,
        timed: false,
        choice: None,
        showcase: SHOWCASE,
        start: Starter::Staged(|opening| Invaders::start(opening, CO_OP)),
    },
    Mode {
        id: "assault",
        icon: Icon::Rocket,
        since: Revision(2),
        for_two: Some(&assault::TWO_SHIPS),
        own_rules: Some(&assault::OWN_RULES),
        about: "Fly through five stages and their bosses. Four kills of one kind drop a power. Quick kills multiply your score.",
        ranking: Ranking::Score,
        timed: false,
        choice: Some(&assault::PLAYERS),
        showcase: &[("wave", "3")],
        start: Starter::Staged(assault::Assault::start),
    },
];
