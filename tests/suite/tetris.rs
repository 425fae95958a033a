//! The rules of tetris in `classic`.

use framecade::{Game, Status};
use serde_json::json;

use crate::support::{field, game, holds, number, ticks_until};

const T_IN_THE_AIR: &str = "game tetris; start piece T 0 3,15 4,15 5,15 4,16";
const T_ON_THE_FLOOR: &str = "game tetris; start piece T 0 3,0 4,0 5,0 4,1";

/// An upright I above a well that is `rows` deep, beside one cell that stays.
pub fn well(rows: usize) -> String {
    let board = "/#########.".repeat(rows);
    format!("start board #.........{board}; start piece I R 9,10 9,11 9,12 9,13")
}

fn cells(game: &Game) -> Vec<[i64; 2]> {
    serde_json::from_value(field(game, "cells")).unwrap()
}

fn lowest_row(game: &Game) -> i64 {
    cells(game).iter().map(|[_, y]| *y).min().unwrap()
}

fn has_locked(game: &Game) -> bool {
    field(game, "board") != json!([])
}

#[test]
fn pieces_come_from_shuffled_bags_of_seven_in_the_order_previewed() {
    let mut orders = std::collections::BTreeSet::new();
    for seed in 0..10 {
        let mut game = game(&format!("game tetris; mode zen; seed {seed}"));
        let mut dealt = game.state().text("piece").unwrap().to_owned();
        for _ in 1..28 {
            let preview = game.state().text("queue").unwrap().to_owned();
            assert_eq!(preview.len(), 5);
            game.tap("hard-drop").unwrap();
            assert_eq!(game.state().text("piece"), Some(&preview[..1]));
            dealt += &preview[..1];
        }
        for bag in dealt.as_bytes().chunks(7) {
            let mut sorted = bag.to_vec();
            sorted.sort_unstable();
            assert_eq!(sorted, b"IJLOSTZ");
            orders.insert(bag.to_vec());
        }
    }
    assert!(orders.len() > 35, "only {} orders", orders.len());
}

#[test]
fn a_piece_spawns_above_the_field_and_drops_one_row_if_it_can() {
    holds(
        "game tetris; start queue I; expect facing 0; expect cells [[3,19],[4,19],[5,19],[6,19]]",
    );
    holds("game tetris; start queue O; expect cells [[4,19],[4,20],[5,19],[5,20]]");
    holds("game tetris; start queue J; expect cells [[3,19],[3,20],[4,19],[5,19]]");
    let tower = ["....#....."; 20].join("/");
    holds(&format!(
        "game tetris; start board {tower}; start queue T; expect cells [[3,20],[4,20],[4,21],[5,20]]"
    ));
}

#[test]
fn the_field_is_ten_wide() {
    assert_eq!(
        cells(&game(&format!("{T_IN_THE_AIR}; press left 40")))[0],
        [0, 15]
    );
    assert_eq!(
        cells(&game(&format!("{T_IN_THE_AIR}; press right 40")))[3],
        [9, 15]
    );
}

#[test]
fn a_blocked_move_or_turn_changes_nothing() {
    let shaft = ["####.#####"; 8].join("/");
    holds(&format!(
        "game tetris; start board {shaft}; start piece I R 4,1 4,2 4,3 4,4
         tap left; tap right; tap rotate-cw; tap rotate-ccw; tap rotate-180
         expect facing R; expect cells [[4,1],[4,2],[4,3],[4,4]]"
    ));
}

#[test]
fn every_piece_turns_both_ways_at_the_walls_the_floor_and_the_spawn() {
    let ways = [
        "wait 0",
        "press left 40",
        "press right 40",
        "press soft-drop 62",
    ];
    for (kind, turns, way) in "IJLOSTZ"
        .chars()
        .flat_map(|kind| (0..4).flat_map(move |turns| ways.map(|way| (kind, turns, way))))
    {
        for (turn, quarters) in [("rotate-cw", 1), ("rotate-ccw", 3)] {
            let turned = "tap rotate-cw;".repeat(turns);
            let game = game(&format!(
                "game tetris; start queue {kind}; {turned} {way}; tap {turn}"
            ));
            let facing = ["0", "R", "2", "L"][(turns + quarters) % 4];
            assert_eq!(game.state().text("facing"), Some(facing), "{game:?}");
            assert!(
                cells(&game)
                    .iter()
                    .all(|&[x, y]| (0..10).contains(&x) && y >= 0)
            );
        }
    }
}

