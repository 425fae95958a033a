//! What a failed `expect` line shows: its frame, and boards as grids.

use crate::check::picture;
use crate::support::{Sandbox, assert_contains, script};

#[test]
fn run_and_check_print_two_boards_as_grids_below_the_usual_line() {
    let sandbox = Sandbox::new();
    let lines = "game tetris; start queue T; tap hard-drop; expect board ...T....../...TTT....";
    sandbox.write("a.play", script(lines));
    let message = "\
a.play:5: expected board ...T....../...TTT...., found ....T...../...TTT....
  expected     found        differs
  ...T......   ....T.....   ...xx.....
  ...TTT....   ...TTT....   ..........
";
    assert_eq!(sandbox.run("run a.play", 1).stderr, message);
    assert_contains(&sandbox.run("check a.play", 1).stdout, message);
}

#[test]
fn grids_are_for_a_board_that_should_be_equal() {
    let sandbox = Sandbox::new();
    let said = |expectation: &str| {
        let lines =
            format!("game tetris; start queue T; tap hard-drop; expect board {expectation}");
        sandbox.write("a.play", script(&lines));
        sandbox.run("run a.play", 1).stderr
    };
    assert_contains(
        &said("== ...TTT...."),
        "  ...TTT....   ...TTT....   ..........\n",
    );
    assert_eq!(said("!= ....T...../...TTT....").lines().count(), 1);
}

#[test]
fn a_failed_line_leaves_the_frame_of_that_moment_until_it_is_mended() {
    let sandbox = Sandbox::new();
    let scene = |score| {
        script(&format!(
            "game 2048; expect score {score}; shot then; tap left; tap up"
        ))
    };
    sandbox.write("a.play", scene(0));
    sandbox.run("check a.play --bless --out out", 0);

    sandbox.write("a.play", scene(1));
    let said = sandbox.run("check a.play --out out", 1).stdout;
    assert_contains(
        &said.replace('\\', "/"),
        "found 0\n  out/a/line-3.failed.png\n",
    );
    assert!(
        picture(&sandbox, "out/a/line-3.failed.png") == picture(&sandbox, "screenshots/a/then.png")
    );
    let frame = &sandbox.results("out/report.html")["entries"][0]["frame"];
    assert_contains(frame.as_str().unwrap(), "data:image/png");

    sandbox.write("a.play", scene(0));
    sandbox.run("check a.play --out out", 0);
    assert_eq!(sandbox.files("out"), ["report.html"]);
}

#[test]
fn only_a_scenes_first_five_failures_get_a_frame() {
    let sandbox = Sandbox::new();
    let lines = format!("game 2048{}", "; expect score 1".repeat(7));
    sandbox.write("a.play", script(&lines));
    let said = sandbox.run("check a.play --out out", 1).stdout;
    assert_eq!(said.matches("expected score 1").count(), 7);
    let frames = [3, 4, 5, 6, 7].map(|line| format!("line-{line}.failed.png"));
    assert_eq!(sandbox.files("out/a"), frames);
}
