//! Drawing, ticking and scaling, each as a ratio to plain memory work in the same run:
//! `cargo bench --bench speed`.

// These layers are private to the library, so they are compiled in here too.
#[allow(unused, reason = "only a part of the layer is measured")]
#[path = "../src/engine/mod.rs"]
mod engine;
#[allow(unused, reason = "only a part of the layer is measured")]
#[path = "../src/games/mod.rs"]
mod games;
#[path = "speed/scene.rs"]
mod scene;

use std::hint::black_box;
use std::time::{Duration, Instant};

use engine::{FRAME_BYTES, Filter, HEIGHT, Input, Pad, WIDTH};
use games::Setup;

const ROUNDS: usize = 60;
const ROUND: Duration = Duration::from_millis(3);

/// Nanoseconds for one call, in the quickest of many short rounds, since noise only adds.
fn time(mut work: impl FnMut()) -> f64 {
    let round = |_| {
        let (started, mut calls) = (Instant::now(), 0);
        while started.elapsed() < ROUND {
            work();
            calls += 1;
        }
        started.elapsed().as_nanos() as f64 / f64::from(calls)
    };
    (0..ROUNDS).map(round).fold(f64::INFINITY, f64::min)
}

fn report(work: &str, nanoseconds: f64, (base, base_time): (&str, f64), most: f64) {
    let ratio = nanoseconds / base_time;
    let verdict = if ratio <= most { "met" } else { "MISSED" };
    let microseconds = nanoseconds / 1000.0;
    println!(
        "{work:<24} {microseconds:>8.2} us {ratio:>7.3} x {base:<18} at most {most:<6} {verdict}"
    );
}

/// The setup and the inputs of a bot's replay in `tests/compat`.
fn replay(name: &str) -> (Setup, Vec<Pad>) {
    let text = std::fs::read_to_string(format!("tests/compat/1/replays/{name}.play")).unwrap();
    let (game, mode) = name.split_once('-').unwrap();
    let mut setup = Setup::named(game, Some(mode), 0).unwrap();
    let mut pads = Vec::new();
    for line in text.lines() {
        let (actions, ticks) = match line.split(' ').collect::<Vec<_>>()[..] {
            ["seed", seed] => {
                setup.seed = seed.parse().unwrap();
                continue;
            }
            ["wait", ticks] => ("", ticks),
            ["press", actions, ticks] => (actions, ticks),
            _ => continue,
        };
        let pad = setup.cartridge.pad_named(actions).unwrap();
        pads.extend(std::iter::repeat_n(pad, ticks.parse().unwrap()));
    }
    (setup, pads)
}

fn ticks(copy: (&str, f64)) {
    for name in ["tetris-classic", "invaders-classic", "2048-classic"] {
        let (setup, pads) = replay(name);
        let whole = time(|| {
            let (mut game, mut before) = (setup.start().unwrap(), Pad::EMPTY);
            for &pad in &pads {
                game.tick(Input::between(before, pad));
                before = pad;
            }
            black_box(game.score());
        });
        let work = format!("tick of {}", setup.cartridge.id);
        report(&work, whole / pads.len() as f64, copy, 1.0 / 40.0);
    }
}

/// A stack up to the top under a call-out, a full rack among explosions, and 36 tiles popping.
fn frames(copy: (&str, f64)) {
    let stack = ["IJLOSTZIJ."; 19].join("/");
    let tiles = ["2,2,64,512,4096,65536"; 6].join("/");
    let busiest = [
        (
            "tetris",
            format!(
                "mode marathon;start board {stack};start piece I R 9,0 9,1 9,2 9,3;tap hard-drop"
            ),
        ),
        ("invaders", "seed 1;press fire 110".to_owned()),
        (
            "2048",
            format!("option size 6;start board {tiles};tap left;wait 8"),
        ),
    ];
    let mut frame = vec![0; FRAME_BYTES];
    for (id, lines) in busiest {
        let script = format!("framecade 1;game {id};{lines}").replace(';', "\n");
        let game = framecade::Game::from_script(script).unwrap();
        let draw = time(|| game.draw(black_box(&mut frame)).unwrap());
        report(&format!("frame of {id}"), draw, copy, 4.0);
    }
}

fn scaling() {
    const SCALE: usize = 4;
    let frame = framecade::Game::new("tetris", "dig", 1).unwrap().frame();
    let mut out = vec![0_u32; WIDTH * HEIGHT * SCALE * SCALE];
    let fill = time(|| black_box(&mut out).fill(black_box(0x0012_3456)));
    for (work, filter) in [
        ("scaling by 4", Filter::Sharp),
        ("with scanlines", Filter::Scanlines),
    ] {
        let scale = time(|| {
            let out = black_box(&mut out);
            filter.enlarge_into(
                frame.rgba(),
                black_box(SCALE),
                out,
                WIDTH * SCALE,
                engine::as_0rgb,
            );
        });
        report(work, scale, ("a fill of that size", fill), 1.3);
    }
}

fn main() {
    let (source, mut frame) = (vec![7_u8; FRAME_BYTES], vec![0_u8; FRAME_BYTES]);
    let copy = (
        "a copy",
        time(|| black_box(&mut frame).copy_from_slice(black_box(&source))),
    );
    let mut words = vec![0_u32; WIDTH * HEIGHT];
    let fill = time(|| black_box(&mut words).fill(black_box(0xff03_0201)));
    println!(
        "a fill of the frame takes {:.2} us, and a copy {:.2} us",
        fill / 1e3,
        copy.1 / 1e3
    );

    let [ours, tiny_skia, embedded_graphics] = scene::measure(|draw| time(draw));
    report("sprite scene", ours, ("a fill", fill), 1.75);
    report("sprite scene", ours, ("tiny-skia", tiny_skia), 0.1);
    report(
        "sprite scene",
        ours,
        ("embedded-graphics", embedded_graphics),
        0.5,
    );
    frames(copy);
    ticks(copy);
    scaling();
}
