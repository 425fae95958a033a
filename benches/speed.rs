//! Drawing, ticking and scaling, each as a ratio to plain memory work in the same run:
//! `cargo bench --bench speed`.

// These layers are private to the library, so they are compiled in here too.
#[allow(unused, reason = "only a part of the layer is measured")]
#[path = "../src/engine/mod.rs"]
mod engine;
#[allow(unused, reason = "only a part of the layer is measured")]
#[path = "../src/games/mod.rs"]
mod games;
#[path = "support/row.rs"]
mod row;
#[path = "speed/scene.rs"]
mod scene;

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use engine::{
    FRAME_BYTES, Filter, HEIGHT, Inputs, Pads, Projector, Rng, Rotation, SCREEN, Tiles, WIDTH,
};
use framecade::{Game, Status};
use games::{BUILT_IN, Setup};

/// Enough to outlast a spell in which a shared machine is busy.
const ROUNDS: usize = 1000;
const ROUND: Duration = Duration::from_millis(2);
/// The two sizes of the picture on a 1080p screen.
const BY_4: (i32, i32) = (1280, 960);
const FITTED: (i32, i32) = (1440, 1080);

/// Nanoseconds for one call, over one short round.
fn round(work: &mut dyn FnMut()) -> f64 {
    work();
    let (started, mut calls) = (Instant::now(), 0);
    while started.elapsed() < ROUND {
        (0..4).for_each(|_| work());
        calls += 4;
    }
    started.elapsed().as_nanos() as f64 / f64::from(calls)
}

/// The quickest round of each, since noise only adds. They take turns, to meet the same noise.
fn race(ours: &mut dyn FnMut(), base: &mut dyn FnMut()) -> [f64; 2] {
    (0..ROUNDS).fold([f64::INFINITY; 2], |[a, b], _| {
        [a.min(round(ours)), b.min(round(base))]
    })
}

fn report(work: &str, base: &str, nanoseconds: [f64; 2], most: Option<f64>) {
    row::print(
        work,
        base,
        nanoseconds.map(|time| time / 1000.0),
        "us",
        most,
    );
}

/// A plain fill of this many pixels.
fn fill(pixels: usize) -> impl FnMut() {
    let mut words = vec![0_u32; pixels];
    move || black_box(&mut words).fill(black_box(0xff03_0201))
}

/// A plain copy of a frame. Some processors copy ten times as slowly if the two lie at nearly the
/// same place in their pages, so they are kept half a page apart.
fn copy() -> impl FnMut() {
    let mut both = vec![7_u8; 2 * FRAME_BYTES + 2048];
    move || black_box(&mut both).copy_within(..FRAME_BYTES, FRAME_BYTES + 2048)
}

/// Nothing, for a line of a replay that is no step.
fn held_in_each_tick(line: &str) -> impl Iterator<Item = &str> {
    let (actions, ticks) = match line.split(' ').collect::<Vec<_>>()[..] {
        ["wait", ticks] => ("", ticks),
        ["press", actions, ticks] => (actions, ticks),
        _ => ("", "0"),
    };
    std::iter::repeat_n(actions, ticks.parse().unwrap())
}

/// The setup and the inputs of a bot's replay in `tests/compat`.
fn replay(name: &str) -> (Setup, Vec<Pads>) {
    let text = std::fs::read_to_string(format!("tests/compat/1/replays/{name}.play")).unwrap();
    let (game, mode) = name.split_once('-').unwrap();
    let mut setup = BUILT_IN.setup(game, Some(mode), 0).unwrap();
    let seed = text.lines().find_map(|line| line.strip_prefix("seed "));
    setup.seed = seed.unwrap().parse().unwrap();
    let held = text.lines().flat_map(held_in_each_tick);
    let pads = Vec::from_iter(held.map(|actions| setup.pads_named(actions).unwrap()));
    (setup, pads)
}

fn ticks() {
    for name in ["tetris-classic", "invaders-classic", "2048-classic"] {
        let (setup, pads) = replay(name);
        let mut play = || {
            let (mut game, mut before) = (setup.start().unwrap(), Pads::EMPTY);
            for &pad in &pads {
                game.tick(Inputs::between(before, pad));
                before = pad;
            }
            black_box(game.score());
        };
        let [whole, copy] = race(&mut play, &mut copy());
        let work = format!("tick of {}", setup.cartridge.id);
        report(
            &work,
            "a copy",
            [whole / pads.len() as f64, copy],
            Some(1.0 / 40.0),
        );
    }
}

