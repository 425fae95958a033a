//! The `bot` command. How strong the bots are is measured by `cargo bench --bench bots`.

use serde_json::Value;

use crate::properties::{GAMES, MODES_FOR_TWO};
use crate::support::{Sandbox, assert_contains};

fn state(sandbox: &Sandbox, arguments: &str) -> Value {
    serde_json::from_str(&sandbox.run(arguments, 0).stdout).unwrap()
}

#[test]
fn what_a_bot_played_replays_to_the_same_state() {
    let sandbox = Sandbox::new();
    for ((game, modes, _), for_two) in GAMES.into_iter().zip(MODES_FOR_TWO) {
        let own_rules = [("tetris", "retro"), ("invaders", "assault")];
        let others = own_rules.iter().filter(|(of, _)| *of == game);
        for mode in (modes.iter().chain([&for_two])).chain(others.map(|(_, mode)| mode)) {
            let played = state(
                &sandbox,
                &format!("bot {game} --mode {mode} --seed 5 --ticks 300 --record b.play"),
            );
            assert_eq!(played["tick"], 300);
            assert!(played["score"].as_u64() > Some(0), "{played}");
            assert_eq!(state(&sandbox, "run b.play"), played);
            assert_contains(&sandbox.text("b.play"), "\nunranked bot\n");
        }
    }
}

#[test]
fn a_bot_stops_when_a_race_is_won() {
    let end = state(&Sandbox::new(), "bot tetris --mode sprint");
    assert_eq!(end["status"], "won");
    assert!(end["tick"].as_u64() < Some(60 * 60));
}

#[test]
fn a_bot_goes_on_after_a_win_and_an_extra_life_comes_once_at_1500() {
    let sandbox = Sandbox::new();
    sandbox.run("bot invaders --ticks 6000 --record b.play", 0);
    let printing = sandbox.text("b.play").replace("\npress", "\nprint\npress");
    let states = framecade::run_script(printing).unwrap();
    assert!(states.last().unwrap().number("wave") > Some(2));
    let won = states
        .iter()
        .filter(|state| state.text("status") == Some("won"));
    assert_eq!(won.count(), 1);
    for state in states {
        let lives = if state.number("score") < Some(1500) {
            3
        } else {
            4
        };
        assert_eq!(state.number("lives"), Some(lives), "{state}");
    }
}

#[test]
fn the_stronger_computer_wins_from_either_seat() {
    let sandbox = Sandbox::new();
    for game in ["tetris --mode versus --option rounds=1", "2048 --mode duel"] {
        for (strengths, winner) in [("3,1", 1), ("1,3", 2)] {
            assert_eq!(
                state(&sandbox, &format!("bot {game} --strength {strengths}"))["winner"],
                winner
            );
        }
    }
}

#[test]
fn a_round_between_two_that_hardly_attack_still_ends() {
    let end = state(
        &Sandbox::new(),
        "bot tetris --mode versus --option rounds=1 --strength 2,2 --ticks 30000",
    );
    assert_eq!(end["status"], "over");
}

#[test]
fn the_strongest_attacks_at_its_full_pace() {
    let end = state(
        &Sandbox::new(),
        "bot tetris --mode versus --option rounds=9 --strength 5,4 --ticks 1440",
    );
    assert!(
        end["pieces"].as_u64() >= Some(50) && end["attack"].as_u64() >= Some(30),
        "{end}"
    );
}

#[test]
fn a_strength_must_be_one_of_five_in_a_mode_for_two() {
    for (arguments, cause) in [
        ("--mode versus --strength 6,1", "from 1 to 5"),
        ("--mode versus --strength 1,2,3", "from 1 to 5"),
        ("--strength 2", "needs a mode for two"),
        ("--option rounds", "expected NAME=VALUE"),
    ] {
        assert_contains(
            &Sandbox::new()
                .run(&format!("bot tetris {arguments}"), 2)
                .stderr,
            cause,
        );
    }
}
