//! Tetromino under the console rules of 1989. Every expected value is worked out from those rules.

use framecade::{Game, Status};
use serde_json::{Value, json};

use crate::support::{Sandbox, assert_contains, field, game, holds, number, script, ticks_until};

const RETRO: &str = "game tetris; mode retro";
/// An upright I over the right column, with its pivot in row 5.
const LONG_BAR: &str = "start piece I R 9,4 9,5 9,6 9,7";

fn retro(lines: &str) -> Game {
    game(&format!("{RETRO}; {lines}"))
}

fn cells(game: &Game) -> Vec<[i64; 2]> {
    serde_json::from_value(field(game, "cells")).unwrap()
}

fn left_column(game: &Game) -> i64 {
    cells(game)[0][0]
}

/// Holds `actions` until the piece has moved, and returns the ticks that it took.
fn ticks_to_move(game: &mut Game, actions: &str) -> u32 {
    let before = field(game, "cells");
    ticks_until(game, actions, |game| field(game, "cells") != before)
}

fn ticks_to_lock(game: &mut Game, actions: &str) -> u32 {
    ticks_until(game, actions, |game| field(game, "piece").is_null())
}

fn ticks_to_appear(game: &mut Game, actions: &str) -> u32 {
    ticks_until(game, actions, |game| !field(game, "piece").is_null())
}

fn rows(row: &str, count: usize) -> String {
    format!("start board {}", vec![row; count].join("/"))
}

#[test]
fn each_piece_appears_around_5_19_and_turns_through_its_own_shapes() {
    let shapes: [(char, &[[[i64; 2]; 4]]); 5] = [
        ('O', &[[[4, 18], [4, 19], [5, 18], [5, 19]]]),
        (
            'I',
            &[
                [[3, 19], [4, 19], [5, 19], [6, 19]],
                [[5, 18], [5, 19], [5, 20], [5, 21]],
            ],
        ),
        (
            'S',
            &[
                [[4, 18], [5, 18], [5, 19], [6, 19]],
                [[5, 19], [5, 20], [6, 18], [6, 19]],
            ],
        ),
        (
            'Z',
            &[
                [[4, 19], [5, 18], [5, 19], [6, 18]],
                [[5, 18], [5, 19], [6, 19], [6, 20]],
            ],
        ),
        (
            'J',
            &[
                [[4, 19], [5, 19], [6, 18], [6, 19]],
                [[4, 18], [5, 18], [5, 19], [5, 20]],
                [[4, 19], [4, 20], [5, 19], [6, 19]],
                [[5, 18], [5, 19], [5, 20], [6, 20]],
            ],
        ),
    ];
    for (kind, shapes) in shapes {
        let mut game = retro(&format!("start queue {kind}"));
        for shape in shapes.iter().cycle().take(4) {
            assert_eq!(cells(&game), shape, "{kind}");
            game.tap("rotate-cw").unwrap();
        }
        game.tap("rotate-ccw").unwrap();
        assert_eq!(cells(&game), shapes[shapes.len() - 1], "{kind}");
    }
}

#[test]
fn a_turn_has_no_kicks_and_comes_after_the_shift_of_its_tick() {
    let mut game = retro("start piece T R 0,4 0,5 0,6 1,5; tap rotate-cw; expect facing R");
    game.tap("right+rotate-cw+rotate-ccw").unwrap();
    assert_eq!(cells(&game), [[0, 5], [1, 4], [1, 5], [2, 5]]);
}

#[test]
fn a_held_direction_moves_at_once_after_16_ticks_and_then_every_6() {
    let mut game = retro("start queue T");
    assert_eq!(
        [(); 4].map(|()| ticks_to_move(&mut game, "left")),
        [1, 16, 6, 6]
    );
}

#[test]
fn right_wins_over_left_and_a_soft_drop_stops_both() {
    assert_eq!(left_column(&retro("start queue T; tap left+right")), 5);
    assert_eq!(
        left_column(&retro("start queue T; press left+soft-drop 30")),
        4
    );
}

#[test]
fn a_blocked_shift_fills_the_charge_and_that_carries_over_to_the_next_piece() {
    let mut game = retro(&format!(
        "{LONG_BAR}; start queue T; tap right; expect charge 16"
    ));
    ticks_to_lock(&mut game, "soft-drop");
    ticks_to_appear(&mut game, "left");
    assert_eq!(left_column(&game), 4);
    assert_eq!([(); 2].map(|()| ticks_to_move(&mut game, "left")), [1, 6]);
}

