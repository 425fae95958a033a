//! The rules of a tetris `versus`.

use framecade::{Game, Status};
use serde_json::json;

use crate::support::{field, game, holds, number};

pub const VERSUS: &str = "game tetris; mode versus";

/// The header's lines and then the taps by which the first seat makes this clear, if it can be made.
pub fn clear(rows: usize, spin: &str, empties: bool) -> Option<(String, &'static str)> {
    const UPRIGHT_I: &str = "I R 9,0 9,1 9,2 9,3";
    const SLOTTED_T: &str = "T R 4,0 4,1 4,2 5,1";
    const T_AT_THE_WALL: &str = "T 0 0,1 1,1 2,1 1,2";
    let shaft = |rows| "/#########.".repeat(rows);
    let (board, piece) = match (spin, rows, empties) {
        ("none", _, false) => (format!("#.........{}", shaft(rows)), UPRIGHT_I),
        ("none", 1, true) => ("######....".into(), "I 0 6,0 7,0 8,0 9,0"),
        ("none", 2, true) => ("########../########..".into(), "O 0 8,0 9,0 8,1 9,1"),
        ("none", 3, true) => (format!("########..{}", shaft(2)), "L L 9,0 9,1 9,2 8,2"),
        ("none", 4, true) => (format!("#########.{}", shaft(3)), UPRIGHT_I),
        ("mini", 0, false) => (".########.".into(), T_AT_THE_WALL),
        ("mini", 1, false) => (".#########".into(), T_AT_THE_WALL),
        ("mini", 2, false) => (
            "....#...../........../...#....../####..####/####.#####".into(),
            "T 2 3,3 4,3 5,3 4,2",
        ),
        ("full", 0, false) => ("...#....../###...###./####.####.".into(), SLOTTED_T),
        ("full", 1, false) => ("...#....../###...###./####.#####".into(), SLOTTED_T),
        ("full", 2, false) => ("...#....../###...####/####.#####".into(), SLOTTED_T),
        ("full", 3, false) => (
            "##......../#........./#.########/#..#######/#.########".into(),
            "T 0 1,3 2,3 3,3 2,4",
        ),
        _ => return None,
    };
    let taps = match (spin, rows) {
        ("none", _) => "tap hard-drop",
        ("mini", 2) => "tap rotate-ccw; tap hard-drop",
        _ => "tap rotate-cw; tap hard-drop",
    };
    Some((format!("start board {board}; start piece {piece}"), taps))
}

/// A quad that one hard drop makes, for the seat that has this prefix.
fn quad(seat: &str) -> String {
    let (stage, _) = clear(4, "none", false).unwrap();
    stage.replace("start ", &format!("start {seat}"))
}

/// A well that the next hard drop tops out.
pub fn doomed(seat: &str) -> String {
    let tower = ["....#....."; 21].join("/");
    format!("start {seat}board {tower}; start {seat}piece O 0 0,0 1,0 0,1 1,1")
}

/// The hole of each row of garbage, from the top down.
fn holes(game: &Game, board: &str) -> Vec<usize> {
    let rows: Vec<String> = serde_json::from_value(field(game, board)).unwrap();
    let garbage = rows.iter().filter(|row| row.matches('#').count() == 9);
    garbage.map(|row| row.find('.').unwrap()).collect()
}

#[test]
fn each_kind_of_clear_sends_its_rows() {
    for (spin, sent) in [
        ("none", &[0, 0, 1, 2, 4][..]),
        ("mini", &[0, 0, 1]),
        ("full", &[0, 2, 4, 6]),
    ] {
        for (rows, sent) in sent.iter().enumerate() {
            let (stage, taps) = clear(rows, spin, false).unwrap();
            holds(&format!(
                "{VERSUS}; {stage}; {taps}; expect lines {rows}; expect sent {sent}; expect p2.pending {sent}"
            ));
        }
    }
}

#[test]
fn back_to_back_and_a_combo_add_to_an_attack_but_not_to_an_empty_field() {
    for (empties, streak, sent) in [
        (false, "start back-to-back yes", 5),
        (false, "start combo 1", 4),
        (false, "start combo 4", 6),
        (false, "start combo 40; start back-to-back yes", 10),
        (true, "start combo 4; start back-to-back yes", 10),
    ] {
        let (stage, taps) = clear(4, "none", empties).unwrap();
        holds(&format!(
            "{VERSUS}; {stage}; {streak}; {taps}; expect sent {sent}"
        ));
    }
}

#[test]
fn an_attack_cancels_its_makers_rows_first() {
    for (pending, left, arrived) in [(1, 0, 3), (4, 0, 0), (7, 3, 0)] {
        holds(&format!(
            "{VERSUS}; {}; start pending {pending}; tap hard-drop
             expect sent 4; expect pending {left}; expect p2.pending {arrived}",
            quad("")
        ));
    }
}

