//! Random console scripts, over random settings and kiosk files.

use super::Machine;
use crate::console::settings::{Kind, Setting};
use crate::console::{Boot, Policy, Profile, Start, kiosk};
use crate::engine::{Canvas, FRAME_BYTES, Key, Rng};
use crate::games::BUILT_IN;
use crate::playthrough::Playthrough;
use crate::script::{Script, Step};
use crate::storage::{Memory, Storage, Store, settings};

const CASES: u64 = 60;
const STEPS: usize = 400;

/// Weighted, so that scripts get into games and through their dialogs.
const USUAL_KEYS: &str = "enter enter enter enter space space space space left left right right up down \
    down escape p r u h c x t k g f5 f7 backspace tab period 5 1";

const KIOSK_LINES: [&str; 14] = [
    "games = ['2048', 'tetris/dig']",
    "games = 'invaders'",
    "games = 'tetris/zen'",
    "coins-per-play = 1",
    "coin-keys = ['enter', '5']",
    "idle-seconds = 3",
    "pause-seconds = 1",
    "play-seconds = 4",
    "cabinet = true",
    "operator-chords = ['down']",
    "pin = '0000'",
    "pin = 0123",
    "title = 'Joe’s'",
    "rotation = 90",
];

struct Dice(Rng);

impl Dice {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len())]
    }

    fn key(&mut self) -> &'static str {
        match self.0.below(8) {
            0 => self.pick(&Vec::from_iter(Key::bindable())).name(),
            _ => self.pick(&Vec::from_iter(USUAL_KEYS.split_whitespace())),
        }
    }

    fn point(&mut self) -> String {
        format!("{},{}", self.0.below(320), self.0.below(240))
    }

    /// One in eight is cut short.
    fn setting(&mut self) -> String {
        let setting = self.pick(&Setting::all(BUILT_IN));
        let value = match setting.kind() {
            Kind::Number(values) => self
                .pick(&[
                    values.each().min().unwrap(),
                    values.each().max().unwrap(),
                    5,
                    u32::MAX,
                ])
                .to_string(),
            Kind::Flag => self.pick(&["true", "'off'", "yes"]).to_owned(),
            Kind::Word(words) => format!("'{}'", self.pick(words)),
            Kind::Keys => format!("['{}', '{}']", self.key(), self.key()),
        };
        let mut line = format!("{} = {value}", setting.path());
        if self.0.below(8) == 0 {
            line.truncate(self.0.below(line.len()));
        }
        line
    }

    fn step(&mut self) -> String {
        match self.0.below(48) {
            40.. => {
                let (finger, x, y) = (1 + self.0.below(3), self.0.below(320), self.0.below(480));
                let lift = ["", "\nlift 1"][usize::from(finger == 1)];
                format!("touch {finger} {x},{y}{lift}")
            }
            0 => "blur".to_owned(),
            1 | 2 => format!("click {}", self.point()),
            3 => format!("drag {} {}", self.point(), self.point()),
            4..7 => format!("key-down {}", self.key()),
            7..11 => format!("key-up {}", self.key()),
            11..16 => format!("wait {}", self.0.below(200)),
            _ => format!("key {}", self.key()),
        }
    }

    fn lines(&mut self, count: usize, line: impl Fn(&mut Self) -> String) -> String {
        (0..count).map(|_| line(self) + "\n").collect()
    }
}

/// Returns how many replays it has checked.
fn try_case(seed: u64) -> usize {
    let mut dice = Dice(Rng::new(seed));
    let settings = dice.lines(10, Dice::setting);
    let kiosk_file = dice.lines(2, |dice| dice.pick(&KIOSK_LINES).to_owned());
    let script = format!("framecade 1\nconsole\n{}", dice.lines(STEPS, Dice::step));
    println!("Case {seed}");

    let kiosk = kiosk::parse(kiosk_file.as_bytes(), BUILT_IN, kiosk::NO_FILES)
        .ok()
        .filter(|_| seed.is_multiple_of(3));
    let others = [Policy::desktop, Policy::browser];
    let policy = kiosk.unwrap_or_else(|| others[seed as usize % 2](BUILT_IN));
    let mut store = Memory::default();
    store
        .write(settings::FILE_NAME, settings.as_bytes())
        .unwrap();
    let boot = Boot {
        policy,
        seed,
        ..Boot::plain(BUILT_IN, Start::Home)
    };
    let (mut machine, _) = Machine::boot(boot, store, |storage| storage);

    let (mut frame, mut replays) = (vec![0; FRAME_BYTES], 0);
    for line in Script::parse(script.as_bytes(), BUILT_IN).unwrap().lines {
        let screen = machine.console.screen();
        match line.step {
            Step::Event(event) => machine.handle(event),
            Step::Hold { ticks, .. } => (0..ticks).for_each(|_| machine.tick()),
            Step::Probe(_) | Step::Again(_) => unreachable!("the script has none"),
        }
        if machine.console.screen() != screen {
            machine.draw(&mut frame);
            (machine.console.touchpad()).inspect(|it| it.draw(&mut Canvas::new(&mut frame)));
            replays += machine
                .console
                .game_on_show()
                .map(assert_reproduces)
                .iter()
                .count();
        }
    }
    assert_stored(machine);
    replays
}

fn assert_reproduces(game: &Playthrough) {
    let again = Playthrough::from_replay(game.replay().to_string().as_bytes(), BUILT_IN);
    assert_eq!(again.unwrap().fields(), game.fields());
}

/// The next start finds every save and setting as it was, and every high score proves itself.
fn assert_stored(machine: Machine<Storage<Memory>>) {
    let (before, policy) = (machine.console.profile(), machine.console.policy());
    let (_, after) = Storage::open(machine.saver.shelf.store, BUILT_IN, policy);
    let endings = |saves: &std::collections::BTreeMap<String, crate::console::Saved>| {
        Vec::from_iter(saves.values().map(|saved| saved.game().unwrap().ending()))
    };
    assert_eq!(endings(&after.saves), endings(&before.saves));
    for setting in Setting::all(BUILT_IN)
        .into_iter()
        .filter(|_| policy.venue.is_none())
    {
        assert_eq!(setting.get(&after.settings), setting.get(&before.settings));
    }
    let names = |profile: &Profile| Vec::from_iter(profile.kept.iter().map(|k| k.name.clone()));
    assert_eq!(names(&after), names(before));
    if policy.venue.is_none() {
        assert_eq!(after.career, before.career);
    }
    for (category, table) in after.high_scores.tables() {
        table
            .iter()
            .for_each(|entry| entry.verify(category, BUILT_IN).unwrap());
    }
    for (category, best) in after.bests {
        assert_eq!(
            after.high_scores.table(&category)[0].result,
            best,
            "{category}"
        );
    }
}

#[test]
fn nothing_panics_and_every_replay_reproduces() {
    let replays: usize = (0..CASES).map(try_case).sum();
    assert!(replays > 10 * CASES as usize, "only {replays} replays");
}
