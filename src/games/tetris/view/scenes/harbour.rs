//! Dawn over a harbour: a lighthouse and a village on the left, the sun rising on the right.

use std::sync::LazyLock;

use super::{Material, SHEET, Scene, crossing};
use crate::engine::landscape::circle;
use crate::engine::palette::{ramp, rgb, tones};
use crate::engine::texture::{banded, chance, crags, hills, share, wander};
use crate::engine::{Backdrop, Canvas, Color, Painting, Ramp, Rect, Sprite, flat};

const HORIZON: i32 = 156;
const SUN: Rect = circle(288, HORIZON - 5, 14);
const SKY: [Color; 8] = tones([
    0x232350, 0x33306a, 0x4d3c7c, 0x744a86, 0xa35b88, 0xd0737f, 0xee987b, 0xf9c18a,
]);
const SEA: [Color; 5] = tones([0x7d5688, 0x4c3f7c, 0x312f66, 0x222350, 0x181a3e]);
const ROCK: [Color; 4] = tones([0x8a5670, 0x50385e, 0x33284c, 0x1e1a38]);
const SUNLIGHT: Ramp = ramp(0xfff3cf, 0xffd58f, 0xf5a26f);
const WHITEWASH: Ramp = ramp(0xffdcc4, 0xc9a3b4, 0x76608f);
const TILES: Ramp = ramp(0xe8766a, 0xa8455c, 0x622f52);

pub static SCENE: Scene = Scene {
    name: "HARBOUR",
    backdrop: Backdrop::new(paint),
    animate,
    material: Material::Enamel,
    pillar: "pillar-stone",
    masonry: ramp(0xffe2c8, 0xcfa6a4, 0x7a5878),
    trim: SUNLIGHT,
};

fn paint(p: &mut Painting) {
    p.gradient(p.strip(0, HORIZON), &SKY);
    p.stars(p.strip(0, 60), 36, WHITEWASH.light);
    p.glow(SUN.centered(170, 110), SUNLIGHT.base, 10);
    p.oval(SUN, |at, _, _| {
        banded(
            &SUNLIGHT.shades()[..2],
            share(at.y, SUN.y + 8, HORIZON),
            at.x,
            at.y,
        )
    });
    let (high, low) = (
        ramp(0x6f5594, 0x5c4888, 0xb46a8e),
        ramp(0xc9788e, 0xb5668a, 0xffbd8e),
    );
    p.cloud(Rect::new(-14, 30, 70, 13), high);
    p.cloud(Rect::new(44, 98, 66, 12), low);
    p.cloud(Rect::new(274, 106, 60, 13), low);
    p.cloud(Rect::new(256, 132, 34, 5), low);
    p.cloud(Rect::new(120, 60, 90, 16), high);
    let islands = |x: i32| HORIZON - 22 + (x - 170).abs() / 5 + wander(x, 1, 26, 14) - 7;
    p.silhouette(islands, HORIZON, rgb(0xc47f8e), rgb(0x8d5c8a));
    p.water(p.strip(HORIZON, 240), &SEA);
    paint_glitter(p);
    paint_headland(p);
    paint_lighthouse(p, 17, 147);
    for (x, foot, width) in [
        (32, 153, 15),
        (50, 162, 13),
        (27, 170, 17),
        (66, 173, 14),
        (46, 179, 15),
        (6, 177, 14),
    ] {
        paint_house(p, Rect::new(x, foot - 9, width, 9));
    }
}

fn paint_glitter(p: &mut Painting) {
    p.paint(p.strip(HORIZON, HORIZON + 17), |x, y, under| {
        let nearness = 1.0
            - share((x - SUN.center().x).abs(), 0, 20 + y - HORIZON)
            - 0.5 * share(y, HORIZON, HORIZON + 17);
        match nearness - hills(x + 31 * y, y, (5, 1)) {
            0.3.. => SUNLIGHT.light,
            0.0.. => SUNLIGHT.dark,
            _ => under,
        }
    });
}

