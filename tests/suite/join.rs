//! Taking seats, and which device then plays in which.

use crate::console::printed;
use crate::support::{Sandbox, field, game, holds, number};
use crate::versus::doomed;

/// From the launcher to the join screen of each game.
const VERSUS: &str = "key enter; key up; key up; key up; key enter; expect screen join";
const CO_OP: &str = "key right; key enter; key down; key down; key enter; expect screen join";
const COUNTED_IN: &str = "wait 120; expect screen play";

/// Which cannons these keys move, after that way of joining.
fn moved(joining: &str, key: &str) -> [bool; 2] {
    let states = printed(&format!(
        "console; {CO_OP}; {joining}; {COUNTED_IN}; print; key {key}"
    ));
    ["cannon", "p2.cannon"].map(|name| states[0].number(name) != states[1].number(name))
}

#[test]
fn each_way_of_joining_gives_each_person_their_own_cannon() {
    for (joining, first, second, neither) in [
        (
            "key enter; key right-shift; key enter",
            "a",
            "left",
            "pad-left",
        ),
        (
            "key right-shift; key enter; key right-shift",
            "a",
            "left",
            "pad-left",
        ),
        (
            "key pad-a; key p2.pad-a; key pad-a",
            "pad-left",
            "p2.pad-left",
            "left",
        ),
        (
            "key p2.pad-a; key pad-a; key pad-a",
            "p2.pad-left",
            "pad-left",
            "a",
        ),
        (
            "key enter; key pad-a; key enter",
            "left",
            "pad-left",
            "p2.pad-left",
        ),
        (
            "key pad-a; key enter; key enter",
            "pad-left",
            "left",
            "p2.pad-left",
        ),
        (
            "key enter; key pad-a; key down; key enter",
            "pad-left",
            "left",
            "p2.pad-left",
        ),
    ] {
        let seen = [first, second, neither].map(|key| moved(joining, key));
        assert_eq!(
            seen,
            [[true, false], [false, true], [false, false]],
            "{joining}"
        );
    }
}

#[test]
fn somebody_alone_has_every_device_in_either_seat() {
    for key in ["left", "a", "pad-left", "p2.pad-left"] {
        let alone = game(&format!("console; game invaders; wait 120; key {key}"));
        assert_eq!(number(&alone, "cannon"), 103, "{key}");
    }
    for key in ["space", "pad-up", "p2.pad-up"] {
        for (swap, pieces) in [("", "pieces"), ("key down", "p2.pieces")] {
            holds(&format!(
                "console; {VERSUS}; key enter; {swap}; key enter; {COUNTED_IN}; key {key}; expect {pieces} 1"
            ));
        }
    }
}

#[test]
fn the_computer_has_the_seat_that_is_left_at_the_chosen_strength() {
    let game = game(&format!(
        "console; {VERSUS}; expect selected nobody; key enter; expect selected \"1P and CPU 1\"; key left
         key right; key right; key up; expect selected \"CPU 3 and 2P\"; key enter; {COUNTED_IN}; wait 300"
    ));
    assert!(number(&game, "pieces") >= 4 && number(&game, "p2.pieces") == 0);
    assert!(
        game.replay()
            .contains("player 1 computer 3\nplayer 2 person\n")
    );
}

#[test]
fn going_back_frees_a_seat_and_then_leaves() {
    holds(&format!(
        "console; {VERSUS}; key enter; key pad-a; expect selected \"1P and 2P\"
         key pad-b; expect selected \"1P and CPU 1\"; key escape; expect screen modes"
    ));
}

#[test]
fn a_pad_that_drops_out_pauses_and_gets_its_seat_back() {
    holds(&format!(
        "console; {VERSUS}; key pad-a; key p2.pad-a; key pad-a; {COUNTED_IN}; unplug 2; expect screen pause
         key p2.pad-a; expect screen count-in; {COUNTED_IN}; key p2.pad-up; expect pieces 0; expect p2.pieces 1"
    ));
}

