//! The border of the menus: a night over hills and a lake, and a ribbon that runs behind the picture.

use crate::engine::border::{Border, is_tall, stages};
use crate::engine::palette::{ramp, rgb, tones};
use crate::engine::texture::{banded, length, noise};
use crate::engine::{Color, Painting, Ramp, Rect, SCREEN};

pub static MENUS: Border = Border {
    bezel: ramp(0x3a3468, 0x221d45, 0x131029),
    draw,
};

const SKY: [Color; 6] = tones([0x080819, 0x0d0c24, 0x13102f, 0x1b1338, 0x27163f, 0x361a45]);
const STARS: Ramp = ramp(0x7c74a6, 0x4a4476, 0x28244e);
const HILLS: Ramp = ramp(0x2e1a47, 0x181031, 0x110c27);
const LAKE: [Color; 4] = tones([0x2c1641, 0x1d1236, 0x130e2b, 0x0b091e]);
const RIPPLE: Color = rgb(0x5a2f7a);
const SHADOW: Color = rgb(0x04040d);
const STRIPES: [Color; 5] = tones([0x6b3d3c, 0x662b48, 0x522659, 0x38296b, 0x24356b]);

/// From the foot of the screen to the horizon.
const LAKE_HEIGHT: i32 = 48;
/// With the gap after it.
const STRIPE_WIDTH: i32 = 4;
const RIBBON_WIDTH: i32 = STRIPE_WIDTH * STRIPES.len() as i32 - 1;
/// The radius of the ribbon's outer edge where it bends.
const BEND: f32 = RIBBON_WIDTH as f32 + 6.0;

fn draw(mural: &mut Painting) {
    let area = mural.area;
    let horizon = area.bottom() - LAKE_HEIGHT;
    mural.paint(area, |x, y, _| {
        let along = (y - area.y) as f32 / (horizon - area.y) as f32;
        banded(&SKY, along * along, x, y)
    });
    mural.stars(
        mural.strip(area.y, horizon - 24),
        area.w * area.h / 260,
        STARS.light,
    );
    draw_ribbon(mural);
    draw_lake(mural, horizon);
    draw_hills(mural, horizon);
}

/// Two ranges, and their shadows on the water.
fn draw_hills(mural: &mut Painting, horizon: i32) {
    for (tallest, color) in [(30, HILLS.base), (15, HILLS.dark)] {
        let range = Rect::new(mural.area.x, horizon - tallest, mural.area.w, 2 * tallest);
        mural.paint(range, |x, y, under| {
            let [x, tallest, up] = [x, tallest, horizon - y].map(|number| number as f32);
            let height =
                tallest * (0.15 + 0.65 * noise(x / 21.0, tallest) + 0.2 * noise(x / 6.0, 1.0));
            match up {
                _ if up > height || -up > 0.6 * height => under,
                0.0 => color.blend(RIPPLE, 5),
                ..0.0 => under.blend(color, 7),
                _ if up > height - 1.0 => color.blend(HILLS.light, 8),
                _ => color,
            }
        });
    }
}

/// Its ripples grow longer as they come nearer.
fn draw_lake(mural: &mut Painting, horizon: i32) {
    let lake = Rect::new(mural.area.x, horizon, mural.area.w, LAKE_HEIGHT);
    mural.paint(lake, |x, y, _| {
        let near = (y - horizon) as f32 / LAKE_HEIGHT as f32;
        let water = banded(&LAKE, near, x, y);
        let swell = noise(x as f32 / (5.0 + 14.0 * near), y as f32);
        match y % 3 == 0 && swell > 0.68 + 0.2 * near {
            true => water.blend(RIPPLE, 6),
            false => water,
        }
    });
}

