//! Files as released versions wrote them. `tests/compat` only ever grows.

use std::fs;

use crate::support::{Sandbox, in_repository};

#[test]
fn every_old_replay_arrives_where_it_did() {
    let folders = ["1/replays", "1/matches", "1.1/replays"];
    let folders = folders.map(|name| in_repository("tests/compat").join(name));
    let replays = Vec::from_iter(
        folders
            .iter()
            .flat_map(|folder| fs::read_dir(folder).unwrap()),
    );
    assert_eq!(replays.len(), 36);
    for replay in replays {
        let path = replay.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains("\nend ticks "));
        framecade::run_script(text).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    }
}

#[test]
fn an_old_scene_still_meets_what_it_expects() {
    let scene = in_repository("tests/compat/1/data/scenes/tetris-20261225-160410.play");
    let states = framecade::run_script(fs::read(scene).unwrap()).unwrap();
    assert_eq!(states[0].text("game"), Some("tetris"));
}

#[test]
fn old_kiosk_files_are_sound() {
    let sandbox = Sandbox::new();
    for release in ["1", "1.1"] {
        for name in ["kiosk.toml", "kiosk-as-printed.toml"] {
            let file = in_repository(&format!("tests/compat/{release}/{name}"));
            sandbox.write(name, fs::read(file).unwrap());
            sandbox.run(&format!("kiosk --config {name} --check"), 0);
        }
    }
}

#[test]
fn a_check_can_still_be_run_under_catch_unwind() {
    let sandbox = Sandbox::new();
    let check = framecade::Check::new(sandbox.path("nowhere"), sandbox.path("screenshots"));
    let check = check.out(sandbox.path("out"));
    assert!(std::panic::catch_unwind(|| check.run()).unwrap().is_err());
    assert!(std::panic::catch_unwind(move || check.run().is_err()).unwrap());
}
