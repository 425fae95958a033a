//! All of `framecade check` on 900 images, beside odiff's comparing alone:
//! `cargo bench --bench check`. It needs what `benches/run` installs.

#[path = "support/row.rs"]
mod row;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const SCENES_A_GAME: usize = 100;
const SHOTS_A_SCENE: usize = 3;
/// Each game, and what is played before each shot.
const PLAY: [(&str, &str); 3] = [
    (
        "tetris",
        "press left 20\ntap hard-drop\ntap rotate-cw\npress right 15\ntap hard-drop",
    ),
    ("invaders", "press fire+left 30\npress fire+right 40"),
    ("2048", "tap left\ntap down\ntap right\ntap down\nwait 20"),
];

fn write_scenes(folder: &Path) {
    fs::create_dir(folder).unwrap();
    for (game, steps) in PLAY {
        let shots: String = (0..SHOTS_A_SCENE)
            .map(|shot| format!("{steps}\nshot s{shot}\n"))
            .collect();
        for seed in 0..SCENES_A_GAME {
            let script = format!("framecade 1\ngame {game}\nseed {seed}\n{shots}");
            fs::write(folder.join(format!("{game}-{seed}.play")), script).unwrap();
        }
    }
}

/// Runs it to a good end, and returns its output and its milliseconds.
fn run(command: &mut Command) -> (String, f64) {
    let started = Instant::now();
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let time = started.elapsed().as_secs_f64() * 1000.0;
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    (String::from_utf8(output.stdout).unwrap(), time)
}

fn main() {
    let (root, folder) = (
        Path::new(env!("CARGO_MANIFEST_DIR")),
        tempfile::tempdir().unwrap(),
    );
    write_scenes(&folder.path().join("scenes"));
    let check = |flags: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_framecade"));
        command
            .args(["check", "scenes", "--screenshots"])
            .args(flags);
        run(command.current_dir(&folder).env_remove("CI")).1
    };
    check(&["goldens", "--bless"]);
    check(&["twins", "--bless"]);
    let ours = (0..5)
        .map(|_| check(&["goldens"]))
        .fold(f64::INFINITY, f64::min);

    let mut node = Command::new("node");
    node.arg(root.join("benches/check/odiff.js"))
        .args(["goldens", "twins"]);
    node.env("NODE_PATH", root.join("target/odiff/node_modules"));
    let odiff = run(node.current_dir(&folder)).0.trim().parse().unwrap();
    row::print(
        "check of 900 images",
        "odiff's server",
        [ours, odiff],
        "ms",
        Some(1.0 / 3.0),
    );
}
