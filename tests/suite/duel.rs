//! The rules of a 2048 `duel`.

use crate::support::{field, game, holds};

const DUEL: &str = "game 2048; mode duel; seed 4";
const NEARLY_WON: &str = "256,256,0,0/0,0,0,0/0,0,0,0/0,0,0,0";
/// Sliding left fills the last cell with a tile that matches nothing.
const NEARLY_LOST: &str = "0,8,16,32/16,32,64,128/8,16,32,64/16,32,64,128";

#[test]
fn the_same_moves_give_the_same_board_at_any_pace() {
    let game = game(&format!(
        "{DUEL}; tap left; tap down; tap right+p2.left; wait 9; tap p2.down; tap p2.right"
    ));
    assert_eq!(field(&game, "board"), field(&game, "p2.board"));
    assert_eq!(field(&game, "p2.moves"), 3);
}

#[test]
fn the_first_to_512_wins_and_a_player_with_no_move_loses() {
    for (seat, board, winner) in [
        ("", NEARLY_WON, 1),
        ("p2.", NEARLY_WON, 2),
        ("", NEARLY_LOST, 2),
        ("p2.", NEARLY_LOST, 1),
    ] {
        holds(&format!(
            "{DUEL}; start {seat}board {board}; expect winner null; tap {seat}left; expect status over; expect winner {winner}"
        ));
    }
}

#[test]
fn the_same_end_on_one_tick_is_a_draw_and_a_tick_later_is_too_late() {
    let both = format!("{DUEL}; start board {NEARLY_WON}; start p2.board {NEARLY_WON}");
    holds(&format!(
        "{both}; tap left+p2.left; expect status over; expect winner null"
    ));
    holds(&format!(
        "{both}; press p2.left 1; press left 1; expect winner 2; expect largest 256"
    ));
}

#[test]
fn there_is_no_undo() {
    holds(&format!(
        "{DUEL}; tap left; tap down; tap undo; expect moves 2"
    ));
}
