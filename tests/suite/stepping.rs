//! `framecade run -`, and the words that fetch a frame, list the actions and mark a position.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use crate::scripts::{refusal, saved_in_many_ways};
use crate::support::{Sandbox, assert_contains, game, script};

fn parsed(stdout: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    stdout.lines().map(parse).collect()
}

/// The answers to this input. Fails the test unless the program exits with `status`, in silence.
#[track_caller]
pub fn piped(input: impl Into<Vec<u8>>, status: i32) -> Vec<Value> {
    let sandbox = Sandbox::new();
    let output = sandbox
        .command("run -")
        .write_stdin(input)
        .output()
        .unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(status), "{stdout}");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    parsed(&stdout)
}

/// What a file of the stream's name answers.
#[track_caller]
pub fn from_a_file(text: impl AsRef<[u8]>) -> Vec<Value> {
    let sandbox = Sandbox::new();
    sandbox.write("stdin", text);
    parsed(&sandbox.run("run stdin", 0).stdout)
}

#[test]
fn a_script_answers_the_same_from_a_pipe_as_from_a_file() {
    let scripts = [
        "game 2048",
        "game invaders; print; repeat 3; tap fire; print; end; actions; frame png; shot a",
        "option lines 20; seed 4; game tetris; option das 3; mode sprint; tap hard-drop",
        "game tetris; option p2.das 6; player 2 person; mode versus; tap p2.left",
        "game 2048; start board 2,2,4/0,0,0/0,0,0; option size 3; tap left; expect score 4",
        "given best tetris classic 9; console; key enter; print; repeat 2 key down",
    ];
    let replay = game("game tetris; tap hard-drop").replay();
    let texts = scripts.map(script).into_iter().chain([replay]);
    for text in texts.map(Vec::from).chain(saved_in_many_ways()) {
        assert_eq!(piped(text.clone(), 0), from_a_file(text));
    }
}

