//! Which revision of the rules a game gets, and how the revisions differ.

use framecade::{Game, Status};

use crate::support::{Sandbox, assert_contains, game, holds, number};

const RESTING_O: &str = "start piece O 0 0,0 1,0 0,1 1,1; start queue I";

#[test]
fn a_script_or_a_test_gets_the_oldest_rules_and_the_console_or_a_bot_the_newest() {
    assert_contains(&game("game tetris").replay(), "\nrules 1\n");
    assert_contains(
        &Game::new("invaders", "arcade", 0).unwrap().replay(),
        "\nrules 1\n",
    );
    assert_contains(&game("console; game tetris").replay(), "\nrules 2\n");
    assert_contains(
        &game("console; key enter; key enter").replay(),
        "\nrules 2\n",
    );
    assert_contains(
        &game("console; game tetris; rules 1").replay(),
        "\nrules 1\n",
    );

    let sandbox = Sandbox::new();
    sandbox.run("bot invaders --ticks 9 --record bot.play", 0);
    assert_contains(&sandbox.text("bot.play"), "\nrules 2\n");
}

#[test]
fn a_restart_leaves_old_rules_behind() {
    assert_contains(
        &game("console; game tetris; rules 1; key r").replay(),
        "\nrules 2\n",
    );
}

#[test]
fn a_hard_drop_is_ignored_for_seven_ticks_after_a_piece_locked_by_itself() {
    // The O locks in tick 30.
    for (rules, tick, piece_in_play) in
        [(1, 31, false), (2, 31, true), (2, 37, true), (2, 38, false)]
    {
        let wait = tick - 1;
        let game = game(&format!(
            "game tetris; rules {rules}; {RESTING_O}; wait {wait}; tap hard-drop"
        ));
        assert_eq!(
            game.state().text("piece") == Some("I"),
            piece_in_play,
            "{rules}, {tick}"
        );
    }
}

#[test]
fn one_hard_drop_does_not_guard_against_the_next() {
    holds(&format!(
        "game tetris; rules 2; {RESTING_O}; tap hard-drop; tap hard-drop; \
         expect board OO......../OO.IIII..."
    ));
}

#[test]
fn of_two_directions_the_later_wins_where_they_used_to_cancel() {
    for (rules, first, x) in [(1, "left", 85), (2, "left", 115), (2, "right", 95)] {
        holds(&format!(
            "game invaders; rules {rules}; press {first} 10; press left+right 15; expect cannon {x}"
        ));
    }
    holds(
        "game invaders; rules 2; press left 5; press left+right 5; press left 5; expect cannon 95",
    );
}

#[test]
fn no_place_near_a_wall_is_safe_any_more() {
    let unharmed = game("game invaders; rules 1; start lives 1; press left 6000");
    assert_eq!(unharmed.status(), Status::Playing);
    assert_eq!(number(&unharmed, "cannon"), 0);

    for seed in 0..8 {
        for (side, ticks) in ["left", "right"]
            .into_iter()
            .flat_map(|side| (44..=53).map(move |n| (side, n)))
        {
            holds(&format!(
                "game invaders; rules 2; seed {seed}; start lives 1; press {side} {ticks}; \
                 wait 4000; expect status over"
            ));
        }
    }
}