#[test]
fn a_pad_that_comes_back_under_another_number_gets_its_seat_too() {
    holds(&format!(
        "console; {VERSUS}; key enter; key pad-a; key enter; {COUNTED_IN}; unplug 1; expect screen pause
         key p2.pad-a; {COUNTED_IN}; key p2.pad-up; expect pieces 0; expect p2.pieces 1"
    ));
}

#[test]
fn each_person_has_their_own_keys_and_handling() {
    let settings = "given setting tetris.das 7; given setting tetris.p2.das 3; given setting keys.tetris.p2.hard-drop n";
    let game = game(&format!(
        "console; {settings}; {VERSUS}; key enter; key right-shift; key enter; {COUNTED_IN}
         key slash; expect p2.pieces 0; key n; expect p2.pieces 1; expect pieces 0"
    ));
    assert!(
        game.replay().contains("option das 7\n") && game.replay().contains("option p2.das 3\n")
    );
}

#[test]
fn no_stray_key_ends_or_bends_a_match_of_two_people() {
    holds(&format!(
        "console; {VERSUS}; key enter; key right-shift; key enter; {COUNTED_IN}; key space
         key r; key f7; key-down backspace+tab; wait 20; expect screen play; expect pieces 1; expect ranked true"
    ));
}

#[test]
fn one_press_starts_the_rematch_with_the_same_players() {
    let game = game(&format!(
        "console; game tetris; mode versus; option rounds 1; player 2 computer 2; {}; {COUNTED_IN}; key space; wait 40
         expect screen results; expect winner 2; expect selected Rematch; key enter; expect status playing; expect board []",
        doomed("")
    ));
    assert!(game.replay().contains("player 2 computer 2\n"));
}

#[test]
fn beating_a_strength_is_remembered_and_points_to_the_next() {
    // A bot's moves against the weakest, typed in as a person's.
    let sandbox = Sandbox::new();
    sandbox.run(
        "bot 2048 --mode duel --strength 5,1 --seed 1 --record won.play",
        0,
    );
    let replay = sandbox.text("won.play");
    let presses = replay
        .lines()
        .filter_map(|line| line.strip_prefix("press ")?.split([' ', '+']).next());
    let keys = presses
        .filter(|action| !action.starts_with("p2."))
        .map(|key| format!("key {key}"));
    let won = format!(
        "console; game 2048; mode duel; seed 1; player 2 computer 1; {COUNTED_IN}; {}; wait 40; expect winner 1",
        Vec::from_iter(keys).join(";")
    );
    holds(&format!(
        "{won}; key escape; key enter; key enter; expect selected \"1P and CPU 2\""
    ));
    let next = game(&format!(
        "{won}; key down; expect selected \"Next: CPU 2\"; key enter"
    ));
    assert!(next.replay().contains("player 2 computer 2\n"));
}

#[test]
fn a_hotkey_gives_way_to_the_keys_of_two_people() {
    let paused_by_f = format!("console; given setting keys.console.pause f; {VERSUS}; key enter");
    holds(&format!(
        "{paused_by_f}; key enter; {COUNTED_IN}; key f; expect screen pause"
    ));
    holds(&format!(
        "{paused_by_f}; key right-shift; key enter; {COUNTED_IN}; key f; expect screen play; expect facing L"
    ));
}

#[test]
fn a_direction_that_is_held_in_the_count_in_charges_by_its_own_seats_delay() {
    for (das, second_das, column) in [(2, 60, 3), (60, 2, 0)] {
        let game = game(&format!(
            "console; game tetris; mode versus; option das {das}; option p2.das {second_das}; start p2.queue O
             wait 90; key-down left; wait 40"
        ));
        assert_eq!(field(&game, "p2.cells")[0][0], column);
    }
}

#[test]
fn a_co_op_that_is_given_up_still_enters_the_top_ten() {
    holds(&format!(
        "console; given score invaders co-op 9000 TOP; {CO_OP}; key enter; key right-shift; key enter; {COUNTED_IN}
         key-down space; wait 300; key p; key up; key enter; expect screen initials"
    ));
}