#[test]
fn a_half_turn_on_the_floor_kicks_up_one_row() {
    holds(&format!(
        "{T_ON_THE_FLOOR}; tap rotate-180; expect cells [[3,1],[4,0],[4,1],[5,1]]"
    ));
}

#[test]
fn full_rows_go_and_the_rest_fall() {
    holds(
        "game tetris; start board S........./#########./.Z######../#########.
         start piece I R 9,0 9,1 9,2 9,3; tap hard-drop
         expect lines 2; expect board S........I/.Z######.I",
    );
}

#[test]
fn rows_score_by_the_level_before_the_clear() {
    for (rows, points) in [(1, 100), (2, 300), (3, 500), (4, 800)] {
        for (lines, level) in [(0, 1), (9, 1), (19, 2), (20, 3)] {
            let (score, after) = (points * level, 1 + (lines + rows) / 10);
            holds(&format!(
                "game tetris; start lines {lines}; {}; tap hard-drop
                 expect score {score}; expect level {after}",
                well(rows)
            ));
        }
    }
}

#[test]
fn in_classic_nothing_but_rows_scores() {
    holds("game tetris; press soft-drop 10; tap hard-drop; expect score 0");
    holds(
        "game tetris; start board ####....../###...####/####.#####
         start piece T R 4,0 4,1 4,2 5,1; tap rotate-cw; tap hard-drop; expect score 300",
    );
    holds("game tetris; start board ###....###; start queue I; tap hard-drop; expect score 100");
}

#[test]
fn the_level_is_the_option_until_the_lines_pass_it() {
    holds("game tetris; option level 5; start lines 49; expect level 5");
    holds("game tetris; option level 5; start lines 50; expect level 6");
}

#[test]
fn gravity_follows_the_formula_at_every_level() {
    for level in 1..=18 {
        let ticks_a_row = 60.0 * (0.8 - 0.007 * f64::from(level - 1)).powi(level - 1);
        let header = format!("game tetris; option level {level}");
        let mut game = game(&format!("{header}; start piece O 0 4,38 5,38 4,39 5,39"));
        let ticks = (25.0 * ticks_a_row).ceil();
        game.wait(ticks as u32).unwrap();
        assert_eq!(
            38 - lowest_row(&game),
            (ticks / ticks_a_row) as i64,
            "level {level}"
        );
    }
}

#[test]
fn from_level_19_a_piece_falls_twenty_rows_a_tick() {
    for header in ["option level 19", "option level 30", "start lines 5000"] {
        let piece = "start piece O 0 4,30 5,30 4,31 5,31";
        assert_eq!(
            lowest_row(&game(&format!("game tetris; {header}; {piece}; wait 1"))),
            10
        );
    }
}

#[test]
fn soft_drop_moves_one_row_on_the_press_and_then_twenty_times_as_fast() {
    let row = |steps| lowest_row(&game(&format!("{T_IN_THE_AIR}; {steps}")));
    assert_eq!(row("wait 59; tap soft-drop"), 14);
    assert_eq!(row("press soft-drop 31"), 4);
    assert_eq!(row("option soft-drop 6; press soft-drop 31"), 11);
}

#[test]
fn a_piece_locks_after_thirty_ticks_on_the_ground() {
    assert_eq!(ticks_until(&mut game(T_ON_THE_FLOOR), "", has_locked), 30);
    assert_eq!(
        ticks_until(&mut game(T_ON_THE_FLOOR), "soft-drop", has_locked),
        30
    );
}

#[test]
fn moves_restart_the_lock_delay_fifteen_times_at_most() {
    let mut game = game(T_ON_THE_FLOOR);
    for direction in ["left", "right"].iter().cycle().take(15) {
        game.wait(20).unwrap();
        game.press(direction, 1).unwrap();
    }
    game.wait(20).unwrap();
    game.press("right", 1).unwrap();
    assert_eq!(ticks_until(&mut game, "", has_locked), 30 - 1 - 20 - 1);
}

