//! High scores: on the screen, and through `framecade scores`.

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_contains, game, holds};

/// Hard drops score in marathon, and a few of them top out.
fn short_game(givens: &str) -> String {
    format!(
        "console; game tetris; mode marathon; {givens}; {} wait 30",
        "key space;".repeat(14)
    )
}

#[test]
fn a_result_is_entered_at_once_and_can_be_signed_by_typing() {
    holds(&format!(
        "{}; expect request save-high-score; expect selected Sign the top ten; key enter
         key w; key m; key backspace; key 7; key d; expect selected W7D; expect muted false
         key enter; expect screen scores; expect selected 2; key escape; expect selected New game",
        short_game("given score tetris marathon 9000 TOP; given score tetris marathon 1 LOW")
    ));
}

#[test]
fn a_result_below_the_top_ten_or_an_unranked_one_is_not_entered() {
    let ten: String = (0..10)
        .map(|n| format!("given score tetris marathon 900{n} TOP;"))
        .collect();
    for header in [&ten, "unranked seed"] {
        holds(&format!("{}; expect selected New game", short_game(header)));
    }
}

#[test]
fn an_entry_can_be_watched_from_its_table() {
    holds(&format!(
        "{}; key enter; key enter; key enter; expect screen watch; wait 100; expect status over",
        short_game("")
    ));
}

/// A data folder with one true entry. Returns the entry's path, text and score too.
fn folder_with_an_entry() -> (Sandbox, &'static str, String, u64) {
    let (sandbox, game) = (Sandbox::new(), game(&short_game("")));
    let text = format!(
        "# high-score 1 ADA 2026-01-02 score {}\n{}",
        game.score(),
        game.replay()
    );
    let path = "data/scores/tetris-marathon/0.play";
    sandbox.write(path, &text);
    (sandbox, path, text, game.score())
}

#[test]
fn the_tables_print_as_text_and_as_json() {
    let (sandbox, path, _, score) = folder_with_an_entry();
    let table = format!("tetris-marathon\n   1  ADA  {score:>13}  2026-01-02\n");
    assert_eq!(sandbox.run("scores --data-dir data", 0).stdout, table);
    let printed = sandbox
        .run("scores --data-dir data --json --verify", 0)
        .stdout;
    let entry = &serde_json::from_str::<Value>(&printed).unwrap()[0];
    let fields =
        ["game", "mode", "place", "initials", "score", "verified"].map(|name| &entry[name]);
    assert_eq!(
        json!(fields),
        json!(["tetris", "marathon", 1, "ADA", score, true])
    );
    sandbox.run(&format!("run {path}"), 0);

    assert_eq!(
        sandbox.run("scores --data-dir none --json", 0).stdout,
        "[]\n"
    );
    assert!(!sandbox.path("none").exists());
}

#[test]
fn verifying_finds_every_kind_of_forgery() {
    let (sandbox, path, text, score) = folder_with_an_entry();
    let forgeries = [
        (
            text.replacen(&format!("score {score}"), "score 9999", 1),
            "not 9,999",
        ),
        (text.replacen("hard-drop", "left", 1), "expected the end at"),
        (
            text.replace("seed 0", "seed 0\nunranked rewind"),
            "unranked: rewind",
        ),
        (
            text.replace("seed 0", "seed 0\nstart lines 0"),
            "unranked: staged",
        ),
        (
            text.replace("mode marathon", "mode ultra"),
            "one of tetris-ultra",
        ),
        (
            text[..text.find("end ticks").unwrap()].to_owned(),
            "needs an `end` line",
        ),
        ("junk".to_owned(), "its first line"),
    ];
    for (forgery, cause) in forgeries {
        sandbox.write(path, forgery);
        assert_contains(
            &sandbox.run("scores --data-dir data --verify", 1).stderr,
            cause,
        );
    }
}

#[test]
fn a_copy_under_another_name_and_an_unknown_unit_do_not_verify() {
    let (sandbox, path, text, _) = folder_with_an_entry();
    sandbox.write(path, text.replacen(" score ", " bananas ", 1));
    assert_contains(
        &sandbox.run("scores --data-dir data --verify", 1).stderr,
        "`bananas`",
    );
    sandbox.write(path, &text);
    sandbox.write("data/scores/tetris-marathon/1.play", &text);
    assert_contains(
        &sandbox.run("scores --data-dir data --verify", 1).stderr,
        "1.play: the replay's seed is 0",
    );
}

#[test]
fn an_entry_verifies_however_an_editor_saved_it() {
    let (sandbox, path, text, _) = folder_with_an_entry();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.into_bytes(), wide, format!("\n{text}").into_bytes()] {
        sandbox.write(path, bytes);
        assert_contains(
            &sandbox.run("scores --data-dir data --verify", 0).stdout,
            "verified",
        );
    }
}
