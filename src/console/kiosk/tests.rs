//! What takes a clock, a second file or a restart, and so is beyond a script.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};

use super::{NO_FILES, defaults, parse};
use crate::console::controls::Panels;
use crate::console::high_scores::Entry;
use crate::console::{Boot, Policy, ScreenId, Start};
use crate::engine::{Event, Key};
use crate::games::{BUILT_IN, GameResult};
use crate::machine::Machine;
use crate::storage::{Memory, Storage, Store};

const MARATHON: &str = "tetris-marathon";

fn policy(file: &str) -> Policy {
    parse(file.as_bytes(), BUILT_IN, NO_FILES).unwrap()
}

struct Cabinet(Machine<Storage<Memory>>);

impl Cabinet {
    fn new(file: &str) -> Self {
        Self::on(Memory::default(), file)
    }

    fn on(store: Memory, file: &str) -> Self {
        let boot = Boot {
            policy: policy(&format!("games = 'tetris/marathon'\n{file}")),
            ..Boot::plain(BUILT_IN, Start::Home)
        };
        Self(Machine::boot(boot, store, |storage| storage).0)
    }

    fn restarted(&self, file: &str) -> Self {
        Self::on(self.0.saver.shelf.store.clone(), file)
    }

    fn at(&mut self, time: &str) -> &mut Self {
        let now = format!("2026-03-14T{time}Z").parse().unwrap();
        self.0.console.set_time(now);
        self.wait(1)
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.0.tick());
        self
    }

    fn keys(&mut self, names: &str) -> &mut Self {
        for key in names.split_whitespace().flat_map(Key::named) {
            self.0.handle(Event::key_down(key));
            self.0.tick();
            self.0.handle(Event::key_up(key));
            self.0.tick();
        }
        self
    }

    fn open_the_menu(&mut self) -> &mut Self {
        self.0.handle(Event::key_down(Key::F2));
        self.wait(180).0.handle(Event::key_up(Key::F2));
        self.shows(ScreenId::Operator)
    }

    #[track_caller]
    fn shows(&mut self, screen: ScreenId) -> &mut Self {
        assert_eq!(self.0.console.screen(), screen);
        self
    }

    fn score(&mut self, points: u64, initials: &str) {
        let result = GameResult::Score(points);
        let entry = Entry {
            seed: points,
            result,
            initials: initials.parse().unwrap(),
            date: self.0.console.today(),
            replay: b"framecade 1\ngame tetris\n".as_slice().into(),
        };
        let setup = BUILT_IN.setup("tetris", Some("marathon"), 0).unwrap();
        self.0.quietly(|console| {
            console.profile_mut().enter_high_score(MARATHON, entry);
            console.profile_mut().keep_best(&setup, result);
        });
    }

    /// The best, and the table.
    fn scores(&self) -> (Option<u64>, Vec<u64>) {
        let profile = self.0.console.profile();
        let table = profile.high_scores.table(MARATHON).iter();
        let best = profile.bests.get(MARATHON).map(|best| best.number());
        (best, table.map(|entry| entry.result.number()).collect())
    }
}

#[test]
fn a_paid_game_is_played_and_signed_after_closing_time_and_credit_waits_for_the_morning() {
    let mut cabinet = Cabinet::new("coins-per-play = 1\nopening-hours = '10-18'");
    cabinet.at("17:59").keys("5 5 1 1").shows(ScreenId::Play);
    cabinet.at("18:00").wait(60).shows(ScreenId::Play);
    cabinet.keys(&"space ".repeat(16)).wait(60).keys("1");
    cabinet.shows(ScreenId::Initials).keys("1");
    cabinet.shows(ScreenId::Scores).keys("1 1");
    cabinet.shows(ScreenId::Results).keys("escape");
    cabinet.shows(ScreenId::Closed).keys("1 5");
    cabinet.at("09:59").shows(ScreenId::Closed);
    cabinet.at("10:00").shows(ScreenId::Attract);
    assert_eq!(cabinet.0.console.profile().ledger.coins, 2);
}

#[test]
fn a_closed_kiosk_needs_no_ticks_but_for_a_chord_and_to_open() {
    let mut cabinet = Cabinet::new("opening-hours = '10-18'");
    cabinet.at("17:00").keys("1").shows(ScreenId::Launcher);
    assert!(cabinet.at("18:00").wait(1).0.is_idle());
    cabinet.0.handle(Event::key_down(Key::Space));
    assert!(cabinet.0.is_idle());
    cabinet.0.handle(Event::key_down(Key::F2));
    assert!(!cabinet.0.is_idle());
    cabinet.open_the_menu().keys("escape");
    assert!(cabinet.shows(ScreenId::Closed).0.is_idle());
    let morning = "2026-03-15T10:00Z".parse().unwrap();
    assert!(cabinet.0.console.set_time(morning) && !cabinet.0.is_idle());
}

#[test]
fn the_quiet_hours_only_ever_lower_the_volume() {
    let mut cabinet = Cabinet::new("quiet-hours = '22-6'\nattract-volume = 1");
    let level = |cabinet: &mut Cabinet| cabinet.0.console.volumes().music;
    assert_eq!(level(cabinet.at("23:00")), 1);
    assert_eq!(level(cabinet.keys("1")), 2);
    assert_eq!(level(cabinet.at("06:00")), 8);
}

