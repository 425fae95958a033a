//! Continuing from the launcher, moving the results aside, and that attract mode never stands still.

use crate::support::{Sandbox, holds, picture, script};

const TOP_OUT: &str = "console; game tetris; start board ########../########..; \
    key space; key space; key space; key space; key space; key space; key space; key space; \
    key space; key space; key space; key space; key space; wait 100; expect screen results";

#[test]
fn one_press_starts_the_last_game_and_mode() {
    holds(
        "console; given last-played invaders arcade; key enter; expect game invaders; expect mode arcade",
    );
}

#[test]
fn a_game_that_was_left_is_continued_from_the_launcher() {
    for (way_in, is_daily) in [("key enter", false), ("key up; key enter", true)] {
        holds(&format!(
            "console; key left; key enter; {way_in}; key left; key down; key right; expect moves 3
             key escape; key up; key enter; key escape; expect selected 2048
             key down; expect selected continue; key enter; expect moves 3; expect ranked {}",
            !is_daily
        ));
    }
}

#[test]
fn the_cartridges_are_one_press_from_the_continue_button() {
    holds(
        "console; given last-played 2048 blitz; key up; expect selected 2048; key enter; expect screen modes",
    );
    holds("console; given last-played 2048 blitz; key right; expect selected tetris");
}

#[test]
fn there_is_nothing_to_continue_at_first_or_in_a_kiosk() {
    holds("console; key down; expect selected tetris");
    holds(
        "console; given last-played 2048 blitz; given kiosk on; key enter; key down; expect selected tetris",
    );
}

#[test]
fn the_results_move_aside_and_back_and_their_menu_still_works() {
    let after = |keys| picture(&format!("{TOP_OUT}; {keys}"));
    assert!(after("key left") != after(""));
    assert!(after("key left; key right") == after(""));
    assert!(after("key left; click 160,100") == after(""));
    holds(&format!(
        "{TOP_OUT}; key left; key enter; expect screen play"
    ));
}

#[test]
fn attract_mode_moves_in_every_tenth_of_a_second() {
    // The title, and the slides of all three games.
    const TICKS: usize = 60 * (8 + 3 * 29);
    let sandbox = Sandbox::new();
    let shots =
        (0..TICKS / 120).map(|index| format!("shot a{index}; wait 6; shot b{index}; wait 114"));
    sandbox.write(
        "scenes/it.play",
        script(&format!(
            "console; given kiosk on; {}",
            Vec::from_iter(shots).join(";")
        )),
    );
    sandbox.run("check scenes --screenshots shots --bless", 0);
    let mut shots = sandbox
        .files("shots")
        .into_iter()
        .map(|name| sandbox.read(&format!("shots/{name}")));
    let earlier = Vec::from_iter(shots.by_ref().take(TICKS / 120));
    assert_eq!(
        earlier.iter().zip(shots).filter(|(a, b)| *a != b).count(),
        TICKS / 120
    );
}
