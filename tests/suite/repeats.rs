//! `repeat`, and comparisons in `expect`.

use framecade::{Error, run_script};

use crate::scripts::refusal;
use crate::support::{Sandbox, assert_contains, game, holds, script};

#[test]
fn a_repeat_is_its_steps_written_out() {
    let cases = [
        ("repeat 3 tap left", "tap left; tap left; tap left"),
        (
            "repeat 2; tap left; print; end",
            "tap left; print; tap left; print",
        ),
        (
            "REPEAT 2 # twice; wait 1; End Repeat; print",
            "wait 2; print",
        ),
        ("repeat 2 repeat 3 press left + hold 1", "press left+hold 6"),
        (
            "repeat 2; repeat 2; print; wait 1; end; tap hold; end",
            "print; wait 1; print; wait 1; tap hold; print; wait 1; print; wait 1; tap hold",
        ),
        (
            "repeat 0; tap left; print; end; repeat 1 wait 1; repeat 5; end",
            "wait 1",
        ),
    ];
    for (short, long) in cases {
        let [short, long] = [short, long].map(|steps| format!("game tetris; {steps}"));
        assert_eq!(
            run_script(script(&short)).unwrap(),
            run_script(script(&long)).unwrap()
        );
        assert_eq!(game(&short).replay(), game(&long).replay());
    }
}

#[test]
fn a_console_script_repeats_its_keys_and_touches() {
    let steps = "key down; touch 1 5,5; wait 1; lift 1; print;";
    let run = |steps: &str| run_script(script(&format!("console; {steps}"))).unwrap();
    assert_eq!(
        run(&format!("repeat 3; {steps} end")),
        run(&steps.repeat(3))
    );
}

#[test]
fn a_misshapen_repeat_is_refused_with_its_line() {
    let cases = [
        (
            "repeat 2; repeat 2; end; wait 1",
            "3: `repeat` has no `end`",
        ),
        ("repeat 2 wait 1; end", "4: `end` closes no `repeat`"),
        ("repeat; end", "3: the number of repeats must be a whole"),
        (
            "repeat -1 wait 1",
            "3: the number of repeats must be a whole",
        ),
        (
            "repeat 2 wiat 1",
            "3: unknown word `wiat`; did you mean `wait`?",
        ),
        ("repeat 2 repeat 2; end", "3: expected `repeat N STEP`"),
        ("repeat 2 end", "3: expected `repeat N STEP`"),
        ("repeat 2 expect scroe 1", "3: unknown field `scroe`"),
        (
            "repeat 2; shot a; end",
            "4: `shot` names one moment, so it cannot be in the `repeat` of line 3",
        ),
        (
            "repeat 2 end ticks 0 score 0 digest 0",
            "3: `end` names one moment",
        ),
        (
            "end ticks 0 score 0 digest 0; repeat 2 wait 1",
            "4: no tick may follow",
        ),
        (
            &"repeat 1 ".repeat(9),
            "3: `repeat` is nested more than 8 deep",
        ),
        (
            &format!("repeat 2; {} end", "print;".repeat(10_001)),
            "10004: the `repeat` of line 3 has no `end` within 10000 lines",
        ),
    ];
    for (steps, message) in cases {
        let found = refusal(script(&format!("game tetris; {steps}")));
        assert_contains(&found, &format!("script:{message}"));
    }
    assert_contains(
        &refusal(script("console; touch 1 5,5; repeat 2 lift 1")),
        ":4: a `repeat` must end with the fingers down that it began with",
    );
}

#[test]
fn no_repeat_gets_past_the_limits() {
    let (ticks, instants) = ("200,000,000 ticks", "1,000,000 repeated steps");
    let cases = [
        ("game 2048; repeat 100000000 tap up; wait 1", 4, ticks),
        ("game 2048; repeat 65536 repeat 65536 wait 1", 3, ticks),
        (
            "game 2048; wait 9; repeat 200000000; wait 200000000; end",
            5,
            ticks,
        ),
        (
            "game 2048; repeat 1000 repeat 1000 print; repeat 1 frame",
            4,
            instants,
        ),
        ("console; repeat 65536 repeat 65536 key-down a", 3, instants),
    ];
    for (lines, line, limit) in cases {
        let message = format!(":{line}: the script runs for more than {limit}");
        assert_contains(&refusal(script(lines)), &message);
    }
    holds(&format!(
        "game 2048; {} wait 0; expect tick 0",
        "repeat 200000000 ".repeat(8)
    ));
}

#[test]
fn a_repeat_takes_no_more_memory_for_running_longer() {
    let peak = |times: u32| {
        let lines = format!("game 2048; repeat {times}; wait 1; expect tick > 0; wait 1; end");
        allocation_counter::measure(|| holds(&lines)).bytes_max
    };
    assert!(peak(9999) <= peak(1000));
}

#[test]
fn an_export_may_begin_and_end_inside_a_repeat() {
    let sandbox = Sandbox::new();
    let steps = "press left 3; tap hard-drop;";
    let [short, long] = [format!("repeat 4; {steps} end"), steps.repeat(4)].map(|steps| {
        sandbox.write("a.play", script(&format!("game tetris; {steps}")));
        sandbox.run("export a.play -o a.apng --from 7 --to 16", 0);
        sandbox.read("a.apng")
    });
    assert!(short == long);
}

#[test]
fn a_replay_with_a_repeat_arrives_only_with_the_true_count() {
    let replay = game("game tetris; tap hold; tap hold; tap hold").replay();
    let with = |times| {
        let repeat = format!("repeat {times} tap hold\n");
        run_script(replay.replace(&"press hold 1\nwait 1\n".repeat(3), &repeat))
    };
    assert!(with(3).is_ok() && matches!(with(4), Err(Error::CheckFailed(_))));
}

#[test]
fn a_comparison_needs_no_spaces_and_fails_with_what_was_found() {
    holds(
        "game invaders; expect lives >= 3; expect lives <4; expect lives!=2; expect status != over",
    );
    let failed = run_script(script("game invaders; expect lives>3; expect status < 1"));
    assert_eq!(
        failed.unwrap_err().to_string(),
        "script:3: expected lives >3, found 3\nscript:4: expected status < 1, found playing"
    );
}

#[test]
fn a_number_is_compared_with_nothing_else() {
    for (comparison, value) in [
        (">= many", "many"),
        ("!= x", "x"),
        ("<", ""),
        ("=> 1", "> 1"),
    ] {
        assert_eq!(
            refusal(script(&format!("game 2048; expect score {comparison}"))),
            format!("script:3: score must be compared with a number, not `{value}`")
        );
    }
    holds("console; given notice <3 you; expect notice <3 you; expect score = null");
}