/// A busy moment in each of a game's scenes: a quad under a full well that brings a new level, a
/// full rack among explosions, and 36 tiles that merge.
fn busy_moments(id: &str) -> Vec<String> {
    let stack = ["IJLOS#ZIJ."; 19].join("/");
    let quad = format!("start board {stack};start piece I R 9,0 9,1 9,2 9,3;tap hard-drop");
    let tiles = |top| vec![format!("2,2,8,8,{top},{top}"); 6].join("/");
    match id {
        "tetris" => ([18, 38, 58, 78, 98].iter())
            .map(|lines| format!("mode marathon;start lines {lines};{quad}"))
            .chain(["sprint", "ultra", "dig"].map(|mode| format!("mode {mode};{quad}")))
            .chain([format!("mode versus;start p2.board {stack};start p2.piece I R 9,0 9,1 9,2 9,3;{quad}+p2.hard-drop")])
            .collect(),
        "invaders" => ([1, 3, 5, 7, 9].iter())
            .map(|wave| format!("start wave {wave}"))
            .chain(["mode arcade", "mode co-op"].map(str::to_owned))
            .map(|line| format!("{line};seed 1;press fire 200"))
            .collect(),
        _ => ([64, 4096, 65536].iter())
            .map(|top| format!("option size 6;start board {};tap left", tiles(top)))
            .chain([format!("mode duel;start board {0};start p2.board {0};tap left+p2.left", ["2,2,64,64"; 4].join("/"))])
            .collect(),
    }
}

/// Holds the slowest frame of play among `games` to a copy. Each frame's time is its quickest in
/// several passes, since a shared machine is slow for seconds on end.
fn report_busiest<Games: Iterator<Item = Game>>(name: &str, games: impl Fn() -> Games) {
    const PASSES: usize = 12;
    let mut frame = vec![0; FRAME_BYTES];
    let mut draw = |game: &Game| game.draw(black_box(&mut frame)).unwrap();
    let games = || games().filter(|game| game.status() == Status::Playing);
    let mut quickest = vec![Duration::MAX; games().count()];
    for _ in 0..PASSES {
        for (game, quickest) in games().zip(&mut quickest) {
            draw(&game);
            let started = Instant::now();
            draw(&game);
            *quickest = started.elapsed().min(*quickest);
        }
    }
    let (busiest, _) = games().zip(quickest).max_by_key(|&(_, time)| time).unwrap();
    let times = race(&mut || draw(&busiest), &mut copy());
    report(&format!("frame of {name}"), "a copy", times, Some(5.0));
}

/// The second that follows each of those.
fn frames() {
    for id in BUILT_IN.games().map(|game| game.id) {
        let after = |lines: &str, ticks| {
            let script = format!("framecade 1;game {id};{lines};wait {ticks}");
            Game::from_script(script.replace(';', "\n")).unwrap()
        };
        let second = |lines: String| (1..60).map(move |ticks| after(&lines, ticks));
        report_busiest(id, || busy_moments(id).into_iter().flat_map(second));
    }
}

/// A bot's whole game, in the modes that have a view of their own.
fn long_games() {
    let folder = tempfile::tempdir().unwrap();
    for (name, flags) in [
        ("assault", "invaders --strength 4,4 --ticks 30000"),
        ("retro", "tetris --option start-level=18 --ticks 20000"),
    ] {
        let arguments = format!("bot {flags} --mode {name} --record {name}.play");
        let mut bot = Command::new(env!("CARGO_BIN_EXE_framecade"));
        bot.current_dir(&folder)
            .args(arguments.split(' '))
            .output()
            .unwrap();
        let replay = std::fs::read_to_string(folder.path().join(format!("{name}.play"))).unwrap();
        let (header, steps) = replay.split_once("\n\n").unwrap();
        report_busiest(name, || {
            let mut game = Game::from_script(header).unwrap();
            (steps.lines().flat_map(held_in_each_tick)).map(move |actions| {
                game.press(actions, 1).unwrap();
                game.clone()
            })
        });
    }
}

