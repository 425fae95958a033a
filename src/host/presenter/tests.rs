//! A cabinet's whole screen, as either presenter shows it.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};

use super::painter::Painter;
use super::{Picture, Style};
use crate::console::high_scores::Entry;
use crate::console::{Boot, Console, Profile, Start, kiosk};
use crate::engine::{Canvas, Event, FRAME_BYTES, Finger, Key, Touch};
use crate::games::{BUILT_IN, GameResult};
use crate::headless::Frame;
use crate::headless::golden::assert_golden;

const WIDE: (u32, u32) = (960, 540);
const TALL: (u32, u32) = (360, 640);
const BRANDED: &str = "logo = 'logo'\nborder-art = 'art'\nslides = ['slide']\naccent = '#20c080'
    coins-per-play = 1\nprice-text = '50c A GAME'\ngames = 'tetris/marathon'";

/// Pictures that show how they have been scaled and cropped.
fn png(name: &str, _: u64) -> Result<Vec<u8>, String> {
    let ring = |x: u32, y: u32, radius: f32| (x as f32 - radius).hypot(y as f32 - radius) / radius;
    let picture = match name {
        "logo" => RgbaImage::from_fn(600, 200, |x, y| match ring(x % 200, y, 100.0) {
            0.6..0.95 => Rgba([255, (x / 3) as u8, 60, 255]),
            _ => Rgba([0; 4]),
        }),
        "art" => RgbaImage::from_fn(512, 512, |x, y| {
            let band = (ring(x, y, 256.0) * 12.0) as u8 % 2;
            Rgba([10, 30 + 20 * band, 30 + (y / 12) as u8, 255])
        }),
        _ => RgbaImage::from_fn(40, 27, |x, y| Rgba([x as u8 * 6, y as u8 * 9, 128, 255])),
    };
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    Ok(bytes.into_inner())
}

fn cabinet(file: &str) -> Console {
    let mut profile = Profile::default();
    for (seed, initials) in (1..).zip(["ADA", "BO-", "CY9", "DEE", "EVE", "FOX", "GUS"]) {
        let entry = Entry {
            seed,
            result: GameResult::Score(1_234_560 / (seed * seed)),
            initials: initials.parse().unwrap(),
            date: jiff::civil::date(2026, 3, 14),
            replay: [].into(),
        };
        profile.high_scores.insert("tetris-marathon", entry);
    }
    let policy = kiosk::parse(file.as_bytes(), BUILT_IN, &png).unwrap();
    let boot = Boot::plain(BUILT_IN, Start::Home);
    Console::new(Boot { policy, ..boot }, profile)
}

fn draw(console: &Console, picture: &mut Picture, size: (u32, u32)) {
    let mut frame = vec![0; FRAME_BYTES];
    console.draw(&mut Canvas::new(&mut frame));
    picture.replace(&frame, Style::of(console));
    picture.draw_insets(size.into(), console);
}

fn screen(console: &Console, size: (u32, u32)) -> Vec<u32> {
    let (mut picture, mut buffer) = (Picture::new(), vec![0; (size.0 * size.1) as usize]);
    draw(console, &mut picture, size);
    Painter::new(picture.layout(size.into())).paint(&mut picture, &mut buffer, 0);
    buffer
}

fn hold(console: &Console, size: (u32, u32), name: &str) {
    let pixels = screen(console, size).into_iter();
    let rgba = pixels.flat_map(|pixel| (pixel << 8 | 0xff).to_be_bytes());
    let frame = Frame::from_rgba(size.0, size.1, Vec::from_iter(rgba)).unwrap();
    assert_golden(&frame, format!("tests/golden/cabinets/{name}.png"));
}

fn wait(console: &mut Console, ticks: u32) {
    (0..ticks).for_each(|_| console.tick());
}

#[test]
fn every_shape_of_cabinet_is_held_by_a_golden_image() {
    hold(&cabinet("title = \"Joe's Bar\""), TALL, "upright");
    hold(&cabinet("initials = false"), (320, 430), "squat-anonymous");
    let mut branded = cabinet(BRANDED);
    wait(&mut branded, 130);
    hold(&branded, TALL, "branded");
    wait(&mut branded, 37 * 60 - 100);
    hold(&branded, (480, 270), "slide");

    let mut touch = cabinet("touch = true\ngames = 'tetris/marathon'");
    hold(&touch, TALL, "touch-upright");
    touch.handle(Event::key_down(Key::Enter));
    wait(&mut touch, 30);
    hold(&touch, WIDE, "touch-wide");
}

#[test]
fn the_fittings_turn_with_the_picture() {
    for lines in ["", "touch = true"] {
        let upright = screen(&cabinet(lines), TALL);
        let clockwise = (0..360).flat_map(|x| (0..640).rev().map(move |y| (x, y)));
        let expected = Vec::from_iter(clockwise.map(|(x, y)| upright[y * 360 + x]));
        let turned = cabinet(&format!("{lines}\nrotation = 90"));
        assert!(screen(&turned, (640, 360)) == expected, "{lines}");
    }
}

#[test]
fn a_closed_cabinet_is_black_but_for_its_sign() {
    let mut console = cabinet(&format!("{BRANDED}\ntouch = true\nopening-hours = '9-17'"));
    console.set_time("2026-03-14T20:00Z".parse().unwrap());
    console.tick();
    let pixels = screen(&console, TALL).into_iter();
    assert!((100..1000).contains(&pixels.filter(|&pixel| pixel != 0).count()));
}

#[test]
fn a_button_sinks_and_rises_in_both_of_two_buffers_that_take_turns() {
    let (mut console, mut picture) = (cabinet("touch = true"), Picture::new());
    draw(&console, &mut picture, WIDE);
    let layout = picture.layout(WIDE.into());
    let on_a_button = layout.plan.spot_at((80.0, 410.0));
    let (mut painter, mut buffers) = (Painter::new(layout), vec![vec![0; 960 * 540]; 2]);
    for turn in 0..9 {
        match turn {
            3 => console.handle(Event::Finger(Finger(1), Touch::Down(on_a_button))),
            6 => console.handle(Event::Finger(Finger(1), Touch::Up)),
            _ => {}
        }
        draw(&console, &mut picture, WIDE);
        let damage = painter.paint(&mut picture, &mut buffers[turn % 2], 2);
        assert_eq!(damage.is_empty(), ![0, 1, 3, 6].contains(&turn), "{turn}");
        assert!(buffers[turn % 2] == screen(&console, WIDE), "{turn}");
    }
}
