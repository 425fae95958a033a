//! A summer night by a river: a pagoda, strings of lanterns and fireworks.

use super::{Material, SHEET, Scene};
use crate::engine::landscape::circle;
use crate::engine::motion::eased;
use crate::engine::palette::{ramp, rgb, tones};
use crate::engine::texture::{banded, crags, pick, share, wander};
use crate::engine::{Backdrop, Canvas, Color, Painting, Ramp, Rect};

const SHORE: i32 = 168;
const SKY: [Color; 6] = tones([0x0e0e2a, 0x16143a, 0x221a4a, 0x342056, 0x4e285c, 0x70345c]);
const LANTERN: Ramp = ramp(0xffd890, 0xf0884c, 0xa03840);
const ROOF: Ramp = ramp(0x6a5c94, 0x2e2850, 0x171430);
const BLOSSOM: [Color; 3] = tones([0xd88ca8, 0x96547e, 0x50305c]);
const FIREWORKS: [Ramp; 3] = [
    LANTERN,
    ramp(0xffd0e8, 0xe070a8, 0x70345c),
    ramp(0xd0fff0, 0x58c0b0, 0x2c5870),
];

pub static SCENE: Scene = Scene {
    name: "FESTIVAL",
    backdrop: Backdrop::new(paint),
    animate,
    material: Material::Lantern,
    pillar: "pillar-lacquer",
    masonry: ramp(0xff8a70, 0xc83c44, 0x6c1f3c),
    trim: ramp(0xfff0b0, 0xf0b848, 0x9c6030),
};

fn paint(p: &mut Painting) {
    p.gradient(p.strip(0, SHORE), &SKY);
    p.stars(p.strip(0, 130), 90, BLOSSOM[0]);
    p.silhouette(|x| 126 + wander(x, 6, 60, 36), SHORE, SKY[5], SKY[2]);
    p.silhouette(|x| 148 + wander(x, 8, 14, 16), SHORE, SKY[3], SKY[1]);
    p.glow(circle(30, 140, 48), LANTERN.base, 5);
    for storey in 0..4 {
        paint_storey(p, 30, SHORE - 14 * storey, 13 - 2 * storey);
    }
    p.line((30, 98), (30, 110), LANTERN.base);
    paint_bridge(p, Rect::new(246, SHORE - 15, 80, 15));
    for (x, y) in [(66, 150), (80, 153), (73, 144), (2, 156), (234, 154)] {
        p.line((x, y), (x + 2, SHORE), ROOF.dark);
        p.oval(
            Rect::new(x - 11, y - 7, 22, 14),
            |at, [dx, dy], under| match crags(at.x, at.y, (4, 3)) {
                leaves if leaves < 0.55 * (dx * dx + dy * dy) => under,
                leaves => banded(&BLOSSOM, 0.9 + 0.5 * dy - leaves, 0, 2),
            },
        );
    }
    p.water(p.strip(SHORE, 240), &[SKY[2], SKY[1], SKY[0]]);
    paint_lanterns(p, (46, 118), (102, 112));
    paint_lanterns(p, (262, 80), (324, 86));
}

fn paint_storey(p: &mut Painting, middle: i32, floor: i32, half: i32) {
    p.paint(
        Rect::new(middle - half, floor - 9, 2 * half + 1, 9),
        |x, y, _| match ((x - middle).rem_euclid(5), floor - y) {
            (2 | 3, _) | (_, 1 | 3) => LANTERN.dark,
            (_, 8..) => LANTERN.base,
            _ => LANTERN.light,
        },
    );
    let reach = half + 8;
    for x in middle - reach..=middle + reach {
        let away = (x - middle).abs();
        // The eaves turn up at their tips.
        let curl = (away - reach + 3).max(0);
        let top = floor - 15 + (away - half + 4).clamp(0, 10) / 2 - curl;
        p.fill(
            Rect::new(x, top, 1, floor - 8 - curl - top),
            if x % 2 == 0 { ROOF.base } else { ROOF.dark },
        );
        p.plot(x, top, ROOF.light);
    }
}

fn paint_bridge(p: &mut Painting, span: Rect) {
    for x in span.x..span.right() {
        let from_middle = 2.0 * share(x, span.x, span.right()) - 1.0;
        let deck = span.y + (from_middle * from_middle * span.h as f32) as i32;
        p.fill(Rect::new(x, deck, 1, 3), LANTERN.dark);
        p.plot(x, deck - 4, LANTERN.base);
        if x % 8 == 0 {
            p.fill(Rect::new(x, deck - 5, 1, 5), LANTERN.dark);
            p.plot(x, deck - 6, LANTERN.light);
        }
        if x % 24 < 2 {
            p.fill(
                Rect::new(x, deck + 3, 1, span.bottom() - deck - 3),
                ROOF.dark,
            );
        }
    }
}

fn paint_lanterns(p: &mut Painting, from: (i32, i32), to: (i32, i32)) {
    let lantern = SHEET.sprite("paper-lantern", LANTERN);
    for x in from.0..to.0 {
        let along = share(x, from.0, to.0);
        let y = from.1 + (along * ((to.1 - from.1) as f32 + 36.0 * (1.0 - along))) as i32;
        p.plot(x, y, rgb(0x0a0a1e));
        if (x - from.0) % 12 == 8 {
            p.glow(circle(x, y + 4, 10), LANTERN.base, 6);
            p.blit(&lantern, x - 2, y);
        }
    }
}

/// One firework at a time opens over each side, and fades.
fn animate(canvas: &mut Canvas, step: i32) {
    const STEPS: i32 = 36;
    /// A quarter of its rays, in sixteenths.
    const RAYS: [(i32, i32); 4] = [(16, 0), (15, 6), (11, 11), (6, 15)];
    for (sky, head_start) in [
        (Rect::new(20, 44, 14, 8), 8),
        (Rect::new(282, 118, 18, 8), 24),
    ] {
        let (shell, age) = ((step + head_start) / STEPS, (step + head_start) % STEPS);
        let (x, y) = (
            sky.x + pick(sky.w, shell, 0),
            sky.y + pick(sky.h, shell, 1) + age * age / 160,
        );
        let shades = FIREWORKS[(shell + head_start) as usize % FIREWORKS.len()].shades();
        let radius = eased(22, age as u32, 16);
        for (dx, dy) in RAYS
            .into_iter()
            .flat_map(|(a, b)| [(a, b), (-b, a), (-a, -b), (b, -a)])
        {
            // Each ray is brightest at its tip, and shortens as it cools.
            for (behind, &color) in (0..).zip(
                shades
                    .iter()
                    .skip(age as usize / 11)
                    .flat_map(|color| [color; 3]),
            ) {
                let out = (radius - behind).max(0);
                canvas.plot(x + dx * out / 16, y + dy * out / 16, color);
            }
        }
    }
}
