//! A race track at sundown, with floodlights, a grandstand and cars at full speed.

use std::sync::LazyLock;

use super::{Material, SHEET, Scene, crossing};
use crate::engine::landscape::circle;
use crate::engine::palette::{PEARL, ramp, rgb, tones};
use crate::engine::texture::{banded, chance, pick, share};
use crate::engine::{Backdrop, Canvas, Color, Painting, Rect, Sprite, flat};

const BARRIER: i32 = 152;
const TRACK: Rect = Rect::new(0, BARRIER + 4, 320, 15);
const SUN: Rect = circle(48, 128, 32);
const SKY: [Color; 7] = tones([
    0x180d30, 0x2a1244, 0x451858, 0x6c2066, 0x9a2c6a, 0xc84466, 0xee6c5c,
]);
const SUNSET: [Color; 4] = tones([0xffe89a, 0xffbe6a, 0xff8a62, 0xf05878]);
const GROUND: [Color; 3] = tones([0x2c1546, 0x1e1036, 0x130b26]);
const KERB: [Color; 2] = tones([0xd8c0d8, 0xc03a5c]);

pub static SCENE: Scene = Scene {
    name: "SPEEDWAY",
    backdrop: Backdrop::new(paint),
    animate,
    material: Material::Gloss,
    pillar: "pillar-chequer",
    masonry: ramp(0xb0a0c8, 0x6a5890, 0x241a3c),
    trim: ramp(0xfff4f0, 0xff8a62, 0xc03a5c),
};

fn paint(p: &mut Painting) {
    p.gradient(p.strip(0, BARRIER), &SKY);
    p.stars(p.strip(0, 90), 60, KERB[0]);
    p.glow(SUN.inset(-26), SUNSET[2], 8);
    p.oval(SUN, |at, _, sky| {
        match at.y % 6 < (at.y - SUN.y - 12) / 10 {
            true => sky,
            false => banded(&SUNSET, share(at.y, SUN.y, BARRIER), at.x, at.y),
        }
    });
    for apex in [(-4, 128), (98, 132), (160, 122), (238, 134)] {
        p.peak(apex, BARRIER, [SKY[4], SKY[2]], [SKY[2], SKY[1]]);
    }
    paint_grandstand(p, 258);
    paint_floodlight(p, 306, 98);
    p.paint(p.strip(BARRIER, TRACK.y), |x, y, _| {
        if y == TRACK.y - 1 {
            GROUND[2]
        } else {
            KERB[(x / 8 % 2) as usize]
        }
    });
    p.paint(TRACK, |x, y, _| match y == TRACK.center().y && x % 20 < 9 {
        true => SKY[4],
        false => banded(
            &[rgb(0x4c2c5c), rgb(0x33204a)],
            share(y, TRACK.y, TRACK.bottom()),
            x,
            y,
        ),
    });
    paint_infield(p, p.strip(TRACK.bottom(), 240));
}

fn paint_grandstand(p: &mut Painting, left: i32) {
    let seats = [
        (left, BARRIER),
        (left + 18, 126),
        (330, 126),
        (330, BARRIER),
    ];
    p.polygon(&seats, |x, y, _| match y % 4 {
        0 => GROUND[2],
        1 if x % 2 == 0 && chance(x, y) < 0.8 => rgb(0xd89890),
        2 | 3 if chance(x / 2, y / 4) < 0.7 => [SKY[3], SKY[5], rgb(0x50609c), KERB[0]]
            [pick(4, x / 2, y / 4 + 9) as usize]
            .blend(GROUND[0], 5),
        _ => GROUND[0],
    });
    for x in (left + 20..320).step_by(16) {
        p.line((x, 118), (x, 126), GROUND[1]);
    }
    p.polygon(
        &[(left + 2, 121), (left + 14, 115), (330, 115), (330, 121)],
        |x, _, _| KERB[(x / 6 % 2) as usize].blend(SKY[2], 5),
    );
}

fn paint_floodlight(p: &mut Painting, middle: i32, top: i32) {
    p.glow(circle(middle, top + 3, 20), PEARL.light, 7);
    p.fill(Rect::new(middle - 1, top, 2, 17), GROUND[1]);
    p.paint(Rect::new(middle - 6, top, 13, 7), |x, y, _| {
        if (x - middle) % 3 == 0 || (y - top) % 3 == 0 {
            SKY[2]
        } else {
            PEARL.light
        }
    });
}

/// Lines on the ground run to the vanishing point.
fn paint_infield(p: &mut Painting, field: Rect) {
    p.gradient(field, &GROUND);
    for line in -12..=12 {
        p.line(
            (160 + 18 * line, field.y),
            (160 + 60 * line, field.bottom()),
            SKY[2].blend(GROUND[1], 5),
        );
    }
    for line in 1..7 {
        p.paint(
            p.strip(field.y + 2 * line * line, field.y + 2 * line * line + 1),
            flat(SKY[2].blend(GROUND[1], 5)),
        );
    }
    p.paint(Rect { h: 1, ..field }, flat(SKY[5]));
}

fn animate(canvas: &mut Canvas, step: i32) {
    static CARS: LazyLock<[Sprite; 2]> = LazyLock::new(|| {
        [
            ramp(0xb0f4f0, 0x40a8c0, 0x24507c),
            ramp(0xffe89a, 0xe89a50, 0x8c4448),
        ]
        .map(|paint| SHEET.two_tone("racer", [paint, PEARL]))
    });
    for (car, (start, speed, y)) in CARS
        .iter()
        .zip([(56, 7, TRACK.y - 1), (268, 9, TRACK.y + 7)])
    {
        let x = crossing(start + speed * step);
        canvas.fill(Rect::new(x - 14, y + 3, 13, 1), KERB[1]);
        canvas.blit(car, x, y);
    }
}
