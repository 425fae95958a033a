//! The console around the games, driven by keys and clicks.

use framecade::State;

use crate::support::{game, holds, number, script};
use crate::tetris::well;

const TETRIS_PAUSE_BUTTON: &str = "50,207";
const TETRIS_RESTART_BUTTON: &str = "50,225";

pub fn printed(lines: &str) -> Vec<State> {
    framecade::run_script(script(lines)).unwrap()
}

/// A tetris game that its first hard drop ends.
fn doomed() -> String {
    let tower = ["....#....."; 21].join("/");
    format!("console; game tetris; start board {tower}; start piece O 0 0,0 1,0 0,1 1,1")
}

#[test]
fn the_keyboard_leads_from_the_launcher_to_each_game_and_back() {
    for (moves, id) in [
        ("", "tetris"),
        ("key right", "invaders"),
        ("key right; key right", "2048"),
        ("key left; key right", "tetris"),
    ] {
        holds(&format!(
            "console; {moves}; key enter; key enter; wait 120; expect screen play; expect game {id}
             expect mode classic; expect ranked true; key escape; key up; key enter
             expect screen modes; key escape; expect selected {id}; key escape; expect request quit"
        ));
    }
}

#[test]
fn the_mouse_alone_does_the_same() {
    holds(&format!(
        "console; click 50,100; click 40,65; expect mode marathon; click {TETRIS_PAUSE_BUTTON}
         expect screen pause; click {TETRIS_PAUSE_BUTTON}; wait 130; expect screen play
         click {TETRIS_RESTART_BUTTON}; expect tick 2"
    ));
    holds("console; click 50,100; click 255,231; expect screen launcher");
}

#[test]
fn each_key_does_its_action() {
    let keys = [
        (
            "tetris",
            "left left right right down soft-drop space hard-drop up rotate-cw x rotate-cw",
        ),
        (
            "tetris",
            "z rotate-ccw a rotate-180 c hold shift hold right-shift hold",
        ),
        (
            "invaders",
            "left left a left right right d right space fire",
        ),
        (
            "2048",
            "left left a left right right d right up up w up down down s down",
        ),
    ];
    for (id, pairs) in keys {
        for pair in pairs.split(' ').collect::<Vec<_>>().chunks(2) {
            let by_key = game(&format!(
                "console; game {id}; seed 7; wait 120; key {}",
                pair[0]
            ));
            let line = format!("\npress {} 1\n", pair[1]);
            assert!(by_key.replay().contains(&line), "{pair:?} in {id}");
        }
    }
}

#[test]
fn no_play_key_and_no_time_changes_a_paused_game() {
    for id in ["tetris", "invaders", "2048"] {
        let states = printed(&format!(
            "console; game {id}; wait 5; key p; print; key left; key space; key x; key c; key u; wait 500"
        ));
        assert_eq!(states[0], states[1]);
        assert_eq!(states[0].json("still").unwrap(), "true");
    }
}

#[test]
fn a_held_key_never_repeats_pause_or_restart() {
    holds("console; game tetris; key-down p; wait 50; key-down p; wait 50; expect screen pause");
    holds("console; game tetris; key-down r; wait 50; key-down r; wait 50; expect tick 100");
}

#[test]
fn losing_focus_pauses_and_lets_go_of_every_key() {
    holds(
        "console; game invaders; wait 120; key-down left; wait 5; blur; expect screen pause
         key p; wait 140; expect cannon 95",
    );
}

#[test]
fn a_direction_that_stays_down_through_a_pause_still_counts() {
    holds(
        "console; game invaders; wait 120; key-down left; wait 5; key p; key p; wait 120; expect cannon 91",
    );
}

#[test]
fn an_action_is_held_while_any_of_its_keys_is() {
    let game = game("console; game invaders; wait 120; key-down left+a; wait 5; key-up a; wait 5");
    assert!(number(&game, "cannon") <= 105 - 2 * 9);
}

#[test]
fn taps_typed_just_before_a_pause_are_not_lost() {
    holds(
        "console; game 2048; option size 6; seed 1
         key-down left; key-up left; key-down down; key-up down; key-down p; expect moves 2",
    );
}

#[test]
fn a_drag_is_one_move() {
    let centre = "console; game 2048; option size 3; start board 0,0,0/0,8,0/0,0,0";
    for (to, row, column) in [
        ("150,125", 1, 0),
        ("250,110", 1, 2),
        ("205,60", 0, 1),
        ("190,200", 2, 1),
    ] {
        let game = game(&format!("{centre}; drag 200,120 {to}; expect moves 1"));
        assert_eq!(crate::twenty48::board(&game)[row][column], 8);
    }
    holds(&format!("{centre}; drag 200,120 205,125; expect moves 0"));
}

