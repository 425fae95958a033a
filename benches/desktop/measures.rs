//! Start-up, memory, processor time and latency, on a 1920x1080 X server without a GPU.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::{Desktop, PROGRAM, Process};
use crate::observer::Observer;
use crate::row;

const LTRIS: &str = "/usr/games/ltris";
const STARTS: usize = 15;
const SETTLING: Duration = Duration::from_secs(1);
const SPAN: Duration = Duration::from_secs(10);
const TICK_MILLISECONDS: f64 = 1000.0 / 60.0;

/// How long a menu waits before it comes to rest.
const ATTENTION: Duration = Duration::from_secs(30);
/// How long after the last movement the screensaver is let go, which takes one wake-up.
const LINGER: Duration = Duration::from_secs(10);

/// A name, and a line of the settings.
const PICTURES: [(&str, &str); 3] = [
    ("whole", ""),
    ("fit", "picture.scaling = 'fit'"),
    ("crt", "picture.filter = 'crt'"),
];

struct Bench {
    observer: Observer,
    desktop: Desktop,
}

pub fn all() {
    let desktop = Desktop::of_size((1920, 1080));
    let observer = Observer::new(&desktop);
    let bench = Bench { observer, desktop };
    let words = Vec::from_iter(
        std::env::args()
            .skip(1)
            .filter(|word| !word.starts_with('-')),
    );
    let is_chosen = |part: &str| words.is_empty() || words.iter().any(|word| word == part);
    if is_chosen("start") {
        bench.start_up();
        bench.start_with_a_long_save();
    }
    if is_chosen("rest") {
        bench.rest();
    }
    if is_chosen("play") {
        bench.play();
    }
    for replay in words.iter().filter(|word| word.ends_with(".play")) {
        fs::copy(replay, bench.desktop.path("bot.play")).expect(replay);
        bench.replay(replay, bench.ltris_at_rest());
    }
    if is_chosen("latency") {
        bench.latency();
    }
}

impl Bench {
    /// Our program with these arguments, or else LTris. Returns it, its window, and how many
    /// milliseconds that took to open.
    fn launch(&self, arguments: Option<&str>) -> (Process, u32, f64) {
        let mut command = self.desktop.command(arguments.map_or(LTRIS, |_| PROGRAM));
        if let Some(arguments) = arguments {
            command.args(arguments.split_whitespace());
            command.args(["--renderer", "software", "--data-dir", "data"]);
        }
        self.observer.await_window(false);
        let started = Instant::now();
        let process = Process::spawn(command.stdout(Stdio::null()).stderr(Stdio::null()));
        let window = self.observer.await_window(true);
        (process, window, milliseconds(started.elapsed()))
    }

    fn start_up(&self) {
        let start = |arguments| {
            let (process, _, time) = self.launch(arguments);
            sleep(SETTLING);
            [
                time,
                figure(&format!("/proc/{}/status", process.0.id()), "VmHWM:") / 1024.0,
            ]
        };
        let rounds: Vec<_> = (0..STARTS).map(|_| [Some(""), None].map(start)).collect();
        let median = |what: usize| {
            [0, 1].map(|who| percentile(rounds.iter().map(|round| round[who][what]), 50))
        };
        row::print("time to a window", "LTris", median(0), "ms", Some(1.0));
        row::print("peak resident memory", "LTris", median(1), "MB", Some(1.0));
    }

    fn start_with_a_long_save(&self) {
        let [save, aside] = ["data/saves/tetris-zen.play", "aside"].map(|it| self.desktop.path(it));
        fs::create_dir_all(self.desktop.path("data/saves")).unwrap();
        fs::write(&aside, crate::long_game::replay(10)).unwrap();
        let start_after_moving = |(from, to)| {
            fs::rename(from, to).unwrap();
            sleep(SETTLING);
            self.launch(Some("")).2
        };
        let rounds: Vec<_> = (0..STARTS)
            .map(|_| [(&aside, &save), (&save, &aside)].map(start_after_moving))
            .collect();
        let medians = [0, 1].map(|who| percentile(rounds.iter().map(|round| round[who]), 50));
        row::print(
            "start with a ten-hour save",
            "none",
            medians,
            "ms",
            Some(1.2),
        );
    }

    /// The percent of a core that a program and the X server take, and the program's wake-ups.
    fn load(&self, process: &Process, wait: impl FnOnce()) -> [f64; 3] {
        let sample = || {
            let ([time, runs], [server, _]) = (usage(process), usage(&self.desktop.servers[1]));
            [time, server, runs]
        };
        sleep(SETTLING);
        let before = sample();
        wait();
        let after = sample();
        let percent =
            |index: usize| 100.0 * (after[index] - before[index]) / SPAN.as_nanos() as f64;
        [percent(0), percent(1), after[2] - before[2]]
    }

    fn ltris_at_rest(&self) -> [f64; 3] {
        self.load(&self.launch(None).0, || sleep(SPAN))
    }

