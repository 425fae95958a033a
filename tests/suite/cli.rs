//! Exit statuses, and what goes to which stream.

use std::process::{Command, Stdio};

use crate::support::{Sandbox, assert_contains, script};

#[test]
fn run_prints_a_line_of_json_at_each_print_and_at_the_end() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.play",
        script("game 2048; option size 3; start board 0,0,8/0,0,0/0,0,0; print; wait 2"),
    );
    let state = |tick| {
        format!(
            r#"{{"file":"a.play","game":"2048","mode":"classic","tick":{tick},"score":0,"status":"playing","board":[[0,0,8],[0,0,0],[0,0,0]],"moves":0,"largest":8,"ranked":false}}"#
        )
    };
    let ran = sandbox.run("run a.play", 0);
    assert_eq!(ran.stdout, format!("{}\n{}\n", state(0), state(2)));
    assert_eq!(ran.stderr, "");
    assert_eq!(sandbox.files(""), ["a.play"]);
}

#[test]
fn run_tries_every_file_and_exits_with_the_highest_status() {
    let sandbox = Sandbox::new();
    sandbox.write("good.play", script("game tetris"));
    sandbox.write("fails.play", script("game tetris; expect score 1"));
    sandbox.run("run fails.play good.play", 1);
    let ran = sandbox.run("run missing.play fails.play good.play", 2);
    assert_eq!(ran.stdout.lines().count(), 2);
    assert_contains(&ran.stderr, "missing.play: cannot read");
    assert_contains(&ran.stderr, "fails.play:3: expected score 1, found 0");
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "long.play",
        script(&format!("game tetris{}", ";print".repeat(5000))),
    );
    let mut child = Command::new(env!("CARGO_BIN_EXE_framecade"))
        .arg("run")
        .arg(sandbox.path("long.play"))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn bad_usage_exits_with_2_and_names_the_cause() {
    let sandbox = Sandbox::new();
    let cases = [
        ("play tetrs", "did you mean `tetris`?"),
        (
            "bot 2048 --mode zen",
            "expected one of: classic, sprint, blitz",
        ),
        (
            "bot tetris --record nowhere/b.play",
            "nowhere/b.play: cannot write",
        ),
        ("play tetris --scale 0", "--scale"),
        ("watch missing.play", "missing.play: cannot read"),
        (
            "watch https://example.org/#replay=1.AB",
            "this link: it has been cut short",
        ),
        (
            "watch https://example.org/",
            "this link: it holds no replay",
        ),
    ];
    for (arguments, cause) in cases {
        assert_contains(&sandbox.run(arguments, 2).stderr, cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_the_error_names_the_commands_that_need_none() {
    for arguments in ["", "play 2048"] {
        let ran = Sandbox::new().run(arguments, 2);
        assert_contains(&ran.stderr, "cannot open a window");
        assert_contains(&ran.stderr, "run, check, export");
    }
}

/// As the program's own help lists them.
fn commands(sandbox: &Sandbox) -> Vec<String> {
    let help = sandbox.run("--help", 0).stdout;
    let rows = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = rows.map_while(|row| row.split_whitespace().next());
    let names: Vec<_> = names
        .filter(|&name| name != "help")
        .map(str::to_owned)
        .collect();
    assert!(names.len() >= 11, "{help}");
    names
}

#[test]
fn every_command_has_examples_in_its_help_and_in_its_manual_page() {
    let sandbox = Sandbox::new();
    sandbox.run("man pages", 0);
    assert_contains(&sandbox.text("pages/framecade.1"), ".SH EXIT STATUS");
    for command in commands(&sandbox) {
        let help = sandbox.run(&format!("{command} --help"), 0).stdout;
        assert_contains(&help, &format!("Examples:\n  framecade {command}"));
        let page = sandbox.text(&format!("pages/framecade-{command}.1"));
        assert_contains(&page, &format!(".SH EXAMPLES\n  framecade {command}"));
    }
}

#[test]
fn completions_know_the_commands_games_and_modes() {
    let sandbox = Sandbox::new();
    for shell in ["bash", "fish", "zsh"] {
        let script = sandbox.run(&format!("completions {shell}"), 0).stdout;
        for word in ["doctor", "renderer", "invaders", "marathon", "scanlines"] {
            assert_contains(&script, word);
        }
    }
    assert_contains(&sandbox.run("completions csh", 2).stderr, "bash");
}

#[test]
fn doctor_reports_what_is_missing_and_leaves_nothing_behind() {
    let sandbox = Sandbox::new();
    let report = sandbox.run("doctor --data-dir new", 0).stdout;
    assert_contains(&report, "Data       new (not there yet)");
    assert!(!cfg!(target_os = "linux") || report.contains("Display    none: "));
    assert!(sandbox.files("").is_empty() && !sandbox.path("new").exists());

    sandbox.write("file", "");
    let report = sandbox.run("doctor --data-dir file/new", 0).stdout;
    assert_contains(&report, "file/new (cannot be written: ");
}
