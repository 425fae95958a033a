//! Timing a program beside odiff, which `benches/run` installs.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

/// The quickest round of each. They take turns, so that a busy machine slows both alike.
pub fn take_turns(rounds: usize, ours: impl Fn() -> f64, theirs: impl Fn() -> f64) -> [f64; 2] {
    (0..rounds).fold([f64::INFINITY; 2], |[a, b], _| {
        [a.min(ours()), b.min(theirs())]
    })
}

/// The milliseconds from a process's start to its end, which must be with `status`.
pub fn time(command: &mut Command, status: i32) -> f64 {
    let started = Instant::now();
    run(command, status);
    started.elapsed().as_secs_f64() * 1000.0
}

/// The milliseconds that a running server takes over two folders in `folder`.
pub fn time_server(folder: &Path, expected: &str, actual: &str, are_equal: bool) -> f64 {
    let mut node = Command::new("node");
    node.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/support/odiff.js"))
        .args([
            expected,
            actual,
            if are_equal { "equal" } else { "differing" },
        ])
        .env("NODE_PATH", modules());
    run(node.current_dir(folder), 0).trim().parse().unwrap()
}

pub fn modules() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("target/odiff/node_modules")
}

fn run(command: &mut Command, status: i32) -> String {
    let output = (command.output()).unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{command:?}: {said}");
    String::from_utf8(output.stdout).unwrap()
}
