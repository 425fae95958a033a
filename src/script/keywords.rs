//! The words that a line may begin with.

pub const OF_THE_HEADER: [&str; 11] = [
    "game",
    "mode",
    "seed",
    "rules",
    "player",
    "option",
    "option-from",
    "start",
    "unranked",
    "console",
    "given",
];
pub const FOR_ANY_SCRIPT: [&str; 8] = [
    "wait", "print", "expect", "shot", "frame", "repeat", "mark", "return",
];
pub const FOR_A_GAME: [&str; 4] = ["press", "tap", "actions", "end"];
pub const FOR_THE_CONSOLE: [&str; 11] = [
    "key", "key-down", "key-up", "layout", "point", "click", "drag", "blur", "unplug", "touch",
    "lift",
];

/// Each of these names one moment, so no `repeat` may hold it.
pub const OF_ONE_MOMENT: [&str; 4] = ["shot", "end", "mark", "return"];

pub fn of_steps() -> impl Iterator<Item = &'static str> + Clone {
    (FOR_ANY_SCRIPT.into_iter().chain(FOR_A_GAME)).chain(FOR_THE_CONSOLE)
}

pub fn is_a_step(word: &str) -> bool {
    of_steps().any(|keyword| keyword.eq_ignore_ascii_case(word))
}
