//! How strong the computer of a tetris `versus` is: `cargo bench --bench matches [-- PART]`.
//!
//! It was tuned on seeds below 100,000, and is measured on others. Each match is one round.
//! `FRAMECADE_OPPONENT` may hold the command of a program to play against.

use std::process::{Command, ExitCode};

use rayon::prelude::*;
use serde_json::Value;

const SEEDS: std::ops::RangeInclusive<u64> = 200_001..=200_100;
/// Two of the strongest take most of a minute over a round.
const ROUNDS_OF_THE_STRONGEST: usize = 20;
const TIMED_ROUNDS: usize = 3;

/// The last state.
fn play(seed: u64, strengths: [u32; 2], more: &[&str]) -> Value {
    let [first, second] = strengths;
    let arguments = format!(
        "bot tetris --mode versus --option rounds=1 --seed {seed} --strength {first},{second}"
    );
    let mut command = Command::new(env!("CARGO_BIN_EXE_framecade"));
    let output = command
        .args(arguments.split(' '))
        .args(more)
        .output()
        .unwrap();
    eprint!("{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn rounds(count: usize, strengths: [u32; 2]) -> Vec<Value> {
    let seeds = Vec::from_iter(SEEDS.take(count));
    seeds
        .into_par_iter()
        .map(|seed| play(seed, strengths, &[]))
        .collect()
}

fn total(rounds: &[Value], field: &str) -> f64 {
    rounds
        .iter()
        .filter_map(|state| state[field].as_f64())
        .sum()
}

/// Of the seat that has this prefix.
fn style(rounds: &[Value], seat: &str) -> String {
    let [attack, pieces] =
        ["attack", "pieces"].map(|field| total(rounds, &format!("{seat}{field}")));
    let seconds = total(rounds, "tick") / 60.0;
    format!(
        "{:.2} attack a piece, {:.2} pieces a second, {:.0} s a round",
        attack / pieces,
        pieces / seconds,
        seconds / rounds.len() as f64
    )
}

fn report(finding: String, target: &str, is_met: bool) -> bool {
    println!(
        "{finding}; {target}: {}",
        if is_met { "met" } else { "MISSED" }
    );
    is_met
}

fn ladder() -> bool {
    let step = |strength| {
        let rounds = rounds(100, [strength, strength - 1]);
        let (wins, style) = (total(&rounds, "wins"), style(&rounds, ""));
        report(
            format!(
                "{strength} beats {} in {wins} of 100 ({style})",
                strength - 1
            ),
            "at least 80",
            wins >= 80.0,
        )
    };
    (2..=5).filter(|&strength| !step(strength)).count() == 0
}

fn equals() -> bool {
    let pair = |strength| {
        let count = if strength == 5 {
            ROUNDS_OF_THE_STRONGEST
        } else {
            100
        };
        let rounds = rounds(count, [strength; 2]);
        let [first, second] = ["wins", "p2.wins"].map(|field| total(&rounds, field));
        // A fair coin stays this near to even 99 times in 100.
        let is_even = (first - second).abs() <= 2.58 * (count as f64).sqrt();
        let finding = format!(
            "two of {strength} split {first} to {second} ({})",
            style(&rounds, "")
        );
        let attack = total(&rounds, "attack") / total(&rounds, "pieces");
        report(finding, "even", is_even)
            & (strength < 5
                || report(
                    format!("5 makes {attack:.3} attack a piece"),
                    "at least 0.65",
                    attack >= 0.65,
                ))
    };
    (1..=5).filter(|&strength| !pair(strength)).count() == 0
}

/// A round thinks alike each time, so of three plays the quickest is the least disturbed.
fn thinking() -> bool {
    let slowest_tick =
        |seed| play(seed, [5, 1], &["--timing"])["slowest_tick_microseconds"].as_u64();
    let undisturbed = |seed| (0..TIMED_ROUNDS).filter_map(|_| slowest_tick(seed)).min();
    let slowest = SEEDS.take(20).filter_map(undisturbed).max().unwrap();
    report(
        format!("the slowest tick of 5 takes {slowest} us"),
        "at most 4000",
        slowest <= 4000,
    )
}

/// One round at a time, so that the opponent has a core to itself.
fn opponent() -> bool {
    let Ok(command) = std::env::var("FRAMECADE_OPPONENT") else {
        println!("FRAMECADE_OPPONENT names no program, so none was played");
        return true;
    };
    let mut rounds = Vec::new();
    for seed in SEEDS {
        rounds.push(play(seed, [5, 5], &["--opponent", &command]));
        eprintln!(
            "{} to {}",
            total(&rounds, "wins"),
            total(&rounds, "p2.wins")
        );
    }
    // The protocol cannot tell a program of gravity, so the later rounds are unkind to it.
    let early = Vec::from_iter(rounds.iter().filter(|state| state["level"] == 1).cloned());
    println!(
        "5 wins {} of the {} rounds that end before gravity rises",
        total(&early, "wins"),
        early.len()
    );
    println!("the opponent makes {}", style(&rounds, "p2."));
    let (wins, style) = (total(&rounds, "wins"), style(&rounds, ""));
    report(
        format!("5 beats it in {wins} of 100 ({style})"),
        "at least 40",
        wins >= 40.0,
    )
}

/// Words on the command line choose among the parts.
fn main() -> ExitCode {
    type Part = (&'static str, fn() -> bool);
    let parts: [Part; 4] = [
        ("ladder", ladder),
        ("equals", equals),
        ("thinking", thinking),
        ("opponent", opponent),
    ];
    let words = Vec::from_iter(
        std::env::args()
            .skip(1)
            .filter(|word| !word.starts_with('-')),
    );
    let chosen = parts
        .iter()
        .filter(|(name, _)| words.is_empty() || words.iter().any(|word| word == name));
    ExitCode::from(chosen.filter(|(_, measure)| !measure()).count() as u8)
}