#[test]
fn a_new_policy_waits_for_attract_mode() {
    let mut cabinet = Cabinet::new("idle-seconds = 2");
    cabinet.keys("1 1 1").shows(ScreenId::Play);
    (cabinet.0.console).set_next_policy(policy("title = 'NEW'").into());
    cabinet.wait(100).shows(ScreenId::Play);
    assert_eq!(cabinet.0.console.policy().title, "FRAMECADE");
    cabinet.wait(30).shows(ScreenId::Attract);
    assert_eq!(cabinet.0.console.policy().title, "NEW");
}

#[test]
fn new_hours_and_a_new_volume_apply_at_once_to_a_closed_kiosk() {
    let mut cabinet = Cabinet::new("opening-hours = '10-18'");
    cabinet.at("20:00").open_the_menu().keys("right escape");
    (cabinet.0.console).set_next_policy(policy("volume = 3").into());
    assert!(!cabinet.wait(1).0.is_idle());
    cabinet.wait(1).shows(ScreenId::Attract).keys("1");
    assert_eq!(cabinet.0.console.volumes().music, 3);
}

#[test]
fn a_score_that_is_removed_while_it_is_being_signed_stays_away() {
    let mut cabinet = Cabinet::new("");
    cabinet
        .keys("1 1 1 space p down 1")
        .shows(ScreenId::Initials);
    cabinet.open_the_menu().keys("up up up 1 1 1 escape 1");
    assert_eq!(cabinet.shows(ScreenId::Scores).scores(), (None, vec![]));
}

#[test]
fn blocked_scores_are_hidden_take_no_place_and_come_back() {
    let mut cabinet = Cabinet::new("");
    (1..=10).for_each(|place| cabinet.score(100 * place, "B0B"));
    let blocking = "also-blocked-initials = ['BOB', 'AAA']";
    (cabinet.0).quietly(|console| console.set_policy(policy(blocking)));
    assert_eq!(cabinet.scores(), (None, vec![]));
    cabinet.score(7, "AAA");
    assert_eq!(cabinet.restarted(blocking).scores(), (Some(7), vec![7]));
    assert_eq!(cabinet.restarted("").scores().1.len(), 10);
    (cabinet.0).quietly(|console| console.set_policy(policy("")));
    assert_eq!(cabinet.scores().0, Some(1000));
}

#[test]
fn a_removed_score_stays_away_and_the_next_is_the_best() {
    let mut cabinet = Cabinet::new("");
    for points in [10, 20, 30] {
        cabinet.score(points, "BOB");
    }
    cabinet.open_the_menu().keys("up up up 1 1 down up 1");
    assert_eq!(cabinet.scores(), (Some(30), vec![30, 20, 10]));
    cabinet.keys("1").shows(ScreenId::RemoveScore);
    assert_eq!(cabinet.restarted("").scores(), (Some(20), vec![20, 10]));
    assert_eq!(
        cabinet.0.saver.shelf.store.list("backups"),
        ["backups/2000-01-01.removed/scores/tetris-marathon/30.play"]
    );
    cabinet.keys("1 1 1 1").shows(ScreenId::Operator);
    assert_eq!(cabinet.restarted("").scores(), (None, vec![]));
}

#[test]
fn the_cash_box_has_the_coins_since_the_last_collection_and_no_others() {
    let mut cabinet = Cabinet::new("coins-per-play = 2\nday-turns-at = '05:00'");
    cabinet.at("04:59").keys("5 5 6").at("05:00").keys("5");
    cabinet.open_the_menu().keys("1 5 5").wait(480);
    cabinet.keys("down down down 1 1 down 1 5");
    let restarted = cabinet.restarted("");
    let ledger = &restarted.0.console.profile().ledger;
    assert_eq!((ledger.cash_box(), ledger.coins), (1, 5 + 2));
    let days = ledger.days.iter();
    assert_eq!(
        Vec::from_iter(days.map(|(date, day)| (&**date, day.inserted, day.service, day.collected))),
        [("2026-03-13", 3, 0, 0), ("2026-03-14", 2, 2, 4)]
    );
}

#[test]
fn the_default_key_map_is_mames() {
    assert_eq!(defaults(BUILT_IN).panels.0, Panels::MAME.0);
}

#[test]
fn a_picture_that_is_broken_or_too_large_is_refused_by_name() {
    let encoded = |width, height| {
        let mut bytes = Cursor::new(Vec::new());
        let picture = RgbImage::new(width, height);
        picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
        bytes.into_inner()
    };
    let cases = [
        (encoded(4097, 1), Some("a.png is over 4096 pixels")),
        (encoded(9, 9)[..50].to_vec(), Some("a.png is damaged")),
        (b"\xff\xd8\xff\xe0".to_vec(), Some("a.png is not a PNG")),
        (Vec::new(), Some("a.png is not a PNG")),
        (encoded(4096, 1), None),
        (encoded(1, 4096), None),
        (encoded(1, 1), None),
    ];
    for (bytes, cause) in cases {
        for name in ["logo", "border-art", "slides"] {
            let line = format!("{name} = 'a.png'");
            match (
                parse(line.as_bytes(), BUILT_IN, &|_, _| Ok(bytes.clone())),
                cause,
            ) {
                (Err(error), Some(cause)) => assert!(error.cause.contains(cause), "{error}"),
                (result, cause) => assert!(result.is_ok() && cause.is_none(), "{line}: {cause:?}"),
            }
        }
    }
}
