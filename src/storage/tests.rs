//! That storage loses nothing, whatever becomes of its files.

use std::cell::RefCell;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use jiff::civil::Date;
use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::console::high_scores::Entry;
use crate::console::settings::{Setting, Settings, Value};
use crate::console::{LastPlayed, kiosk};
use crate::engine::{Action, Filter};
use crate::games::trial::alone;
use crate::games::{BUILT_IN, GameResult, Setup};
use crate::headless::Folder;
use crate::playthrough::Playthrough;

const SLOT: &str = "tetris-classic";
const SAVE: &str = "saves/tetris-classic.play";

pub struct Home {
    folder: TempDir,
    messages: RefCell<Vec<String>>,
}

impl Home {
    pub fn new() -> Self {
        let (folder, messages) = (TempDir::new().unwrap(), RefCell::default());
        Self { folder, messages }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        crate::headless::files::write_with_folders(&self.path(name), bytes).unwrap();
    }

    /// Files that are written one after the other may get the same time.
    fn make_newer(&self, name: &str) {
        let file = fs::File::options()
            .write(true)
            .open(self.path(name))
            .unwrap();
        let written = file.metadata().unwrap().modified().unwrap();
        file.set_modified(written + Duration::from_secs(9)).unwrap();
    }

    pub fn open(&self) -> (Storage<Folder>, Profile) {
        self.open_under(BUILT_IN, &Policy::desktop(BUILT_IN))
    }

    pub fn open_under(&self, catalog: Catalog, policy: &Policy) -> (Storage<Folder>, Profile) {
        let (mut storage, profile) = Storage::open(Folder::at(self.path("")), catalog, policy);
        self.messages.borrow_mut().extend(storage.take_messages());
        (storage, profile)
    }

    /// One run of the program that makes these changes.
    pub fn run(&self, changes: impl IntoIterator<Item = Change>) {
        let (mut storage, _) = self.open();
        changes.into_iter().for_each(|change| storage.apply(change));
        self.messages.borrow_mut().extend(storage.take_messages());
    }

    pub fn profile(&self) -> Profile {
        self.open().1
    }

    pub fn take_messages(&self) -> Vec<String> {
        self.messages.take()
    }
}

/// The same game at any length, since its inputs depend on the tick alone.
pub fn game(seed: u64, ticks: u32) -> Playthrough {
    let mut game = Playthrough::begin(BUILT_IN.setup("tetris", None, seed).unwrap());
    (0..ticks).for_each(|tick| game.tick(alone(Action((tick / 7 % 3) as u8))));
    game
}

fn save(game: &Playthrough) -> Change {
    Change::Save(SLOT.to_owned(), Some(Box::new(game.clone())))
}

fn high_score(score: u64) -> Change {
    let entry = Entry {
        seed: score,
        result: GameResult::Score(score),
        initials: "ABC".parse().unwrap(),
        date: Date::constant(2026, 1, 2),
        replay: b"framecade 1\n".as_slice().into(),
    };
    Change::Entry(SLOT.to_owned(), entry)
}

fn music(level: u32) -> Change {
    Change::Setting(Setting::Music, Value::Number(level))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 18,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_resumed_game_equals_an_uninterrupted_one(
        cartridge in 0..BUILT_IN.cartridges.len(),
        seed: u64,
        sittings in prop::collection::vec(prop::collection::vec((0..4_u8, 1..9_u32), 1..90), 1..4),
    ) {
        let (home, cartridge) = (Home::new(), BUILT_IN.cartridges[cartridge]);
        let mut straight = Playthrough::begin(Setup::new(cartridge, &cartridge.modes[0], seed));
        home.run([save(&straight)]);
        for sitting in sittings {
            let (mut storage, mut profile) = home.open();
            let mut resumed = profile.saves.remove(SLOT).unwrap();
            for (index, (action, ticks)) in sitting.into_iter().enumerate() {
                for game in [&mut resumed, &mut straight] {
                    let pad = alone(Action(action % cartridge.actions.len() as u8));
                    (0..ticks).for_each(|_| game.tick(pad));
                }
                if index % 25 == 0 {
                    storage.apply(save(&resumed));
                }
            }
            storage.apply(save(&resumed));
        }
        let resumed = &home.profile().saves[SLOT];
        prop_assert_eq!(resumed.replay().to_string(), straight.replay().to_string());
        prop_assert_eq!(resumed.fields(), straight.fields());
    }
}

