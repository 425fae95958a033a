//! The border: a moon base and a far, ringed planet, with a saucer on its way in.

use crate::engine::border::{Border, is_tall, stages};
use crate::engine::palette::{ramp, rgb, tones};
use crate::engine::texture::{banded, chance, is_dithered, length, noise, pick};
use crate::engine::{Color, Painting, Point, Ramp, Rect, SCREEN, Sheet};

pub static BORDER: Border = Border {
    bezel: ramp(0x34495a, 0x1d2b3a, 0x0f1723),
    draw,
};

const LANDMARKS: Sheet = Sheet(include_str!("../../../sprites/borders.txt"));

const SPACE: [Color; 5] = tones([0x04050e, 0x070917, 0x0b0d21, 0x11102c, 0x191336]);
const STARS: Ramp = ramp(0x7d89ab, 0x4a5579, 0x252c4d);
const PLANET: [Color; 7] = tones([
    0x0d0c20, 0x17112b, 0x261634, 0x381e3b, 0x4b293f, 0x5d3842, 0x6b4a47,
]);
const RINGS: [Color; 3] = tones([0x54464a, 0x3a303d, 0x1d172b]);
const FAR_RIDGE: Ramp = ramp(0x222c47, 0x171e36, 0x0f1428);
const NEAR_RIDGE: Ramp = ramp(0x334059, 0x212a43, 0x131a2e);
const DUST: [Color; 4] = tones([0x2b354b, 0x222a3f, 0x1a2033, 0x121727]);
const METAL: Ramp = ramp(0x5b6a85, 0x3b4761, 0x151b2e);
/// Hardly brighter than the sky, so that nobody takes the saucer for a target.
const HULL: Ramp = ramp(0x414c69, 0x2d3652, 0x1e2540);
const GLASS: [Color; 4] = tones([0x0f2230, 0x15353f, 0x1d4b50, 0x2c6663]);
const LAMP: Color = rgb(0x8a7440);
const BEAM: Color = rgb(0x3f9a78);

/// From the foot of the screen to the foot of the ridges.
const PLAIN: i32 = 50;

fn draw(mural: &mut Painting) {
    let (area, [first, second]) = (mural.area, stages(mural.area));
    let horizon = area.bottom() - PLAIN;
    let (planet, saucer, base, pad) = match is_tall(mural.area) {
        true => (
            Point::new(100, first.y),
            Point::new(250, (horizon - 90).max(SCREEN.h + 16)),
            70,
            245,
        ),
        false => (
            Point::new(first.x, 52),
            Point::new(second.x, 92),
            first.x,
            second.x,
        ),
    };
    draw_space(mural);
    mural.stars(
        mural.strip(area.y, horizon),
        area.w * area.h / 260,
        STARS.light,
    );
    draw_planet(mural, planet, if is_tall(mural.area) { 30 } else { 13 });
    draw_ridge(mural, horizon, 44.0, FAR_RIDGE);
    draw_ridge(mural, horizon, 22.0, NEAR_RIDGE);
    draw_plain(mural, horizon);
    draw_dome(mural, Point::new(base + 14, horizon + 12), 10);
    draw_dome(mural, Point::new(base - 6, horizon + 22), 17);
    for (name, x, foot) in [
        ("dish", pad + 5, horizon + 9),
        ("rocket", pad - 12, horizon + 34),
    ] {
        let sprite = LANDMARKS.sprite(name, METAL);
        draw_shadow(mural, Rect::new(x + 2, foot - 1, sprite.width + 2, 2));
        mural.blit(&sprite, x, foot - sprite.height);
    }
    draw_saucer(mural, saucer, horizon + 16);
}

fn draw_space(mural: &mut Painting) {
    mural.paint(mural.area, |x, y, _| {
        let (along, across) = ((x + y) as f32, (2 * y - x) as f32);
        let cloud =
            0.7 * noise(along / 90.0, across / 70.0) + 0.3 * noise(along / 23.0, across / 27.0);
        banded(&SPACE, 1.7 * cloud - 0.4, x, y)
    });
}

fn draw_planet(mural: &mut Painting, middle: Point, radius: i32) {
    let tilted = |x: f32, y: f32| (0.92 * x - 0.39 * y, 0.39 * x + 0.92 * y);
    mural.oval(Rect::around(middle, radius), |at, [x, y], _| {
        let towards_us = (1.0 - x * x - y * y).max(0.0).sqrt();
        let (along, down) = tilted(x, y);
        let latitude = down - 0.25 * towards_us + 0.05 * noise(along * 5.0, down * 9.0);
        let belts = (noise(latitude * 9.0, 2.0) * 3.0).floor() / 3.0;
        let sun = (-0.62 * x - 0.55 * y + 0.42 * towards_us + 0.15).max(0.0);
        banded(&PLANET, sun * (0.62 + 0.5 * belts), at.x, at.y)
    });
    let bounds = Rect::new(middle.x, middle.y, 0, 0).inset(-2 * radius);
    mural.paint(bounds, |x, y, under| {
        let [x, y] = [x - middle.x, y - middle.y].map(|way| (way as f32 + 0.5) / radius as f32);
        let (along, down) = tilted(x, y);
        match length(along, down / 0.32) {
            _ if down < 0.0 && length(x, y) < 1.0 => under,
            1.2..1.32 => RINGS[2],
            1.32..1.62 => RINGS[0],
            1.62..1.8 => RINGS[1],
            _ => under,
        }
    });
}

