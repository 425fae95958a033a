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

#[test]
fn a_data_folder_of_format_1_opens_whole() {
    let profile = open("tests/compat/1/data");

    let setting = |path| {
        Setting::at(path, BUILT_IN)
            .unwrap()
            .get(&profile.settings)
            .to_string()
    };
    let paths = [
        "sound.music",
        "picture.patterns",
        "tetris.das",
        "2048.size",
        "keys.tetris.hard-drop",
    ];
    assert_eq!(paths.map(setting), ["6", "on", "9", "6", "pad-up,j"]);

    let saves = profile.saves.iter().map(|(slot, saved)| {
        let game = saved.game().unwrap();
        (
            slot.as_str(),
            game.recording().ticks(),
            game.score(),
            game.is_ranked(),
        )
    });
    let expected = [
        ("2048-classic-size6", 50, 20, false),
        ("invaders-classic", 203, 30, true),
        ("tetris-classic", 154, 0, true),
        ("tetris-quick", 101, 0, true),
    ];
    assert_eq!(Vec::from_iter(saves), expected);

    let tables = profile.high_scores.tables().map(|(category, table)| {
        let [entry] = table else {
            panic!("{category} has one entry")
        };
        entry.verify(category, BUILT_IN).unwrap();
        format!(
            "{category} {} {} {}",
            entry.initials, entry.result, entry.date
        )
    });
    let expected = [
        "2048-sprint-size6 AAA 0:12.21 2026-12-25",
        "invaders-classic AAA 40 2026-12-25",
        "tetris-marathon ZED 214 2026-12-25",
    ];
    assert_eq!(Vec::from_iter(tables), expected);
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
