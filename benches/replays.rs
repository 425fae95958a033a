//! That a replay's cost grows in step with its length: `cargo bench --bench replays`.
//!
//! Memory is read from `/proc`, so it is measured on Linux alone.

#[path = "support/long_game.rs"]
mod long_game;

use std::process::Command;
use std::time::Instant;

use long_game::replay;

fn peak_kilobytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status
        .split("VmHWM:")
        .nth(1)
        .and_then(|rest| rest.split_whitespace().next());
    peak.map_or(f64::NAN, |number| number.parse().unwrap())
}

/// Runs a replay in this process, and prints its milliseconds and the megabytes that it added.
fn run_here(path: &str) {
    let (started, before) = (Instant::now(), peak_kilobytes());
    framecade::run_script(std::fs::read(path).unwrap()).unwrap();
    let milliseconds = started.elapsed().as_secs_f64() * 1000.0;
    println!("[{milliseconds}, {}]", (peak_kilobytes() - before) / 1000.0);
}

/// The best of five runs, each in a fresh process.
fn measure(hours: u32) -> [f64; 2] {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, replay(hours)).unwrap();
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("--run").arg(file.path());
    let runs = (0..5).map(|_| serde_json::from_slice(&command.output().unwrap().stdout).unwrap());
    let [time, memory] = runs
        .min_by(|a: &[f64; 2], b| a[0].total_cmp(&b[0]))
        .unwrap();
    println!("{hours:>2} h: {time:.0} ms, {memory:.1} MB");
    [time, memory]
}

fn main() {
    if let Some(path) = std::env::args().skip_while(|word| word != "--run").nth(1) {
        return run_here(&path);
    }
    let (one, ten) = (measure(1), measure(10));
    let [time, memory] = [0, 1].map(|index| ten[index] / one[index]);
    println!("ten hours take {time:.1} times the time and {memory:.1} times the memory of one");
}
