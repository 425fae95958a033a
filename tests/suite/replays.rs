//! Keeping, watching, deleting and racing replays.

use crate::career::{INTO_A_SPRINT, circles, top_out};
use crate::support::{holds, picture, script};

const TO_THE_REPLAYS: &str = "key c; key left; expect screen replays";
const THREE: &str = "console; given replay tetris dig 1 ANN; given replay 2048 sprint/6 2 BOB; given replay tetris dig 3 CAT";

#[test]
fn a_finished_game_is_kept_once_and_plays_to_the_same_end() {
    for unranked in ["", "unranked seed;"] {
        let states = framecade::run_script(script(&format!(
            "console; game tetris; mode marathon; {unranked} {}; print; key k; expect screen keep; key z; key o; key e
             key enter; expect screen results; expect request save-replay; key k; expect screen results
             key escape; key escape; {TO_THE_REPLAYS}; expect replays 1; key enter; wait 400; expect status over",
            top_out()
        )))
        .unwrap();
        assert_eq!(states[0].json("board"), states[1].json("board"));
    }
}

#[test]
fn a_gamepad_or_the_pointer_keeps_one_too() {
    let over = format!("console; game tetris; {}", top_out());
    holds(&format!(
        "{over}; key pad-x; key pad-a; key pad-a; key pad-a; expect replays 1"
    ));
    holds(&format!(
        "{over}; click 210,208; expect screen keep; click 210,231; expect replays 1"
    ));
}

#[test]
fn both_people_of_a_match_give_their_initials() {
    let kept = |second: &str| {
        picture(&format!(
            "console; game 2048; mode duel; start board 256,256,0,0/0,0,0,0/0,0,0,0/0,0,0,0; wait 120; key a; wait 200
             key k; key z; key enter; expect selected AAA; {second} key enter; expect replays 1
             key escape; key escape; {TO_THE_REPLAYS}; wait 300"
        ))
    };
    assert!(kept("key m;") != kept(""));
}

#[test]
fn a_full_shelf_says_so_and_drops_nothing() {
    let hundred = (0..100).map(|seed| format!("given replay tetris dig {seed} ANN;"));
    holds(&format!(
        "console; {} game tetris; {}; key k; expect screen results; expect replays 100
         expect notice Not kept: all 100 places are taken. Delete a replay in your career first
         key escape; key escape; {TO_THE_REPLAYS}; key up; expect selected 100; click 207,60; expect selected 2",
        String::from_iter(hundred),
        top_out()
    ));
}

#[test]
fn deleting_asks_first_and_takes_the_selected_one_alone() {
    let asked = format!("{THREE}; {TO_THE_REPLAYS}; key down; key x; expect screen delete");
    for no in ["key enter", "key escape", "key right; key x; key pad-b"] {
        holds(&format!(
            "{asked}; {no}; expect screen replays; expect replays 3"
        ));
    }
    holds(&format!(
        "{asked}; key down; key enter; expect request delete-replay; expect replays 2; key enter; expect game tetris
         key escape; key delete; key down; key enter; expect selected 1; key pad-x; key pad-down; key pad-a
         expect replays 0; expect selected null"
    ));
}

#[test]
fn a_race_against_a_replay_has_its_seed_and_no_rank_even_after_a_restart() {
    let states = framecade::run_script(script(&format!(
        "{THREE}; {TO_THE_REPLAYS}; key enter; print; key escape; key g; expect screen count-in; expect ranked false
         print; wait 200; key r; expect ranked false; expect ghost 0"
    )))
    .unwrap();
    let boards = Vec::from_iter(
        states
            .iter()
            .map(|state| (state.json("board"), state.json("queue"))),
    );
    assert!(boards.iter().all(|board| *board == boards[0]));
}

#[test]
fn a_ghost_keeps_step_through_a_pause_slow_motion_and_a_rewind() {
    let states = framecade::run_script(script(&format!(
        "{THREE}; {TO_THE_REPLAYS}; key enter; key g; wait 220; print; key escape; wait 50; print; key enter; wait 150
         key-down tab; wait 30; key-up tab; print; key-down backspace; wait 20; key-up backspace; print; wait 9"
    )))
    .unwrap();
    for state in states {
        assert!(
            state.number("ghost") > Some(90) && state.number("ghost") == state.number("tick"),
            "{state}"
        );
    }
}

#[test]
fn a_rewound_ghost_looks_as_it_did() {
    let race = format!(
        "{THREE}; {TO_THE_REPLAYS}; key g; wait 119; key-down backspace; wait 0; key-up backspace"
    );
    let after = |steps| picture(&format!("{race}; {steps}; expect tick 200"));
    let rewind = "key-down backspace; wait 25; key-up backspace; wait 1";
    assert!(after(format!("wait 250; {rewind}")) == after(format!("wait 100; {rewind}; wait 150")));
}

#[test]
fn a_race_against_the_best_has_a_fresh_seed_and_counts() {
    let race = format!(
        "wait 120; {} wait 300; expect screen results; expect ranked true",
        circles(90)
    );
    let best = format!("{INTO_A_SPRINT}; key enter; print; {race}; expect ghost null");
    for way in [
        "key g",
        "key escape; key escape; key c; key left; key left; key left; click 60,151; key g",
    ] {
        let lines = format!("{best}; {way}; expect ghost 0; print; {race}; key r; expect ghost 0");
        let states = framecade::run_script(script(&lines)).unwrap();
        assert!(states[0].json("board") != states[1].json("board"));
    }
}

#[test]
fn a_race_leaves_an_unfinished_game_within_reach() {
    holds(&format!(
        "{THREE}; given last-played tetris dig; key enter; wait 120; key space; wait 96; key escape; key up; key enter
         key escape; {TO_THE_REPLAYS}; key g; wait 500; key escape; key up; key enter; key escape; key down; key enter
         expect ghost null; expect ranked true; expect tick 100"
    ));
}

#[test]
fn only_a_timed_game_is_raced() {
    holds(&format!(
        "console; given replay invaders arcade 1 ANN; {TO_THE_REPLAYS}; key g; expect screen replays; key enter; key g; expect screen watch"
    ));
    holds(&format!(
        "console; game tetris; mode marathon; {}; key g; expect screen results",
        top_out()
    ));
}
