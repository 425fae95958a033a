//! How strong the bots are: `cargo bench --bench bots [-- GAME]`.
//!
//! The bots were tuned on seeds below 1000, and are measured on others.

use std::ops::RangeInclusive;
use std::process::{Command, ExitCode};
use std::time::Instant;

use rayon::prelude::*;
use serde_json::Value;

const FIRST_SEED: u64 = 200_001;

struct Trial {
    game: &'static str,
    /// With any more flags.
    mode: &'static str,
    /// Enough for the goals, since a good bot never loses.
    ticks: u32,
    seeds: u64,
    goals: &'static [Goal],
}

/// A field of the last state, the value that it should reach, and on how many seeds.
struct Goal(&'static str, u64, RangeInclusive<usize>);

const fn wins(mode: &'static str) -> Trial {
    Trial {
        game: "tetris",
        mode,
        ticks: 20_000,
        seeds: 10,
        goals: &[Goal("won", 1, 10..=10)],
    }
}

/// The first boss is wave 5, and the second round begins with wave 26.
const fn assault(mode: &'static str, goals: &'static [Goal]) -> Trial {
    Trial {
        game: "invaders",
        mode,
        ticks: 45_000,
        seeds: 40,
        goals,
    }
}

const TRIALS: [Trial; 11] = [
    Trial {
        game: "tetris",
        mode: "classic",
        ticks: 500_000,
        seeds: 10,
        goals: &[Goal("lines", 10_000, 9..=10)],
    },
    wins("marathon"),
    wins("sprint"),
    wins("dig"),
    Trial {
        game: "tetris",
        mode: "retro --option start-level=18",
        ticks: 60_000,
        seeds: 10,
        goals: &[Goal("level", 29, 7..=10)],
    },
    Trial {
        game: "invaders",
        mode: "arcade",
        ticks: 20_000,
        seeds: 10,
        goals: &[Goal("wave", 6, 9..=10)],
    },
    assault(
        "assault --strength 1",
        &[Goal("wave", 5, 30..=40), Goal("wave", 26, 0..=0)],
    ),
    assault(
        "assault --strength 3",
        &[Goal("wave", 10, 30..=40), Goal("wave", 26, 0..=10)],
    ),
    assault("assault --strength 4", &[Goal("wave", 26, 10..=40)]),
    assault("assault --strength 5", &[Goal("wave", 26, 38..=40)]),
    Trial {
        game: "2048",
        mode: "classic",
        ticks: 22_000,
        seeds: 100,
        goals: &[
            Goal("largest", 2048, 99..=100),
            Goal("largest", 4096, 90..=100),
        ],
    },
];

/// The last state, with `won` and `microseconds` added.
fn play(trial: &Trial, seed: u64) -> Value {
    let Trial {
        game, mode, ticks, ..
    } = trial;
    let arguments = format!("bot {game} --mode {mode} --seed {seed} --ticks {ticks}");
    let mut command = Command::new(env!("CARGO_BIN_EXE_framecade"));
    let started = Instant::now();
    let output = command.args(arguments.split(' ')).output().unwrap();
    let mut state: Value = serde_json::from_slice(&output.stdout).unwrap();
    state["microseconds"] = (started.elapsed().as_micros() as u64).into();
    state["won"] = u64::from(state["status"] == "won").into();
    state
}

/// Returns whether every goal was met.
fn measure(trial: &Trial) -> bool {
    let seeds = (FIRST_SEED..FIRST_SEED + trial.seeds).into_par_iter();
    let states: Vec<Value> = seeds.map(|seed| play(trial, seed)).collect();
    let values = |field| states.iter().filter_map(move |state| state[field].as_u64());
    let per = |field, unit| values(field).sum::<u64>() as f64 / values(unit).sum::<u64>() as f64;

    print!(
        "{} {}: {:.0} us a tick",
        trial.game,
        trial.mode,
        per("microseconds", "tick")
    );
    if values("moves").next().is_some() {
        print!(
            ", {:.0} us and {:.1} ticks a move",
            per("microseconds", "moves"),
            per("tick", "moves")
        );
    }
    println!();
    let is_met = |&Goal(field, value, ref target): &Goal| {
        let reached = values(field).filter(|&actual| actual >= value).count();
        println!(
            "  {field} >= {value} on {reached} of {} seeds (target {target:?})",
            trial.seeds
        );
        target.contains(&reached)
    };
    trial.goals.iter().filter(|goal| !is_met(goal)).count() == 0
}

fn main() -> ExitCode {
    let only = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let chosen = TRIALS
        .iter()
        .filter(|trial| only.as_ref().is_none_or(|game| game == trial.game));
    ExitCode::from(chosen.filter(|trial| !measure(trial)).count() as u8)
}
