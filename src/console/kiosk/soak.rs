//! A kiosk left alone with strangers: the real machine and real files, under simulated time.

use std::cell::Cell;
use std::path::Path;

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::console::ScreenId::{self, *};
use crate::console::controls::Panels;
use crate::console::{Boot, Policy, Start};
use crate::engine::{
    Event, FRAME_BYTES, Finger, Key, Point, Rng, Seat, Spot, TICKS_PER_SECOND, Touch,
};
use crate::games::BUILT_IN;
use crate::headless::Folder;
use crate::machine::Machine;
use crate::storage::{Storage, Store};

const CONFIG: &str = "coins-per-play = 2\nplay-seconds = 240\npin = '913748'\ncabinet = true
    time-zone = 'Europe/Berlin'\nopening-hours = '9-2'\nfree-play-hours = '17-18'\nday-turns-at = 5";
/// Noon on the 26th of March 2026 in Berlin, where the clocks go forward on the 29th.
const START: Timestamp = Timestamp::constant(1_774_522_800, 0);
const PRICE: u32 = 2;
/// A pause, and then the idle time.
const IDLE_TICKS: u32 = (60 + 40) * TICKS_PER_SECOND;
const MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
const REACHABLE: [ScreenId; 12] = [
    Attract, Launcher, Modes, Join, CountIn, Play, Pause, Results, Initials, Scores, Pin, Closed,
];

/// While it is full, files can still be moved and deleted.
struct Disk<'a>(Folder, &'a Cell<bool>);

impl Store for Disk<'_> {
    type Lock = <Folder as Store>::Lock;

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        match self.1.get() {
            true => Err("no space left".to_owned()),
            false => self.0.write(name, bytes),
        }
    }

    fn lock(&self) -> Result<Self::Lock, String> {
        self.0.lock()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.0.read(name)
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.0.remove(name)
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        self.0.rename(from, to)
    }

    fn list(&self, name: &str) -> Vec<String> {
        self.0.list(name)
    }

    fn locate(&self, name: &str) -> String {
        self.0.locate(name)
    }
}

/// What was seen from outside, to hold the ledger to.
#[derive(Default, Debug)]
struct Tally {
    visitors: u32,
    coins_in: u32,
    coins_spent: u32,
    plays: u32,
    plays_for_two: u32,
    plays_by_touch: u32,
    refunds: u32,
    ticks_closed: u64,
    /// Visits after which writes were still owed.
    visits_on_a_full_disk: u32,
    seed_in_play: Option<u64>,
    /// What the game in play has cost.
    stake: u32,
}

struct Cabinet<'a> {
    folder: &'a Path,
    is_full: &'a Cell<bool>,
    machine: Machine<Storage<Disk<'a>>>,
    rng: Rng,
    ticks: u64,
    /// How much faster than the ticks the clock on the wall runs.
    haste: u64,
    zone: TimeZone,
    tally: Tally,
    frame: Vec<u8>,
}

fn policy(is_by_touch: bool) -> Policy {
    let file = format!("{CONFIG}\ntouch = {is_by_touch}");
    super::parse(file.as_bytes(), BUILT_IN, super::NO_FILES).unwrap()
}

