//! Finesse, and the lengths of Sprint and Dig.

use framecade::{Game, Status};
use serde_json::Value;

use crate::support::{Sandbox, assert_contains, field, game, holds, number, picture, script};

const SPRINT: &str = "game tetris; mode sprint";
/// Two presses too many: one would have held the piece to the wall.
const THREE_TAPS: &str = "tap left; tap left; tap left; tap hard-drop";

/// The presses and the faults.
fn finesse(queue: &str, steps: &str) -> [i64; 2] {
    let game = game(&format!("{SPRINT}; start queue {queue}; {steps}"));
    ["presses", "finesse_faults"].map(|name| number(&game, name))
}

#[test]
fn a_piece_has_a_fault_for_each_press_beyond_the_fewest() {
    assert_eq!(finesse("T", "tap hard-drop"), [0, 0]);
    assert_eq!(finesse("T", "press left 20; tap hard-drop"), [1, 0]);
    assert_eq!(finesse("T", THREE_TAPS), [3, 2]);
    assert_eq!(finesse("T", "tap left; tap right; tap hard-drop"), [2, 2]);
    assert_eq!(finesse("O", "tap rotate-cw; tap hard-drop"), [1, 1]);
}

#[test]
fn the_half_turn_is_one_press_and_a_place_is_the_same_in_either_facing() {
    assert_eq!(finesse("T", "tap rotate-180; tap hard-drop"), [1, 0]);
    assert_eq!(
        finesse("T", "tap rotate-cw; tap rotate-cw; tap hard-drop"),
        [2, 1]
    );
    // Turning back would have put the S in the same two columns.
    assert_eq!(
        finesse("S", "tap rotate-cw; tap left; tap hard-drop"),
        [2, 1]
    );
}

#[test]
fn a_piece_that_was_soft_dropped_is_not_judged_and_the_next_is() {
    let excused = format!("tap soft-drop; {THREE_TAPS}");
    assert_eq!(finesse("TT", &excused), [3, 0]);
    assert_eq!(finesse("TT", &format!("{excused}; {THREE_TAPS}")), [6, 2]);
}

#[test]
fn presses_before_a_hold_are_not_held_against_the_piece_that_it_brings() {
    assert_eq!(
        finesse("TL", "tap left; tap left; tap hold; tap hard-drop"),
        [2, 0]
    );
}

#[test]
fn a_direction_that_is_held_from_the_piece_before_makes_up_for_no_other_fault() {
    let carried = "press left 20; press left+hard-drop 1; press left 20; tap hard-drop";
    assert_eq!(finesse("TTT", &format!("{carried}; {THREE_TAPS}")), [4, 2]);
}

#[test]
fn hints_show_after_a_fault_alone_and_change_neither_rank_nor_digest() {
    let lines = |hints, steps| format!("{SPRINT}; option finesse-hints {hints}; {steps}; wait 9");
    let faulty = "tap left; tap right; tap hard-drop";
    assert!(picture(&lines(0, faulty)) != picture(&lines(1, faulty)));
    assert!(picture(&lines(0, "tap hard-drop")) == picture(&lines(1, "tap hard-drop")));
    let [plain, hinted] = [0, 1].map(|hints| game(&lines(hints, faulty)));
    assert_eq!(
        plain.replay().lines().last(),
        hinted.replay().lines().last()
    );
    assert_eq!(field(&hinted, "ranked"), true);
}

#[test]
fn hints_are_off_until_the_setting_asks_for_them() {
    for (given, value) in [("", 0), ("given setting tetris.finesse-hints on", 1)] {
        let game = game(&format!("console; {given}; key enter; key enter; wait 5"));
        assert_contains(&game.replay(), &format!("option finesse-hints {value}"));
    }
}

#[test]
fn a_sprint_is_won_at_the_length_that_was_chosen() {
    for length in [20, 40, 100] {
        let statuses = [2, 1].map(|short| {
            let lines = length - short;
            game(&format!(
                "{SPRINT}; option lines {length}; start lines {lines}
                 start board ###....###; start queue I; tap hard-drop"
            ))
            .status()
        });
        assert_eq!(statuses, [Status::Playing, Status::Won]);
    }
}

fn garbage(board: &Value) -> Vec<&str> {
    let rows = board.as_array().unwrap().iter();
    (rows
        .map(|row| row.as_str().unwrap())
        .filter(|row| row.contains('#')))
    .collect()
}

#[test]
fn a_long_dig_keeps_ten_rows_in_the_well_until_the_last_has_risen() {
    let sandbox = Sandbox::new();
    for rows in [18, 100] {
        let arguments = format!("--mode dig --option rows={rows} --seed 2 --record b.play");
        sandbox.run(&format!("bot tetris {arguments}"), 0);
        let printing = (sandbox.text("b.play")).replace("\npress", "\nprint\npress");
        let states = framecade::run_script(printing).unwrap();
        assert_eq!(states.last().unwrap().text("status"), Some("won"));
        let mut left = rows;
        for state in states {
            let board = serde_json::from_str(&state.json("board").unwrap()).unwrap();
            let (now, in_the_well) = (state.number("rows_left").unwrap(), garbage(&board));
            assert_eq!(in_the_well.len() as i64, now.min(10));
            assert!(
                (0..=4).contains(&(left - now)) && rows - now <= state.number("lines").unwrap()
            );
            left = now;
        }
        assert_eq!(left, 0);
    }
}

#[test]
fn a_row_that_rises_has_one_hole_and_not_under_the_last() {
    for seed in 0..30 {
        let game = game(&format!(
            "game tetris; mode dig; option rows 100; seed {seed}
             start board ###....###/#########.; start queue I; tap hard-drop; expect rows_left 91"
        ));
        let board = field(&game, "board");
        let rows = garbage(&board);
        assert_eq!((rows.len(), rows[0]), (10, "#########."));
        assert!(rows.iter().all(|row| row.matches('.').count() == 1));
        assert!(rows.windows(2).all(|pair| pair[0] != pair[1]), "{rows:?}");
    }
}

#[test]
fn a_length_must_be_one_of_its_modes_three() {
    for (lines, cause) in [
        (
            "mode sprint; option lines 30",
            "lines must be 20, 40 or 100, not `30`",
        ),
        (
            "mode dig; option rows many",
            "rows must be 10, 18 or 100, not `many`",
        ),
        ("mode dig; option lines 20", "dig has no option `lines`"),
        ("mode sprint; rules 1; option lines 20", "needs `rules 2`"),
    ] {
        let error = Game::from_script(script(&format!("game tetris; {lines}"))).unwrap_err();
        assert_contains(&error.to_string(), cause);
    }
}

const AT_SPRINT: &str = "key enter; key down; key down; expect selected sprint";

#[test]
fn the_mode_menu_steps_through_the_lengths_and_stops_at_the_ends() {
    for (keys, length) in [
        ("", 40),
        ("key left; key left", 20),
        ("key right; key right", 100),
    ] {
        let game = game(&format!(
            "console; {AT_SPRINT}; {keys}; key enter; wait 130"
        ));
        assert_contains(&game.replay(), &format!("\noption lines {length}\n"));
    }
}

#[test]
fn the_usual_length_keeps_the_old_best_and_another_has_its_own() {
    let start =
        |keys| format!("console; given best tetris sprint 3000; {AT_SPRINT}; {keys}; key enter");
    holds(&format!("{}; expect best 3000", start("")));
    holds(&format!("{}; expect best null", start("key left")));
}