/// Peaks whose left faces catch the light.
fn draw_ridge(mural: &mut Painting, foot: i32, tallest: f32, ramp: Ramp) {
    let (area, spacing) = (mural.area, tallest as i32 * 2 / 3);
    let peaks = Vec::from_iter(area.x / spacing - 3..area.right() / spacing + 3);
    for index in [0, 1]
        .into_iter()
        .flat_map(|odd| peaks.iter().filter(move |&&index| index & 1 == odd))
    {
        let height = (tallest * (0.45 + 0.55 * chance(*index, spacing))) as i32;
        let peak = Point::new(
            index * spacing + pick(spacing / 2, *index, 1),
            foot - height,
        );
        let bounds = Rect::new(peak.x - 2 * height, peak.y, 4 * height, height);
        mural.paint(bounds, |x, y, under| {
            let (across, down) = ((x - peak.x) as f32, (y - peak.y) as f32);
            let slope = down - 0.8 * across.abs() - 4.0 * (noise(x as f32 / 4.0, tallest) - 0.3);
            let crest = 0.2 * down + 6.0 * (noise(down / 4.0, peak.x as f32) - 0.5);
            match slope {
                ..0.0 => under,
                _ if across > crest => ramp.dark,
                ..1.5 => ramp.light,
                _ => ramp.base,
            }
        });
    }
}

fn draw_plain(mural: &mut Painting, horizon: i32) {
    const CRATER_LOT: i32 = 19;
    let plain = Rect::new(mural.area.x, horizon, mural.area.w, PLAIN);
    mural.paint(plain, |x, y, _| {
        let drifts = 0.4 * noise(x as f32 / 22.0, y as f32 / 3.0) - 0.2;
        banded(&DUST, (y - horizon) as f32 / PLAIN as f32 + drifts, x, y)
    });
    for lot in plain.x / CRATER_LOT - 1..=plain.right() / CRATER_LOT {
        let near = 5 + (lot * 17).rem_euclid(PLAIN - 8);
        let radius = 3 + near / 7 + pick(3, lot, 8);
        let middle = Point::new(lot * CRATER_LOT + pick(9, lot, 9), horizon + near);
        mural.paint(
            Rect::new(middle.x, middle.y, 1, 1).inset(-radius - 1),
            |x, y, dust| {
                let is_in = |dx: i32, dy: i32| {
                    length((x + dx - middle.x) as f32, 3.0 * (y + dy - middle.y) as f32)
                        < radius as f32
                };
                match is_in(0, 0) {
                    true if !is_in(-2, -2) => dust.blend(SPACE[0], 9),
                    true => dust.blend(SPACE[0], 4),
                    false if is_in(0, -1) || is_in(-1, 0) => dust.blend(METAL.base, 8),
                    false => dust,
                }
            },
        );
    }
}

fn draw_shadow(mural: &mut Painting, area: Rect) {
    mural.paint(area, |_, _, dust| dust.blend(SPACE[0], 8));
}

/// `foot` is the middle of its floor.
fn draw_dome(mural: &mut Painting, foot: Point, radius: i32) {
    let wall = Rect::new(foot.x - radius - 1, foot.y - 5, 2 * radius + 2, 5);
    draw_shadow(mural, Rect::new(wall.x + 2, foot.y, wall.w + 3, 2));
    mural.oval(
        Rect::around(Point::new(foot.x, wall.y), radius),
        |at, [x, y], under| {
            let (pixel, half_width) = (1.0 / radius as f32, (1.0 - y * y).sqrt());
            let is_a_rib =
                (x.abs() - 0.42 * half_width).abs() < pixel / 2.0 || (y + 0.5).abs() < pixel * 0.55;
            match y {
                0.0.. => under,
                _ if length(x, y) > 1.0 - pixel && x < 0.3 => METAL.light,
                _ if is_a_rib || length(x, y) > 1.0 - pixel => METAL.base,
                _ => banded(&GLASS, 1.0 - 0.7 * length(x + 0.45, y + 0.6), at.x, at.y),
            }
        },
    );
    mural.paint(wall, |x, y, _| match y - wall.y {
        0 => METAL.light,
        2 if (x - wall.x) % 4 >= 2 && x < wall.right() - 1 => LAMP,
        4 => METAL.dark,
        _ => METAL.base,
    });
}

fn draw_saucer(mural: &mut Painting, middle: Point, ground: i32) {
    let saucer = LANDMARKS.sprite("saucer", HULL);
    let beam = Rect::new(middle.x - 24, middle.y, 49, ground - middle.y);
    mural.paint(beam, |x, y, under| {
        let along = (y - beam.y) as f32 / beam.h as f32;
        let across = (x - middle.x).abs() as f32 / (4.0 + 19.0 * along);
        let strength = 4.0 * (1.0 - along) * if across < 0.55 { 1.0 } else { 0.6 };
        match across {
            ..1.0 => under.blend(
                BEAM,
                strength as u16 + u16::from(is_dithered(strength.fract(), x, y)),
            ),
            _ => under,
        }
    });
    mural.blit(
        &saucer,
        middle.x - saucer.width / 2,
        middle.y - saucer.height + 1,
    );
}
