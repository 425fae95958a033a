//! High scores and bests.

use super::*;

#[test]
fn two_running_copies_lose_no_score_and_mix_up_no_save() {
    let home = Home::new();
    let mut copies = [home.open().0, home.open().0];
    for round in 1..=14 {
        let copy = &mut copies[round as usize % 2];
        copy.apply(high_score(round));
        copy.apply(Change::Bests(
            [(format!("best-{round}"), GameResult::Score(round))].into(),
        ));
        copy.apply(save(&game(round % 2, 10 * round as u32)));
    }
    assert!(
        copies
            .iter_mut()
            .all(|copy| copy.take_messages().is_empty())
    );
    let profile = home.profile();
    let table = profile
        .high_scores
        .table(SLOT)
        .iter()
        .map(|entry| entry.result.number());
    assert_eq!(
        table.collect::<Vec<_>>(),
        [14, 13, 12, 11, 10, 9, 8, 7, 6, 5]
    );
    assert_eq!(home.list("scores/tetris-classic").len(), 10);
    assert_eq!(profile.bests.len(), 14);
    assert!([game(0, 140).ending(), game(1, 130).ending()].contains(&saved(&profile).ending()));
    assert_eq!(home.take_messages(), [""; 0]);
}

#[test]
fn clearing_the_scores_moves_them_into_a_backup() {
    let home = Home::new();
    home.run(
        one_of_each_change()
            .into_iter()
            .chain([Change::ClearScores(Date::ZERO)]),
    );
    assert!(home.profile().bests.is_empty());
    let backup = &home.list("backups")[0];
    assert!(
        backup.join("bests.toml").exists() && backup.join("scores/tetris-classic/4.play").exists()
    );
}

#[test]
fn the_last_initials_are_those_of_the_entry_that_was_written_last() {
    let home = Home::new();
    home.run([3, 5, 4].map(high_score));
    let path = "scores/tetris-classic/4.play";
    home.write(path, home.text(path).replace("ABC", "KAT"));
    home.make_newer(path);
    assert_eq!(home.profile().initials.to_string(), "KAT");
}

#[test]
fn of_equal_results_on_one_day_the_earlier_stays_ahead() {
    let home = Home::new();
    home.run([high_score(5)]);
    let path = "scores/tetris-classic/1.play";
    home.write(path, home.text("scores/tetris-classic/5.play"));
    home.make_newer(path);
    let scores = home.profile().high_scores;
    assert!(scores.table(SLOT).iter().map(|entry| entry.seed).eq([5, 1]));
}

#[test]
fn a_heading_becomes_a_best_only_if_its_replay_proves_it() {
    let home = Home::new();
    home.run([high_score(214)]);
    assert!(home.profile().bests.is_empty());

    let mut game = Playthrough::begin(BUILT_IN.setup("tetris", Some("marathon"), 3).unwrap());
    game.tick(game.setup().pads_named("hard-drop").unwrap());
    home.write(
        "scores/tetris-marathon/3.play",
        format!("# high-score 1 ADA 2026-01-02 score 38\n{}", game.replay()),
    );
    assert_eq!(
        home.profile().bests["tetris-marathon"],
        GameResult::Score(38)
    );
}
