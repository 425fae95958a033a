//! That input does what the hand meant.

use framecade::Game;

use crate::support::{assert_contains, game, holds, picture};

const SPRINT: &str = "console; game tetris; mode sprint; option arr 0";
const OPEN_HANDLING: &str = "key o; key up; key up; key enter; expect screen handling";

fn leftmost(game: &Game) -> i64 {
    crate::support::field(game, "cells")[0][0].as_i64().unwrap()
}

#[test]
fn a_direction_charges_in_the_count_in_for_as_long_as_it_is_held() {
    for (held_ticks, column) in [(120, 0), (10, 0), (9, 3)] {
        let before = 120 - held_ticks;
        let game = game(&format!(
            "{SPRINT}; start queue O; wait {before}; key-down left; wait {held_ticks}; wait 1"
        ));
        assert_eq!(leftmost(&game), column, "{held_ticks}");
        assert_eq!(
            Game::from_script(game.replay()).unwrap().state(),
            game.state()
        );
    }
}

#[test]
fn a_turn_a_hold_or_a_slide_that_is_held_through_the_count_in_acts_at_once() {
    holds(&format!(
        "{SPRINT}; start queue TL; key-down c+x; wait 121; expect piece L; expect facing R"
    ));
    holds(&format!(
        "{SPRINT}; key-down space; wait 130; expect board []"
    ));
    holds(
        "console; game 2048; mode blitz; option size 3; start board 0,0,2/0,0,0/0,0,0
           key-down left; wait 121; expect moves 1",
    );
}

#[test]
fn a_held_turn_or_hold_applies_to_the_next_piece_in_master_alone() {
    for (header, action, expected) in [
        ("rules 2; mode master", "rotate-cw", "facing R"),
        ("rules 2; mode master", "hold", "piece L"),
        ("rules 2; mode marathon", "rotate-cw", "facing 0"),
        ("rules 1; mode master", "rotate-cw", "facing 0"),
    ] {
        holds(&format!(
            "game tetris; {header}; start queue LTJ; press {action} 2; press {action}+hard-drop 1; expect {expected}"
        ));
    }
}

#[test]
fn presses_within_one_tick_act_in_the_order_typed() {
    let zen = "console; game tetris; mode zen; start queue TL";
    holds(&format!(
        "{zen}; key-down x; key-down c; wait 3; expect piece L; expect facing 0"
    ));
    holds(&format!(
        "{zen}; key-down c; key-down x; wait 1; expect piece L; expect facing R"
    ));
    assert_eq!(
        leftmost(&game(&format!(
            "{zen}; key-down left; key-down c; key-up left; wait 3"
        ))),
        3
    );
    assert_eq!(
        leftmost(&game(&format!(
            "{zen}; key-down left; key-down right; wait 3"
        ))),
        3
    );
}

#[test]
fn the_fastest_and_the_instant_soft_drop_reach_the_floor_in_one_tick() {
    for (option, row) in [
        ("rules 2; option soft-drop 1200", 0),
        ("option instant-drop 1", 0),
        ("rules 2", 18),
        ("option soft-drop 1200", 18),
    ] {
        let game = game(&format!(
            "game tetris; {option}; start queue O; press soft-drop 1"
        ));
        assert_eq!(crate::support::field(&game, "cells")[0][1], row, "{option}");
    }
}

#[test]
fn a_cut_holds_the_charge_back_after_a_turn_and_after_a_hard_drop() {
    let charged = "game tetris; option arr 0; option das-cut 4; start queue OOO; press left 20";
    for (wait, column) in [(4, 4), (5, 0)] {
        let game = game(&format!(
            "{charged}; press left+hard-drop 1; press left {wait}"
        ));
        assert_eq!(leftmost(&game), column);
    }
    let about_to_repeat =
        "game tetris; option arr 0; start queue O; press left 10; press left+rotate-cw 1";
    assert_eq!(
        leftmost(&game(&format!("option das-cut 4; {about_to_repeat}"))),
        3
    );
    assert_eq!(
        leftmost(&game(&format!("option das-cut 0; {about_to_repeat}"))),
        0
    );
}

#[test]
fn the_guard_can_be_turned_off_and_an_option_brings_its_revision() {
    let late = "start piece O 0 0,0 1,0 0,1 1,1; start queue IT; wait 30; tap hard-drop";
    let game = game(&format!(
        "game tetris; option drop-guard 0; {late}; expect piece T"
    ));
    assert_contains(&game.replay(), "\nrules 2\n");
    let refusal =
        framecade::run_script("framecade 1\ngame tetris\nrules 1\noption das-cut 1").unwrap_err();
    assert_contains(&refusal.to_string(), ":4: `das-cut` needs `rules 2`");
}

#[test]
fn a_game_that_is_taken_over_has_the_new_players_handling_even_after_a_rewind() {
    let taken_over = "console; game tetris; option arr 0; option das 1; start queue OOOOOOOOOOOOOO
         key-down left; wait 3; key-up left; key-down space; wait 1; key-up space; wait 1";
    let ended = format!(
        "{taken_over}; {} wait 40; expect status over",
        "key space;".repeat(12)
    );
    for rewind in ["", "key-down backspace; wait 9; key-up backspace; wait 1"] {
        let game = game(&format!(
            "{ended}; key down; key enter; key p; key period; key period; key period; key period; key t
             wait 120; {rewind}; key-down right; wait 3"
        ));
        assert_eq!(leftmost(&game), 5, "{rewind}");
        assert_eq!(
            Game::from_script(game.replay()).unwrap().state(),
            game.state()
        );
    }
}

#[test]
fn undo_and_hint_can_be_clicked_and_a_held_undo_repeats() {
    let moves = "console; game 2048; seed 7; key left; key down; key right; key up; expect moves 4";
    holds(&format!("{moves}; click 48,172; expect moves 3"));
    holds(&format!(
        "{moves}; click 48,184; expect moves 4; expect ranked false"
    ));
    holds(&format!(
        "{moves}; key-down u; wait 15; expect moves 3; wait 45; expect moves 0"
    ));
    holds(&format!(
        "{moves}; key u; wait 60; expect moves 3; expect still true"
    ));
    holds(&format!(
        "given kiosk on; {moves}; click 48,172; click 48,184; expect moves 4; expect ranked true"
    ));
}

#[test]
fn handling_has_its_usual_names_and_a_well_to_try_it_in() {
    // The first piece is an O, whose left column is 4.
    let open =
        format!("console; {OPEN_HANDLING}; expect selected DAS; key down; expect selected ARR");
    for (arr, column) in [("", 2), ("key left; key left", 0)] {
        let tried = format!("{open}; {arr}; key enter; key-down left; wait 11");
        let well = crate::console::printed(&tried).remove(0);
        assert_contains(&well.json("cells").unwrap(), &format!("[[{column}"));
    }
    holds(&format!(
        "{open}; key enter; key space; key escape; expect screen handling; key down; expect selected Soft drop"
    ));
}

#[test]
fn f11_and_the_fullscreen_setting_are_one_switch() {
    assert!(
        picture("console; key f11; key o")
            == picture("console; given setting picture.fullscreen on; wait 2; key o")
    );
}

#[test]
fn a_cap_does_not_name_a_letter_that_is_known_to_be_on_another_key() {
    let legend = |layout| picture(&format!("console; game tetris; {layout}"));
    assert!(legend("layout w z; layout q a") == legend("layout z w; layout a q"));
}
