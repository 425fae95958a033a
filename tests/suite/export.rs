//! `framecade export`, read back with other code than wrote it.

use std::io::Cursor;

use image::AnimationDecoder;
use image::codecs::png::PngDecoder;

use crate::support::{Sandbox, assert_contains, game, script};

/// Whole frames, each with its time in milliseconds.
type Animation = Vec<(Vec<u8>, f64)>;

fn battle(ticks: u32) -> String {
    format!("game invaders; press fire+left {ticks}")
}

fn exported(lines: &str, name: &str, flags: &str) -> Vec<u8> {
    let sandbox = Sandbox::new();
    sandbox.write("a.play", script(lines));
    let ran = sandbox.run(&format!("export a.play -o {name} {flags}"), 0);
    assert_eq!((ran.stdout.as_str(), ran.stderr.as_str()), ("", ""));
    sandbox.read(name)
}

fn apng(bytes: Vec<u8>) -> Animation {
    let frames = PngDecoder::new(Cursor::new(bytes)).unwrap().apng().unwrap();
    let read = |frame: image::Frame| {
        let (numerator, denominator) = frame.delay().numer_denom_ms();
        (
            frame.into_buffer().into_raw(),
            f64::from(numerator) / f64::from(denominator),
        )
    };
    frames
        .into_frames()
        .map(|frame| read(frame.unwrap()))
        .collect()
}

fn gif(bytes: Vec<u8>) -> Animation {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(Cursor::new(bytes)).unwrap();
    let stride = 4 * usize::from(decoder.width());
    let mut screen = vec![0; stride * usize::from(decoder.height())];
    let paint = |frame: gif::Frame| {
        let rows = frame.buffer.chunks(4 * usize::from(frame.width));
        for (y, row) in (usize::from(frame.top)..).zip(rows) {
            screen[y * stride + 4 * usize::from(frame.left)..][..row.len()].copy_from_slice(row);
        }
        (screen.clone(), 10.0 * f64::from(frame.delay))
    };
    decoder.into_iter().map(Result::unwrap).map(paint).collect()
}

fn milliseconds(animation: &Animation) -> f64 {
    animation.iter().map(|(_, time)| time).sum::<f64>().round()
}

#[test]
fn a_png_is_the_last_frame_with_every_pixel_a_square() {
    let png = image::load_from_memory(&exported(&battle(50), "a.PNG", "--scale 3")).unwrap();
    let (png, frame) = (png.into_rgba8(), game(&battle(50)).frame());
    assert_eq!(png.dimensions(), (960, 720));
    for (x, y, pixel) in png.enumerate_pixels() {
        assert_eq!(
            pixel.0,
            frame.rgba()[(y / 3 * 320 + x / 3) as usize * 4..][..4]
        );
    }
}

#[test]
fn an_animation_has_exact_colours_and_time_from_its_first_tick_to_its_last() {
    let flags = "--from 10 --to 55";
    let as_gif = gif(exported(&battle(70), "a.gif", flags));
    let as_apng = apng(exported(&battle(70), "a.apng", flags));
    assert!(as_gif.iter().all(|&(_, time)| time >= 20.0));
    for (animation, ticks_a_frame) in [(as_gif, 2), (as_apng, 1)] {
        assert_eq!(milliseconds(&animation), 750.0);
        let (last, others) = animation.split_last().unwrap();
        assert!(last.0 == game(&battle(55)).frame().rgba());
        for (tick, (frame, _)) in (10..).step_by(ticks_a_frame).zip(others) {
            assert!(frame == game(&battle(tick)).frame().rgba(), "tick {tick}");
        }
    }
}