#[test]
fn a_turn_that_is_pressed_between_pieces_is_lost() {
    let mut game = retro("start queue OT");
    ticks_to_lock(&mut game, "soft-drop");
    game.press("rotate-cw", 20).unwrap();
    assert_eq!([field(&game, "piece"), field(&game, "facing")], ["T", "2"]);
}

#[test]
fn the_first_piece_waits_96_ticks_and_then_falls_at_its_levels_pace() {
    let paces = [
        (0, 48),
        (8, 8),
        (9, 6),
        (12, 5),
        (13, 4),
        (18, 3),
        (19, 2),
        (28, 2),
        (29, 1),
    ];
    for (level, ticks_a_row) in paces {
        let mut game = retro(&format!("option start-level {level}"));
        let ticks = [(); 3].map(|()| ticks_to_move(&mut game, ""));
        assert_eq!(ticks, [97, ticks_a_row, ticks_a_row], "level {level}");
    }
}

#[test]
fn a_soft_drop_steps_every_2_ticks_pays_its_steps_less_one_and_serves_one_piece() {
    let mut game = retro("start queue OO");
    // Eighteen steps to the floor, and one that fails.
    assert_eq!(ticks_to_lock(&mut game, "soft-drop"), 1 + 2 * 19);
    assert_eq!(game.score(), 18);
    ticks_to_appear(&mut game, "soft-drop");
    assert_eq!(ticks_to_move(&mut game, "soft-drop"), 48);
}

#[test]
fn only_the_soft_drop_that_is_unbroken_at_the_lock_pays() {
    let mut game = retro("start queue O; press soft-drop 21; wait 1");
    ticks_to_lock(&mut game, "soft-drop");
    assert_eq!(game.score(), 8);
}

#[test]
fn the_next_piece_comes_later_after_a_higher_lock() {
    // A flat I has its pivot in the row above the stack.
    for (height, ticks) in [
        (1, 10),
        (2, 12),
        (5, 12),
        (6, 14),
        (10, 16),
        (14, 18),
        (18, 18),
    ] {
        let mut game = retro(&format!("{}; start queue I", rows("....#.....", height)));
        ticks_to_lock(&mut game, "soft-drop");
        assert_eq!(ticks_to_appear(&mut game, ""), ticks, "{height} rows");
    }
}

#[test]
fn after_a_clear_it_comes_17_ticks_later_on_a_tick_that_leaves_2_of_4() {
    // The lock is 11 ticks after the wait, and the earliest entry 27 after that.
    for (wait, entry) in [(4, 42), (5, 46), (7, 46), (8, 46), (9, 50)] {
        let mut game = retro(&format!(
            "{}; {LONG_BAR}; wait {wait}",
            rows("#########.", 1)
        ));
        ticks_to_lock(&mut game, "soft-drop");
        ticks_to_appear(&mut game, "");
        assert_eq!(number(&game, "tick"), entry, "after waiting {wait}");
    }
}

#[test]
fn rows_score_by_the_level_after_the_clear() {
    for (count, points) in [(1, 40), (2, 100), (3, 300), (4, 1200)] {
        let board = rows("#########.", count);
        let mut game = retro(&format!(
            "option start-level 5; start lines 59; {board}; {LONG_BAR}"
        ));
        ticks_to_lock(&mut game, "");
        assert_eq!((number(&game, "level"), game.score()), (6, 7 * points));
    }
}

#[test]
fn the_first_rise_depends_on_the_starting_level_and_the_rest_come_every_ten_lines() {
    for (start, first_rise) in [
        (0, 10),
        (9, 100),
        (12, 100),
        (15, 100),
        (18, 130),
        (29, 240),
    ] {
        let levels = [-1, 0, 9, 10].map(|beyond| {
            let lines = format!(
                "option start-level {start}; start lines {}",
                first_rise + beyond
            );
            number(&retro(&lines), "level") - start
        });
        assert_eq!(levels, [0, 1, 1, 2], "from level {start}");
    }
}

#[test]
fn a_piece_that_appears_in_the_stack_ends_the_game_only_if_it_locks_there() {
    let stage = format!("{}; start queue O", rows(".....#....", 20));
    let mut stuck = retro(&stage);
    assert_eq!(
        ticks_until(&mut stuck, "", |game| game.status() == Status::Over),
        97
    );
    let mut freed = retro(&format!("{stage}; tap left"));
    ticks_to_lock(&mut freed, "soft-drop");
    assert_eq!(freed.status(), Status::Playing);
}

