//! Invaders `assault`, as scripts and bots see it.

use framecade::{Game, Status};
use serde_json::Value;

use crate::support::{Sandbox, assert_contains, field, game, holds, number, script, ticks_until};

const ASSAULT: &str = "game invaders; mode assault; seed 1";

fn bot(sandbox: &Sandbox, flags: &str) -> Value {
    let ran = sandbox.run(&format!("bot invaders --mode assault {flags}"), 0);
    serde_json::from_str(&ran.stdout).unwrap()
}

#[test]
fn waves_count_on_through_stages_and_rounds_and_every_fifth_is_a_boss() {
    for (wave, stage, round, has_a_boss) in [
        (1, 1, 1, false),
        (5, 1, 1, true),
        (6, 2, 1, false),
        (25, 5, 1, true),
        (26, 1, 2, false),
        (9999, 5, 400, false),
    ] {
        let game = game(&format!("{ASSAULT}; start wave {wave}; wait 300"));
        assert_eq!(
            (
                number(&game, "stage"),
                number(&game, "round"),
                !field(&game, "boss").is_null()
            ),
            (stage, round, has_a_boss)
        );
    }
}

#[test]
fn a_ship_that_does_nothing_is_safe_for_four_seconds_and_then_loses() {
    let mut game = game(ASSAULT);
    assert!(ticks_until(&mut game, "", |game| number(game, "lives") < 3) > 240);
    ticks_until(&mut game, "", |game| game.status() == Status::Over);
    assert_eq!((number(&game, "lives"), game.score()), (0, 0));
}

#[test]
fn the_second_ship_is_there_by_an_option_or_joins_with_its_first_press() {
    holds(&format!(
        "{ASSAULT}; wait 5; expect p2.lives null; tap p2.fire; expect p2.lives 3; expect p2.shots 1; expect shots 0"
    ));
    holds(&format!(
        "{ASSAULT}; option players 2; press left+p2.right 5; expect cannon 62; expect p2.cannon 146; expect winner null"
    ));
    holds(&format!(
        "{ASSAULT}; start p2.lives 7; start p2.power beam; expect p2.lives 7; expect p2.power beam; expect power null"
    ));
}

#[test]
fn a_boss_is_half_as_strong_again_against_two() {
    holds(&format!("{ASSAULT}; start wave 5; expect boss 80"));
    holds(&format!(
        "{ASSAULT}; start wave 5; option players 2; expect boss 120"
    ));
}

#[test]
fn a_fallen_partner_returns_with_the_next_wave() {
    let mut game = game(&format!("{ASSAULT}; start lives 99; start p2.lives 1"));
    ticks_until(&mut game, "", |game| number(game, "p2.lives") == 0);
    for sweep in ["left+fire", "right+fire"].into_iter().cycle().take(100) {
        if number(&game, "wave") == 1 {
            assert_eq!(number(&game, "p2.lives"), 0);
            game.press(sweep, 90).unwrap();
        }
    }
    assert_eq!((number(&game, "wave"), number(&game, "p2.lives")), (2, 1));
}

#[test]
fn words_of_other_modes_are_refused_by_name() {
    for (lines, cause) in [
        ("game invaders; mode assault; start shields none", "shields"),
        ("game invaders; mode assault; start power lazer", "lazer"),
        (
            "game invaders; mode assault; option players 3",
            "from 1 to 2",
        ),
        (
            "game invaders; mode assault; rules 1",
            "`assault` needs `rules 2`",
        ),
        (
            "game invaders; option players 2",
            "classic has no option `players`",
        ),
    ] {
        assert_contains(
            &Game::from_script(script(lines)).unwrap_err().to_string(),
            cause,
        );
    }
}

#[test]
fn a_slow_bot_sees_the_first_boss_and_falls_before_the_last_stage() {
    let state = bot(&Sandbox::new(), "--seed 1 --strength 1");
    assert!(
        (5..=20).contains(&state["wave"].as_u64().unwrap()),
        "{state}"
    );
    assert_eq!(
        (&state["status"], &state["p2.lives"]),
        (&"over".into(), &Value::Null)
    );
}

#[test]
fn a_quick_bot_wins_in_about_ten_minutes_and_goes_round_again() {
    let sandbox = Sandbox::new();
    let state = bot(&sandbox, "--seed 1 --ticks 43200 --record run.play");
    assert_eq!(state["round"], 2);
    let replay = sandbox.text("run.play");
    let won = Game::from_script(replay.split("press continue").next().unwrap()).unwrap();
    assert_eq!((won.status(), number(&won, "wave")), (Status::Won, 25));
    assert!((8 * 3600..12 * 3600).contains(&number(&won, "tick")));
}

#[test]
fn two_strengths_fly_two_ships_and_their_replay_needs_no_bot() {
    let sandbox = Sandbox::new();
    let state = bot(
        &sandbox,
        "--seed 2 --strength 5,2 --ticks 3000 --record two.play",
    );
    assert!(state["score"].as_u64() > Some(0) && state["p2.score"].as_u64() > Some(0));
    let again: Value = serde_json::from_str(&sandbox.run("run two.play", 0).stdout).unwrap();
    assert_eq!(again, state);
}