#[test]
fn a_new_lowest_row_restores_the_restarts() {
    let spend_all = "tap left; tap right;".repeat(7) + "tap right;";
    holds(&format!(
        "game tetris; start board ######....; start piece O 0 3,1 4,1 3,2 4,2; {spend_all}
         tap right; tap right; tap soft-drop; wait 20; tap right; wait 20
         expect cells [[7,0],[7,1],[8,0],[8,1]]"
    ));
}

#[test]
fn a_clear_holds_play_for_fifteen_ticks() {
    let mut game = game(&format!(
        "game tetris; {}; press hard-drop 1; expect piece null",
        well(1)
    ));
    assert_eq!(
        ticks_until(&mut game, "", |game| !field(game, "piece").is_null()),
        15
    );
}

#[test]
fn turns_and_hold_during_a_clear_go_to_the_next_piece_and_a_hard_drop_does_not() {
    holds(&format!(
        "game tetris; start queue TL; {}; tap hard-drop
         tap hold; tap rotate-ccw; tap hard-drop; wait 10
         expect hold T; expect piece L; expect facing L; expect board #.........",
        well(4)
    ));
}

#[test]
fn a_held_key_never_repeats_a_hard_drop_or_a_turn() {
    holds("game tetris; start queue OO; press hard-drop 50; expect board ....OO..../....OO....");
    holds(&format!(
        "{T_IN_THE_AIR}; press rotate-cw 50; expect facing R"
    ));
}

#[test]
fn auto_shift_starts_after_ten_ticks_and_repeats_every_two() {
    let column = |steps: &str| cells(&game(&format!("{T_IN_THE_AIR}; {steps}")))[0][0];
    let after = [1, 10, 11, 12, 13].map(|ticks| column(&format!("press right {ticks}")));
    assert_eq!(after, [4, 4, 5, 5, 6]);
    assert_eq!(column("option das 4; option arr 0; press right 4"), 4);
    assert_eq!(column("option das 4; option arr 0; press right 5"), 7);
}

#[test]
fn the_direction_pressed_last_wins() {
    let game = game(&format!(
        "{T_IN_THE_AIR}; press left 2; press left+right 13"
    ));
    assert_eq!(cells(&game)[0][0], 2 + 3);
}

#[test]
fn the_charge_carries_over_to_the_next_piece() {
    let steps = "press left 20; press left+hard-drop 1; press left 6";
    assert_eq!(
        cells(&game(&format!("game tetris; start queue OT; {steps}")))[0][0],
        0
    );
}

#[test]
fn hold_works_once_a_piece_and_gives_it_back_at_its_spawn() {
    holds(
        "game tetris; start queue TOI; tap rotate-cw; tap left; tap hold
         expect hold T; expect piece O; tap hold; expect piece O
         tap hard-drop; tap hold; expect hold I; expect cells [[3,19],[4,19],[4,20],[5,19]]",
    );
}

#[test]
fn within_a_tick_hold_comes_first_then_turn_shift_and_drop() {
    holds(
        "game tetris; start queue OI; tap hard-drop+left+rotate-cw+hold
         expect board ....I...../....I...../....I...../....I.....",
    );
}

#[test]
fn a_game_left_alone_tops_out_and_stays_over() {
    let mut game = game("game tetris; seed 3");
    ticks_until(&mut game, "", |game| game.status() == Status::Over);
    let (board, tick) = (field(&game, "board"), number(&game, "tick"));
    assert!(board.as_array().unwrap().len() > 20);
    game.tap("hard-drop+hold+left").unwrap();
    assert_eq!(
        (field(&game, "board"), number(&game, "tick")),
        (board, tick + 2)
    );
}

#[test]
fn the_game_is_over_when_a_piece_cannot_spawn() {
    let tower = ["....#....."; 21].join("/");
    holds(&format!(
        "game tetris; start board {tower}; start piece O 0 0,0 1,0 0,1 1,1
         expect status playing; tap hard-drop; expect status over; expect piece null"
    ));
}

#[test]
fn the_game_is_over_when_a_piece_locks_wholly_above_the_field() {
    for (rows, status) in [(19, "playing"), (20, "over")] {
        let tower = vec!["#........."; rows].join("/");
        holds(&format!(
            "game tetris; start board {tower}; start piece O 0 0,25 1,25 0,26 1,26
             tap hard-drop; expect status {status}"
        ));
    }
}