#[test]
fn cells_that_lock_above_the_field_are_lost() {
    let mut game = retro(&format!(
        "{}; start piece I R 0,18 0,19 0,20 0,21",
        rows("#.........", 18)
    ));
    ticks_to_lock(&mut game, "soft-drop");
    assert_eq!(field(&game, "board").as_array().unwrap().len(), 20);
}

#[test]
fn the_modern_moves_do_nothing_and_their_options_are_refused() {
    let idle = retro("wait 40");
    let busy = retro("tap hard-drop; tap hold; tap rotate-180; tap charge; wait 32");
    assert_eq!(busy.state(), idle.state());
    assert_eq!(idle.replay().matches("\noption ").count(), 1);
    for (line, cause) in [
        ("option das 6", "retro has no option `das`"),
        ("option level 2", "retro has no option `level`"),
        ("option-from 5 arr 0", "retro has no option `arr`"),
        ("option start-level 30", "from 0 to 29"),
        ("rules 1", "needs `rules 2`"),
        ("start piece O 0 0,20 0,21 1,20 1,21", "above row 19"),
        (&rows("#.........", 21), "20 rows at most"),
    ] {
        let error = Game::from_script(script(&format!("{RETRO}; {line}"))).unwrap_err();
        assert_contains(&error.to_string(), cause);
    }
}

#[test]
fn every_kind_is_dealt_and_a_piece_repeats_once_in_28() {
    const GAMES: u32 = 2800;
    let pairs = (0..GAMES).map(|seed| {
        let game = retro(&format!("seed {seed}"));
        [field(&game, "piece"), field(&game, "queue")]
    });
    let pairs = Vec::from_iter(pairs);
    // Two chances in eight of a second draw, and one in seven that it repeats: 100, give or take 10.
    let repeats = pairs.iter().filter(|[piece, next]| piece == next).count();
    assert!((70..=130).contains(&repeats), "{repeats}");
    for kind in "IJLOSTZ".chars() {
        let count = pairs
            .iter()
            .filter(|[_, next]| *next == json!(kind))
            .count();
        assert!((340..=460).contains(&count), "{count} of {kind}");
    }
}

#[test]
fn the_drought_counts_pieces_since_an_i_and_the_quad_rate_lines_in_quads() {
    let mut game = retro(&format!(
        "{}; {LONG_BAR}; start queue OOI",
        rows("#########.", 5)
    ));
    let mut next_piece = |taps: &[&str]| {
        taps.iter().for_each(|tap| game.tap(tap).unwrap());
        ticks_to_lock(&mut game, "soft-drop");
        ticks_to_appear(&mut game, "");
        ["drought", "longest_drought", "quad_rate"].map(|name| number(&game, name))
    };
    assert_eq!(next_piece(&[]), [1, 1, 100]);
    assert_eq!(next_piece(&[]), [2, 2, 100]);
    assert_eq!(next_piece(&[]), [0, 2, 100]);
    assert_eq!(
        next_piece(&["rotate-cw", "right", "right", "right", "right"])[2],
        80
    );
}

#[test]
fn at_the_console_keys_that_go_down_together_act_in_one_tick_in_the_rules_order() {
    holds(&format!(
        "console; {RETRO}; start piece T R 0,4 0,5 0,6 1,5
         key-down space; key-down right; key-down x; wait 1
         expect tick 1; expect cells [[0,5],[1,4],[1,5],[2,5]]"
    ));
}

#[test]
fn at_the_console_a_pause_neither_charges_nor_restarts_a_held_direction() {
    let game = game(&format!(
        "console; {RETRO}; start queue T; key-down left; wait 5; key p; wait 30; key p; wait 200"
    ));
    assert!(number(&game, "tick") > 40);
    let replay = game.replay();
    let steps = Vec::from_iter(replay.lines().filter(|line| line.starts_with(['p', 'w'])));
    assert_eq!(steps, [format!("press left {}", number(&game, "tick"))]);
}

#[test]
fn the_bot_plays_for_quads_at_level_18_with_the_five_buttons() {
    let sandbox = Sandbox::new();
    let arguments = "--mode retro --option start-level=18 --seed 1 --ticks 9000 --record b.play";
    let end = sandbox.run(&format!("bot tetris {arguments}"), 0).stdout;
    let end: Value = serde_json::from_str(&end).unwrap();
    assert_eq!(end["status"], "playing");
    assert!(
        end["lines"].as_u64() > Some(60) && end["quad_rate"].as_u64() >= Some(50),
        "{end}"
    );
    let replay = sandbox.text("b.play");
    assert!(
        ["hard-drop", "hold", "180", "charge"]
            .iter()
            .all(|word| !replay.contains(word))
    );
}
