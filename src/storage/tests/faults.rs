//! Files that are damaged, newer than the program, or out of reach.

use super::*;

const FILES: [&str; 4] = [
    "settings.toml",
    "bests.toml",
    SAVE,
    "scores/tetris-classic/3.play",
];

#[test]
fn a_wrecked_file_is_set_aside_with_a_message() {
    for name in FILES {
        let home = Home::new();
        home.write(name, b"\0\xff junk");
        home.run(one_of_each_change());
        assert_eq!(home.bytes(&format!("{name}.wrecked")), b"\0\xff junk");
        assert!(matches!(&home.take_messages()[..], [only] if only.contains("is damaged")));
        let profile = home.profile();
        assert_has_one_of_each_change(&profile);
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
fn a_folder_that_cannot_be_written_costs_one_warning() {
    let home = Home::new();
    home.block("lock");
    home.run(one_of_each_change());
    assert!(matches!(&home.take_messages()[..], [only] if only.contains("cannot write")));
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
        home.block("lock");
        for change in [coins(1), coins(2 * round), high_score(round.into())] {
            storage.apply(change);
        }
        home.unblock("lock");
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
    home.block("ledger.toml");
    let (mut storage, _) = home.open();
    home.unblock("ledger.toml");
    home.write("ledger.toml", "format = 1\ncoins = 7\n");
    storage.apply(coins(1));
    assert_eq!(home.profile().ledger.coins, 7);
}