fn boot(disk: Disk<'_>, seed: u64, now: Timestamp) -> Machine<Storage<Disk<'_>>> {
    let policy = policy(false);
    let boot = Boot {
        today: policy.hours.business_day(now),
        policy,
        seed,
        ..Boot::plain(BUILT_IN, Start::Home)
    };
    let (mut machine, faults) = Machine::boot(boot, disk, |storage| storage);
    assert_eq!(faults, [""; 0]);
    machine.console.set_time(now);
    machine
}

impl<'a> Cabinet<'a> {
    fn new(folder: &'a Path, is_full: &'a Cell<bool>, haste: u64) -> Self {
        Self {
            folder,
            is_full,
            machine: boot(Disk(Folder::at(folder.into()), is_full), 0, START),
            rng: Rng::new(1),
            ticks: 0,
            haste,
            zone: TimeZone::get("Europe/Berlin").unwrap(),
            tally: Tally::default(),
            frame: vec![0; FRAME_BYTES],
        }
    }

    /// Starts again from the files alone, with no chance to shut down. What a full disk has not
    /// taken would be lost, so that is cleared first.
    fn cut_the_power(&mut self) {
        self.is_full.set(false);
        assert!(self.machine.saver.flush());
        self.tally.refunds += u32::from(self.tally.stake > 0);
        self.tally.coins_spent -= std::mem::take(&mut self.tally.stake);
        let disk = Disk(Folder::at(self.folder.into()), self.is_full);
        self.machine = boot(disk, self.rng.next_u64(), self.now());
        self.observe();
    }

    fn now(&self) -> Timestamp {
        let seconds = self.ticks * self.haste / u64::from(TICKS_PER_SECOND);
        START + SignedDuration::from_secs(seconds as i64)
    }

    fn hour(&self) -> i8 {
        self.zone.to_datetime(self.now()).hour()
    }

    fn is_closing_time(&self) -> bool {
        (2..9).contains(&self.hour())
    }

    fn screen(&self) -> ScreenId {
        self.machine.console.screen()
    }

    fn observe(&mut self) {
        assert_eq!(self.machine.take_requests(), []);
        assert!(REACHABLE.contains(&self.screen()), "{:?}", self.screen());
        let console = &self.machine.console;
        let game = console.game_on_show();
        if let Some(game) = game.filter(|game| Some(game.setup().seed) != self.tally.seed_in_play) {
            assert!(!self.is_closing_time());
            assert_ne!(game.setup().mode.id, "zen");
            let people = game.setup().people().count() as u32;
            let price = if self.hour() == 17 { 0 } else { PRICE };
            let tally = &mut self.tally;
            (tally.seed_in_play, tally.stake) = (Some(game.setup().seed), people * price);
            tally.coins_spent += tally.stake;
            tally.plays += people;
            tally.plays_for_two += u32::from(people == 2);
            tally.plays_by_touch += u32::from(console.is_played_by_touch());
        }
        assert!(game.is_none_or(|game| game.is_ranked() || game.setup().is_helped_by_a_bot()));
        if game.is_none_or(|game| game.has_ended()) && self.screen() != Pin {
            self.tally.stake = 0;
        }
        let unspent = console.profile().ledger.coins;
        assert_eq!(unspent + self.tally.coins_spent, self.tally.coins_in);
    }

    fn send(&mut self, event: Event) {
        self.machine.handle(event);
        self.observe();
    }

    fn wait(&mut self, ticks: u64) {
        for _ in 0..ticks {
            self.ticks += 1;
            let now = self.now();
            self.machine.console.set_time(now);
            self.machine.tick();
            self.observe();
            self.tally.ticks_closed += u64::from(self.screen() == Closed);
            if self.ticks.is_multiple_of(997) {
                self.machine.draw(&mut self.frame);
            }
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.below(choices.len())]
    }

    fn tap(&mut self, key: Key) {
        let is_a_coin = matches!(key, Key::Digit5 | Key::Digit6);
        // There it may be a digit.
        if is_a_coin && self.screen() == Pin {
            return;
        }
        self.send(Event::key_up(key));
        self.tally.coins_in += u32::from(is_a_coin);
        self.send(Event::key_down(key));
        let ticks = self.rng.below(12) as u64;
        self.wait(ticks);
        self.send(Event::key_up(key));
    }

    /// On the picture or the touchpad, where the finger may then stay.
    fn touch(&mut self, at: Point) {
        let finger = Finger(self.rng.below(3) as u64);
        let spot = Spot {
            picture: at,
            touchpad: self.pick(&[None, Some(at), Some(at)]),
        };
        self.send(Event::Finger(finger, Touch::Up));
        self.send(Event::Finger(finger, Touch::Down(spot)));
        self.wait(at.x as u64 % 12);
        let next = self.pick(&[Touch::Up, Touch::Up, Touch::Moved(spot), Touch::Cancelled]);
        self.send(Event::Finger(finger, next));
    }

    /// They pay, and find the mode for two of whichever game the launcher shows.
    fn seat_two_players(&mut self) {
        use Key::{ArrowDown, Digit1, Digit2, Digit5, Digit6};
        for key in [Digit5, Digit6, Digit5, Digit6, Digit1] {
            self.tap(key);
        }
        while self.screen() == Modes {
            let selected = self.machine.console.screens.top().selection();
            let is_for_two = matches!(selected, Some("versus" | "co-op" | "duel"));
            self.tap(if is_for_two { Digit1 } else { ArrowDown });
        }
        for key in [Digit1, Digit2, Digit1] {
            self.tap(key);
        }
    }

    /// Somebody presses everything, and may walk away from a stuck button.
    fn visit(&mut self) {
        let is_by_touch = self.machine.console.is_played_by_touch();
        if !is_by_touch && self.rng.below(4) == 0 {
            self.seat_two_players();
        }
        for _ in 0..self.rng.below(500) {
            let (x, y) = (self.rng.below(320) as i32, self.rng.below(240) as i32);
            let [button, second_button] = Seat::ALL.map(|seat| self.pick(&Panels::MAME.0[seat]));
            let any_key = self.pick(Key::ALL);
            match self.rng.below(100) {
                0 | 1 => self.tap(Key::Digit5),
                2 => self.send(Event::FocusLost),
                3..5 => self.wait(x as u64),
                _ if is_by_touch => self.touch(Point::new(x, y)),
                5..8 => self.send(Event::PointerMoved(Point::new(x, y))),
                8..11 => self.send(Event::PointerDown),
                11..14 => self.send(Event::PointerUp),
                14..40 => self.tap(any_key),
                40..60 => self.tap(second_button),
                _ => self.tap(button),
            }
        }
        let stuck = self.pick(&[Key::ArrowDown, Key::Space, Key::PadA, Key::F2, Key::KeyQ]);
        self.send(Event::key_down(stuck));
        if self.rng.below(25) == 0 {
            self.cut_the_power();
        }
        self.wait(u64::from(IDLE_TICKS + 3 * TICKS_PER_SECOND));
        let expected = if self.is_closing_time() {
            Closed
        } else {
            Attract
        };
        assert_eq!(self.screen(), expected);
        self.send(Event::key_up(stuck));
    }

    /// Between visitors, the operator changes the file and the disk fills up.
    fn run_until(&mut self, tick: u64, longest_lull: u64) {
        while self.ticks < tick {
            self.visit();
            self.tally.visitors += 1;
            self.tally.visits_on_a_full_disk += u32::from(!self.machine.saver.flush());
            self.is_full.set(self.tally.visitors % 7 >= 5);
            let policy = policy(self.tally.visitors.is_multiple_of(3));
            self.machine.console.set_next_policy(policy.into());
            let lull = self.rng.below(longest_lull as usize) as u64;
            self.wait(1 + lull);
        }
    }

    /// Checks the books, and returns the number of files and their bytes.
    fn audit(&mut self) -> (usize, u64) {
        self.cut_the_power();
        assert!(!self.folder.join("backups").exists());
        let (profile, tally) = (self.machine.console.profile(), &self.tally);
        let days = || profile.ledger.days.values();
        assert_eq!(days().map(|day| day.inserted).sum::<u32>(), tally.coins_in);
        assert_eq!(profile.ledger.cash_box(), u64::from(tally.coins_in));
        let takings = || days().flat_map(|day| day.games.values());
        assert_eq!(takings().map(|game| game.plays).sum::<u32>(), tally.plays);
        let refunded = days().map(|day| day.refunded).sum::<u32>();
        let spent = takings().map(|game| game.coins).sum::<u32>();
        assert_eq!(spent - refunded, tally.coins_spent);
        for (category, table) in profile.high_scores.tables() {
            table
                .iter()
                .for_each(|entry| entry.verify(category, BUILT_IN).unwrap());
        }
        let files = walkdir::WalkDir::new(self.folder).into_iter().flatten();
        let sizes = files
            .filter(|f| f.file_type().is_file())
            .filter_map(|f| f.metadata().ok());
        sizes.fold((0, 0), |(count, bytes), file| {
            (count + 1, bytes + file.len())
        })
    }

    #[track_caller]
    fn assert_that_all_has_been_tried(&self) {
        let tally = &self.tally;
        let counts = [
            tally.plays_for_two,
            tally.plays_by_touch,
            tally.visits_on_a_full_disk,
        ];
        assert!(!counts.contains(&0) && tally.ticks_closed > 0, "{tally:?}");
        assert_eq!(self.zone.to_offset(self.now()).seconds(), 2 * 60 * 60);
    }
}

#[test]
fn an_hour_of_strangers_under_a_hasty_clock_breaks_nothing() {
    let (folder, is_full) = (tempfile::tempdir().unwrap(), Cell::new(false));
    let mut cabinet = Cabinet::new(folder.path(), &is_full, 80);
    cabinet.run_until(60 * MINUTE, MINUTE / 10);
    let (files, _) = cabinet.audit();
    assert!(cabinet.tally.plays > 10 && files > 5, "{files} files");
    cabinet.assert_that_all_has_been_tried();
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "takes twenty minutes in a release build"]
fn seven_days_of_strangers_break_nothing_and_fill_nothing() {
    const DAY: u64 = 24 * 60 * MINUTE;
    /// Fifteen tables of ten, and the bests, ledger, settings and lock.
    const MOST_FILES: usize = 15 * 10 + 4;
    let resident_kilobytes = || {
        let pages = std::fs::read_to_string("/proc/self/statm").unwrap();
        4 * pages.split(' ').nth(1).unwrap().parse::<u64>().unwrap()
    };
    let (folder, is_full) = (tempfile::tempdir().unwrap(), Cell::new(false));
    let mut cabinet = Cabinet::new(folder.path(), &is_full, 1);
    let days = [1, 2, 3, 4, 5, 6, 7].map(|day| {
        cabinet.run_until(day * DAY, 25 * MINUTE);
        let (memory, (files, bytes)) = (resident_kilobytes(), cabinet.audit());
        println!("day {day}: {:?}", cabinet.tally);
        println!("  {memory} kB resident, {files} files of {bytes} bytes");
        assert!(files <= MOST_FILES);
        (memory, bytes)
    });
    let ((memory_then, bytes_then), (memory_now, bytes_now)) = (days[3], days[6]);
    assert!(memory_now < memory_then + 2000 && bytes_now < bytes_then * 3 / 2);
    cabinet.assert_that_all_has_been_tried();
}
