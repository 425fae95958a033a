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
use std::time::{Duration, Instant};

use engine::{FRAME_BYTES, Filter, Finish, HEIGHT, Input, Pad, Rotation, WIDTH};
use games::Setup;

/// Enough to outlast a spell in which a shared machine is busy.
const ROUNDS: usize = 1000;
const ROUND: Duration = Duration::from_millis(2);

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

fn ticks() {
    for name in ["tetris-classic", "invaders-classic", "2048-classic"] {
        let (setup, pads) = replay(name);
        let mut play = || {
            let (mut game, mut before) = (setup.start().unwrap(), Pad::EMPTY);
            for &pad in &pads {
                game.tick(Input::between(before, pad));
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

/// A stack up to the top under a call-out, a full rack among explosions, and 36 tiles popping.
fn frames() {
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
        let times = race(
            &mut || game.draw(black_box(&mut frame)).unwrap(),
            &mut copy(),
        );
        report(&format!("frame of {id}"), "a copy", times, Some(4.0));
    }
}

fn scaling() {
    const SCALE: usize = 4;
    let frame = framecade::Game::new("tetris", "dig", 1).unwrap().frame();
    let mut out = vec![0_u32; WIDTH * HEIGHT * SCALE * SCALE];
    let mut fill = fill(out.len());
    for (work, filter, rotation, most) in [
        ("scaling by 4", Filter::Sharp, Rotation::None, Some(1.3)),
        (
            "with scanlines",
            Filter::Scanlines,
            Rotation::None,
            Some(1.3),
        ),
        (
            "and turned by a quarter",
            Filter::Scanlines,
            Rotation::Quarter,
            None,
        ),
        ("as a CRT, upright", Filter::Crt, Rotation::None, None),
    ] {
        let (finish, mut band) = (Finish { filter, rotation }, Vec::new());
        let (stride, _) = rotation.size(WIDTH * SCALE, HEIGHT * SCALE);
        let mut scale = || {
            let (out, scale) = (black_box(&mut out[..]), black_box(SCALE));
            finish.paint(frame.rgba(), 0..HEIGHT, scale, (out, stride), &mut band);
        };
        report(work, "a fill that large", race(&mut scale, &mut fill), most);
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
    let parts: [(&str, fn()); 4] = [
        ("sprites", sprites),
        ("frames", frames),
        ("ticks", ticks),
        ("scaling", scaling),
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