fn draw_ribbon(mural: &mut Painting) {
    let (is_tall, [stage, _]) = (is_tall(mural.area), stages(mural.area));
    let middle = SCREEN.shifted(0, if is_tall { 0 } else { -24 }).center();
    // How far the ribbon runs from the middle, and how far along the picture it bends.
    let (track, bend) = match is_tall {
        true => (middle.y - stage.y, 70.0),
        false => (middle.x - stage.x, -30.0),
    };
    let depth = |x: i32, y: i32| {
        let [x, y] = [x - middle.x, y - middle.y].map(|way| way as f32 + 0.5);
        let (out, along) = if is_tall { (y, -x) } else { (x, y) };
        // One half is the other, turned about `middle`.
        let (side, edge) = (-out.signum(), (track + RIBBON_WIDTH / 2) as f32);
        let (out, along) = (out.abs() - edge + BEND, side * along - bend);
        let depth = (BEND - length(out.max(0.0), along.max(0.0))).floor() as i32;
        let from_the_warm_edge = if side > 0.0 {
            depth
        } else {
            RIBBON_WIDTH - 1 - depth
        };
        Some(from_the_warm_edge).filter(|depth| (0..RIBBON_WIDTH).contains(depth))
    };
    mural.paint(mural.area, |x, y, under| match depth(x, y) {
        Some(depth) => {
            let shading = [0, 3, 5, 13][(depth % STRIPE_WIDTH) as usize];
            STRIPES[(depth / STRIPE_WIDTH) as usize].blend(SHADOW, shading)
        }
        None if depth(x - 2, y - 2).is_some() => under.blend(SHADOW, 7),
        None => under,
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::settings::{Setting, Value};
    use crate::console::{Boot, Console, Profile, ScreenId, Start, kiosk};
    use crate::engine::{Event, Key, Pixel, Point, Rotation};
    use crate::games::BUILT_IN;
    use crate::headless::Frame;
    use crate::headless::golden::assert_golden;

    fn borders() -> impl Iterator<Item = (&'static str, &'static Border)> {
        let games = BUILT_IN.games().map(|game| (game.id, game.border));
        games.chain([("menus", &MENUS)])
    }

    /// A screen with the frame in its middle, neither of them enlarged.
    fn screen(border: &Border, (width, height): (i32, i32), rotation: Rotation) -> Vec<Pixel> {
        let (all, (columns, rows)) = (Rect::new(0, 0, width, height), rotation.size(320, 240));
        let surround = border.fitted((width, height), all.centered(columns, rows), rotation);
        let mut pixels = vec![[0; 4]; (width * height) as usize];
        surround.paint(all, &mut pixels, width as usize);
        pixels
    }

    /// These are a 1080p screen's shapes, lying and standing.
    #[test]
    fn every_border_is_held_by_golden_images() {
        for (name, border) in borders() {
            for (shape, size) in [("wide", (480, 270)), ("tall", (360, 640))] {
                let rgba = screen(border, size, Rotation::None).into_flattened();
                let frame = Frame::from_rgba(size.0 as u32, size.1 as u32, rgba).unwrap();
                assert_golden(&frame, format!("tests/golden/borders/{name}-{shape}.png"));
            }
        }
    }

    #[test]
    fn every_border_is_dim_and_leaves_nothing_black_on_any_monitor() {
        let shapes = [
            (426, 240),
            (384, 240),
            (320, 256),
            (320, 569),
            (854, 240),
            (639, 479),
        ];
        for (name, border) in borders() {
            for (width, height) in shapes {
                let frame = Rect::new(0, 0, width, height).centered(SCREEN.w, SCREEN.h);
                let pixels = (0..).zip(screen(border, (width, height), Rotation::None));
                let levels: Vec<u32> = pixels
                    .filter(|(index, _)| !frame.contains(Point::new(index % width, index / width)))
                    .map(|(_, [red, green, blue, _])| red.max(green).max(blue).into())
                    .collect();
                let mean = levels.iter().sum::<u32>() / levels.len() as u32;
                assert!(mean < 64, "{name} at {width}x{height} has a mean of {mean}");
                assert!(
                    levels.iter().all(|level| (1..176).contains(level)),
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn a_border_turns_with_the_picture() {
        let mut expected = screen(&MENUS, (480, 270), Rotation::None);
        for rotation in Rotation::ALL {
            let size @ (columns, rows) = rotation.size(480, 270);
            let turned = screen(&MENUS, size, rotation);
            assert!(turned == expected, "{rotation:?}");
            let clockwise = (0..columns).flat_map(|x| (0..rows).rev().map(move |y| (x, y)));
            expected = (clockwise.map(|(x, y)| turned[(y * columns + x) as usize])).collect();
        }
    }

    #[test]
    fn the_border_is_the_open_games_unless_it_is_turned_off() {
        let mut console = Console::new(Boot::plain(BUILT_IN, Start::Home), Profile::default());
        assert!(console.border() == Some(&MENUS));
        for game in BUILT_IN.games() {
            let like = BUILT_IN.setup(game.id, None, 0).unwrap();
            console.open(Start::Chosen {
                like: like.into(),
                seed: None,
            });
            assert!(console.border() == Some(game.border));
            console.handle(Event::key_down(Key::F1));
            console.handle(Event::key_up(Key::F1));
            assert!(console.screen() == ScreenId::Help && console.border() == Some(game.border));
        }
        console.set(Setting::Border, Value::Flag(false));
        assert!(console.border().is_none());

        for (file, border) in [("", Some(&MENUS)), ("border = false", None)] {
            console.set_policy(kiosk::parse(file.as_bytes(), BUILT_IN, kiosk::NO_FILES).unwrap());
            assert!(console.border() == border, "{file}");
        }
    }
}
