//! What a command's output may replace, and what it may not.

use crate::check::{START, project};
use crate::support::{Sandbox, assert_contains, script};

#[track_caller]
fn assert_spares(sandbox: &Sandbox, arguments: &str, file: &str) {
    let before = sandbox.read(file);
    assert_contains(&sandbox.run(arguments, 2).stderr, "will not replace");
    assert_eq!(sandbox.read(file), before, "{arguments}");
}

#[test]
fn a_report_replaces_no_script_and_no_input() {
    let sandbox = project();
    sandbox.run("bot 2048 --ticks 9 --record replay.play", 0);
    sandbox.write("headless.play", "game 2048\nshot start");
    sandbox.write("tests/scenes/empty.play", "");
    for file in [
        "tests/scenes/one.play",
        "tests/scenes/empty.play",
        "replay.play",
        "headless.play",
        START,
    ] {
        assert_spares(&sandbox, &format!("check --junit ./{file}"), file);
    }
    sandbox.write("draft", "game 2048");
    assert_spares(&sandbox, "check draft --junit draft", "draft");
    sandbox.write("out/report.html", script("game 2048"));
    assert_spares(&sandbox, "check --out out", "out/report.html");
}

#[test]
fn an_export_replaces_no_script_whatever_its_name_or_encoding() {
    let sandbox = Sandbox::new();
    let text = format!("# A note\r\r{}", script("game 2048").to_uppercase());
    let utf_16 = "\u{feff}".encode_utf16().chain(text.encode_utf16());
    let utf_16: Vec<_> = utf_16.flat_map(u16::to_le_bytes).collect();
    sandbox.write("a.png", &text);
    sandbox.write("a.gif", utf_16);
    sandbox.write("a.wav", script("game 2049"));
    for file in ["a.png", "a.gif", "a.wav"] {
        assert_spares(&sandbox, &format!("export a.png -o {file}"), file);
    }
    for _ in 0..2 {
        sandbox.run("export a.png -o b.gif", 0);
    }
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_an_output_into_a_script() {
    let sandbox = project();
    let scene = "tests/scenes/one.play";
    for link in ["link.png", START] {
        let _ = std::fs::remove_file(sandbox.path(link));
        std::os::unix::fs::symlink(sandbox.path(scene), sandbox.path(link)).unwrap();
    }
    assert_spares(&sandbox, &format!("export {scene} -o link.png"), scene);
    assert_spares(&sandbox, "check --junit link.png", scene);
    assert_spares(&sandbox, "check --bless", scene);
}

#[test]
fn a_recording_replaces_an_earlier_one_but_nothing_written_by_hand() {
    let sandbox = Sandbox::new();
    sandbox.write("a.play", "");
    sandbox.run("bot tetris --ticks 9 --record a.play", 0);
    sandbox.run("bot 2048 --ticks 9 --record a.play", 0);
    let replay = sandbox.text("a.play");
    assert_contains(&replay, "game 2048");

    for (file, text) in [
        ("scene.play", script("game 2048; shot start")),
        ("moves.txt", script("game 2048; tap left")),
        ("shot.play", format!("{replay}shot last\n")),
        ("noted.play", format!("# Shows the bug\n{replay}")),
        ("newer.play", replay.replace("framecade 1", "framecade 2")),
        ("settings.toml", "format = 1".to_owned()),
    ] {
        sandbox.write(file, text);
        assert_spares(
            &sandbox,
            &format!("bot 2048 --ticks 9 --record {file}"),
            file,
        );
        // Elsewhere a mistake here would open a window.
        if cfg!(all(feature = "window", target_os = "linux")) {
            let play = format!("play 2048 --data-dir . --record {file}");
            assert_spares(&sandbox, &play, file);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_output_to_stdout_adds_to_the_log_that_stdout_goes_to() {
    let sandbox = project();
    sandbox.write("log", "earlier\n");
    let log = std::fs::File::options()
        .append(true)
        .open(sandbox.path("log"));
    let status = std::process::Command::new(env!("CARGO_BIN_EXE_framecade"))
        .args(["check", "--junit", "/dev/stdout"])
        .current_dir(sandbox.path(""))
        .stdout(log.unwrap())
        .status();
    assert!(status.unwrap().success());
    for part in ["earlier\n<?xml", "</testsuites>\n2 scenes with 3 shots"] {
        assert_contains(&sandbox.text("log"), part);
    }
}
