//! Medals, streaks, totals and splits, and the pages that show them.

use crate::support::{holds, picture};

/// Thirteen pieces in one column reach the top.
pub fn top_out() -> String {
    format!(
        "{} wait 200; expect screen results",
        "key space;".repeat(15)
    )
}

/// Round and round. On the largest board that makes a 512 long before it runs out of room.
pub fn circles(count: usize) -> String {
    "key left; key down; key right; key up;".repeat(count)
}

/// Enter then starts a ranked 2048 sprint on the largest board.
pub const INTO_A_SPRINT: &str = "console; given setting 2048.size 6; given last-played 2048 sprint";

#[test]
fn the_career_is_one_press_from_the_launcher_by_key_button_or_click() {
    for press in ["key c", "key pad-r", "click 215,231"] {
        holds(&format!(
            "console; {press}; expect screen career; expect still true; key escape; expect screen launcher"
        ));
    }
}

#[test]
fn its_pages_go_round_and_each_is_still() {
    let pages = ["medals", "medals", "medals", "daily", "replays", "career"];
    let turns = pages.map(|page| format!("key right; expect screen {page}; expect still true"));
    holds(&format!("console; key c; {}", turns.join(";")));
    holds(
        "console; key c; click 20,45; expect screen replays; key enter; key x; key g; expect screen replays",
    );
}

#[test]
fn the_overview_offers_the_medal_that_is_nearest() {
    holds("console; key c; expect selected tetris-classic");
    holds(
        "console; given best invaders arcade 10; given best 2048 sprint/5 999999; given best tetris ultra 99999999
         key c; expect selected 2048-sprint-size5; key enter; expect mode sprint; expect ranked true
         key escape; key up; key enter; expect screen modes",
    );
}

#[test]
fn a_row_starts_a_game_of_its_own_variant() {
    holds(
        "console; key c; key left; key left; key left; expect selected 2048-classic-size3
         key enter; expect game 2048; key left; key down; key escape; key up; key enter; key escape
         key down; key enter; expect moves 2",
    );
    holds(
        "console; key c; key right; key right; click 60,105; expect selected invaders-arcade; click 60,105; expect mode arcade",
    );
}

#[test]
fn a_medal_is_told_once_and_only_of_a_ranked_game() {
    let race = format!("wait 120; {} wait 300; expect screen results", circles(90));
    holds(&format!(
        "{INTO_A_SPRINT}; key enter; {race}; expect medal gold; key r; {race}; expect medal null"
    ));
    holds(&format!(
        "{INTO_A_SPRINT}; given best 2048 sprint/6 99999; key enter; {race}; expect medal gold"
    ));
    holds(&format!(
        "console; game 2048; mode sprint; option size 6; unranked seed; {race}; expect medal null"
    ));
}

#[test]
fn a_best_earns_its_medal_without_any_career() {
    let page = |best| picture(&format!("console; given best tetris versus {best}; key c"));
    assert!(page(1) != page(3) && page(3) != page(5));
}

#[test]
fn a_streak_counts_days_in_a_row_of_any_game_until_one_is_missed() {
    let days = "console; given daily 2048 2026-02-27 4,4; given daily invaders 2026-03-01 10";
    for (today, streak) in [("03-01", 3), ("03-02", 3), ("03-03", 0)] {
        holds(&format!(
            "{days}; given date 2026-{today}; expect streak {streak}"
        ));
    }
    holds(&format!(
        "{days}; given date 2026-03-02; key c; key left; key left; expect selected 2026-03
         key down; expect selected 2026-03; key up; key up; expect selected 2026-02
         key enter; expect game tetris; wait 120; key space; key escape; expect streak 4"
    ));
}

#[test]
fn a_game_counts_once_when_it_ends_or_has_lasted_ten_seconds() {
    holds(&format!(
        "console; game tetris; {}; expect played 1; key backspace; wait 40; expect played 1",
        top_out()
    ));
    holds("console; game tetris; wait 100; key r; wait 100; key escape; expect played 0");
    holds(
        "console; key enter; key enter; wait 700; key escape; expect played 1; key up; key enter
         key enter; key enter; wait 900; expect screen play; key escape; expect played 1",
    );
}

#[test]
fn a_kiosk_has_no_career() {
    holds(&format!(
        "console; given played tetris classic 5; given kiosk on; given kiosk coins-per-play = 0
         game 2048; mode sprint; option size 6; wait 120; {} wait 300; expect screen results
         expect medal null; expect splits []; expect played 0; key k; key g; expect screen results",
        circles(90)
    ));
    holds(
        "console; given kiosk on; given kiosk coins-per-play = 0; key 1; key c; key pad-r; expect screen launcher",
    );
}

/// The player's clock and their rival's, at each mark that has been passed.
fn splits(lines: &str) -> Vec<Vec<[Option<u32>; 2]>> {
    let states = framecade::run_script(crate::support::script(lines)).unwrap();
    let read = |state: &framecade::State| serde_json::from_str(&state.json("splits").unwrap());
    states.iter().map(|state| read(state).unwrap()).collect()
}

#[test]
fn a_race_is_split_against_the_best_before_it() {
    let race = format!("{} wait 300; expect screen results", circles(90));
    let [first, second] = &splits(&format!(
        "{INTO_A_SPRINT}; key enter; wait 120; {race}; print; key r; wait 120; wait 600; {race}"
    ))[..] else {
        panic!("two states are printed")
    };
    assert_eq!((first.len(), second.len()), (4, 4));
    for ([best, nobody], [own, rival]) in first.iter().zip(second) {
        assert!(nobody.is_none() && rival == best && own > best);
    }
}

#[test]
fn the_tenth_line_takes_a_split_which_a_rewind_takes_back() {
    holds(
        "console; game tetris; mode sprint; start lines 9; start board ######..../#########.; start queue I
         wait 120; key right; key right; key right; wait 23; expect splits []; key space; expect lines 10
         expect splits [[30,null]]; key-down backspace; wait 4; key-up backspace; wait 1; expect splits []",
    );
}

#[test]
fn a_game_that_is_taken_up_again_keeps_its_splits() {
    let seen = splits(&format!(
        "{INTO_A_SPRINT}; key enter; wait 120; {} key escape; print; key up; key enter; key enter; expect screen pause",
        circles(25)
    ));
    assert!(!seen[0].is_empty() && seen[0] == seen[1]);
}
