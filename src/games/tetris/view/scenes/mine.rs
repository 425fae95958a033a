//! Deep in a mine: a cavern with timber, lamps, crystals and a cart on a trestle.

use std::sync::LazyLock;

use super::{Material, SHEET, Scene, crossing};
use crate::engine::landscape::circle;
use crate::engine::palette::{ramp, rgb, tones};
use crate::engine::texture::{banded, chance, crags, hills, pick, share, wander};
use crate::engine::{Backdrop, Canvas, Color, Painting, Ramp, Rect, SCREEN, Sprite};

const RAILS: i32 = 160;
const DEPTHS: [Color; 5] = tones([0x120e1e, 0x171a2c, 0x1a2a3a, 0x1e3e48, 0x285858]);
const ROCK: [Color; 5] = tones([0x6a4a48, 0x4a343c, 0x332632, 0x221a28, 0x16111e]);
const TIMBER: Ramp = ramp(0xb07c50, 0x7a5038, 0x452c2c);
const LAMPLIGHT: Ramp = ramp(0xfff0b8, 0xffb858, 0x9c5830);
const CRYSTAL: Ramp = ramp(0xb8f8ec, 0x48b8b8, 0x246078);

pub static SCENE: Scene = Scene {
    name: "THE MINE",
    backdrop: Backdrop::new(paint),
    animate,
    material: Material::Gem,
    pillar: "pillar-timber",
    masonry: ramp(0xe0aa70, 0xa87048, 0x5c3830),
    trim: ramp(0xfff0b8, 0xa8a0a8, 0x504858),
};

fn paint(p: &mut Painting) {
    p.paint(SCREEN, |x, y, _| {
        banded(
            &DEPTHS,
            1.0 - share((y - 138).abs(), 0, 90) + 0.2 * hills(x, y, (12, 60)) - 0.1,
            x,
            y,
        )
    });
    p.ridge(|x| RAILS - spikes(x, 11, 40), 240, |_, _, _| DEPTHS[2]);
    paint_roof(p, |x| 84 + spikes(x + 5, 13, 44), |_, _, _| DEPTHS[1]);
    paint_roof(p, |x| 72 + wander(x, 2, 40, 24) + spikes(x, 9, 26), rock);
    p.ridge(
        |x| RAILS + 12 + (100 - x).clamp(0, 100) / 6 - wander(x, 5, 18, 12) + 4,
        240,
        rock,
    );
    for (x, y) in [
        (60, 184),
        (8, 186),
        (272, RAILS - 9),
        (305, RAILS - 7),
        (80, 190),
    ] {
        p.glow(circle(x + 7, y + 5, 18), CRYSTAL.base, 6);
        let crystals = SHEET.sprite("crystals", CRYSTAL);
        p.blit(
            &if x % 16 == 0 {
                crystals.mirrored()
            } else {
                crystals
            },
            x,
            y,
        );
    }
    paint_trestle(p);
    for left in [10, 262] {
        paint_prop(p, Rect::new(left, 108, 46, RAILS - 108));
    }
}

/// A row of points of any height up to `most`.
fn spikes(x: i32, width: i32, most: i32) -> i32 {
    let height = pick(most, x / width, width);
    height - 2 * height * (x % width - width / 2).abs() / width
}

/// Strata that darken with their depth in the rock, and a few specks of gold.
fn rock(x: i32, y: i32, depth: i32) -> Color {
    let strata = crags(x, y + x / 5, (26, 6));
    match depth {
        0 => ROCK[0],
        _ if strata > 0.7 && chance(x, y) < 0.05 => LAMPLIGHT.dark,
        _ => banded(
            &ROCK,
            share(depth.min(44), -14, 60) + 0.7 * (0.5 - strata),
            0,
            2,
        ),
    }
}

fn paint_roof(
    p: &mut Painting,
    underside: impl Fn(i32) -> i32,
    shade: impl Fn(i32, i32, i32) -> Color,
) {
    for x in 0..SCREEN.w {
        let height = underside(x);
        p.paint(Rect::new(x, 0, 1, height), |x, y, _| {
            shade(x, y, height - 1 - y)
        });
    }
}

fn paint_trestle(p: &mut Painting) {
    for x in (-4..SCREEN.w).step_by(20) {
        p.line((x, RAILS + 3), (x + 20, RAILS + 13), TIMBER.dark);
        p.line((x + 20, RAILS + 3), (x, RAILS + 13), TIMBER.dark);
        p.fill(Rect::new(x, RAILS, 2, 14), TIMBER.dark);
    }
    p.paint(p.strip(RAILS, RAILS + 4), |x, y, under| match y - RAILS {
        0 => rgb(0x9c98a8),
        1 if x % 5 > 2 => under,
        1 => TIMBER.light,
        _ => TIMBER.base,
    });
}

/// Two posts and a beam, with a lamp under it.
fn paint_prop(p: &mut Painting, frame: Rect) {
    for (x, inwards) in [(frame.x, 10), (frame.right() - 4, -10)] {
        for thickness in 0..2 {
            p.line(
                (x + 2, frame.y + 13 + thickness),
                (x + 2 + inwards, frame.y + 3 + thickness),
                TIMBER.dark,
            );
        }
        p.paint(Rect { x, w: 4, ..frame }, |at, _, _| {
            TIMBER.shades()[(at - x + 1) as usize / 2]
        });
    }
    p.paint(
        Rect::new(frame.x - 4, frame.y, frame.w + 8, 4),
        |_, y, _| TIMBER.shades()[(y - frame.y + 1) as usize / 2],
    );
    let middle = frame.center().x;
    p.glow(circle(middle, frame.y + 16, 36), LAMPLIGHT.base, 7);
    p.line((middle, frame.y + 4), (middle, frame.y + 11), ROCK[4]);
    p.blit(
        &SHEET.sprite("paper-lantern", LAMPLIGHT),
        middle - 2,
        frame.y + 11,
    );
}

fn animate(canvas: &mut Canvas, step: i32) {
    static CART: LazyLock<Sprite> =
        LazyLock::new(|| SHEET.two_tone("cart", [ramp(0xa8a0b0, 0x6a6078, 0x3a3448), LAMPLIGHT]));
    for cart in 0..2 {
        canvas.blit(&CART, crossing(60 + 18 * cart + step), RAILS - CART.height);
    }
}
