//! Noon in the desert: pyramids, dunes, an oasis and a caravan.

use std::sync::LazyLock;

use super::{Material, SHEET, Scene, crossing};
use crate::engine::landscape::circle;
use crate::engine::palette::{ramp, rgb, tones};
use crate::engine::texture::{banded, chance, hills, share, wander};
use crate::engine::{Backdrop, Canvas, Color, Painting, Ramp, Rect, Sprite};

const HORIZON: i32 = 150;
const SKY: [Color; 7] = tones([
    0x1f4f80, 0x27618f, 0x35779c, 0x4f91a6, 0x75a8a9, 0xa3bba6, 0xd2caa0,
]);
const SAND: [Color; 6] = tones([0xf0cf96, 0xdcae78, 0xbf8763, 0x925f56, 0x63414c, 0x412d42]);
const STONE: Ramp = ramp(0xf6dca8, 0xe0b67f, 0x9a6a62);
const SUNLIGHT: Color = rgb(0xfff8dc);

pub static SCENE: Scene = Scene {
    name: "DESERT",
    backdrop: Backdrop::new(paint),
    animate,
    material: Material::Sandstone,
    pillar: "pillar-carved",
    masonry: ramp(0xfff0c4, 0xe6bd84, 0x96624f),
    trim: ramp(0x9af0e0, 0x35b5b0, 0x1f6680),
};

fn paint(p: &mut Painting) {
    p.gradient(p.strip(0, HORIZON), &SKY);
    p.glow(circle(294, 108, 46), SUNLIGHT, 10);
    p.oval(circle(294, 108, 9), |_, _, _| SUNLIGHT);
    let haze = ramp(0x9cc3c4, 0x6ba3b2, 0x5893a9);
    p.cloud(Rect::new(-8, 34, 56, 9), haze);
    p.cloud(Rect::new(130, 70, 70, 12), haze);
    let mesas = |x| HORIZON - 2 - (wander(x, 4, 34, 90) - 40).clamp(0, 13);
    p.silhouette(mesas, HORIZON, rgb(0xdcbc9c), rgb(0xb59c98));
    p.gradient(p.strip(HORIZON, 240), &SAND[..3]);
    paint_pyramid(p, (82, 124), HORIZON + 2, STONE.blend(SKY[5], 5));
    paint_pyramid(p, (36, 106), HORIZON + 8, STONE);
    paint_oasis(p, Rect::new(254, HORIZON + 7, 62, 9));
    for (nearness, crest) in [(1, 168), (2, 181), (3, 199)] {
        paint_dunes(p, crest, nearness);
    }
}

fn paint_pyramid(p: &mut Painting, (apex, top): (i32, i32), foot: i32, ramp: Ramp) {
    let half = foot - top;
    let edge = apex - half / 3;
    p.polygon(
        &[
            (apex - half, foot - 2),
            (edge, foot),
            (edge - 14, foot + 4),
            (apex - half - 16, foot),
        ],
        |_, _, under| under.blend(SAND[3], 7),
    );
    p.polygon(
        &[(apex, top), (edge + 1, foot), (apex - half, foot - 2)],
        |_, y, _| ramp.dark.blend(SAND[4], if y % 4 == 0 { 5 } else { 0 }),
    );
    p.polygon(
        &[(apex, top), (apex + half + 4, foot), (edge, foot)],
        |x, y, _| match (y - top, y % 4) {
            (..7, _) => SUNLIGHT,
            (_, 0) => ramp.base.blend(ramp.dark, 4),
            _ if chance((x + y / 4 * 3) / 5, y / 4) < share(y, top, foot) => ramp.base,
            _ => ramp.light,
        },
    );
}

fn paint_oasis(p: &mut Painting, pool: Rect) {
    let leaves = ramp(0x8fb868, 0x4c8858, 0x2b5750);
    p.oval(pool.inset(-2), |at, _, _| {
        if chance(at.x, at.y) < 0.4 {
            leaves.light
        } else {
            leaves.base
        }
    });
    p.oval(pool, |at, _, _| {
        SKY[2 + (2.9 * hills(at.x + 9 * at.y, at.y, (6, 1))) as usize]
    });
    let palm = SHEET.two_tone("palm", [leaves, ramp(0xbf8763, 0x7d5350, 0x513646)]);
    p.blit(&palm, pool.x + 6, pool.y - 20);
    p.blit(&palm.mirrored(), pool.x + 20, pool.y - 23);
    p.fill(Rect::new(pool.x + 28, pool.y - 3, 3, 3), SAND[3]);
    p.blit(&palm, pool.right() - 16, pool.y - 17);
}

/// The nearer a row is, the deeper it lies in the tower's shade.
fn paint_dunes(p: &mut Painting, crest: i32, nearness: usize) {
    let skyline =
        |x| crest - (14.0 * hills(x, crest, (46, 1))) as i32 + (100 - x).clamp(0, 100) / 9 + 5;
    p.ridge(skyline, 240, |x, y, depth| {
        let is_ripple = (y + wander(x, y / 5, 16, 5)) % 5 == 0 && hills(x, y, (14, 3)) > 0.55;
        match depth {
            0 => SAND[nearness - 1],
            _ if is_ripple && nearness < 3 => SAND[nearness + 2],
            _ => banded(
                &SAND[nearness + 1..=nearness + 2],
                share(depth, 0, 30),
                x,
                y,
            ),
        }
    });
}

fn animate(canvas: &mut Canvas, step: i32) {
    static CAMEL: LazyLock<[Sprite; 2]> = LazyLock::new(|| {
        let ramps = [
            ramp(0x925f56, 0x74494a, 0x513646),
            ramp(0xfff8dc, 0x35779c, 0x1f4f80),
        ];
        ["camel-0", "camel-1"].map(|pose| SHEET.two_tone(pose, ramps))
    });
    for camel in 0..3 {
        let pose = &CAMEL[((step / 6 + camel) % 2) as usize];
        canvas.blit(pose, crossing(20 + 20 * camel + step / 6), HORIZON + 5);
    }
}