#[test]
fn a_save_adds_only_what_is_new_and_nothing_for_an_idle_game() {
    let (once, twice) = (Home::new(), Home::new());
    once.run([save(&game(1, 700))]);
    twice.run([700, 700, 707].map(|ticks| save(&game(1, ticks))));
    let added = format!("press right 7\n# end {}\n", game(1, 707).ending());
    assert_eq!(twice.text(SAVE), once.text(SAVE) + &added);
}

#[test]
fn a_save_cut_short_at_any_byte_opens_as_the_one_before() {
    let home = Home::new();
    home.run([save(&game(1, 100)), save(&game(1, 130))]);
    let whole = home.text(SAVE);
    let first_end = whole.find("digest").unwrap() + "digest 0123456789abcdef\n".len();
    for length in first_end..whole.len() {
        for litter in [&b""[..], b"\0\0\0\n"] {
            fs::write(
                home.path(SAVE),
                [&whole.as_bytes()[..length], litter].concat(),
            )
            .unwrap();
            assert_eq!(home.profile().saves[SLOT].ending(), game(1, 100).ending());
        }
    }
    assert_eq!(home.take_messages(), [""; 0]);
}

#[test]
fn a_rewound_game_is_saved_as_it_now_is_with_its_mark() {
    let (home, mut rewound) = (Home::new(), game(1, 300));
    rewound.rewind(200);
    home.run([save(&game(1, 300)), save(&rewound)]);
    let resumed = &home.profile().saves[SLOT];
    assert_eq!(
        (resumed.ending(), resumed.is_ranked()),
        (game(1, 100).ending(), false)
    );
}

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
    assert_eq!(
        fs::read_dir(home.path("scores/tetris-classic"))
            .unwrap()
            .count(),
        10
    );
    assert_eq!(profile.bests.len(), 14);
    assert!([game(0, 140).ending(), game(1, 130).ending()].contains(&profile.saves[SLOT].ending()));
    assert_eq!(home.take_messages(), [""; 0]);
}

const FILES: [&str; 4] = [
    "settings.toml",
    "bests.toml",
    SAVE,
    "scores/tetris-classic/3.play",
];

fn one_of_each_change() -> [Change; 4] {
    let bests = Change::Bests([(SLOT.to_owned(), GameResult::Score(9))].into());
    [music(3), bests, save(&game(1, 10)), high_score(4)]
}

#[test]
fn a_wrecked_file_is_set_aside_with_a_message() {
    for name in FILES {
        let home = Home::new();
        home.write(name, b"\0\xff junk");
        home.run(one_of_each_change());
        assert_eq!(
            fs::read(home.path(&format!("{name}.wrecked"))).unwrap(),
            b"\0\xff junk"
        );
        assert!(matches!(&home.take_messages()[..], [only] if only.contains("is damaged")));
        let profile = home.profile();
        assert_eq!(
            (profile.settings.volumes.music, profile.bests[SLOT]),
            (3, GameResult::Score(9))
        );
        assert_eq!(
            (profile.saves.len(), profile.high_scores.table(SLOT).len()),
            (1, 1)
        );
    }
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let newer = [
        "format = 2\n",
        "format = 2\n",
        "framecade 2\n",
        "# high-score 2 new words\n",
    ];
    for (name, text) in FILES.into_iter().zip(newer) {
        let home = Home::new();
        home.write(name, text);
        home.run(
            one_of_each_change()
                .into_iter()
                .chain([Change::Save(SLOT.into(), None)]),
        );
        assert_eq!(home.text(name), text);
        assert!(matches!(&home.take_messages()[..], [only] if only.contains("newer version")));
    }
}

