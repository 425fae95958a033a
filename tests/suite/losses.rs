//! That a player loses no game and no record without being told.

use crate::support::holds;

const INTO_2048: &str = "console; key left; key enter; key enter";
const THREE_MOVES: &str = "key left; key down; key right; expect moves 3";
const TO_THE_MENU: &str = "key p; key up; key enter; expect screen modes";
const BRING_BACK: &str = "key p; key down; key down; expect selected Previous game; key enter";
const TOP_ENTRY: &str = "key h; key enter; expect screen watch; wait 4000";

#[test]
fn the_game_that_a_restart_cut_short_outlasts_a_visit_to_the_menu() {
    holds(&format!(
        "{INTO_2048}; {THREE_MOVES}; key r; {TO_THE_MENU}; key enter; key r; {BRING_BACK}
         expect moves 3; expect ranked true"
    ));
}

#[test]
fn a_restart_says_where_the_last_game_went() {
    // Only a notice keeps a waiting 2048 from being still.
    holds(&format!(
        "{INTO_2048}; {THREE_MOVES}; key r; wait 60; expect still false"
    ));
    holds(&format!("{INTO_2048}; key r; wait 60; expect still true"));
}

#[test]
fn the_daily_game_comes_back_and_its_replay_is_kept() {
    let daily = "console; key left; key enter; key up; key enter";
    let moves = "key left; key down; key right; key up; ".repeat(3);
    holds(&format!(
        "{daily}; {THREE_MOVES}; {TO_THE_MENU}; key enter; expect moves 3"
    ));
    holds(&format!(
        "{daily}; {moves} {TO_THE_MENU}; {TOP_ENTRY}; expect game 2048; expect ranked false"
    ));
}

#[test]
fn a_record_is_in_its_table_whatever_becomes_of_its_game() {
    let record =
        "console; game invaders; wait 120; key-down space; wait 40; key-up space; expect score 10";
    for fate in [
        "",
        "key-down backspace; wait 30; key-up backspace; wait 1; key r",
        "key-down tab; wait 9; key-up tab",
    ] {
        holds(&format!(
            "{record}; {fate}; {TO_THE_MENU}; {TOP_ENTRY}; expect score 10; expect ranked true"
        ));
    }
    let moves = "key left; key down; key right; key up; ".repeat(3);
    holds(&format!(
        "{INTO_2048}; {moves} key u; key u; key r; {TO_THE_MENU}; {TOP_ENTRY}; expect ranked true"
    ));
}

#[test]
fn another_starting_level_starts_another_game_and_keeps_the_unfinished_one() {
    holds(&format!(
        "console; key enter; key enter; wait 50; {TO_THE_MENU}; key right; key right; key enter
         expect level 3; {BRING_BACK}; expect level 1; expect tick 52"
    ));
}
