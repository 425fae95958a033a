//! The rules of an invaders `co-op`.

use framecade::{Game, Status};

use crate::support::{Sandbox, field, game, holds, number, ticks_until};

const CO_OP: &str = "game invaders; mode co-op; seed 1";

#[test]
fn each_seat_drives_and_scores_with_its_own_cannon() {
    holds(&format!(
        "{CO_OP}; press left+p2.right 5; expect cannon 63; expect p2.cannon 147"
    ));
    let game = game(&format!("{CO_OP}; start shields none; press p2.fire 90"));
    assert!(number(&game, "p2.score") > 0 && game.score() == 0);
}

#[test]
fn the_rack_marches_twice_as_fast_as_for_one() {
    let ticks_to_turn = |mut game: Game| {
        let top = field(&game, "rack")[1].clone();
        ticks_until(&mut game, "", |game| field(game, "rack")[1] != top)
    };
    let lone = ticks_to_turn(game(
        "game invaders; rules 2; start lives 99; start aliens ###########/###########/.........../.........../...........",
    ));
    let reinforced = ticks_to_turn(game(&format!(
        "{CO_OP}; start aliens ###########/###########/.........../.........../..........."
    )));
    assert!(reinforced <= lone / 2 + 1, "{reinforced} and {lone}");
}

#[test]
fn the_fight_goes_on_until_both_have_fallen() {
    let mut game = game(&format!(
        "{CO_OP}; start shields none; start lives 1; start p2.lives 3"
    ));
    ticks_until(&mut game, "", |game| number(game, "lives") == 0);
    let (rack, cannon) = (field(&game, "rack"), number(&game, "cannon"));
    game.press("left+fire", 40).unwrap();
    assert_eq!(
        (
            game.status(),
            number(&game, "cannon"),
            number(&game, "shots")
        ),
        (Status::Playing, cannon, 0)
    );
    assert_ne!(field(&game, "rack"), rack);
    ticks_until(&mut game, "", |game| game.status() == Status::Over);
    assert_eq!(number(&game, "p2.lives"), 0);
}

#[test]
fn a_fallen_partner_returns_with_the_next_wave() {
    let few = "....#....../.........../.........../.........../...........";
    let mut game = game(&format!(
        "{CO_OP}; start shields none; start aliens {few}; start lives 1; start p2.lives 99"
    ));
    ticks_until(&mut game, "", |game| number(game, "lives") == 0);
    ticks_until(&mut game, "p2.fire", |game| number(game, "wave") == 2);
    assert_eq!(
        (number(&game, "lives"), field(&game, "protected")),
        (1, true.into())
    );
}

#[test]
fn its_scores_are_listed_under_its_whole_name() {
    let sandbox = Sandbox::new();
    let played = game(&format!("{CO_OP}; press fire+p2.fire 200"));
    let sum = number(&played, "score") + number(&played, "p2.score");
    let entry = format!(
        "# high-score 1 TWO 2026-03-14 score {sum}\n{}",
        played.replay()
    );
    sandbox.write("data/scores/invaders-co-op/1.play", entry);
    let listed = sandbox
        .run("scores --data-dir data --json --verify", 0)
        .stdout;
    let listed: serde_json::Value = serde_json::from_str(&listed).unwrap();
    assert_eq!(
        [&listed[0]["game"], &listed[0]["mode"]],
        ["invaders", "co-op"]
    );
}
