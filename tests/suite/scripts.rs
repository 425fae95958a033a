//! The script format: files as people save them, errors and limits.

use framecade::{Error, run_script};

use crate::support::{Sandbox, assert_contains, game, holds, script};

const SAMPLE: &str = "\
# A quad.
framecade 1
game tetris
seed 7
start board #########./#########./#########./#########. # four rows
start piece I R 9,4 9,5 9,6 9,7

press hard-drop+left 1
expect status playing
expect hold null
shot end
";

#[track_caller]
pub fn refusal(script: impl AsRef<[u8]>) -> String {
    match run_script(script) {
        Err(Error::BadInput(message)) => message,
        other => panic!("not refused: {other:?}"),
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(bytes)
        .collect()
}

pub fn saved_in_many_ways() -> [Vec<u8>; 11] {
    [
        SAMPLE.to_uppercase().into(),
        SAMPLE.to_lowercase().into(),
        SAMPLE.replace(' ', "\t").into(),
        SAMPLE.replace(' ', "  ").replace('\n', " \n\n  ").into(),
        SAMPLE.replace('+', " + ").replace(',', ", ").into(),
        SAMPLE.replace('\n', "\r\n").into(),
        SAMPLE.replace('\n', "\r").into(),
        format!("\u{feff}{}", SAMPLE.trim_end()).into(),
        utf16(&SAMPLE.replace('\n', "\r\n"), u16::to_le_bytes),
        utf16(SAMPLE, u16::to_be_bytes),
        [b"# Caf\xe9 \x93quoted\x94\n", SAMPLE.as_bytes()].concat(),
    ]
}

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    for variant in saved_in_many_ways() {
        assert_eq!(run_script(variant).unwrap(), run_script(SAMPLE).unwrap());
    }
}

#[test]
fn an_error_names_its_line_and_the_nearest_word() {
    let cases = [
        ("gme tetris", "2: unknown word `gme`; did you mean `game`?"),
        (
            "game tetirs",
            "2: unknown game `tetirs`; did you mean `tetris`?",
        ),
        (
            "game tetris; mode sprnt",
            "3: unknown mode `sprnt`; did you mean `sprint`?",
        ),
        (
            "game tetris; wait 1; wiat 1",
            "4: unknown word `wiat`; did you mean `wait`?",
        ),
        (
            "game tetris; tap harddrop",
            "3: unknown action `harddrop`; did you mean `hard-drop`?",
        ),
        (
            "game tetris; expect scroe 0",
            "3: unknown field `scroe`; did you mean `score`?",
        ),
        (
            "game tetris; option levl 2",
            "3: unknown option `levl`; did you mean `level`?",
        ),
        (
            "console; key entr",
            "3: unknown key `entr`; did you mean `enter`?",
        ),
        (
            "game tetris; option level 31",
            "3: level must be a whole number from 1 to 30, not `31`",
        ),
        (
            "game tetris; press left",
            "3: expected `press ACTION[+ACTION] N`",
        ),
        (
            "game tetris; wait -1",
            "3: the number of ticks must be a whole number",
        ),
        ("game tetris; seed 1; seed 2", "4: line 3 sets this already"),
        (
            "game tetris; wait 1; seed 2",
            "4: `seed` belongs before the first step",
        ),
        ("game tetris; key enter", "3: `key` needs a `console` line"),
        (
            "game tetris; shot a; shot A",
            "4: line 3 has a shot called `a` already",
        ),
        (
            "game 2048; end ticks 0 score 0 digest 0; wait 1",
            "4: no tick may follow `end`",
        ),
        ("console; given date tomorrow", "3: a date is YYYY-MM-DD"),
        ("wait 1", "1: the header names no game"),
    ];
    for (lines, message) in cases {
        assert_contains(&refusal(script(lines)), &format!("script:{message}"));
    }
}

#[test]
fn a_file_from_a_newer_release_or_none_at_all_says_so() {
    assert_contains(&refusal("framecade 2\nnew words"), ":1: format 2 is newer");
    assert_contains(
        &refusal(script("mode new; game tetris; rules 3")),
        ":4: rules revision 3 of tetris is newer",
    );
    for other in [&b""[..], b"game tetris", b"\x89PNG\r\n\x1a\n\0\0"] {
        assert_contains(
            &refusal(other),
            ":1: a script begins with the line `framecade 1`",
        );
    }
}

