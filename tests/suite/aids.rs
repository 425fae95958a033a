//! Resuming, quick saves, rewind and slow motion.

use crate::console::printed;
use crate::support::{game, holds};

const INTO_TETRIS: &str = "console; key enter; key enter";
const TO_THE_MENU: &str = "key p; key up; key enter; expect screen modes";

#[test]
fn a_game_that_is_left_comes_back_paused_and_ranked() {
    let states = printed(&format!(
        "{INTO_TETRIS}; key space; print; {TO_THE_MENU}; key enter; expect screen pause"
    ));
    for field in ["tick", "board", "queue", "ranked"] {
        assert_eq!(states[0].json(field), states[1].json(field));
    }
}

#[test]
fn a_game_that_waits_for_its_player_comes_back_unpaused() {
    holds(&format!(
        "console; game 2048; option size 4; seed 7; key left; key down; {TO_THE_MENU}
         key enter; expect screen play; expect moves 2"
    ));
}

#[test]
fn each_mode_has_its_own_unfinished_game_and_a_new_one_can_be_chosen() {
    holds(&format!(
        "{INTO_TETRIS}; wait 50; {TO_THE_MENU}; key down; key enter; expect tick 2; {TO_THE_MENU}
         key up; key r; expect tick 2; key p; key down; key down; key enter; expect tick 52"
    ));
}

#[test]
fn a_game_is_saved_within_five_seconds_and_its_end_deletes_the_save() {
    holds(&format!(
        "{INTO_TETRIS}; expect request null; wait 298; expect request save-game
         {} expect status over; expect request delete-game",
        "key space;".repeat(20)
    ));
}

#[test]
fn the_daily_game_leaves_the_unfinished_one_alone() {
    holds(&format!(
        "console; game 2048; seed 7; key left; key down; {TO_THE_MENU}
         key up; key enter; key left; key right; key up; {TO_THE_MENU}
         key down; key enter; expect moves 2; expect ranked true"
    ));
}

#[test]
fn a_quick_save_costs_no_rank_and_loading_it_does() {
    holds(
        "console; game invaders; wait 120; key f7; expect ranked true; key-down left; wait 5; key-up left
         key f5; expect ranked true; key-down right; wait 20; key-up right; key f7; wait 118
         expect cannon 95; expect ranked false; expect screen play",
    );
}

#[test]
fn rewinding_goes_back_while_held_as_far_as_the_start() {
    holds(
        "console; game tetris; key space; wait 98; key-down backspace; wait 10
         expect screen rewind; expect tick 80; expect ranked false; wait 100; expect tick 0
         expect board []; key-up backspace; wait 6; expect screen play; expect tick 5",
    );
}

#[test]
fn rewinding_brings_a_lost_game_back_and_its_earlier_best_stands() {
    holds(
        "console; game invaders; wait 120; key-down space; wait 40; key-up space; wait 3000
         expect status over; expect score 40; key-down backspace; wait 100; key-up backspace; wait 1
         expect status playing; key-down space; wait 300; key p; expect best 40",
    );
}

#[test]
fn the_mark_of_a_rewind_survives_resuming() {
    let resumed = game(&format!(
        "{INTO_TETRIS}; wait 50; key backspace; {TO_THE_MENU}; key enter"
    ));
    assert!(resumed.replay().contains("\nunranked rewind\n"));
}

#[test]
fn slow_motion_plays_one_tick_in_three_but_not_for_alt_tab() {
    holds("console; game tetris; key-down tab; wait 30; expect tick 10; expect ranked false");
    holds("console; game tetris; key-down alt+tab; wait 30; expect tick 30; expect ranked true");
}

#[test]
fn a_game_that_comes_back_after_a_load_from_another_mode_is_saved_again() {
    holds(&format!(
        "{INTO_TETRIS}; key f5; {TO_THE_MENU}; key down; key enter; key space; key f7; key p
         key down; key down; key enter; expect mode marathon; key p; wait 220; {TO_THE_MENU}
         key enter; expect tick 106"
    ));
}

#[test]
fn a_quick_save_of_a_lost_game_is_refused() {
    holds(&format!(
        "{INTO_TETRIS}; key f5; {} wait 30; expect status over; key f5; key f7
         expect status playing",
        "key space;".repeat(16)
    ));
}

#[test]
fn a_quick_load_that_cannot_be_saved_says_so() {
    let saved = "console; key left; key enter; key enter; key left; key down; key f5";
    let elsewhere = format!("{TO_THE_MENU}; key down; key enter; wait 300");
    // Only a notice keeps a waiting 2048 from being still.
    holds(&format!(
        "{saved}; {elsewhere}; key f7; wait 60; expect still true"
    ));
    holds(&format!(
        "{saved}; key r; key left; key down; {elsewhere}; key f7; wait 60; expect still false"
    ));
}

#[test]
fn a_best_game_that_a_quick_load_pushes_out_enters_the_top_ten() {
    holds(&format!(
        "console; game invaders; wait 120; key f5; key-down space; wait 40; key-up space; key f7
         {TO_THE_MENU}; key h; key enter; expect screen watch; wait 99; expect score 10"
    ));
}

#[test]
fn a_second_slip_does_not_lose_the_game_that_the_first_cut_short() {
    holds(
        "console; game tetris; wait 700; key r; key left; key r
         key p; key down; key down; key enter; expect tick 700",
    );
}

#[test]
fn a_pointer_that_lies_on_a_menu_chooses_nothing_until_it_moves() {
    holds(
        "console; game tetris; key p; point 160,95; expect selected Resume
         point 161,95; expect selected Restart",
    );
}
