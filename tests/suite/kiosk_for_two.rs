//! A cabinet's second panel, and what two players pay.

use crate::console::printed;
use crate::support::{Sandbox, assert_contains, holds};

const KIOSK: &str = "console; given kiosk cabinet = true; given kiosk games = \"tetris/versus\"";
const TO_THE_SEATS: &str = "key 1; key 1; key 1; expect screen join";

#[test]
fn the_second_player_has_start_2_and_the_keys_of_mame() {
    holds(&format!(
        "{KIOSK}; {TO_THE_SEATS}; key 1; key 2; expect selected \"1P and 2P\"; key 2; wait 120
         key a; expect p2.facing \"R\"; key s; key s; expect p2.facing \"L\"; key q; expect p2.pieces 1
         expect facing \"0\"; expect pieces 0; key ctrl; expect facing \"R\"; key 2; expect screen pause"
    ));
}

#[test]
fn the_second_seats_keys_never_steer_the_first() {
    let presses = "key d; key g; key r; key f; key a; key s; key q; key w; key i; key k; key 2";
    for (cabinet, game) in ["true", "false"]
        .map(|flag| ["tetris/marathon", "invaders/classic", "2048/classic"].map(|it| (flag, it)))
        .concat()
    {
        let [pressed, idle] = [presses, "wait 22"].map(|steps| {
            printed(&format!(
                "console; given kiosk cabinet = {cabinet}; given kiosk games = \"{game}\"
                 key 1; key 1; key 1; wait 130; expect screen play; {steps}"
            ))
        });
        assert_eq!(pressed, idle, "{game}");
    }
}

#[test]
fn nor_do_they_end_or_sign_the_firsts_game() {
    holds(
        "console; given kiosk cabinet = true; key 1; key 1; key down; key 1; key space; key 1
         key f; key a; key 2; expect screen pause; expect selected Resume; key down; key 1
         key r; key 2; expect screen initials; expect selected AAA",
    );
}

#[test]
fn somebody_at_the_second_panel_plays_the_computer_from_there() {
    holds(&format!(
        "{KIOSK}; {TO_THE_SEATS}; key 2; expect selected \"CPU 1 and 2P\"; key 2; wait 120
         key space; expect p2.pieces 0; key q; expect p2.pieces 1"
    ));
}

#[test]
fn a_key_map_moves_the_switches_of_both_seats() {
    let map = "given kiosk player-1 = { button-3 = \"c\", start = \"7\" }
               given kiosk player-2.button-3 = \"space\"";
    holds(&format!(
        "{KIOSK}; {map}; key 7; key 1; expect screen launcher; key 7; key 7; key 7; key 2; key 7; wait 120
         key q; key space; expect p2.pieces 1; expect pieces 0; key c; expect pieces 1"
    ));
}

#[test]
fn start_2_opens_the_second_seat_of_a_mode_for_one_or_two() {
    let menu = |mode| {
        format!(
            "console; given kiosk games = \"invaders/{mode}\"; key 1; key 1; expect screen modes"
        )
    };
    let (assault, arcade) = (menu("assault"), menu("arcade"));
    holds(&format!(
        "{assault}; key 2; expect screen join; key 1; key 2; key 1; wait 130; expect p2.lives 3"
    ));
    holds(&format!(
        "{assault}; key 1; wait 130; expect lives 3; expect p2.lives null"
    ));
    holds(&format!("{arcade}; key 2; expect screen count-in"));
}

#[test]
fn each_person_pays_a_credit_and_the_computer_none() {
    let one_coin =
        format!("{KIOSK}; given kiosk coins-per-play = 1; key 5; key 1; key 1; key 1; key 2");
    holds(&format!(
        "{one_coin}; expect selected \"1P and CPU 1\"; key 1; wait 120; expect screen play; expect coins 0"
    ));
    holds(&format!(
        "{one_coin}; key 6; key 6; key 2; expect selected \"1P and 2P\"; expect coins 3; key 1; wait 120; expect coins 1
         {}; wait 60; expect screen results; key 1; expect screen results; key 5; key q; key space; expect coins 2; key 1; expect status playing; expect coins 0",
        ["key space"; 110].join(";")
    ));
}

#[test]
fn a_key_that_the_operators_file_uses_is_kept_from_the_second_player_with_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("k.toml", "cabinet = true\ncoin-keys = [\"5\", \"q\"]\n");
    let warning = sandbox.run("kiosk --config k.toml --check", 0).stderr;
    assert_contains(
        &warning,
        "k.toml:2: warning: `q` is a coin, so the second player cannot use it",
    );
    holds(&format!(
        "{KIOSK}; given kiosk coin-keys = [\"q\"]; {TO_THE_SEATS}; key 1; key 2; key 1; wait 120
         key q; expect p2.pieces 0; expect coins 1"
    ));
}

#[test]
fn a_chord_takes_keys_from_the_second_player_only_if_all_of_it_is_theirs() {
    for (chord, pieces, warning) in [
        ("ctrl+q", 1, "two players could hold together"),
        ("1+2", 1, "two players could hold together"),
        ("a+q", 0, "cannot use it"),
    ] {
        let (sandbox, line) = (Sandbox::new(), format!("exit-chords = [\"{chord}\"]"));
        sandbox.write("k.toml", format!("cabinet = true\n{line}"));
        assert_contains(
            &sandbox.run("kiosk --config k.toml --check", 0).stderr,
            warning,
        );
        holds(&format!(
            "{KIOSK}; given kiosk {line}; {TO_THE_SEATS}; key 1; key 2; key 1; wait 120; key q; expect p2.pieces {pieces}
             key-down {chord}; wait 180; expect request quit"
        ));
    }
}