#[test]
fn an_impossible_position_is_refused() {
    let cases = [
        (
            "tetris; start piece T 0 3,0 4,0 5,0 6,0",
            "not the cells of T facing 0",
        ),
        (
            "tetris; start piece T 2 3,0 4,0 5,0 4,1",
            "not the cells of T facing 2",
        ),
        (
            "tetris; start piece O 0 0,0 1,0 0,1 1,1; start board .#........",
            "overlaps the board at 1,0",
        ),
        (
            "tetris; start piece O 0 9,0 10,0 9,1 10,1",
            "x must be a whole number from 0 to 9",
        ),
        ("tetris; start board ###", "has 3 cells, not 10"),
        ("tetris; start board ##########", "is full already"),
        ("tetris; start queue TX", "unknown piece `X`"),
        ("invaders; start lives 100", "from 1 to 99"),
        (
            "invaders; start aliens ###########",
            "a rack has 5 rows, not 1",
        ),
        ("2048; start board 3,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "not 3"),
        ("2048; start board 2,0,0/0,0,0/0,0,0", "4 rows of 4 tiles"),
    ];
    for (lines, cause) in cases {
        let message = refusal(script(&format!("game {lines}")));
        assert!(message.starts_with("script:3: "), "{message}");
        assert_contains(&message, cause);
    }
}

#[test]
fn a_shot_cannot_leave_the_screenshots_folder() {
    for name in [
        "../up", "/etc/x", "a/b", "a\\b", "..", "c:d", "nul\0", "CON", "aux.1", "com3",
    ] {
        assert_contains(
            &refusal(script(&format!("game 2048; shot {name}"))),
            "cannot name a shot",
        );
    }
}

#[test]
fn text_keeps_the_spaces_beside_its_commas_and_slashes() {
    holds("console; layout slash /; layout comma ,; layout 1 +");
    let sandbox = Sandbox::new();
    for given in ["notice A,@B", "kiosk title = \"A,@B\""] {
        let [tight, spaced, wide] = ["", " ", " \t "].map(|gap| {
            sandbox.write(
                "a.play",
                script(&format!("console; given {}", given.replace('@', gap))),
            );
            sandbox.run("export a.play -o a.png", 0);
            sandbox.read("a.png")
        });
        assert!(tight != spaced && spaced == wide, "{given}");
    }
    let found = run_script(script("game 2048; expect file /a.play")).unwrap_err();
    assert!(matches!(found, Error::CheckFailed(_)), "{found}");
}

#[test]
fn the_limits_are_refused_before_any_tick_runs() {
    let too_long = script("game tetris; expect score 1; wait 200000000; tap left");
    assert_contains(
        &refusal(too_long),
        ":5: the script runs for more than 200,000,000 ticks",
    );
    let comment = |bytes: usize| script(&format!("game tetris;{}", "#".repeat(bytes)));
    assert!(run_script(comment(4096)).is_ok());
    assert!(run_script([script("game tetris").as_bytes(), b"#", &[0xe9; 4095]].concat()).is_ok());
    assert_contains(&refusal(comment(4097)), ":3: the line is longer than 4 KiB");
    assert_contains(&refusal(vec![b'\n'; (64 << 20) + 1]), "larger than 64 MiB");
}

#[test]
fn every_failed_expectation_is_reported_with_what_was_found() {
    let failed = run_script(script(
        "game invaders; expect lives 2; expect wave 1; expect rack null",
    ));
    let Err(Error::CheckFailed(message)) = failed else {
        panic!("{failed:?}")
    };
    let lines = [
        "script:3: expected lives 2, found 3",
        "script:5: expected rack null, found [24,64,196,136]",
    ];
    assert_eq!(message, lines.join("\n"));
}

#[test]
fn an_action_held_on_consecutive_lines_is_one_press() {
    holds("game tetris; press rotate-cw 1; press rotate-cw+left 1; expect facing R");
}

#[test]
fn a_replay_has_a_full_header_and_fails_if_anything_in_it_is_changed() {
    let replay =
        game("game tetris; seed 9; start lines 3; tap left; wait 2; tap hard-drop").replay();
    let (before_digest, _) = replay.split_once("digest").unwrap();
    let expected = "game tetris;rules 1;mode classic;seed 9;option level 1;option das 10;\
        option arr 2;option soft-drop 20;start lines 3;unranked staged;;press left 1;wait 3;\
        press hard-drop 1;wait 1;end ticks 6 score 0 ";
    assert_eq!(before_digest, script(expected).trim_end_matches('\n'));
    for (old, new) in [
        ("seed 9", "seed 8"),
        ("left", "right"),
        ("wait 3", "wait 4"),
        ("score 0", "score 1"),
    ] {
        assert!(
            matches!(
                run_script(replay.replace(old, new)),
                Err(Error::CheckFailed(_))
            ),
            "{new}"
        );
    }
}
