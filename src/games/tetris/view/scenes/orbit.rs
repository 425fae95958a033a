//! The top of the tower, in orbit: a station, the moon, and the edge of the Earth at sunrise.

use std::sync::LazyLock;

use super::{Material, SHEET, Scene, crossing};
use crate::engine::landscape::circle;
use crate::engine::motion::sway;
use crate::engine::palette::{ramp, rgb, tones};
use crate::engine::texture::{banded, chance, crags, length, share};
use crate::engine::{Backdrop, Canvas, Color, Painting, Ramp, Rect, SCREEN, Sprite};

const EARTH: Rect = circle(130, 560, 412);
const SPACE: [Color; 5] = tones([0x070714, 0x0d0c24, 0x171236, 0x261a4a, 0x3a235a]);
const OCEAN: [Color; 5] = tones([0x7cc8ee, 0x3585cc, 0x1f4f9c, 0x152c66, 0x0d1638]);
const LAND: [Color; 5] = tones([0x9cd8c8, 0x58a078, 0x35665c, 0x1c3646, 0x101c32]);
const CLOUD: [Color; 5] = tones([0xf0faff, 0xc8def4, 0x7c90c4, 0x384678, 0x18224a]);
const MOON: [[Color; 4]; 2] = [
    tones([0x171236, 0x55507c, 0x9c98b8, 0xdcd8e4]),
    tones([0x171236, 0x403c68, 0x78749c, 0xaca8c4]),
];
const HULL: Ramp = ramp(0xeef2ff, 0xa2accc, 0x555c88);
const SOLAR_CELLS: Ramp = ramp(0xf0c070, 0xb87840, 0x5c3838);

pub static SCENE: Scene = Scene {
    name: "HIGH ORBIT",
    backdrop: Backdrop::new(paint),
    animate,
    material: Material::Hull,
    pillar: "pillar-truss",
    masonry: HULL,
    trim: ramp(0xffe0a0, 0xf7a040, 0xa85c28),
};

fn paint(p: &mut Painting) {
    p.paint(SCREEN, |x, y, _| {
        let milky_way = 1.0 - share((y - 120 + x / 4).abs(), 0, 70);
        banded(
            &SPACE,
            milky_way * (0.2 + crags(x, y + x / 4, (40, 16))),
            x,
            y,
        )
    });
    p.stars(SCREEN, 220, HULL.light);
    p.globe(circle(292, 122, 17), [-0.8, -0.2, 0.6], |x, y| {
        &MOON[usize::from(crags(x, y, (9, 9)) > 0.55)]
    });
    p.halo(EARTH, 7, [0.0, -1.0, 0.0], rgb(0x58b0f0));
    p.oval(EARTH, |at, [dx, dy], _| {
        let depth = (1.0 - length(dx, dy)) * EARTH.h as f32 / 2.0;
        // The map is squeezed towards the horizon.
        let inland = (depth.sqrt() * 22.0) as i32;
        let (is_land, dusk) = (
            crags(at.x, inland, (44, 30)) > 0.54,
            (depth / 58.0).sqrt() + share(at.x, 60, 1600),
        );
        match () {
            _ if crags(at.x + inland, inland + 500, (24, 12)) > 0.62 => {
                banded(&CLOUD, dusk, at.x, at.y)
            }
            _ if is_land && dusk > 0.85 && chance(at.x, at.y) < 0.03 => SOLAR_CELLS.dark,
            _ => banded(if is_land { &LAND } else { &OCEAN }, dusk, at.x, at.y),
        }
    });
    let sun = circle(14, 163, 3);
    for (w, h, strength) in [(70, 50, 8), (120, 5, 14), (5, 40, 12), (18, 16, 16)] {
        p.glow(sun.centered(w, h), rgb(0xfff4d8), strength);
    }
}

fn animate(canvas: &mut Canvas, step: i32) {
    static CRAFT: LazyLock<[Sprite; 2]> = LazyLock::new(|| {
        ["station", "shuttle"].map(|name| SHEET.two_tone(name, [HULL, SOLAR_CELLS]))
    });
    let [station, shuttle] = &*CRAFT;
    canvas.blit(station, 30, 112 + sway(3, step as u32, 120));
    canvas.blit(shuttle, crossing(236 + step / 3), 143);
}