    fn rest(&self) {
        let ltris = self.ltris_at_rest();
        for (screen, arguments, keys, wait) in [
            (
                "an idle 2048",
                "play 2048 --seed 7",
                "key Left",
                Duration::ZERO,
            ),
            (
                "a paused game",
                "play tetris --seed 7",
                "key p",
                Duration::ZERO,
            ),
            ("a menu left alone", "", "key Right", ATTENTION),
        ] {
            let (process, ..) = self.launch(Some(&format!("{arguments} --fullscreen")));
            self.desktop.tool(&format!("xdotool sleep 3 {keys}"));
            sleep(wait + LINGER + SETTLING);
            let [time, _, runs] = self.load(&process, || sleep(SPAN));
            row::print(screen, "LTris at rest", [time, ltris[0]], "%", Some(0.05));
            row::print(
                "  its wake-ups in 10 s",
                "",
                [runs, ltris[2]],
                "",
                Some(0.0),
            );
        }
    }

    fn play(&self) {
        let ltris = self.ltris_at_rest();
        for (game, mode) in [
            ("tetris", "marathon"),
            ("2048", "classic"),
            ("invaders", "assault"),
            ("invaders", "arcade"),
        ] {
            let bot = format!("framecade bot {game} --mode {mode} --ticks 1200 --record bot.play");
            self.desktop.tool(&bot);
            self.replay(&format!("{game} {mode}"), ltris);
        }
        self.frame_rate();
    }

    /// Shows `bot.play` in fullscreen, with each kind of picture.
    fn replay(&self, name: &str, ltris: [f64; 3]) {
        let [whole, _, crt] = PICTURES.map(|(picture, setting)| {
            self.desktop.choose(setting);
            let (process, ..) = self.launch(Some("watch bot.play --fullscreen"));
            let busy = self.load(&process, || sleep(SPAN));
            let (work, most) = (
                format!("{name}, {picture}"),
                (picture != "crt").then_some(1.0),
            );
            row::print(&work, "LTris at rest", [busy[0], ltris[0]], "%", most);
            let with_server = [busy, ltris].map(|load| load[0] + load[1]);
            row::print("  with the X server's", "", with_server, "%", None);
            busy[0]
        });
        row::print("  crt", "whole", [crt, whole], "%", Some(3.0));
        self.desktop.choose("");
    }

    /// On its own, since reporting each tile to the observer is work for the X server.
    fn frame_rate(&self) {
        let (_process, window, _) = self.launch(Some("watch bot.play --fullscreen"));
        self.observer.watch(window);
        sleep(SETTLING);
        self.observer.forget_frames();
        let end = Instant::now() + SPAN;
        let each = std::iter::repeat_with(|| self.observer.await_frame());
        let mut frames = Vec::from_iter(each.take_while(|&frame| frame < end));
        // A frame arrives as several parts, close together.
        frames.dedup_by(|later, first| milliseconds(*later - *first) < TICK_MILLISECONDS / 4.0);
        let gaps = frames
            .windows(2)
            .map(|pair| milliseconds(pair[1] - pair[0]));
        let rate = frames.len() as f64 / SPAN.as_secs_f64();
        println!(
            "  {rate:.1} frames a second; 99 in 100 within {:.1} ms",
            percentile(gaps, 99)
        );
    }

    /// Moves a piece to and fro, and times how long its ghost on the floor takes to follow.
    fn latency(&self) {
        const LEFT_AND_RIGHT: [u8; 2] = [113, 114];
        /// As many as fit in before the piece has fallen near the floor.
        const PRESSES_A_GAME: u32 = 200;
        let mut times = Vec::new();
        for _ in 0..3 {
            let (_process, window, _) = self.launch(Some("play tetris --seed 1 --scale 3"));
            let floor = || self.observer.row(window, 3 * 224, 3 * 320);
            self.observer.watch(window);
            sleep(SETTLING);
            for press in 0..PRESSES_A_GAME {
                // A varying wait, so that presses come at every point of a tick.
                sleep(Duration::from_micros(
                    25_000 + u64::from(press) * 7919 % 16_667,
                ));
                let before = floor();
                self.observer.forget_frames();
                let pressed = Instant::now();
                self.observer.tap(LEFT_AND_RIGHT[press as usize % 2]);
                let mut frames = std::iter::repeat_with(|| self.observer.await_frame());
                times.push(milliseconds(
                    frames.find(|_| floor() != before).unwrap() - pressed,
                ));
            }
        }
        for (work, share, most) in [
            ("key to frame, median", 50, None),
            ("99 in 100", 99, Some(1.0)),
        ] {
            let time = percentile(times.iter().copied(), share);
            row::print(
                work,
                "a tick and 2 ms",
                [time, TICK_MILLISECONDS + 2.0],
                "ms",
                most,
            );
        }
    }
}

/// The nanoseconds for which a process's threads have run, and how many times.
fn usage(process: &Process) -> [f64; 2] {
    let threads = fs::read_dir(format!("/proc/{}/task", process.0.id())).unwrap();
    threads.fold([0.0; 2], |[time, runs], thread| {
        let line = fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap();
        let numbers: Vec<f64> = line
            .split_whitespace()
            .map(|n| n.parse().unwrap())
            .collect();
        [time + numbers[0], runs + numbers[2]]
    })
}

/// The number after `label` in a file.
fn figure(path: &str, label: &str) -> f64 {
    let text = fs::read_to_string(path).unwrap();
    let mut words = text.split_whitespace().skip_while(|&word| word != label);
    words.nth(1).unwrap().parse().unwrap()
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn percentile(values: impl Iterator<Item = f64>, share: usize) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[(values.len() * share).div_ceil(100) - 1]
}