#[test]
fn attacks_on_one_tick_cross_and_favour_neither_seat() {
    let both = format!("{VERSUS}; {}; {}", quad(""), quad("p2."));
    holds(&format!(
        "{both}; tap hard-drop+p2.hard-drop; expect pending 4; expect p2.pending 4"
    ));
    for order in [
        "press hard-drop 1; press p2.hard-drop 1",
        "press p2.hard-drop 1; press hard-drop 1",
    ] {
        holds(&format!(
            "{both}; {order}; expect pending 0; expect p2.pending 0"
        ));
    }
}

#[test]
fn rows_rise_under_one_hole_once_they_have_waited_thirty_ticks() {
    let after = |ticks| {
        game(&format!(
            "{VERSUS}; {}; press hard-drop 1; wait {ticks}; tap p2.hard-drop",
            quad("")
        ))
    };
    assert_eq!(number(&after(28), "p2.pending"), 4);
    let risen = after(29);
    let holes = holes(&risen, "p2.board");
    assert_eq!(
        (number(&risen, "p2.pending"), &holes[..]),
        (0, &[holes[0]; 4][..])
    );
}

#[test]
fn eight_rows_rise_at_most_and_none_under_a_clear() {
    holds(&format!(
        "{VERSUS}; start pending 11; wait 30; tap hard-drop; expect pending 3"
    ));
    let (single, taps) = clear(1, "none", false).unwrap();
    holds(&format!(
        "{VERSUS}; {single}; start pending 3; {taps}; expect pending 3"
    ));
    holds(&format!(
        "{VERSUS}; {single}; start pending 3; wait 40; expect lines 1; expect pending 3"
    ));
}

#[test]
fn the_seed_places_the_holes_and_both_seats_get_the_same_pieces() {
    let risen = |seed| {
        game(&format!(
            "{VERSUS}; seed {seed}; start pending 1; wait 30; tap hard-drop+p2.hard-drop"
        ))
    };
    let mut places = Vec::new();
    for game in (0..60).map(risen) {
        assert_eq!(field(&game, "queue"), field(&game, "p2.queue"));
        places.extend(holes(&game, "board"));
    }
    assert!((0..10).all(|column| places.contains(&column)));
}

#[test]
fn garbage_that_pushes_a_cell_off_the_hidden_rows_loses_the_round() {
    for (height, wins) in [(38, 0), (39, 1)] {
        let tower = vec!["#........."; height].join("/");
        holds(&format!(
            "{VERSUS}; start board {tower}; start pending 2; wait 30; tap hard-drop; expect p2.wins {wins}"
        ));
    }
}

#[test]
fn the_match_goes_to_the_first_with_enough_rounds() {
    let mut game = game(&format!(
        "{VERSUS}; {}; tap hard-drop; expect p2.wins 1; expect status playing; expect winner null
         wait 160; expect round 2; expect board []; expect sent 0",
        doomed("")
    ));
    assert_eq!(field(&game, "queue"), field(&game, "p2.queue"));
    while game.status() == Status::Playing {
        game.tap("hard-drop").unwrap();
    }
    assert_eq!(
        ["winner", "wins", "p2.wins"].map(|name| number(&game, name)),
        [2, 0, 2]
    );
    holds(&format!(
        "{VERSUS}; option rounds 1; {}; tap p2.hard-drop; expect status over; expect winner 1",
        doomed("p2.")
    ));
}

#[test]
fn a_round_that_both_lose_on_one_tick_is_played_again() {
    holds(&format!(
        "{VERSUS}; option rounds 1; {}; {}; tap hard-drop+p2.hard-drop; wait 160
         expect status playing; expect wins 0; expect p2.wins 0; expect round 1; expect board []",
        doomed(""),
        doomed("p2.")
    ));
}

#[test]
fn gravity_rises_after_two_minutes() {
    holds(&format!(
        "{VERSUS}; wait 7199; expect level 1; wait 1; expect level 2; expect p2.level 2"
    ));
}

#[test]
fn each_seat_has_its_own_handling() {
    let game = game(&format!(
        "{VERSUS}; option p2.das 2; option p2.arr 0; start queue O; start p2.queue O; press left+p2.left 4"
    ));
    assert_eq!(
        [
            &field(&game, "cells")[0][0],
            &field(&game, "p2.cells")[0][0]
        ],
        [&json!(3), &json!(0)]
    );
}

#[test]
fn a_forfeit_gives_the_other_seat_the_match() {
    holds(&format!(
        "{VERSUS}; tap p2.forfeit; expect status over; expect winner 1"
    ));
}

#[test]
fn the_second_seats_words_need_a_mode_for_two() {
    for line in [
        "press p2.left 1",
        "option p2.das 3",
        "start p2.lines 3",
        "start pending 3",
        "player 2 computer 1",
    ] {
        let script = format!("framecade 1\ngame tetris\n{line}");
        let error = framecade::run_script(script).unwrap_err().to_string();
        assert!(error.contains(":3: "), "{error}");
    }
}