#[test]
fn each_answer_comes_before_the_next_line_and_a_closed_stdout_ends_the_run() {
    let mut program = Command::new(env!("CARGO_BIN_EXE_framecade"));
    let program = program.args(["run", "-"]).stderr(Stdio::piped());
    let mut child = (program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()).unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (lines, answer) in [
        ("framecade 1\ngame 2048\nprint\n", "\"tick\":0"),
        ("repeat 2\nwait 3\nend\nprint\r", "\"tick\":6"),
        ("\nframecade 1\ngame chess\n", "stdin:9: unknown game"),
        ("game tetris\noption level 99\n", "stdin:11: level must be"),
        ("print\n", "\"game\":\"tetris\""),
    ] {
        input.write_all(lines.as_bytes()).unwrap();
        assert_contains(&answers.next().unwrap().unwrap(), answer);
    }
    drop(answers);
    input.write_all(b"repeat 1000000 frame png\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(2), Vec::new()));
}

#[test]
fn a_bad_line_answers_one_error_and_changes_nothing() {
    let good = script(
        "game tetris; seed 3; option level 2; start lines 4; tap left; \
         repeat 2; tap hard-drop; print; end; expect tick 6",
    );
    let long = "x".repeat(100_000);
    // Each goes before the good line of this number.
    let cases: [(usize, &[u8], &str); 22] = [
        (1, b"print", "a script begins with the line `framecade 1`"),
        (2, b"print", "the header names no game"),
        (2, b"game chess", "unknown game `chess`"),
        (2, b"mode never", "unknown mode `never`"),
        (3, b"seed x", "the seed must be"),
        (3, b"wait x", "the number of ticks must be"),
        (3, b"gme tetris", "unknown word `gme`"),
        (4, b"seed 4", "line 3 sets this already"),
        (4, b"option level 31", "level must be"),
        (4, b"option lines 20", "classic has no option `lines`"),
        (5, b"start lines x", "must be a whole number"),
        (5, b"start board ###", "has 3 cells"),
        (5, b"given date 2000-01-01", "needs a `console` line"),
        (7, b"framecade 2", "format 2 is newer"),
        (7, b"seed 4", "belongs before the first step"),
        (7, b"expect status \xff", "not UTF-8"),
        (7, long.as_bytes(), "longer than 4 KiB"),
        (
            7,
            b"repeat 100000000 tap left",
            "more than 200,000,000 ticks",
        ),
        (7, b"end", "closes no `repeat`"),
        (8, b"repeat 2 expect scroe 1", "unknown field `scroe`"),
        (8, b"wait 100000000", "more than 200,000,000 ticks"),
        (8, b"mark", "cannot be in the `repeat` of line 7"),
    ];
    let wanted = from_a_file(&good);
    for (line, bad, cause) in cases {
        let mut lines = Vec::from_iter(good.lines().map(str::as_bytes));
        lines.insert(line - 1, bad);
        let answers = piped(lines.join(&b'\n'), 2);
        let error = answers[0]["error"].as_str().expect(cause);
        assert_contains(error, cause);
        assert!(error.starts_with(&format!("stdin:{line}: ")), "{error}");
        assert_eq!(
            answers[0],
            json!({"error": error, "line": line, "kind": "bad-line"})
        );
        assert_eq!(answers[1..], wanted, "{cause}");
    }
}

#[test]
fn a_bad_given_is_dropped_alone() {
    let answers = piped(script("console; given date never; given notice Hi"), 2);
    assert_eq!(
        (&answers[0]["line"], &answers[1]["notice"]),
        (&json!(3), &json!("Hi"))
    );
}

#[test]
fn a_failed_check_answers_an_error_of_its_own_kind() {
    let answers = piped(
        script("game 2048; expect tick 0; expect tick > 0; wait 1"),
        1,
    );
    let error = "stdin:4: expected tick > 0, found 0";
    assert_eq!(
        answers[0],
        json!({"error": error, "line": 4, "kind": "failed-check"})
    );
    assert_eq!((answers.len(), &answers[1]["tick"]), (2, &json!(1)));
}

#[test]
fn a_new_first_line_starts_anew_in_silence() {
    let (first, second) = ("game tetris; mark a; tap left", "game 2048; seed 5; tap up");
    let both = script(first) + "\u{feff}" + &script(second);
    assert_eq!(piped(both.clone(), 0), from_a_file(script(second)));
    assert_contains(&piped(both + "return a", 2)[0].to_string(), "unknown mark");
    assert!(piped(script(first) + "framecade 1", 0).is_empty() && piped("", 0).is_empty());
}

#[test]
fn a_repeat_that_is_left_open_is_an_error_and_does_not_run() {
    let open = script("game 2048; repeat 2; wait 1");
    for input in [open.clone(), open + &script("game 2048")] {
        let answers = piped(input, 2);
        assert_eq!(answers[0]["error"], "stdin:3: `repeat` has no `end`");
        assert_eq!((answers.len(), &answers[1]["tick"]), (2, &json!(0)));
    }
}

#[test]
fn stdin_may_stand_among_files() {
    let sandbox = Sandbox::new();
    sandbox.write("a.play", script("game 2048"));
    let mut command = sandbox.command("run a.play - a.play");
    let output = command.write_stdin(script("game tetris")).output().unwrap();
    let states = parsed(str::from_utf8(&output.stdout).unwrap());
    let files = Vec::from_iter(states.iter().map(|state| &state["file"]));
    assert_eq!(files, ["a.play", "stdin", "a.play"]);
}

#[test]
fn a_frame_has_the_pixels_of_the_game() {
    let lines = "game invaders; press fire 30";
    let answers = piped(script(&format!("{lines}; frame; frame png")), 0);
    let [rgb, png] = [(0, "rgb"), (1, "png")].map(|(index, format)| {
        let text = answers[index]["frame"].as_str().unwrap();
        let whole = json!({"width": 320, "height": 240, "format": format, "frame": text});
        assert!(answers[index] == whole);
        BASE64_STANDARD.decode(text).unwrap()
    });
    let picture = image::load_from_memory(&png).unwrap();
    assert!(*picture.to_rgba8() == *game(lines).frame().rgba() && *picture.to_rgb8() == *rgb);
}

#[test]
fn the_actions_are_those_of_each_seat() {
    let actions =
        |mode| piped(script(&format!("game invaders; mode {mode}; actions")), 0).remove(0);
    let first = ["left", "right", "fire", "continue"].map(str::to_owned);
    let both = [
        first.clone(),
        first.clone().map(|name| format!("p2.{name}")),
    ]
    .concat();
    assert_eq!(actions("classic"), json!({"actions": first}));
    assert_eq!(actions("co-op"), json!({"actions": both}));
}

#[test]
fn a_return_leaves_no_trace_of_the_way_that_was_tried() {
    // The rotation is still held after the mark, so it must not count as a second press.
    let (before, after) = (
        "game tetris; press rotate-cw 1",
        "press rotate-cw 1; repeat 9 tap hard-drop",
    );
    let replay = game(&format!("{before}; {after}")).replay();
    let ending = replay.lines().last().unwrap();
    let way = format!("{after}; {ending}; print; frame png");
    let search = format!(
        "{before}; mark A; repeat 12 tap hard-drop; mark; return a; {way}; return; return a; {way}"
    );
    let straight = from_a_file(script(&format!("{before}; {way}")));
    assert!(piped(script(&search), 0) == [&straight[..2], &straight].concat());
}

#[test]
fn a_return_restores_the_console_and_its_fingers() {
    let (before, after) = ("console; touch 1 5,5", "lift 1; key down");
    let search = format!("{before}; mark; lift 1; key enter; key enter; return; {after}");
    assert_eq!(
        piped(script(&search), 0),
        from_a_file(script(&format!("{before}; {after}")))
    );
}

#[test]
fn marks_are_limited_in_number_but_may_move() {
    let marks = String::from_iter((0..=1024).map(|number| format!("mark m{number};")));
    let answers = piped(
        script(&format!(
            "game 2048; {marks} wait 7; mark m0; wait 1; return m0"
        )),
        2,
    );
    assert_contains(
        &answers[0].to_string(),
        "stdin:1027: there are 1024 marks already",
    );
    assert_eq!((answers.len(), &answers[1]["tick"]), (2, &json!(7)));
}

#[test]
fn a_file_has_no_marks() {
    for word in ["mark", "return"] {
        let message = format!("script:3: `{word}` is for `framecade run -`, not a file");
        assert_eq!(refusal(script(&format!("game 2048; {word} a"))), message);
    }
}
