//! The rules of 2048, in every mode and size.

use framecade::{Game, Status};

use crate::support::{field, game, holds, number, ticks_until};

const NEARLY_WON: &str = "game 2048; start board 1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0";
/// No two neighbours are equal.
const STUCK: [u64; 16] = [2, 4, 8, 16, 32, 64, 128, 256, 2, 4, 8, 16, 32, 64, 128, 256];

pub fn board(game: &Game) -> Vec<Vec<u64>> {
    serde_json::from_value(field(game, "board")).unwrap()
}

pub fn staged(rows: &[Vec<u64>]) -> String {
    let row = |row: &Vec<u64>| row.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
    let text: Vec<_> = rows.iter().map(row).collect();
    format!(
        "game 2048; option size {}; start board {}",
        rows.len(),
        text.join("/")
    )
}

/// The cells that differ between two boards, as their values in each.
pub fn changes(before: &[Vec<u64>], after: &[Vec<u64>]) -> Vec<(u64, u64)> {
    let pairs = before.concat().into_iter().zip(after.concat());
    pairs.filter(|(before, after)| before != after).collect()
}

#[test]
fn a_game_starts_with_two_tiles_on_any_size() {
    assert_eq!(board(&game("game 2048")).len(), 4);
    for size in 3..=6 {
        let mut tiles = board(&game(&format!("game 2048; option size {size}"))).concat();
        assert_eq!(tiles.len(), size * size);
        tiles.retain(|&tile| tile != 0);
        assert!(matches!(tiles[..], [2 | 4, 2 | 4]));
    }
}

#[test]
fn a_tile_merges_once_a_move_and_the_pair_nearest_the_wall_first() {
    let moves = [
        ([2, 2, 2, 2], "left", [4, 4, 0, 0], 8),
        ([2, 2, 4, 0], "left", [4, 4, 0, 0], 4),
        ([8, 8, 16, 0], "left", [16, 16, 0, 0], 16),
        ([0, 4, 4, 4], "right", [0, 0, 4, 8], 8),
    ];
    let with_top_row = |row: [u64; 4]| [row, [0; 4], [0; 4], [0; 4]].map(Vec::from);
    for (before, direction, after, points) in moves {
        let game = game(&format!(
            "{}; tap {direction}",
            staged(&with_top_row(before))
        ));
        assert!(matches!(
            changes(&with_top_row(after), &board(&game))[..],
            [(0, 2 | 4)]
        ));
        assert_eq!(game.score(), points);
    }
}

#[test]
fn one_new_tile_in_ten_is_a_four_and_any_empty_cell_may_get_it() {
    let (mut fours, mut by_cell) = (0, [0; 8]);
    for seed in 0..2000 {
        let header = format!("game 2048; seed {seed}; option size 3");
        let game = game(&format!(
            "{header}; start board 0,8,0/0,0,0/0,0,0; tap left"
        ));
        let others = &board(&game).concat()[1..];
        by_cell[others.iter().position(|&tile| tile != 0).unwrap()] += 1;
        fours += u32::from(others.contains(&4));
    }
    assert!((160..240).contains(&fours), "{fours} fours");
    assert!(
        by_cell.iter().all(|count| (200..300).contains(count)),
        "{by_cell:?}"
    );
}

#[test]
fn a_move_that_changes_nothing_adds_no_tile() {
    let board = "2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0";
    holds(&format!(
        "game 2048; start board {board}; tap left; tap up; expect board {board}; expect moves 0"
    ));
}

#[test]
fn a_press_is_one_move_and_animation_never_delays_the_next() {
    let middle = "game 2048; option size 6; seed 1";
    holds(&format!("{middle}; press left 100; expect moves 1"));
    holds(&format!(
        "{middle}; press left 1; press down 1; press right 1; press up 1; expect moves 4"
    ));
}

