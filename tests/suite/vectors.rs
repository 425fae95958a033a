//! Cases that other implementations computed, from the folder that `FRAMECADE_VECTORS` names.

use std::path::Path;

use framecade::Status;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::support::{field, game, holds, number};
use crate::twenty48::{board, changes, staged};
use crate::versus::{VERSUS, clear};

fn cases<T: DeserializeOwned>(file: &str) -> Vec<T> {
    let folder = std::env::var("FRAMECADE_VECTORS").expect("FRAMECADE_VECTORS names a folder");
    let text = std::fs::read_to_string(Path::new(&folder).join(file)).unwrap();
    let cases: Vec<T> = text
        .lines()
        .map(|l| serde_json::from_str(l).unwrap())
        .collect();
    assert!(!cases.is_empty());
    cases
}

#[derive(Debug, Deserialize)]
struct Turn {
    board: Vec<String>,
    piece: char,
    from: char,
    cells: [[i32; 2]; 4],
    turn: String,
    result: Option<[[i32; 2]; 4]>,
    tspin: Option<String>,
}

#[test]
#[ignore = "needs the folder of cases in FRAMECADE_VECTORS"]
fn every_turn_ends_on_the_listed_cells_and_scores_as_its_kind_of_spin() {
    let cases = cases::<Turn>("srs.jsonl");
    for (rules, case) in cases.iter().flat_map(|case| [(1, case), (2, case)]) {
        let board = ["..........".to_owned()]
            .into_iter()
            .chain(case.board.clone());
        let cells = case.cells.map(|[x, y]| format!("{x},{y}")).join(" ");
        let mut game = game(&format!(
            "game tetris; rules {rules}; mode marathon; start board {}; start piece {} {} {cells}; tap rotate-{}",
            board.collect::<Vec<_>>().join("/"),
            case.piece,
            case.from,
            case.turn,
        ));
        assert_eq!(
            field(&game, "cells"),
            json!(case.result.unwrap_or(case.cells)),
            "{case:?}"
        );

        let Some(spin) = &case.tspin else { continue };
        game.tap("hard-drop").unwrap();
        let table = match spin.as_str() {
            "none" => &[0, 100, 300, 500][..],
            "mini" => &[100, 200, 400],
            _ => &[400, 800, 1200, 1600],
        };
        let rows = number(&game, "lines") as usize;
        let is_empty = field(&game, "board") == json!([]);
        let bonus = if is_empty {
            [0, 800, 1200, 1800][rows]
        } else {
            0
        };
        assert_eq!(game.score(), table[rows] + bonus, "{case:?}");
    }
}

#[derive(Debug, Deserialize)]
struct Move {
    board: Vec<Vec<u64>>,
    r#move: String,
    after: Vec<Vec<u64>>,
    gained: u64,
    moved: bool,
    can_move_before: bool,
}

#[test]
#[ignore = "needs the folder of cases in FRAMECADE_VECTORS"]
fn every_move_ends_on_the_listed_board_and_one_new_tile() {
    for case in cases::<Move>("2048.jsonl") {
        let mut game = game(&staged(&case.board));
        assert_eq!(
            game.status() == Status::Playing,
            case.can_move_before,
            "{case:?}"
        );
        game.tap(&case.r#move).unwrap();
        assert_eq!(game.score(), case.gained, "{case:?}");
        match changes(&case.after, &board(&game))[..] {
            [] => assert!(!case.moved, "{case:?}"),
            [(0, 2 | 4)] => assert!(case.moved, "{case:?}"),
            _ => panic!("{game:?} after {case:?}"),
        }
    }
}

#[derive(Debug, Deserialize)]
struct Attack {
    rows: usize,
    spin: String,
    back_to_back_before: bool,
    combo_before: u32,
    perfect_clear: bool,
    lines_sent: u32,
    back_to_back_after: bool,
    combo_after: u32,
}

#[test]
#[ignore = "needs the folder of cases in FRAMECADE_VECTORS"]
fn every_attack_that_can_be_staged_sends_the_listed_rows() {
    for case in cases::<Attack>("attack.jsonl") {
        let Some((stage, taps)) = clear(case.rows, &case.spin, case.perfect_clear) else {
            assert!(case.perfect_clear && case.spin != "none", "{case:?}");
            continue;
        };
        let before = if case.back_to_back_before {
            "yes"
        } else {
            "no"
        };
        holds(&format!(
            "{VERSUS}; {stage}; start back-to-back {before}; start combo {}; {taps}
             expect sent {}; expect back_to_back {}; expect combo {}",
            case.combo_before, case.lines_sent, case.back_to_back_after, case.combo_after
        ));
    }
}

#[derive(Debug, Deserialize)]
struct RetroGame {
    start_level: u32,
    queue: String,
    steps: String,
    spawns: Vec<i64>,
    board: Vec<String>,
    lines: i64,
    level: i64,
    score: i64,
}

#[test]
#[ignore = "needs the folder of cases in FRAMECADE_VECTORS"]
fn every_retro_game_deals_each_piece_on_its_tick_and_ends_as_listed() {
    for (index, case) in cases::<RetroGame>("retro.jsonl").iter().enumerate() {
        let mut game = game(&format!(
            "game tetris; mode retro; option start-level {}; start queue {}",
            case.start_level, case.queue
        ));
        let (mut spawns, mut had_a_piece) = (Vec::new(), true);
        for step in case.steps.split("; ") {
            let (held, ticks) = step.rsplit_once(' ').unwrap();
            for _ in 0..ticks.parse().unwrap() {
                game.press(held.strip_prefix("press ").unwrap_or(""), 1)
                    .unwrap();
                let has_a_piece = !field(&game, "piece").is_null();
                if has_a_piece && !had_a_piece {
                    spawns.push(number(&game, "tick"));
                }
                had_a_piece = has_a_piece;
            }
        }
        assert_eq!(spawns, case.spawns, "game {index}");
        let board = field(&game, "board")
            .to_string()
            .replace(char::is_alphabetic, "#");
        assert_eq!(board, json!(case.board).to_string(), "game {index}");
        assert_eq!(
            ["lines", "level", "score"].map(|name| number(&game, name)),
            [case.lines, case.level, case.score],
            "game {index}"
        );
    }
}

#[derive(Debug, Deserialize)]
struct Placement {
    piece: char,
    facing: char,
    left_column: i64,
    presses_with_half_turn: i64,
}

#[test]
#[ignore = "needs the folder of cases in FRAMECADE_VECTORS"]
fn every_placement_has_as_many_faults_as_presses_beyond_the_listed_fewest() {
    for case in cases::<Placement>("finesse.jsonl") {
        // Four needless presses, so that too high a count of the fewest shows as well as too low.
        let mut game = game(&format!(
            "game tetris; mode sprint; start queue {}; tap left; tap right; tap left; tap right",
            case.piece
        ));
        for _ in 0.."0R2L".find(case.facing).unwrap() {
            game.tap("rotate-cw").unwrap();
        }
        let columns = case.left_column - field(&game, "cells")[0][0].as_i64().unwrap();
        for _ in 0..columns.abs() {
            game.tap(if columns < 0 { "left" } else { "right" })
                .unwrap();
        }
        assert_eq!(field(&game, "cells")[0][0], case.left_column, "{case:?}");
        game.tap("hard-drop").unwrap();
        let fewest = number(&game, "presses") - number(&game, "finesse_faults");
        assert_eq!(fewest, case.presses_with_half_turn, "{case:?}");
    }
}
