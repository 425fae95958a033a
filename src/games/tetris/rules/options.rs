//! The ways in which a player may vary the rules.

use crate::games::{InModes, Opening, OptionKind, OptionSpec, Revision, Unit, Values};

/// `retro` has one way to handle, and counts its levels from 0.
const MODERN: InModes = InModes::AllBut(&["retro"]);

pub const LEVEL: OptionSpec = OptionSpec {
    name: "level",
    since: Revision::FIRST,
    modes: MODERN,
    label: "Starting level",
    about: "The level that a game starts at, in the modes whose level rises.",
    kind: OptionKind::Difficulty,
    unit: Unit::Plain,
    values: Values::Range(1..=30),
    default: 1,
};

pub const DAS: OptionSpec = OptionSpec {
    name: "das",
    since: Revision::FIRST,
    modes: MODERN,
    label: "DAS",
    about: "Ticks until a held direction repeats.",
    kind: OptionKind::Handling,
    unit: Unit::Ticks,
    values: Values::Range(0..=60),
    default: 10,
};

pub const ARR: OptionSpec = OptionSpec {
    name: "arr",
    since: Revision::FIRST,
    modes: MODERN,
    label: "ARR",
    about: "Ticks between repeats; 0 goes straight to the wall.",
    kind: OptionKind::Handling,
    unit: Unit::Ticks,
    values: Values::Range(0..=60),
    default: 2,
};

/// In multiples of gravity. At the most, even level 1 falls twenty rows a tick.
pub const SOFT_DROP_SPEED: OptionSpec = OptionSpec {
    name: "soft-drop",
    since: Revision::FIRST,
    modes: MODERN,
    label: "Soft drop",
    about: "How many times as fast as gravity. The time is one row's, at level 1.",
    kind: OptionKind::Handling,
    unit: Unit::Times,
    values: Values::Range(1..=1200),
    default: 20,
};

pub const INSTANT_DROP: OptionSpec = OptionSpec {
    name: "instant-drop",
    since: Revision(2),
    modes: MODERN,
    label: "Instant soft drop",
    about: "A soft drop goes straight to the floor, and does not lock.",
    kind: OptionKind::Handling,
    unit: Unit::Switch,
    values: Values::Range(0..=1),
    default: 0,
};

pub const DAS_CUT: OptionSpec = OptionSpec {
    name: "das-cut",
    since: Revision(2),
    modes: MODERN,
    label: "DAS cut",
    about: "Ticks that a held direction waits after a turn or a drop.",
    kind: OptionKind::Handling,
    unit: Unit::Ticks,
    values: Values::Range(0..=20),
    default: 0,
};

pub const DROP_GUARD: OptionSpec = OptionSpec {
    name: "drop-guard",
    since: Revision(2),
    modes: MODERN,
    label: "Hard drop guard",
    about: "Ticks without a hard drop after a piece locks by itself.",
    kind: OptionKind::Handling,
    unit: Unit::Ticks,
    values: Values::Range(0..=20),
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
    values: Values::Range(1..=100),
    default: 2,
};

pub const LINES: OptionSpec = OptionSpec {
    name: "lines",
    since: Revision(2),
    modes: InModes::Only(&["sprint"]),
    label: "Lines",
    about: "The lines to clear in Sprint.",
    kind: OptionKind::Variant,
    unit: Unit::Plain,
    values: Values::OneOf(&[20, 40, 100]),
    default: 40,
};

pub const GARBAGE_ROWS: OptionSpec = OptionSpec {
    name: "rows",
    since: Revision(2),
    modes: InModes::Only(&["dig"]),
    label: "Rows",
    about: "The rows of garbage to clear in Dig.",
    kind: OptionKind::Variant,
    unit: Unit::Plain,
    values: Values::OneOf(&[10, 18, 100]),
    default: 10,
};

pub const FINESSE_HINTS: OptionSpec = OptionSpec {
    name: "finesse-hints",
    since: Revision(2),
    modes: InModes::AllBut(&["versus", "retro"]),
    label: "Finesse hints",
    about: "After a piece that took more presses than it needed, show the fewest.",
    kind: OptionKind::Coaching,
    unit: Unit::Switch,
    values: Values::Range(0..=1),
    default: 0,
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