#[test]
fn of_several_presses_the_first_of_left_right_up_down_counts() {
    let after = |keys| {
        board(&game(&format!(
            "game 2048; option size 3; start board 0,0,0/0,8,0/0,0,0; tap {keys}"
        )))
    };
    assert_eq!(after("down+up+right+left")[1][0], 8);
    assert_eq!(after("down+up+right")[1][2], 8);
    assert_eq!(after("down+up")[0][1], 8);
}

#[test]
fn a_full_board_is_over_only_without_an_equal_pair() {
    let status = |cells: [u64; 16]| {
        game(&staged(&cells.chunks(4).map(Vec::from).collect::<Vec<_>>())).status()
    };
    assert_eq!(status(STUCK), Status::Over);
    let across = (0..16)
        .filter(|cell| cell % 4 < 3)
        .map(|cell| (cell, cell + 1));
    let pairs: Vec<_> = across.chain((0..12).map(|cell| (cell, cell + 4))).collect();
    assert_eq!(pairs.len(), 24);
    for (one, other) in pairs {
        let mut cells = STUCK;
        (cells[one], cells[other]) = (512, 512);
        assert_eq!(status(cells), Status::Playing);
    }
}

#[test]
fn making_2048_wins_once_and_only_continue_goes_on() {
    holds(&format!(
        "{NEARLY_WON}; tap left; expect status won; tap down; expect moves 1"
    ));
    holds(
        "game 2048; start board 1024,1024,0,0/512,512,1024,0/0,0,0,0/0,0,0,0; tap left
         expect status won; tap continue; tap left; expect score 5120; expect status playing",
    );
}

#[test]
fn the_goal_on_3x3_is_256() {
    holds(
        "game 2048; option size 3; start board 128,128,0/0,0,0/0,0,0; tap left; expect status won",
    );
}

#[test]
fn a_staged_goal_tile_counts_as_continued() {
    holds(
        "game 2048; start board 2048,2048,0,0/0,0,0,0/0,0,0,0/0,0,0,0; tap left; expect status playing",
    );
}

#[test]
fn a_win_that_leaves_no_move_is_over_after_continue() {
    holds(
        "game 2048; start board 1024,1024,8,16/32,64,128,256/2,4,8,16/32,64,128,256
         tap left; expect status won; tap continue; expect status over",
    );
}

#[test]
fn undo_goes_all_the_way_back_from_over_and_cannot_reroll() {
    let mut game = game("game 2048; seed 5; option size 3");
    let mut positions = vec![(board(&game), game.score())];
    let mut moves = Vec::new();
    for direction in ["left", "down", "right", "up"].iter().cycle() {
        game.tap(direction).unwrap();
        if number(&game, "moves") as usize == positions.len() {
            positions.push((board(&game), game.score()));
            moves.push(direction);
        } else if game.status() == Status::Over {
            break;
        }
    }
    for position in positions.iter().rev().skip(1) {
        game.tap("undo").unwrap();
        assert_eq!(
            (&(board(&game), game.score()), game.status()),
            (position, Status::Playing)
        );
    }
    moves
        .iter()
        .for_each(|direction| game.tap(direction).unwrap());
    assert_eq!(Some(&(board(&game), game.score())), positions.last());
}

#[test]
fn an_undo_or_a_hint_makes_the_game_unranked() {
    holds(
        "game 2048; tap undo; tap left; tap right; expect ranked true; tap undo; expect ranked false",
    );
    holds("game 2048; tap hint; expect ranked false; expect moves 0");
}

#[test]
fn sprint_ends_for_good_at_512() {
    holds(
        "game 2048; mode sprint; start board 256,256,0,0/0,0,0,0/0,0,0,0/0,0,0,0; tap left
         expect status won; tap continue; tap undo; expect status won",
    );
}

#[test]
fn blitz_ends_after_two_minutes_and_not_at_2048() {
    let mut game = game(&format!(
        "{NEARLY_WON}; mode blitz; press left 1; expect largest 2048"
    ));
    assert_eq!(
        1 + ticks_until(&mut game, "", |game| game.status() == Status::Won),
        7200
    );
}
