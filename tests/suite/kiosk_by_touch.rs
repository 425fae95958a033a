//! A kiosk that has only a touch screen.

use crate::support::{Sandbox, assert_contains, holds, picture};

const TOUCH: &str = "console; given kiosk touch = true";
const MARATHON: &str = "given kiosk games = \"tetris/marathon\"";

fn tap(place: &str) -> String {
    format!("touch 1 {place}; wait 2; lift 1; wait 2")
}

fn top_out() -> String {
    format!("{} wait 90; expect screen results", "key space;".repeat(16))
}

#[test]
fn a_menu_with_one_choice_is_skipped() {
    for (games, screen) in [
        ("\"tetris/marathon\"", "play"),
        ("\"tetris/versus\"", "join"),
        ("\"tetris\"", "modes"),
        ("[\"tetris/marathon\", \"2048\"]", "launcher"),
    ] {
        for place in ["160,120", "80,380", "240,380"] {
            let touch = tap(place);
            holds(&format!(
                "{TOUCH}; given kiosk games = {games}; {touch}; expect screen {screen}"
            ));
        }
    }
    holds(&format!(
        "{TOUCH}; given kiosk games = [\"tetris/marathon\", \"2048\"]; {0}; {0}; expect screen play",
        tap("240,380")
    ));
}

#[test]
fn a_coin_starts_nothing_by_itself_and_a_touch_needs_one() {
    holds(&format!(
        "{TOUCH}; {MARATHON}; given kiosk coins-per-play = 1; {0}; expect screen attract; key 5
         expect screen attract; expect coins 1; {0}; expect screen play; expect coins 0",
        tap("160,120")
    ));
}

#[test]
fn initials_are_tapped_in() {
    let [z, erase, o, e, ok] = ["175,180", "238,205", "144,155", "144,130", "285,205"].map(tap);
    holds(&format!(
        "{TOUCH}; {MARATHON}; {}; {}; {}; expect screen initials
         {z}; {e}; {erase}; {o}; {e}; expect selected ZOE; {ok}; expect screen scores",
        tap("160,120"),
        top_out(),
        tap("240,380")
    ));
}

#[test]
fn a_held_corner_asks_for_the_pin_which_is_tapped_in() {
    let [one, two, ok] = ["30,140", "80,140", "290,190"].map(tap);
    let hold = |place| format!("given kiosk pin = \"1212\"; touch 1 {place}; wait 180");
    holds(&format!(
        "{TOUCH}; {}; expect screen pin; lift 1; {one}; key 5; {two}; {one}; {two}; {ok}
         expect screen operator; expect coins 1",
        hold("5,5")
    ));
    let back = tap("240,450");
    holds(&format!(
        "{TOUCH}; {}; lift 1; {back}; expect screen attract",
        hold("5,5")
    ));
    holds(&format!("{TOUCH}; {}; expect screen attract", hold("40,5")));
    holds(&format!("console; {}; expect screen attract", hold("5,5")));

    let sandbox = Sandbox::new();
    sandbox.write("k.toml", "touch = true");
    let warning = sandbox.run("kiosk --config k.toml --check", 0).stderr;
    assert_contains(&warning, "k.toml:1: warning: without a PIN");
}

/// With other keys and other names for them, a screen that names any looks different.
#[test]
fn no_screen_names_a_key() {
    let (ok, pause) = (tap("240,380"), tap("30,260"));
    let ways = [
        "wait 500".to_owned(),
        "wait 1000".to_owned(),
        format!("{ok}; wait 30"),
        format!("{ok}; {ok}; wait 130"),
        format!("{ok}; {ok}; wait 130; {pause}"),
        format!("{ok}; {ok}; {ok}; wait 130"),
    ];
    for games in [
        "tetris",
        "tetris/versus",
        "invaders",
        "invaders/assault",
        "2048",
    ] {
        for way in &ways {
            let [usual, other] = ["false", "true"].map(|flag| {
                picture(&format!(
                    "{TOUCH}; given kiosk games = \"{games}\"; given kiosk cabinet = {flag}; {way}"
                ))
            });
            assert!(usual == other, "{games}: {way}");
        }
    }
}
