//! That the data folders of released versions open whole. `tests/compat` only ever grows.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::Storage;
use crate::console::settings::Setting;
use crate::console::{Policy, Profile};
use crate::games::{BUILT_IN, GameResult, Medal};
use crate::headless::{Folder, files};

/// Opens a copy, and sees that nothing is said about it and no file is changed.
fn open(original: &str) -> Profile {
    let copy = tempfile::tempdir().unwrap();
    let entries = WalkDir::new(original).into_iter().map(Result::unwrap);
    let contents: Vec<_> = (entries.filter(|entry| entry.file_type().is_file()))
        .map(|file| {
            let name = file.path().strip_prefix(Path::new(original)).unwrap();
            (copy.path().join(name), fs::read(file.path()).unwrap())
        })
        .collect();
    for (path, bytes) in &contents {
        files::write_with_folders(path, bytes).unwrap();
    }

    let folder = Folder::at(copy.path().into());
    let (mut storage, profile) = Storage::open(folder, BUILT_IN, &Policy::desktop(BUILT_IN));
    assert_eq!(storage.take_messages(), [""; 0]);
    for (path, bytes) in contents {
        assert!(fs::read(&path).unwrap() == bytes, "{path:?} has changed");
    }
    profile
}

fn setting(profile: &Profile, path: &str) -> String {
    let setting = Setting::at(path, BUILT_IN).unwrap();
    setting.get(&profile.settings).to_string()
}

/// Each one's slot, ticks and score, and whether it is ranked.
fn saves(profile: &Profile) -> Vec<(&str, u32, u64, bool)> {
    Vec::from_iter(profile.saves.iter().map(|(slot, saved)| {
        let game = saved.game().unwrap();
        let ticks = game.recording().ticks();
        (slot.as_str(), ticks, game.score(), game.is_ranked())
    }))
}

fn verified_scores(profile: &Profile) -> Vec<String> {
    let mut lines = Vec::new();
    for (category, table) in profile.high_scores.tables() {
        for entry in table {
            entry.verify(category, BUILT_IN).unwrap();
            let (initials, result, date) = (entry.initials, entry.result, entry.date);
            lines.push(format!("{category} {initials} {result} {date}"));
        }
    }
    lines
}

#[test]
fn a_data_folder_of_format_1_opens_whole() {
    let profile = open("tests/compat/1/data");

    let paths = [
        "sound.music",
        "picture.patterns",
        "tetris.das",
        "2048.size",
        "keys.tetris.hard-drop",
    ];
    let values = paths.map(|path| setting(&profile, path));
    assert_eq!(values, ["6", "on", "9", "6", "pad-up,j"]);

    let expected = [
        ("2048-classic-size6", 50, 20, false),
        ("invaders-classic", 203, 30, true),
        ("tetris-classic", 154, 0, true),
        ("tetris-quick", 101, 0, true),
    ];
    assert_eq!(saves(&profile), expected);

    let expected = [
        "2048-sprint-size6 AAA 0:12.21 2026-12-25",
        "invaders-classic AAA 40 2026-12-25",
        "tetris-marathon ZED 214 2026-12-25",
    ];
    assert_eq!(verified_scores(&profile), expected);
    assert_eq!(profile.bests["2048-classic-size6"], GameResult::Score(20));

    let (ledger, day) = (&profile.ledger, &profile.ledger.days["2026-12-25"]);
    assert_eq!([ledger.coins, ledger.at_stake, day.inserted], [2, 1, 3]);
    assert_eq!(
        [day.games["invaders"].plays, day.games["invaders"].coins],
        [1, 1]
    );
}

#[test]
fn a_career_and_kept_replays_of_format_1_open_whole() {
    let profile = open("tests/compat/1/career");

    let played = profile.career.played.iter().map(|(slot, totals)| {
        let (games, ticks, points) = (totals.games, totals.ticks, totals.tallies["points"]);
        format!("{slot} {games} {ticks} {points} {:?}", totals.recent)
    });
    let expected = [
        "2048-duel-size4 1 501 2988 [0]",
        "tetris-daily 1 250 288 [212]",
    ];
    assert_eq!(Vec::from_iter(played), expected);

    let mut kept = Vec::from_iter(profile.kept.iter().map(|kept| {
        kept.playthrough(BUILT_IN).unwrap();
        let summary = kept.summary(|seat| kept.player(seat));
        format!("{}, {}, {summary}", kept.players(), kept.date)
    }));
    kept.sort();
    assert_eq!(
        kept,
        [
            "MAX vs CPU 1, 2026-12-29, CPU 1 won",
            "ZOE, 2026-12-29, 212"
        ]
    );
}

#[test]
fn the_scores_of_format_1_earn_their_medals() {
    let mut sprint = BUILT_IN.setup("2048", Some("sprint"), 0).unwrap();
    sprint.set_by_name("size", "6").unwrap();
    assert_eq!(
        open("tests/compat/1/data").medal(&sprint),
        Some(Medal::Gold)
    );
}

#[test]
fn a_data_folder_of_release_1_1_opens_whole() {
    let profile = open("tests/compat/1.1/data");

    let paths = ["sound.music", "picture.scaling", "picture.border"];
    assert_eq!(
        paths.map(|path| setting(&profile, path)),
        ["6", "fit", "off"]
    );

    let expected = [
        ("2048-blitz-size4", 133, 28, true),
        ("2048-classic-size4", 86, 52, true),
        ("2048-sprint-size4", 128, 24, true),
        ("invaders-arcade", 288, 10, true),
        ("invaders-assault-players1", 290, 130, true),
        ("invaders-classic", 299, 10, true),
        ("tetris-classic", 373, 0, true),
        ("tetris-dig", 251, 57, true),
        ("tetris-master", 243, 9, true),
        ("tetris-quick", 404, 127, true),
        ("tetris-retro", 358, 0, true),
        ("tetris-sprint", 256, 131, true),
        ("tetris-ultra", 251, 129, true),
        ("tetris-zen", 366, 129, true),
    ];
    assert_eq!(saves(&profile), expected);

    let expected = [
        "2048-blitz-size4 AAA 28 2026-12-31",
        "2048-classic-size4 AAA 52 2026-12-31",
        "invaders-arcade AAA 10 2026-12-31",
        "invaders-assault-players1 AAA 130 2026-12-31",
        "invaders-classic AAA 10 2026-12-31",
        "invaders-co-op AAA 10 2026-12-31",
        "tetris-marathon AAA 305 2026-12-31",
        "tetris-marathon AAA 66 2026-12-30",
        "tetris-master AAA 9 2026-12-31",
        "tetris-ultra AAA 129 2026-12-31",
    ];
    assert_eq!(verified_scores(&profile), expected);
    assert_eq!(profile.bests["tetris-marathon"], GameResult::Score(305));

    let (played, ledger) = (&profile.career.played, &profile.ledger);
    assert_eq!([played.len(), profile.kept.len()], [17, 1]);
    assert_eq!(played["tetris-marathon"].tallies["points"], 305);
    assert_eq!(
        (ledger.coins, ledger.at_stake, ledger.cash_box()),
        (2, 1, 3)
    );
}
