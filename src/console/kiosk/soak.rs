//! A kiosk left alone with strangers: the real machine and real files, under simulated time.

use std::path::Path;

use jiff::civil::Date;

use crate::console::ScreenId::{self, *};
use crate::console::{Boot, Start};
use crate::engine::{Event, FRAME_BYTES, Key, Point, Rng, TICKS_PER_SECOND};
use crate::games::BUILT_IN;
use crate::headless::Folder;
use crate::machine::Machine;
use crate::storage::Storage;

const CONFIG: &str = "coins-per-play = 2\nplay-seconds = 240\npin = '9137'\ncabinet = true";
const FIRST_DAY: Date = Date::constant(2026, 1, 1);
const PRICE: u32 = 2;
/// A pause, and then the idle time.
const IDLE_TICKS: u32 = (60 + 40) * TICKS_PER_SECOND;
const MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
const DAY: u64 = 24 * 60 * MINUTE;
const REACHABLE: [ScreenId; 11] = [
    Attract, Launcher, Modes, Join, CountIn, Play, Pause, Results, Initials, Scores, Pin,
];

struct Cabinet<'a> {
    folder: &'a Path,
    machine: Machine<Storage<Folder>>,
    rng: Rng,
    ticks: u64,
    /// What was seen from outside, to hold the ledger to.
    coins_in: u32,
    plays: u32,
    refunds: u32,
    seed_in_play: Option<u64>,
    frame: Vec<u8>,
}

fn boot(folder: &Path, seed: u64, today: Date) -> Machine<Storage<Folder>> {
    let policy = super::parse(CONFIG.as_bytes(), BUILT_IN, super::NO_FILES).unwrap();
    let boot = Boot {
        policy,
        seed,
        today,
        ..Boot::plain(BUILT_IN, Start::Home)
    };
    let (machine, faults) =
        Machine::boot(boot, Folder::new(Some(folder.into())), |storage| storage);
    assert_eq!(faults, [""; 0]);
    machine
}

impl<'a> Cabinet<'a> {
    fn new(folder: &'a Path) -> Self {
        let mut cabinet = Self {
            folder,
            machine: boot(folder, 0, FIRST_DAY),
            rng: Rng::new(1),
            ticks: 0,
            coins_in: 0,
            plays: 0,
            refunds: 0,
            seed_in_play: None,
            frame: vec![0; FRAME_BYTES],
        };
        cabinet.cut_the_power();
        cabinet
    }

    /// Starts again from the files alone, with no chance to shut down.
    fn cut_the_power(&mut self) {
        let cut_short = self
            .machine
            .console
            .game_on_show()
            .filter(|game| !game.has_ended());
        self.refunds += cut_short.map_or(0, |game| game.setup().people().count() as u32);
        self.machine = boot(self.folder, self.rng.next_u64(), self.today());
        self.observe();
    }

    fn today(&self) -> Date {
        FIRST_DAY + jiff::Span::new().days((self.ticks / DAY) as i64)
    }

    fn screen(&self) -> ScreenId {
        self.machine.console.screen()
    }

    fn observe(&mut self) {
        assert_eq!(self.machine.take_requests(), []);
        assert!(REACHABLE.contains(&self.screen()), "{:?}", self.screen());
        if let Some(game) = self.machine.console.game_on_show() {
            assert!(game.is_ranked() || game.setup().is_helped_by_a_bot());
            assert_ne!(game.setup().mode.id, "zen");
            let seed = Some(game.setup().seed);
            if std::mem::replace(&mut self.seed_in_play, seed) != seed {
                self.plays += game.setup().people().count() as u32;
            }
        }
        let spent = PRICE * (self.plays - self.refunds);
        assert_eq!(
            self.machine.console.profile().ledger.coins + spent,
            self.coins_in
        );
    }

    fn send(&mut self, event: Event) {
        self.machine.handle(event);
        self.observe();
    }

    fn wait(&mut self, ticks: u64) {
        for _ in 0..ticks {
            self.ticks += 1;
            self.machine.tick();
            self.observe();
            if self.ticks.is_multiple_of(997) {
                self.machine.console.set_today(self.today());
                self.machine.draw(&mut self.frame);
            }
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.below(choices.len())]
    }

