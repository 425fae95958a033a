//! `framecade ledger`

use crate::support::{Sandbox, assert_contains};

const BOOKS: &str = "format = 1\ncoins = 3
[days.2026-03-13]\ninserted = 9\nrefunded = 2\ngames.tetris = { plays = 4, coins = 8 }
[days.2026-03-14]\ninserted = 2\nservice = 2\ngames.2048 = { plays = 2, coins = 4 }";

fn printed(books: &str, flag: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("d/ledger.toml", books);
    sandbox
        .run(&format!("ledger --data-dir d {flag}"), 0)
        .stdout
}

#[test]
fn the_books_are_printed_for_people_spreadsheets_and_programs() {
    assert_contains(&printed(BOOKS, ""), "cash box since the start: 11\n");
    assert_eq!(
        printed(BOOKS, "--csv"),
        "day,inserted,refunded,service,collected,2048 plays,2048 coins,tetris plays,tetris coins
2026-03-13,9,2,0,0,0,0,4,8
2026-03-14,2,0,2,0,2,4,0,0\n"
    );
    let json: serde_json::Value = serde_json::from_str(&printed(BOOKS, "--json")).unwrap();
    assert_eq!([&json["cash_box"], &json["unspent"]], [11, 3]);
    assert_eq!(json["days"][1]["games"]["2048"]["plays"], 2);
}

#[test]
fn a_name_in_the_csv_stays_text() {
    let books = "format = 1\n[days.'@SUM(1,2)'.games.'=1+\"1\"']\nplays = 1";
    assert_eq!(
        printed(books, "--csv"),
        "day,inserted,refunded,service,collected,\"'=1+\"\"1\"\" plays\",\"'=1+\"\"1\"\" coins\"
\"'@SUM(1,2)\",0,0,0,0,1,0\n"
    );
}

#[test]
fn a_ledger_that_is_missing_damaged_or_newer_is_named_and_left_alone() {
    let sandbox = Sandbox::new();
    assert_contains(&sandbox.run("ledger --data-dir d", 2).stderr, "no ledger");
    for (books, cause) in [
        ("format = 1\ncoins = -1", "is damaged: line 2"),
        ("format = 9", "newer version"),
    ] {
        sandbox.write("d/ledger.toml", books);
        assert_contains(&sandbox.run("ledger --data-dir d", 2).stderr, cause);
        assert_eq!(sandbox.text("d/ledger.toml"), books);
    }
}
