//! The ways in which a player may vary the rules.

use crate::games::{InModes, Opening, OptionKind, OptionSpec, Revision, Unit};

pub const LEVEL: OptionSpec = OptionSpec {
    name: "level",
    since: Revision::FIRST,
    modes: InModes::ALL,
    label: "Starting level",
    about: "The level that a game starts at, in the modes whose level rises.",
    kind: OptionKind::Difficulty,
    unit: Unit::Plain,
    range: 1..=30,
    default: 1,
};

pub const DAS: OptionSpec = OptionSpec {
    name: "das",
    since: Revision::FIRST,
    modes: InModes::ALL,
    label: "DAS",
    about: "Ticks until a held direction repeats.",
    kind: OptionKind::Handling,
    unit: Unit::Ticks,
    range: 0..=60,
    default: 10,
};

pub const ARR: OptionSpec = OptionSpec {
    name: "arr",
    since: Revision::FIRST,
    modes: InModes::ALL,
    label: "ARR",
    about: "Ticks between repeats; 0 goes straight to the wall.",
    kind: OptionKind::Handling,
    unit: Unit::Ticks,
    range: 0..=60,
    default: 2,
};

/// In multiples of gravity. At the most, even level 1 falls twenty rows a tick.
pub const SOFT_DROP_SPEED: OptionSpec = OptionSpec {
    name: "soft-drop",
    since: Revision::FIRST,
    modes: InModes::ALL,
    label: "Soft drop",
    about: "How many times as fast as gravity. The time is one row's, at level 1.",
    kind: OptionKind::Handling,
    unit: Unit::Times,
    range: 1..=1200,
    default: 20,
};

pub const INSTANT_DROP: OptionSpec = OptionSpec {
    name: "instant-drop",
    since: Revision(2),
    modes: InModes::ALL,
    label: "Instant soft drop",
    about: "A soft drop goes straight to the floor, and does not lock.",
    kind: OptionKind::Handling,
    unit: Unit::Switch,
    range: 0..=1,
    default: 0,
};

pub const DAS_CUT: OptionSpec = OptionSpec {
    name: "das-cut",
    since: Revision(2),
    modes: InModes::ALL,
    label: "DAS cut",
    about: "Ticks that a held direction waits after a turn or a drop.",
    kind: OptionKind::Handling,
    unit: Unit::Ticks,
    range: 0..=20,
    default: 0,
};

pub const DROP_GUARD: OptionSpec = OptionSpec {
    name: "drop-guard",
    since: Revision(2),
    modes: InModes::ALL,
    label: "Hard drop guard",
    about: "Ticks without a hard drop after a piece locks by itself.",
    kind: OptionKind::Handling,
    unit: Unit::Ticks,
    range: 0..=20,
    default: 7,
};

pub const ROUNDS: OptionSpec = OptionSpec {
    name: "rounds",
    since: Revision(2),
    modes: InModes::Only(&["versus"]),
    label: "Rounds to win",
    about: "The number of rounds that win a match.",
    kind: OptionKind::Terms,
    unit: Unit::Plain,
    range: 1..=100,
    default: 2,
};

/// The player's options on how the controls feel.
#[derive(Clone, Copy)]
pub struct Handling {
    pub delay_ticks: u32,
    /// 0 means all the way to the wall.
    pub repeat_ticks: u32,
    pub cut_ticks: u32,
    pub soft_drop_speed: u32,
    pub drops_at_once: bool,
    pub drop_guard_ticks: u32,
}

impl Handling {
    pub fn of(opening: &Opening) -> Self {
        let option = |spec| opening.option_if_any(spec).unwrap_or(0);
        Self {
            delay_ticks: option(&DAS),
            repeat_ticks: option(&ARR),
            cut_ticks: option(&DAS_CUT),
            soft_drop_speed: option(&SOFT_DROP_SPEED),
            drops_at_once: option(&INSTANT_DROP) == 1,
            drop_guard_ticks: option(&DROP_GUARD),
        }
    }
}

pub const OPTIONS: &[&OptionSpec] = &[
    &LEVEL,
    &DAS,
    &ARR,
    &SOFT_DROP_SPEED,
    &INSTANT_DROP,
    &DAS_CUT,
    &DROP_GUARD,
    &ROUNDS,
];
