//! Unfinished games, and the one that was played last.

use proptest::prelude::*;

use super::*;
use crate::console::LastPlayed;
use crate::console::settings::Settings;
use crate::games::Setup;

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
            let (mut storage, profile) = home.open();
            let mut resumed = saved(&profile);
            for (index, (action, ticks)) in sitting.into_iter().enumerate() {
                for game in [&mut resumed, &mut straight] {
                    let pad = alone(ActionId(action % cartridge.actions.len() as u8));
                    (0..ticks).for_each(|_| game.tick(pad));
                }
                if index % 25 == 0 {
                    storage.apply(save(&resumed));
                }
            }
            storage.apply(save(&resumed));
        }
        let resumed = saved(&home.profile());
        prop_assert_eq!(resumed.replay().to_string(), straight.replay().to_string());
        prop_assert_eq!(resumed.fields(), straight.fields());
    }
}

/// Saves a game, in a file that is too long to be played back at the start.
fn save_at_length(home: &Home, edit: impl Fn(String) -> String) -> String {
    home.run([save(&game(1, 100))]);
    let text = edit(home.text(SAVE)).replacen('\n', &"\n# A remark.\n".repeat(2000), 1);
    home.write(SAVE, &text);
    text
}

#[test]
fn a_long_save_resumes_as_a_short_one_does() {
    let home = Home::new();
    save_at_length(&home, |text| text);
    assert_eq!(saved(&home.profile()).ending(), game(1, 100).ending());
}

#[test]
fn a_long_save_is_not_judged_at_the_start_but_before_it_is_replaced() {
    let home = Home::new();
    let damaged = save_at_length(&home, |text| text.replace("seed 1", "seed 2"));
    let (mut storage, profile) = home.open();
    assert_eq!(home.text(SAVE), damaged);
    assert!(profile.saved_in(SLOT).is_none());

    storage.apply(save(&game(3, 50)));
    assert!(storage.take_messages()[0].contains("is damaged"));
    let kept = Vec::from_iter(home.list("saves").into_iter().flat_map(fs::read_to_string));
    assert!(kept.len() == 2 && kept.contains(&damaged));
    assert_eq!(saved(&home.profile()).ending(), game(3, 50).ending());
}

#[test]
fn a_long_save_from_a_newer_release_is_left_as_it_is() {
    let home = Home::new();
    let newer = save_at_length(&home, |text| text.replace("framecade 1", "framecade 2"));
    home.run([save(&game(3, 50))]);
    assert_eq!(home.text(SAVE), newer);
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
            home.write(SAVE, [&whole.as_bytes()[..length], litter].concat());
            assert_eq!(saved(&home.profile()).ending(), game(1, 100).ending());
        }
    }
    assert_eq!(home.take_messages(), [""; 0]);
}

#[test]
fn a_rewound_game_is_saved_as_it_now_is_with_its_mark() {
    let (home, mut rewound) = (Home::new(), game(1, 300));
    rewound.rewind(200);
    home.run([save(&game(1, 300)), save(&rewound)]);
    let resumed = saved(&home.profile());
    assert_eq!(
        (resumed.ending(), resumed.is_ranked()),
        (game(1, 100).ending(), false)
    );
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
    assert_eq!(home.take_messages(), [""; 0]);
}
