//! That careers and kept replays lose nothing, and that what is stored of them stops growing.

use jiff::civil::date;

use super::tests::{Home, game};
use super::*;
use crate::console::career::{RESULTS_KEPT, Totals};
use crate::console::kept::{Kept, Outcome};
use crate::console::kiosk;
use crate::engine::{Seat, Seats};
use crate::games::{BUILT_IN, GameResult};

fn played(score: u64) -> Change {
    let totals = Totals {
        games: 1,
        ticks: 60,
        recent: vec![score],
        tallies: [("points".to_owned(), score)].into(),
    };
    Change::Career(Career {
        played: [("tetris-classic".to_owned(), totals)].into(),
    })
}

fn replay(seed: u64) -> Kept {
    Kept::new(&game(seed, 50), "ZOE".parse().unwrap(), date(2026, 3, 14)).unwrap()
}

fn keep(replay: &Kept) -> Change {
    Change::Kept(replay.name.clone(), Some(replay.clone().into()))
}

fn file_of(replay: &Kept) -> String {
    format!("kept/{}.play", replay.name)
}

#[test]
fn two_running_copies_lose_none_of_each_others_totals_or_replays() {
    let home = Home::new();
    let mut copies = [home.open().0, home.open().0];
    for score in 1..=30 {
        copies[score as usize % 2].apply(played(score));
    }
    copies[0].apply(keep(&replay(1)));
    copies[1].apply(keep(&replay(2)));

    let profile = home.profile();
    let totals = &profile.career.played["tetris-classic"];
    assert_eq!(
        [totals.games, totals.ticks, totals.tallies["points"]],
        [30, 1800, 465]
    );
    assert_eq!(totals.recent, Vec::from_iter(31 - RESULTS_KEPT as u64..=30));
    assert_eq!(profile.kept.len(), 2);
}

#[test]
fn a_replay_comes_back_with_its_players_and_its_outcome_until_it_is_deleted() {
    let (home, mut kept) = (Home::new(), replay(1));
    kept.initials = Seats(["ZOE", "MAX"].map(|name| name.parse().unwrap()));
    let (time, second) = (GameResult::Ticks(7), Some(Seat::Second));
    for outcome in [
        Outcome::Result(time),
        Outcome::Winner(second),
        Outcome::Winner(None),
    ] {
        kept.outcome = outcome;
        home.run([keep(&kept)]);
        let read = &home.profile().kept[0];
        assert_eq!(
            (read.initials, read.date, read.outcome),
            (kept.initials, kept.date, outcome)
        );
        assert_eq!(
            read.playthrough(BUILT_IN).unwrap().ending(),
            game(1, 50).ending()
        );
    }
    home.run([Change::Kept(kept.name.clone(), None)]);
    assert!(!home.path(&file_of(&kept)).exists() && home.take_messages().is_empty());
}

#[test]
fn newer_files_and_those_of_other_games_are_left_as_they_are() {
    let (home, kept) = (Home::new(), replay(1));
    home.run([keep(&kept)]);
    let sound = home.text(&file_of(&kept));
    let files = [
        (file_of(&kept), sound.replace("# kept 1", "# kept 2")),
        (file_of(&replay(2)), sound.replace("\nrules ", "\nrules 9")),
        ("kept/chess-blitz-1.play".to_owned(), "anything".to_owned()),
        (CAREER.to_owned(), "format = 2\nplayed = 7\n".to_owned()),
    ];
    files.iter().for_each(|(name, text)| home.write(name, text));
    home.run([played(5)]);
    let said = home.take_messages();
    assert!(
        said.len() == 3 && said.iter().all(|m| m.contains("newer version")),
        "{said:?}"
    );
    assert!(files.iter().all(|(name, text)| home.text(name) == *text));

    home.write(CAREER, "format = 1\n[played.chess-blitz]\ngames = 7\n");
    home.run([played(5)]);
    assert_eq!(home.profile().career.played["chess-blitz"].games, 7);
}

#[test]
fn a_wrecked_career_or_replay_is_set_aside_with_the_cause() {
    let (home, kept) = (Home::new(), replay(1));
    home.run([keep(&kept)]);
    let file = file_of(&kept);
    home.write(&file, home.text(&file).replace("2026-03-14", "2026-13-14"));
    home.write(CAREER, "format = 1\n[played.tetris-dig]\ngames = -1\n");
    assert!(home.profile().kept.is_empty());
    let said = home.take_messages().join("\n");
    assert!(
        said.contains("`2026-13-14` is not a date") && said.contains("-1"),
        "{said}"
    );
    assert!(
        home.path(&format!("{file}.wrecked")).exists() && home.path("career.toml.wrecked").exists()
    );
}

#[test]
fn a_kiosk_reads_neither() {
    let home = Home::new();
    home.run([played(5), keep(&replay(1))]);
    let (_, profile) = home.open_under(BUILT_IN, &kiosk::defaults(BUILT_IN));
    assert!(profile.kept.is_empty() && profile.career == Career::default());
}
