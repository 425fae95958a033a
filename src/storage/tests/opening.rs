//! What is read and what is left alone, whoever wrote it and wherever it lies.

use super::*;
use crate::console::kiosk;

#[test]
fn a_kiosk_leaves_a_players_settings_and_saves_unread() {
    let home = Home::new();
    for name in ["settings.toml", SAVE] {
        home.write(name, "junk");
    }
    drop(home.open_under(BUILT_IN, &kiosk::defaults(BUILT_IN)));
    assert_eq!(home.take_messages(), [""; 0]);
    assert_eq!([home.text("settings.toml"), home.text(SAVE)], ["junk"; 2]);
}

#[test]
fn the_files_of_a_game_that_the_catalogue_lacks_are_left_alone() {
    let home = Home::new();
    home.run(one_of_each_change().into_iter().skip(1));
    let names = [
        SAVE,
        "scores/tetris-classic/4.play",
        "saves/2048-deluxe-classic.play",
        "scores/snake-classic/1.play",
    ];
    names[2..]
        .iter()
        .for_each(|name| home.write(name, "framecade 1\ngame other\n"));
    let before = names.map(|name| home.text(name));

    let without_tetris = Catalog {
        cartridges: &BUILT_IN.cartridges[1..],
        ..BUILT_IN
    };
    let (mut storage, profile) = home.open_under(without_tetris, &Policy::desktop(without_tetris));
    assert!(profile.saves.is_empty() && profile.high_scores.tables().next().is_none());
    storage.apply(Change::ClearScores(Date::ZERO));
    assert_eq!(
        [home.take_messages(), storage.take_messages()].concat(),
        [""; 0]
    );
    assert_eq!(names.map(|name| home.text(name)), before);
    assert_eq!(home.profile().bests[SLOT], GameResult::Score(9));
}

#[test]
fn memory_comes_to_hold_what_a_folder_does() {
    fn contents(mut store: impl Store) -> Vec<(String, Vec<u8>)> {
        store.write("bests.toml", b"junk").unwrap();
        let (mut storage, _) = Storage::open(store, BUILT_IN, &Policy::desktop(BUILT_IN));
        let later = [save(&game(1, 30)), Change::ClearScores(Date::ZERO)];
        let changes = one_of_each_change()
            .into_iter()
            .chain(later)
            .chain((1..=12).map(high_score));
        changes.for_each(|change| storage.apply(change));
        let store = storage.shelf.store;
        let tops = [
            "settings.toml",
            "bests.toml",
            "bests.toml.wrecked",
            "saves",
            "scores",
            "backups",
        ];
        let mut names = tops.map(|name| store.list(name)).concat();
        names.sort();
        (names
            .into_iter()
            .map(|name| (name.clone(), store.read(&name).unwrap().unwrap())))
        .collect()
    }
    let home = Home::new();
    let in_memory = contents(Memory::default());
    assert_eq!(in_memory.len(), 4 + 10 + 2);
    assert_eq!(in_memory, contents(Folder::at(home.path(""))));
}

#[test]
fn every_file_opens_as_an_editor_may_have_saved_it() {
    let home = Home::new();
    home.run(one_of_each_change());
    for name in [
        "settings.toml",
        "bests.toml",
        SAVE,
        "scores/tetris-classic/4.play",
    ] {
        let text = format!("\u{feff}{}", home.text(name).replace('\n', "\r\n"));
        home.write(
            name,
            Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)),
        );
    }
    let profile = home.profile();
    assert_eq!(home.take_messages(), [""; 0]);
    assert_has_one_of_each_change(&profile);
}
