//! Northern lights over snowy peaks, a frozen lake and a cabin among firs.

use super::{Material, SHEET, Scene};
use crate::engine::landscape::circle;
use crate::engine::motion::{drift, sway};
use crate::engine::palette::{ramp, rgb, tones};
use crate::engine::texture::{banded, hills, pick, share, step, wander};
use crate::engine::{Backdrop, Canvas, Color, Painting, Point, Rect, SCREEN};

const SHORE: i32 = 160;
const SKY: [Color; 5] = tones([0x0a0d26, 0x0e1533, 0x122142, 0x163050, 0x1c4459]);
const LIGHTS: [Color; 4] = tones([0x8cf5c0, 0x3fd0a0, 0x3590b0, 0x7a55b8]);
const SNOW: [Color; 5] = tones([0xb5dbe4, 0x7aa3c4, 0x4a6699, 0x2e4070, 0x1b254c]);
const FIR: Color = rgb(0x0b1a2c);

pub static SCENE: Scene = Scene {
    name: "AURORA",
    backdrop: Backdrop::new(paint),
    animate,
    material: Material::Ice,
    pillar: "pillar-frost",
    masonry: ramp(0xbfe8f4, 0x72aad4, 0x3a5896),
    trim: ramp(0xf4ffff, 0xa8f5dc, 0x3fa890),
};

fn paint(p: &mut Painting) {
    p.gradient(p.strip(0, SHORE), &SKY);
    p.stars(p.strip(0, SHORE), 150, SNOW[0]);
    paint_curtain(p, |x| 30 + x / 6 + (30.0 * hills(x, 1, (50, 1))) as i32, 7);
    paint_curtain(
        p,
        |x| 106 - x / 40 + (26.0 * hills(x, 5, (34, 1))) as i32,
        12,
    );
    for apex in [(86, 128), (170, 112), (246, 132), (28, 116), (298, 122)] {
        p.peak(apex, SHORE, [SNOW[0], SNOW[2]], [SNOW[3], SNOW[4]]);
    }
    for x in (0..SCREEN.w).step_by(4) {
        paint_fir(p, x, SHORE, 4 + pick(7, x, 0), FIR.blend(SKY[3], 6));
    }
    p.water(p.strip(SHORE, 240), &[SKY[3], SKY[2], SKY[1], SKY[0]]);
    let bank = |x: i32| 178 + x * x / 500 + wander(x, 3, 20, 5);
    p.ridge(bank, 240, |x, y, depth| {
        banded(
            &SNOW[1..],
            share(depth, -4, 30) + 0.3 * hills(x, y, (22, 4)) - 0.15,
            x,
            y,
        )
    });
    p.glow(circle(46, 180, 22), rgb(0xffc070), 6);
    p.blit(
        &SHEET.two_tone(
            "cabin",
            [
                ramp(0x8a5a50, 0x63404a, 0x38283e),
                ramp(0xd5eef2, 0x7aa3c4, 0x4a6699),
            ],
        ),
        36,
        171,
    );
    for (x, foot, height) in [(8, 186, 38), (22, 184, 25), (74, 194, 24), (86, 199, 31)] {
        paint_fir(p, x, foot, height, FIR);
    }
}

/// Rays that rise from a wavy hem, by this many sixteenths at their brightest.
fn paint_curtain(p: &mut Painting, hem: impl Fn(i32) -> i32, brightness: usize) {
    for x in 0..SCREEN.w {
        let (hem, ray) = (hem(x), hills(x, brightness as i32, (3, 1)));
        let height = 30 + (22.0 * ray + 20.0 * hills(x, 9, (17, 1))) as i32;
        p.paint(Rect::new(x, hem - height, 1, height + 3), |x, y, under| {
            let up = share(y, hem, hem - height);
            let strength = if y < hem {
                (1.0 - up) * (0.75 + 0.25 * ray)
            } else {
                0.3
            };
            under.blend(
                banded(&LIGHTS, 1.2 * up, 0, 2),
                (step(5, strength, x, y) * brightness / 5) as u16,
            )
        });
    }
}

fn paint_fir(p: &mut Painting, middle: i32, foot: i32, height: i32, needles: Color) {
    for down in 0..height {
        let half = down / 4 + down % 5 * down.min(12) / 20;
        let y = foot - height + down;
        p.fill(Rect::new(middle - half, y, 2 * half + 1, 1), needles);
        if height > 12 && down % 5 >= 3 {
            p.fill(
                Rect::new(middle - half, y, half / 2 + 1, 1),
                SNOW[down as usize % 5 - 2],
            );
        }
    }
}

fn animate(canvas: &mut Canvas, step: i32) {
    for (count, slowness, color) in [(26, 2, SNOW[1]), (14, 1, SNOW[0])] {
        let way = Point::new(sway(6, step as u32, 60) - step / 4, step / slowness);
        for flake in drift(SCREEN, count, way) {
            canvas.plot(flake.x, flake.y, color);
        }
    }
}