#[test]
fn a_scaled_animation_ends_on_the_scaled_picture() {
    let png = image::load_from_memory(&exported(&battle(9), "a.png", "--scale 2")).unwrap();
    let png = png.into_rgba8().into_raw();
    assert!(
        gif(exported(&battle(9), "a.gif", "--scale 2"))
            .pop()
            .unwrap()
            .0
            == png
    );
    assert!(
        apng(exported(&battle(9), "a.apng", "--scale 2"))
            .pop()
            .unwrap()
            .0
            == png
    );
}
#[test]
fn scanlines_darken_the_last_of_each_three_rows_and_an_animation_has_the_same_filter() {
    let picture = |filter: &str| {
        let png = exported(&battle(9), "a.png", &format!("--scale 3 --filter {filter}"));
        image::load_from_memory(&png).unwrap().into_rgba8()
    };
    let (sharp, scanlines) = (picture("sharp"), picture("scanlines"));
    for (x, y, pixel) in sharp.enumerate_pixels() {
        let sixteenths = if y % 3 == 2 { 10 } else { 16 };
        assert_eq!(
            u32::from(scanlines[(x, y)][2]),
            u32::from(pixel[2]) * sixteenths / 16
        );
    }
    let film = apng(exported(&battle(9), "a.apng", "--scale 3 --filter crt"));
    assert!(film.last().unwrap().0 == picture("crt").into_raw());
    assert_eq!(
        milliseconds(&gif(exported(
            &battle(6),
            "a.gif",
            "--scale 2 --filter crt"
        ))),
        100.0
    );
}

#[test]
fn a_still_picture_is_one_frame_for_its_whole_time() {
    let still = gif(exported("game 2048; wait 300", "a.gif", ""));
    assert_eq!((still.len(), milliseconds(&still)), (1, 5000.0));
    assert_eq!(apng(exported("game 2048", "a.apng", "")).len(), 1);
}

#[test]
fn a_wav_is_mono_unless_both_channels_are_asked_for() {
    let read = |flags| {
        let bytes = exported(
            "game invaders; mode arcade; press left 90; press fire 30",
            "a.wav",
            flags,
        );
        let wav = hound::WavReader::new(Cursor::new(bytes)).unwrap();
        let channels = wav.spec().channels;
        (
            channels,
            Vec::<i32>::from_iter(wav.into_samples().map(Result::unwrap)),
        )
    };
    let ((1, mono), (2, stereo)) = (read(""), read("--stereo")) else {
        panic!("the channels are not one and two");
    };
    let (frames, _) = stereo.as_chunks::<2>();
    assert_eq!([mono.len(), frames.len()], [120 * 800; 2]);
    for (mix, [left, right]) in mono.iter().zip(frames) {
        assert!(mix.abs_diff((left + right) / 2) <= 1);
    }
    // The cannon fires from the left, between two steps of the march.
    let [left, right] = [0, 1].map(|side| {
        frames[91 * 800..99 * 800]
            .iter()
            .map(|frame| frame[side].abs())
            .sum::<i32>()
    });
    assert!(left > 2 * right, "{left} {right}");
}

#[test]
fn a_refused_export_leaves_the_old_file_and_no_other() {
    let sandbox = Sandbox::new();
    sandbox.write("a.play", script(&battle(9)));
    sandbox.write("a.gif", "old");
    let cases = [
        ("a.play -o a.gif --to 10", "it ends at tick 9"),
        (
            "a.play -o a.gif --from 5 --to 4",
            "--from 5 comes after --to 4",
        ),
        ("a.play -o a.jpg", "unknown file ending `jpg`"),
        ("a.play -o no/a.gif", "cannot write"),
        ("a.gif -o a.gif", "a.gif:1: a script begins"),
    ];
    for (arguments, cause) in cases {
        assert_contains(
            &sandbox.run(&format!("export {arguments}"), 2).stderr,
            cause,
        );
    }
    assert_eq!(
        (sandbox.files(""), sandbox.text("a.gif")),
        (vec!["a.gif".into(), "a.play".into()], "old".into())
    );
}

#[test]
fn a_killed_export_leaves_the_old_file_and_no_other() {
    let sandbox = Sandbox::new();
    sandbox.write("a.play", script("game tetris; mode zen; wait 100000000"));
    sandbox.write("a.gif", "old");
    let mut export = sandbox.command("export a.play -o a.gif");
    export
        .timeout(std::time::Duration::from_millis(300))
        .assert()
        .failure()
        .stderr("");
    // Only Linux has files without a name. Elsewhere a hidden draft stays.
    let mut files = sandbox.files("");
    files.retain(|name| cfg!(target_os = "linux") || !name.starts_with(".framecade-draft-"));
    assert_eq!(files, ["a.gif", "a.play"]);
    assert_eq!(sandbox.text("a.gif"), "old");
}
