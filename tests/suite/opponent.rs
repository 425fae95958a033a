//! `--opponent`, against programs that behave and programs that do not.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::support::{Sandbox, assert_contains};

const GREETING: &str = r#"echo '{"type":"info"}'; read rules; echo '{"type":"ready"}'"#;

/// The last state, and the messages.
fn play_against(sandbox: &Sandbox, command: &str) -> (Value, String) {
    let mut bot =
        sandbox.command("bot tetris --strength 1 --option rounds=1 --ticks 1200 --record m.play");
    let output = bot
        .args(["--opponent", command])
        .assert()
        .success()
        .get_output()
        .clone();
    (
        serde_json::from_slice(&output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn a_program_that_misbehaves_forfeits_with_the_cause_and_the_replay_ends_alike() {
    let suggests = |answer: &str| {
        format!(r#"{GREETING}; read start; read suggest; echo '{answer}'; sleep 600"#)
    };
    let floating = r#"{"type":"suggestion","moves":[{"location":{"type":"T","orientation":"north","x":4,"y":9}}]}"#;
    for (program, cause) in [
        ("exit 3".to_owned(), "has ended"),
        (format!("{GREETING}; read start; kill -9 $$"), "has ended"),
        (
            format!("{GREETING}; sleep 600"),
            "has not answered for 5 seconds",
        ),
        // As a terminal stops a background job that reads from it.
        ("kill -STOP 0".to_owned(), "has not answered"),
        (r#"yes '{"type":"chatter"}'"#.to_owned(), "a flood of lines"),
        ("cat /dev/zero".to_owned(), "a line of a megabyte or more"),
        (
            r"printf 'hello\033[2J\n'; sleep 600".to_owned(),
            "said `hello?[2J`, which is not in the protocol",
        ),
        (
            suggests(r#"{"type":"error","reason":"no"}"#),
            "refused to play: `no`",
        ),
        (suggests(floating), "named an impossible move"),
        (
            suggests(&floating.replace(":4", ":-128")),
            "named an impossible move",
        ),
        (
            suggests(&floating.replace(":9", ":127")),
            "named an impossible move",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("bot.sh", &program);
        let (state, messages) = play_against(&sandbox, "sh bot.sh");
        assert_contains(&messages, "The opponent forfeits: it ");
        assert_contains(&messages, cause);
        assert_eq!(state["winner"], 1, "{program}");
        assert_eq!(
            serde_json::from_str::<Value>(&sandbox.run("run m.play", 0).stdout).unwrap(),
            state
        );
    }
}

#[test]
fn no_shell_sees_the_command() {
    let sandbox = Sandbox::new();
    sandbox.write("my bot.sh", r#"printf '%s|' "$@" > words"#);
    play_against(&sandbox, "sh 'my bot.sh' $HOME * ; touch x");
    assert_eq!(sandbox.text("words"), "$HOME|*|;|touch|x|");
}

#[test]
fn a_command_that_cannot_run_or_a_game_that_it_cannot_play_is_bad_input() {
    for (arguments, cause) in [
        (
            "bot tetris --opponent ./missing",
            "cannot start `./missing`",
        ),
        ("bot tetris --opponent 'open", "a quote is not closed"),
        ("bot tetris --opponent=", "the command is empty"),
        (
            "bot tetris --mode sprint --opponent sh",
            "it is for tetris versus",
        ),
        ("play 2048 --opponent sh", "it is for tetris versus"),
    ] {
        assert_contains(&Sandbox::new().run(arguments, 2).stderr, cause);
    }
}

#[test]
fn nothing_that_it_started_outlives_us_even_if_we_are_killed() {
    use std::io::{BufRead, BufReader};
    let sandbox = Sandbox::new();
    // Both programs share our stderr, which ends only when the last of them does.
    sandbox.write("bot.sh", "sleep 600 & echo started >&2; sleep 600");
    let mut command = Command::new(env!("CARGO_BIN_EXE_framecade"));
    command
        .current_dir(sandbox.path(""))
        .args(["bot", "tetris", "--opponent", "sh bot.sh"]);
    let mut ours = command
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(ours.stderr.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "started");
    ours.kill().unwrap();
    ours.wait().unwrap();
    let (report, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || report.send(lines.count()));
    ended
        .recv_timeout(Duration::from_secs(60))
        .expect("a process is left");
}

#[test]
#[ignore = "needs `cargo build --example tbp_bot`"]
fn the_example_plays_at_the_top_pace_and_clears_rows() {
    let example = Path::new(env!("CARGO_BIN_EXE_framecade")).with_file_name("examples/tbp_bot");
    let (state, messages) = play_against(&Sandbox::new(), &format!("'{}'", example.display()));
    assert_eq!(messages, "");
    assert!(
        state["p2.pieces"].as_u64() > Some(35) && state["p2.lines"].as_u64() > Some(10),
        "{state}"
    );
}