fn paint_headland(p: &mut Painting) {
    let cliff = |x: i32| 141 + x.max(0) * x / 210 + wander(x, 2, 9, 6);
    p.ridge(cliff, 240, |x, y, depth| match depth {
        0 => rgb(0xd98a7c),
        _ => banded(
            &ROCK,
            share(depth, 0, 60)
                + 0.3 * share(y, 150, 200)
                + 0.9 * (crags(x + y, y, (12, 6)) - 0.4) * share(y, 215, 150).max(0.0),
            0,
            2,
        ),
    });
}

fn paint_lighthouse(p: &mut Painting, middle: i32, foot: i32) {
    let top = foot - 32;
    p.glow(circle(middle, top - 7, 17), SUNLIGHT.base, 9);
    let body = [
        (middle - 4, top),
        (middle + 5, top),
        (middle + 8, foot),
        (middle - 7, foot),
    ];
    p.polygon(&body, |x, y, _| {
        let ramp = if (y - top) / 7 % 2 == 0 {
            WHITEWASH
        } else {
            TILES
        };
        ramp.shades()[usize::from(x < middle + 3) + usize::from(x < middle - 2)]
    });
    p.fill(Rect::new(middle, top + 2, 1, 3), ROCK[2]);
    p.fill(Rect::new(middle, top + 16, 2, 3), ROCK[2]);
    p.blit(
        &SHEET
            .two_tone(
                "lantern-room",
                [Ramp::new(ROCK[0], ROCK[1], ROCK[2]), TILES],
            )
            .mirrored(),
        middle - 7,
        top - 13,
    );
}

/// Its gable faces the sun.
fn paint_house(p: &mut Painting, wall: Rect) {
    let (gable, eaves) = (wall.right() - 6, wall.y);
    p.fill(wall.below(0, 1).shifted(-1, 0), ROCK[3]);
    p.fill(wall, WHITEWASH.dark);
    let end = [
        (gable, wall.bottom()),
        (gable, eaves),
        (gable + 3, eaves - 5),
        (wall.right(), eaves),
        (wall.right(), wall.bottom()),
    ];
    p.polygon(&end, flat(WHITEWASH.base));
    let roof = [
        (wall.x - 1, eaves + 1),
        (wall.x + 2, eaves - 5),
        (gable + 3, eaves - 5),
        (gable, eaves + 1),
    ];
    p.polygon(
        &roof,
        |_, y, _| if y % 2 == 0 { TILES.base } else { TILES.dark },
    );
    p.line((gable + 3, eaves - 5), (wall.right(), eaves), TILES.light);
    p.fill(Rect::new(wall.x + 3, eaves - 7, 2, 3), ROCK[2]);
    for x in (wall.x + 2..gable - 1).step_by(4) {
        p.fill(
            Rect::new(x, eaves + 3, 2, 3),
            if chance(x, eaves) < 0.75 {
                SUNLIGHT.base
            } else {
                ROCK[2]
            },
        );
    }
    p.fill(Rect::new(gable + 2, eaves + 4, 2, 5), TILES.dark);
}

fn animate(canvas: &mut Canvas, step: i32) {
    static SLOOP: LazyLock<Sprite> =
        LazyLock::new(|| SHEET.two_tone("sloop", [WHITEWASH, ramp(0xa8455c, 0x33284c, 0x222350)]));
    static GULL: LazyLock<[Sprite; 2]> =
        LazyLock::new(|| ["gull-0", "gull-1"].map(|pose| SHEET.sprite(pose, WHITEWASH)));
    // It sails out from behind the tower, and so never over the land.
    canvas.blit(&SLOOP, 190 + (46 + step / 12) % 140, HORIZON - 8);
    for (gull, (x, y)) in (0..).zip([(60, 116), (74, 124), (49, 127)]) {
        canvas.blit(
            &GULL[((step / 4 + gull) % 2) as usize],
            crossing(x + step / 2),
            y,
        );
    }
}
