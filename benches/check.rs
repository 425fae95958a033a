//! All of `framecade check` on 900 images, beside odiff's comparing alone, and its memory as more
//! and more scenes fail: `cargo bench --bench check`. It needs what `benches/run` installs.

#[path = "support/odiff.rs"]
mod odiff;
#[path = "support/row.rs"]
mod row;

use std::fs;
use std::path::Path;
use std::process::Command;

const ROUNDS: usize = 15;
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

/// The peak in megabytes, when every one of these scenes differs from its golden image.
fn memory_of_failing(scenes: usize) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::create_dir(at("scenes")).unwrap();
    let check = |steps: &str, flags: &[&str], status| {
        for seed in 0..scenes {
            let script = format!("framecade 1\ngame tetris\nseed {seed}\n{steps}\nshot s\n");
            fs::write(at(&format!("scenes/{seed}.play")), script).unwrap();
        }
        let mut time = Command::new("time");
        time.args(["--quiet", "--format=%M", "--output=peak"]);
        time.args([env!("CARGO_BIN_EXE_framecade"), "check", "scenes"]);
        odiff::time(
            time.args(flags).current_dir(&folder).env_remove("CI"),
            status,
        );
    };
    check("wait 1", &["--bless"], 0);
    check("tap hard-drop", &[], 1);
    let kilobytes = fs::read_to_string(at("peak")).unwrap();
    kilobytes.trim().parse::<f64>().unwrap() / 1024.0
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    write_scenes(&folder.path().join("scenes"));
    let check = |flags: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_framecade"));
        command
            .args(["check", "scenes", "--screenshots"])
            .args(flags);
        odiff::time(command.current_dir(&folder).env_remove("CI"), 0)
    };
    check(&["goldens", "--bless"]);
    check(&["twins", "--bless"]);
    let times = odiff::take_turns(
        ROUNDS,
        || check(&["goldens"]),
        || odiff::time_server(folder.path(), "goldens", "twins", true),
    );
    let most = Some(1.0 / 7.0);
    row::print("check of 900 images", "odiff's server", times, "ms", most);

    let peaks = [5000, 500].map(memory_of_failing);
    row::print("5,000 scenes that fail", "500", peaks, "MB", None);
}