    fn tap(&mut self, key: Key) {
        self.send(Event::key_up(key));
        self.coins_in += u32::from(matches!(key, Key::Digit5 | Key::Digit6));
        self.send(Event::key_down(key));
        let ticks = self.rng.below(12) as u64;
        self.wait(ticks);
        self.send(Event::key_up(key));
    }

    /// Somebody presses everything, and may walk away from a stuck button.
    fn visit(&mut self) {
        for _ in 0..self.rng.below(500) {
            let (x, y) = (self.rng.below(320) as i32, self.rng.below(240) as i32);
            let (button, any_key) = (self.pick(&Key::CABINET).0, self.pick(Key::ALL));
            let second_button = self.pick(&Key::SECOND_PANEL).0;
            match self.rng.below(100) {
                0 => self.tap(Key::Digit5),
                1 => self.send(Event::FocusLost),
                2..6 => self.send(Event::PointerMoved(Point::new(x, y))),
                6..9 => self.send(Event::PointerDown),
                9..12 => self.send(Event::PointerUp),
                12..14 => self.wait(x as u64),
                14..40 => self.tap(any_key),
                40..55 => self.tap(second_button),
                _ => self.tap(button),
            }
        }
        let stuck = self.pick(&[Key::ArrowDown, Key::Space, Key::PadA, Key::F2, Key::KeyQ]);
        self.send(Event::key_down(stuck));
        if self.rng.below(25) == 0 {
            self.cut_the_power();
        }
        self.wait(u64::from(IDLE_TICKS + 3 * TICKS_PER_SECOND));
        assert_eq!(self.screen(), Attract);
        self.send(Event::key_up(stuck));
    }

    /// Returns the number of visitors.
    fn run_until(&mut self, tick: u64, longest_lull: u64) -> usize {
        let visit = |_: &usize| {
            self.visit();
            let lull = self.rng.below(longest_lull as usize) as u64;
            self.wait(lull);
            self.ticks < tick
        };
        1 + (0..).take_while(visit).count()
    }

    /// Checks the books, and returns the number of files and their bytes.
    fn audit(&mut self) -> (usize, u64) {
        self.cut_the_power();
        assert!(!self.folder.join("backups").exists());
        let days = || self.machine.console.profile().ledger.days.values();
        assert_eq!(days().map(|day| day.inserted).sum::<u32>(), self.coins_in);
        let takings = days().flat_map(|day| day.games.values());
        assert_eq!(takings.map(|game| game.plays).sum::<u32>(), self.plays);
        for (category, table) in self.machine.console.profile().high_scores.tables() {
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
}

#[test]
fn half_an_hour_of_strangers_breaks_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut cabinet = Cabinet::new(folder.path());
    cabinet.run_until(30 * MINUTE, MINUTE / 10);
    let (files, _) = cabinet.audit();
    assert!(
        cabinet.plays > 10 && files > 5,
        "{} plays, {files} files",
        cabinet.plays
    );
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "takes a quarter of an hour in a release build"]
fn seven_days_of_strangers_break_nothing_and_fill_nothing() {
    /// Fifteen tables of ten, and the bests, ledger, settings and lock.
    const MOST_FILES: usize = 15 * 10 + 4;
    let resident_kilobytes = || {
        let pages = std::fs::read_to_string("/proc/self/statm").unwrap();
        4 * pages.split(' ').nth(1).unwrap().parse::<u64>().unwrap()
    };
    let folder = tempfile::tempdir().unwrap();
    let mut cabinet = Cabinet::new(folder.path());
    let days = [1, 2, 3, 4, 5, 6, 7].map(|day| {
        let visitors = cabinet.run_until(day * DAY, 25 * MINUTE);
        let (memory, (files, bytes)) = (resident_kilobytes(), cabinet.audit());
        let Cabinet { plays, refunds, .. } = cabinet;
        println!("day {day}: {visitors} visitors; {plays} plays and {refunds} refunds so far");
        println!("  {memory} kB resident, {files} files of {bytes} bytes");
        assert!(files <= MOST_FILES);
        (memory, bytes)
    });
    let ((memory_then, bytes_then), (memory_now, bytes_now)) = (days[3], days[6]);
    assert!(memory_now < memory_then + 2000 && bytes_now < bytes_then * 3 / 2);
}