/// Whole frames.
fn scaling() {
    use Filter::{Crt, Scanlines, Sharp};
    let frame = Game::new("tetris", "dig", 1).unwrap().frame();
    for (work, filter, rotation, (width, height), most) in [
        ("scaling by 4", Sharp, Rotation::None, BY_4, Some(1.3)),
        ("with scanlines", Scanlines, Rotation::None, BY_4, Some(1.3)),
        ("and turned", Scanlines, Rotation::Quarter, BY_4, Some(4.0)),
        ("as a CRT, upright", Crt, Rotation::None, BY_4, Some(10.0)),
        (
            "fitting to 1080 lines",
            Sharp,
            Rotation::None,
            FITTED,
            Some(2.0),
        ),
    ] {
        let size = rotation.size(width, height);
        let mut out = vec![0_u32; (width * height) as usize];
        let (mut projector, mut fill) = (Projector::new(filter, rotation, size), fill(out.len()));
        let mut scale = || {
            projector.expose(frame.rgba(), Tiles::ALL);
            let out = (black_box(&mut out[..]), size.0 as usize);
            projector.paint(frame.rgba(), black_box(SCREEN), out);
        };
        report(work, "a fill that large", race(&mut scale, &mut fill), most);
    }
}

/// Finding and enlarging what has changed, when small things move all over a frame.
fn rain() {
    const DROPS: usize = 60;
    let (still, mut rng) = (Game::new("tetris", "dig", 1).unwrap().frame(), Rng::new(1));
    let frames = [(); 2].map(|()| {
        let mut frame = still.rgba().to_vec();
        (0..DROPS).for_each(|_| frame[4 * rng.below(WIDTH * HEIGHT)] ^= 0x80);
        frame
    });
    for (work, filter, size) in [
        ("60 raindrops, by 4", Filter::Sharp, BY_4),
        ("fitted", Filter::Sharp, FITTED),
        ("as a CRT, by 4", Filter::Crt, BY_4),
    ] {
        let mut out = vec![0_u32; (size.0 * size.1) as usize];
        let mut projector = Projector::new(filter, Rotation::None, size);
        let (mut fill, mut shown) = (fill(out.len()), vec![0; FRAME_BYTES]);
        let mut frames = frames.iter().cycle();
        let mut step = || {
            let changed = Tiles::copied(frames.next().unwrap(), &mut shown);
            for area in projector.expose(&shown, changed).areas() {
                let place = projector.place_of(area);
                let out = black_box(&mut out[(place.y * size.0 + place.x) as usize..]);
                projector.paint(&shown, area, (out, size.0 as usize));
            }
        };
        report(work, "a fill that large", race(&mut step, &mut fill), None);
    }
}

fn sprites() {
    let scene = scene::Scene::new();
    let mut frame = vec![0; FRAME_BYTES];
    let mut ours = || scene.draw(black_box(&mut frame));
    report(
        "sprite scene",
        "a fill",
        race(&mut ours, &mut fill(WIDTH * HEIGHT)),
        Some(1.75),
    );

    let mut expected = vec![0; FRAME_BYTES];
    scene.draw(&mut expected);
    for (name, rival, most) in [
        ("tiny-skia", scene::tiny_skia(&scene), Some(0.1)),
        (
            "embedded-graphics",
            scene::embedded_images(&scene),
            Some(0.5),
        ),
        ("its pixel lists", scene::embedded_lists(&scene), None),
    ] {
        let mut theirs = vec![0; FRAME_BYTES];
        let times = race(&mut ours, &mut || rival(black_box(&mut theirs)));
        assert!(theirs == expected, "{name} drew other pixels");
        report("sprite scene", name, times, most);
    }
}

/// Words on the command line choose among the parts.
fn main() {
    let parts: [(&str, fn()); 6] = [
        ("sprites", sprites),
        ("frames", frames),
        ("long-games", long_games),
        ("ticks", ticks),
        ("scaling", scaling),
        ("rain", rain),
    ];
    let words: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for (name, measure) in parts {
        if words.is_empty() || words.iter().any(|word| word == name) {
            measure();
        }
    }
}
