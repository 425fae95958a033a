//! Guideline scoring, and what each of the other modes changes.

use framecade::Status;

use crate::support::{field, game, holds, ticks_until};
use crate::tetris::well;

const MARATHON: &str = "game tetris; mode marathon";
/// A position, the turn into it, and its points at level 1. Each drop is of no rows.
const T_SPINS: [(&str, &str, &str, u64); 7] = [
    (
        "####....../###...###./####.####.",
        "R 4,0 4,1 4,2 5,1",
        "cw",
        400,
    ),
    (
        "####....../###...###./####.#####",
        "R 4,0 4,1 4,2 5,1",
        "cw",
        800,
    ),
    (
        "####....../###...####/####.#####",
        "R 4,0 4,1 4,2 5,1",
        "cw",
        1200,
    ),
    (
        "##......../#........./#.########/#..#######/#.########",
        "0 1,3 2,3 3,3 2,4",
        "cw",
        1600,
    ),
    (".########.", "0 0,1 1,1 2,1 1,2", "cw", 100),
    (".#########", "0 0,1 1,1 2,1 1,2", "cw", 200),
    (
        "..#......./........../##......../##..######/##.#######",
        "2 1,3 2,3 3,3 2,2",
        "ccw",
        400,
    ),
];

#[test]
fn plain_clears_and_empty_fields_score_by_the_table() {
    for (rows, points) in [(1, 100), (2, 300), (3, 500), (4, 800)] {
        let score = 3 * points + 2 * 10;
        holds(&format!(
            "{MARATHON}; option level 3; {}; tap hard-drop; expect score {score}",
            well(rows)
        ));
    }
    let empty_fields = [
        ("....######", "I 0 0,0 1,0 2,0 3,0", 100 + 800),
        ("..########/..########", "O 0 0,0 1,0 0,1 1,1", 300 + 1200),
        (
            "..########/.#########/.#########",
            "J R 0,0 0,1 0,2 1,2",
            500 + 1800,
        ),
        (
            &[".#########"; 4].join("/"),
            "I R 0,0 0,1 0,2 0,3",
            800 + 2000,
        ),
    ];
    for (board, piece, points) in empty_fields {
        holds(&format!(
            "{MARATHON}; option level 2; start board {board}; start piece {piece}
             tap hard-drop; expect board []; expect score {}",
            2 * points
        ));
    }
}

#[test]
fn t_spins_score_by_the_table() {
    for (board, piece, turn, points) in T_SPINS {
        holds(&format!(
            "{MARATHON}; option level 2; start board {board}; start piece T {piece}
             tap rotate-{turn}; tap hard-drop; expect score {}",
            2 * points
        ));
    }
}

#[test]
fn a_t_that_falls_after_its_turn_is_no_spin() {
    holds(&format!(
        "{MARATHON}; start board ####....../####..####/####.#####; start piece T 0 3,5 4,5 5,5 4,6
         tap rotate-cw; tap hard-drop; expect score {}",
        300 + 2 * 4
    ));
}

const WELL_ROW: &str = "/#########.";

/// What each piece scores, as every I goes down the well and every O to the far side.
fn scores(board: &str, queue: &str) -> Vec<u64> {
    let mut game = game(&format!(
        "game tetris; mode ultra; option arr 0; start board ..#.......{board}; start queue {queue}"
    ));
    let drop = |kind| {
        let side = if kind == 'I' {
            "right+rotate-cw"
        } else {
            "left"
        };
        game.press(side, 12).unwrap();
        // Gravity lowers it for nothing, so that only the lock scores.
        let (before, board) = (game.score(), field(&game, "board"));
        ticks_until(&mut game, "", |game| field(game, "board") != board);
        game.score() - before
    };
    queue.chars().map(drop).collect()
}

#[test]
fn back_to_back_adds_half_and_a_combo_fifty_for_each_clear_before() {
    assert_eq!(
        scores(&WELL_ROW.repeat(13), "IIII"),
        [800, 1200 + 50, 1200 + 100, 100 + 150]
    );
}

#[test]
fn a_lock_that_clears_nothing_keeps_back_to_back_and_ends_a_combo() {
    assert_eq!(scores(&WELL_ROW.repeat(8), "IOI"), [800, 0, 1200]);
}

#[test]
fn a_plain_clear_ends_back_to_back() {
    let board = format!("{}/####.####.{}", WELL_ROW.repeat(4), WELL_ROW.repeat(7));
    assert_eq!(scores(&board, "III"), [800, 500 + 50, 800 + 100]);
}

#[test]
fn drops_score_by_the_row_whatever_the_level() {
    let header = format!("{MARATHON}; option level 2; start piece O 0 4,10 5,10 4,11 5,11");
    holds(&format!(
        "{header}; tap soft-drop; tap soft-drop; expect score 2"
    ));
    holds(&format!("{header}; tap hard-drop; expect score 20"));
}

#[test]
fn marathon_and_sprint_are_won_by_their_lines() {
    for (mode, goal) in [("marathon", 150), ("sprint", 40)] {
        for (short, status) in [(2, "playing"), (1, "won")] {
            holds(&format!(
                "game tetris; mode {mode}; start lines {}; {}; tap hard-drop; expect status {status}",
                goal - short,
                well(1)
            ));
        }
    }
}

#[test]
fn timed_modes_stay_at_level_1_and_lose_no_time_to_a_clear() {
    for mode in ["sprint", "ultra", "dig"] {
        holds(&format!(
            "game tetris; mode {mode}; option level 9; start lines 25; start queue T; {}
             press hard-drop 1; expect level 1; expect piece T",
            well(1)
        ));
    }
}

#[test]
fn ultra_ends_after_three_minutes() {
    let mut game = game("game tetris; mode ultra; start queue IIIIIIIIIIIIIIII");
    assert_eq!(
        ticks_until(&mut game, "", |game| game.status() != Status::Playing),
        10_800
    );
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn dig_starts_on_ten_rows_whose_holes_never_line_up() {
    for seed in 0..30 {
        let board = field(
            &game(&format!("game tetris; mode dig; seed {seed}")),
            "board",
        );
        let rows: Vec<String> = serde_json::from_value(board).unwrap();
        assert_eq!(rows.len(), 10);
        assert!(rows.iter().all(|row| row.replace('#', "") == "."));
        assert!(rows.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn dig_is_won_when_the_last_garbage_goes() {
    for (top, status) in [("#.........", "playing"), ("T.........", "won")] {
        holds(&format!(
            "game tetris; mode dig; start board {top}/#########.; start piece I R 9,0 9,1 9,2 9,3
             tap hard-drop; expect status {status}"
        ));
    }
}

#[test]
fn master_lands_pieces_at_once_and_shrinks_the_lock_delay() {
    for (level, delay) in [(1, 30), (11, 20), (30, 10)] {
        let mut game = game(&format!("game tetris; mode master; option level {level}"));
        let has_locked = |game: &_| field(game, "board") != serde_json::json!([]);
        assert_eq!(ticks_until(&mut game, "", has_locked), delay);
    }
}

#[test]
fn zen_sweeps_the_field_instead_of_ending() {
    let tower = ["....#....."; 21].join("/");
    holds(&format!(
        "game tetris; mode zen; start lines 99; start board {tower}; start piece O 0 0,0 1,0 0,1 1,1
         tap hard-drop; expect status playing; expect board []; expect level 1"
    ));
}