#[test]
fn one_file_that_cannot_be_used_hides_neither_another_nor_a_failed_write() {
    let home = Home::new();
    home.write("bests.toml", "format = 2");
    home.write("ledger.toml", "format = 2");
    home.write("saves", "no folder");
    home.run(one_of_each_change());
    let messages = home.take_messages();
    assert_eq!(messages.len(), 3, "{messages:?}");
    for (message, part) in messages
        .iter()
        .zip(["bests.toml", "ledger.toml", "cannot write"])
    {
        assert!(message.contains(part), "{message}");
    }
}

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
fn clearing_the_scores_moves_them_into_a_backup() {
    let home = Home::new();
    home.run(
        one_of_each_change()
            .into_iter()
            .chain([Change::ClearScores(Date::ZERO)]),
    );
    assert!(home.profile().bests.is_empty());
    let backup = fs::read_dir(home.path("backups"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    assert!(
        backup.join("bests.toml").exists() && backup.join("scores/tetris-classic/4.play").exists()
    );
}

#[test]
fn a_folder_that_cannot_be_written_costs_one_warning() {
    let home = Home::new();
    fs::create_dir(home.path("lock")).unwrap();
    home.run(one_of_each_change());
    assert!(matches!(&home.take_messages()[..], [only] if only.contains("cannot write")));
}

#[test]
fn the_file_of_defaults_holds_every_default_and_no_mistake() {
    let home = Home::new();
    home.write("settings.toml", settings::defaults(BUILT_IN));
    let (loaded, defaults) = (home.profile().settings, Settings::default());
    assert!(
        Setting::all(BUILT_IN)
            .iter()
            .all(|setting| setting.get(&loaded) == setting.get(&defaults))
    );
    assert!(
        home.text("settings.toml")
            .contains("\n[keys.tetris]\nleft = [\"left\", \"pad-left\"]\n")
    );
    assert_eq!(home.take_messages(), [""; 0]);
}

#[test]
fn a_mistake_names_its_line_and_costs_no_other_and_saving_keeps_every_comment() {
    let text = "\
# Mine.
[sound]
effects = 11
Music   = 2 # quiet
[picture]
filter = \"CRT\"
paterns = true
fullscreen = yes please
[keys.tetris]
hold = [\"q\"
left = \"j\"
";
    let home = Home::new();
    home.write("settings.toml", text);
    let settings = home.profile().settings;
    assert_eq!((settings.volumes.effects, settings.volumes.music), (9, 2));
    assert_eq!(settings.filter, Filter::Crt);
    assert_eq!(
        Setting::at("keys.tetris.left", BUILT_IN)
            .unwrap()
            .get(&settings)
            .to_string(),
        "j"
    );
    let messages = home.take_messages();
    let lines = messages
        .iter()
        .map(|m| m.split("settings.toml:").nth(1).unwrap().split(':').next());
    assert_eq!(lines.flatten().collect::<Vec<_>>(), ["3", "7", "8", "10"]);
    assert!(messages[1].ends_with("did you mean `picture.patterns`?"));

    let das = Setting::at("tetris.das", BUILT_IN).unwrap();
    home.run([music(5), Change::Setting(das, Value::Number(7))]);
    assert_eq!(
        home.text("settings.toml"),
        text.replace("= 2 #", "= 5 #") + "\n[tetris]\ndas = 7\n"
    );
}

#[test]
fn a_broken_heading_takes_its_table_with_it_and_a_conflict_is_reported() {
    let home = Home::new();
    let text = b"# caf\xe9\r\n[keys.tetris]\r\nhold = 'r'\r\n[keys.invaders\r\nleft = 'j'\r\n";
    home.write("settings.toml", text);
    let left = Setting::at("keys.tetris.left", BUILT_IN).unwrap();
    assert_eq!(
        left.get(&home.profile().settings),
        left.get(&Settings::default())
    );
    let messages = home.take_messages();
    assert!(
        messages[0].ends_with(":3: Conflict: r is both Hold and Restart"),
        "{messages:?}"
    );
    assert!(
        messages.len() == 2 && messages[1].contains(":4: "),
        "{messages:?}"
    );

    home.run([music(5)]);
    let saved = fs::read(home.path("settings.toml")).unwrap();
    assert_eq!(saved, [text, &b"\r\n[sound]\r\nmusic = 5\r\n"[..]].concat());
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
fn any_number_of_unquoted_values_cost_only_their_own_lines() {
    let home = Home::new();
    home.write(
        "settings.toml",
        format!(
            "[keys.tetris]\n{}[sound]\neffects = 5\n",
            "left = j\n".repeat(13)
        ),
    );
    assert_eq!(home.profile().settings.volumes.effects, 5);
    let messages = home.take_messages();
    assert_eq!(messages.len(), 13);
    assert!(
        messages[12].contains("settings.toml:14: ") && messages[12].contains("left = \"j\""),
        "{messages:?}"
    );
}

#[test]
fn saving_a_setting_changes_no_other_byte() {
    let cases: [(&[u8], &[u8]); 6] = [
        (
            b"# caf\xe9\r\n[sound]\r\nmusic = 2 # \xe0 fond\r\n",
            b"# caf\xe9\r\n[sound]\r\nmusic = 5 # \xe0 fond\r\n",
        ),
        (
            b"[picture]\nfilter = crt",
            b"[picture]\nfilter = crt\n\n[sound]\nmusic = 5\n",
        ),
        (
            b"[sound]\neffects = 1\noops\n[picture]\n",
            b"[sound]\neffects = 1\nmusic = 5\noops\n[picture]\n",
        ),
        (
            b"\xef\xbb\xbfsound.effects = 1\n",
            b"\xef\xbb\xbfsound.effects = 1\nsound.music = 5\n",
        ),
        (
            b"sound = { music = 2, effects = 1 }",
            b"sound = { music = 5, effects = 1 }",
        ),
        (
            b"[sound]\nmusic = [\n  2,\n] # so\n",
            b"[sound]\nmusic = 5 # so\n",
        ),
    ];
    for (before, after) in cases {
        let home = Home::new();
        home.write("settings.toml", before);
        home.run([music(5)]);
        let saved = fs::read(home.path("settings.toml")).unwrap();
        assert_eq!(
            saved.escape_ascii().to_string(),
            after.escape_ascii().to_string()
        );
        assert_eq!(home.profile().settings.volumes.music, 5);
    }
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
    assert_eq!(
        (profile.settings.volumes.music, profile.bests[SLOT]),
        (3, GameResult::Score(9))
    );
    assert_eq!(
        (profile.saves.len(), profile.high_scores.table(SLOT).len()),
        (1, 1)
    );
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

fn coins(count: u32) -> Change {
    let mut ledger = Profile::default().ledger;
    ledger.coins = count;
    Change::Ledger(ledger)
}

#[test]
fn what_could_not_be_written_is_written_once_it_can_be_and_a_later_failure_is_told() {
    let home = Home::new();
    let (mut storage, _) = home.open();
    for round in 1..=2 {
        fs::remove_file(home.path("lock")).unwrap();
        fs::create_dir(home.path("lock")).unwrap();
        for change in [coins(1), coins(2 * round), high_score(round.into())] {
            storage.apply(change);
        }
        fs::remove_dir(home.path("lock")).unwrap();
        storage.apply(music(3));
        let profile = home.profile();
        assert_eq!(
            (
                profile.ledger.coins,
                profile.high_scores.table(SLOT).len() as u32
            ),
            (2 * round, round)
        );
        assert_eq!(storage.take_messages().len(), 1);
    }
}

#[test]
fn a_ledger_that_could_not_be_read_is_never_replaced() {
    let home = Home::new();
    fs::create_dir(home.path("ledger.toml")).unwrap();
    let (mut storage, _) = home.open();
    fs::remove_dir(home.path("ledger.toml")).unwrap();
    home.write("ledger.toml", "format = 1\ncoins = 7\n");
    storage.apply(coins(1));
    assert_eq!(home.profile().ledger.coins, 7);
}

#[test]
fn the_last_game_is_remembered_and_one_that_is_gone_is_not_offered() {
    let home = Home::new();
    let sprint = BUILT_IN.setup("tetris", Some("sprint"), 0).unwrap();
    home.run([Change::LastPlayed(LastPlayed::of(&sprint))]);
    let offered = || {
        let last = home
            .open()
            .1
            .last_played
            .setup(BUILT_IN, &Settings::default(), Date::ZERO);
        last.map(|setup| setup.category().to_string())
    };
    assert_eq!(offered().as_deref(), Some("tetris-sprint"));
    home.write(LAST_PLAYED, "format = 1\ngame = 'snake'\nmode = 'classic'");
    assert_eq!(offered(), None);
    assert_eq!(home.messages.take(), [""; 0]);
}