#[test]
fn restart_resets_everything_and_takes_a_fresh_seed() {
    holds(&format!(
        "console; game tetris; start lines 30; {}; key space; wait 20; key c; key r
         expect score 0; expect level 1; expect lines 0; expect board []; expect hold null",
        well(4)
    ));
    holds(
        "console; game invaders; start lives 1; start wave 4; start shields none; key r
         expect lives 3; expect wave 1; expect shield_pixels 1088",
    );
    let states = printed("console; game tetris; print; key r; print; key r");
    assert_ne!(states[0].text("queue"), states[1].text("queue"));
    assert_ne!(states[1].text("queue"), states[2].text("queue"));
}

#[test]
fn restart_keeps_the_best_score_and_pause_brings_the_game_back() {
    let states = printed(
        "console; game invaders; wait 120; key-down space; wait 40; key-up space; print; key r; key r
         expect best 10; key p; key down; key down; key enter",
    );
    assert_eq!(states[0].number("tick"), states[1].number("tick"));
    assert_eq!(states[1].number("score"), Some(10));
}

#[test]
fn a_worse_or_unranked_game_leaves_the_best_alone() {
    let score_and_restart = "wait 120; key-down space; wait 40; expect score 10; key r";
    holds(&format!(
        "console; game invaders; given best invaders classic 20; {score_and_restart}; expect best 20"
    ));
    holds(&format!(
        "console; game invaders; unranked seed; {score_and_restart}; expect best null"
    ));
}

#[test]
fn each_board_size_keeps_its_own_best() {
    holds(
        "console; given best 2048 classic 500; key right; key right; key enter; key enter; expect best 500
         key p; key up; key enter; key right; key enter; expect best null",
    );
}

#[test]
fn the_results_ignore_keys_for_thirty_ticks_and_space_for_good() {
    let over = format!(
        "{}; key-down space; wait 1; key-up space; expect status over",
        doomed()
    );
    holds(&format!(
        "{over}; key r; key escape; wait 25; key enter; expect screen results"
    ));
    holds(&format!(
        "{over}; wait 30; key space; expect screen results; key enter; expect screen play"
    ));
}

#[test]
fn enter_goes_on_after_a_win_and_u_undoes_a_loss() {
    holds(
        "console; game 2048; start board 1024,1024,8,16/32,64,128,256/2,4,8,16/32,64,128,256
         key left; wait 30; key enter; expect status over; wait 30; key u
         expect screen play; expect moves 0",
    );
}

#[test]
fn a_timed_mode_counts_in_before_its_clock_starts() {
    holds(
        "console; game tetris; mode sprint; expect screen count-in; key space; wait 118
         expect screen play; expect tick 0; expect board []",
    );
}

#[test]
fn a_pause_in_the_count_in_starts_no_clock_even_with_a_direction_held() {
    holds(
        "console; key enter; key down; key down; key-down left; key enter; expect screen count-in
         key p; expect tick 0; key p; expect screen count-in",
    );
}

#[test]
fn the_mode_menu_sets_the_starting_level() {
    holds(
        "console; key enter; key right; key right; key left; key enter; expect level 2; key r; expect level 2",
    );
}

#[test]
fn the_daily_game_depends_on_the_date_alone() {
    let queue = |header: &str| {
        let daily = "key enter; key up; key enter; expect ranked false; print; key r";
        let states = printed(&format!("console; {header}; {daily}"));
        assert_eq!(states[0].text("queue"), states[1].text("queue"));
        states[0].text("queue").unwrap().to_owned()
    };
    assert_eq!(
        queue("seed 1; given date 2026-05-01"),
        queue("seed 2; given date 2026-05-01")
    );
    assert_ne!(
        queue("given date 2026-05-01"),
        queue("given date 2026-05-02")
    );
}

#[test]
fn idle_screens_come_to_rest() {
    holds(
        "console; wait 1799; expect still false; wait 1; expect still true; key right; expect still false",
    );
    holds("console; game 2048; expect still true; key left; key right; wait 30; expect still true");
    holds(&format!(
        "{}; key space; wait 100; expect still true",
        doomed()
    ));
}

#[test]
fn watching_can_pause_step_seek_change_speed_and_take_over() {
    holds(&format!(
        "{}; key right; wait 20; key space; wait 100; key down; key enter; expect screen watch
         key p; expect tick 2; key period; expect tick 3; key comma; key comma; expect tick 1
         click 196,6; expect status over; key left; expect tick 0
         key up; key p; expect tick 4; key p; key t
         expect screen count-in; expect tick 4; wait 120; key space; expect status over",
        doomed()
    ));
}

#[test]
fn the_function_keys_ask_the_host() {
    holds(
        "console; key f11; expect request toggle-fullscreen; key f12; expect request save-screenshot",
    );
    holds("console; key alt+enter; expect request toggle-fullscreen; expect screen launcher");
    holds(
        "console; key f9; expect request null; key enter; key enter; key f9; expect request save-scene",
    );
}
