//! The living room: papered walls, a lamp, snow in the window, a cat, and the console on the rug.

use std::sync::LazyLock;

use super::SHEET;
use super::television::{CABINET, WOOD};
use crate::engine::landscape::circle;
use crate::engine::motion::drift;
use crate::engine::palette::{INK, SILVER, ramp, rgb, tones};
use crate::engine::texture::{banded, chance, share, wander};
use crate::engine::{Canvas, Color, Painting, Point, Ramp, Rect, SCREEN, Sprite};

const FLOOR: i32 = 178;
const WINDOW: Rect = Rect::new(259, 8, 52, 70);
const SHADE: Rect = Rect::new(278, 98, 34, 22);
const TABLE: Rect = Rect::new(254, 148, 62, 4);

const PAPER: Ramp = ramp(0x4a3848, 0x3c2c40, 0x30243a);
const RUG: [Color; 4] = tones([0x1e1626, 0x30192a, 0x44202e, 0x5a2c32]);
const NIGHT_SKY: [Color; 4] = tones([0x101636, 0x1a2650, 0x2a3e6c, 0x46608c]);
const CURTAIN: Ramp = ramp(0x4c8478, 0x30605e, 0x1e3c48);
const LAMPLIGHT: Ramp = ramp(0xfff0c0, 0xffc070, 0xc87840);
const FUR: Ramp = ramp(0xf8b868, 0xd07c3c, 0x8c4830);
const CASING: Ramp = ramp(0xd8ccb8, 0x9c8c88, 0x584c5c);

pub fn paint(p: &mut Painting) {
    let sprig = SHEET.sprite("sprig", PAPER);
    p.paint(SCREEN, |x, y, _| match x % 16 {
        0 | 2 => PAPER.dark,
        across => (sprig.at(across - 6, (y + x / 16 * 9) % 18)).unwrap_or(PAPER.base),
    });
    paint_floor(p);
    paint_window(p);
    p.glow(
        circle(SHADE.center().x, SHADE.bottom(), 58),
        LAMPLIGHT.base,
        7,
    );
    paint_table(p);
    paint_lamp(p);
    p.blit(&SHEET.two_tone("console", [CASING, FUR]), 184, 223);
}

fn paint_floor(p: &mut Painting) {
    p.paint(p.strip(FLOOR - 7, FLOOR), |_, y, _| {
        WOOD[usize::from(y == FLOOR - 7)]
    });
    p.paint(p.strip(FLOOR, SCREEN.h), |x, y, _| {
        let is_woven = (x + 2 * y).rem_euclid(24) < 2 || (x - 2 * y).rem_euclid(24) < 2;
        let light = 0.6 * share(y, FLOOR - 10, SCREEN.h) + 0.1 * chance(x, y);
        banded(&RUG, light + if is_woven { 0.35 } else { 0.0 }, x, y)
    });
}

fn paint_window(p: &mut Painting) {
    p.fill(WINDOW.inset(-3), WOOD[0]);
    p.fill(WINDOW.inset(-2), WOOD[2]);
    p.gradient(WINDOW, &NIGHT_SKY);
    p.oval(circle(WINDOW.x + 36, WINDOW.y + 15, 6), |_, [dx, dy], _| {
        if dx + dy > 0.7 {
            rgb(0xb8c0d8)
        } else {
            rgb(0xf0f0e0)
        }
    });
    p.paint(WINDOW, |x, y, sky| {
        let roof = WINDOW.y + 46 + ((x + 4) % 22 - 11).abs() * 2 / 3 + wander(x / 22, 3, 1, 8);
        match y - roof {
            ..0 => sky,
            0..3 => rgb(0xb8c0d8),
            _ if (x + 4) % 22 / 3 == 3 && (y - WINDOW.y) / 4 == 15 => LAMPLIGHT.base,
            _ => NIGHT_SKY[0],
        }
    });
    p.fill(WINDOW.centered(2, WINDOW.h), WOOD[1]);
    p.fill(WINDOW.centered(WINDOW.w, 2), WOOD[1]);
    let sill = WINDOW.inset(-5).below(-4, 3);
    p.paint(sill, |_, y, _| WOOD[(3 - (y - sill.y)) as usize]);
    for left in [WINDOW.x - 9, WINDOW.right()] {
        p.paint(Rect::new(left, 2, 9, WINDOW.h + 16), |x, _, _| {
            CURTAIN.shades()[[1, 0, 1, 2][(x - left) as usize % 4]]
        });
    }
    p.fill(Rect::new(WINDOW.x - 11, 2, WINDOW.w + 22, 2), WOOD[3]);
}

/// With a pile of cartridges on it.
fn paint_table(p: &mut Painting) {
    for x in [TABLE.x + 4, TABLE.right() - 7] {
        p.paint(Rect::new(x, TABLE.y, 3, FLOOR + 6 - TABLE.y), |at, _, _| {
            WOOD[usize::from(at == x)]
        });
    }
    p.fill(TABLE.inset(3).below(3, 7), WOOD[1]);
    p.fill(TABLE.below(2, 2).centered(6, 2), LAMPLIGHT.dark);
    p.paint(TABLE, |_, y, _| WOOD[(3 - (y - TABLE.y)) as usize]);
    for (index, (x, label)) in (1..).zip([(3, CURTAIN), (5, FUR), (2, LAMPLIGHT)]) {
        let cartridge = SHEET.two_tone("cartridge", [CASING, label]);
        p.blit(&cartridge, TABLE.x + x, TABLE.y - index * cartridge.height);
    }
}

fn paint_lamp(p: &mut Painting) {
    let middle = SHADE.center().x;
    p.fill(Rect::new(middle - 1, SHADE.bottom(), 2, 10), WOOD[3]);
    p.oval(
        Rect::new(middle - 8, TABLE.y - 21, 16, 21),
        |at, [dx, dy], _| banded(&CURTAIN.shades(), 0.45 + 0.3 * dx + 0.45 * dy, at.x, at.y),
    );
    p.fill(Rect::new(middle - 5, TABLE.y - 2, 10, 2), CURTAIN.dark);
    let corners = [
        (SHADE.x + 8, SHADE.y),
        (SHADE.right() - 8, SHADE.y),
        (SHADE.right(), SHADE.bottom()),
        (SHADE.x, SHADE.bottom()),
    ];
    p.polygon(&corners, |x, y, _| match y - SHADE.y {
        down if down == 0 || down == SHADE.h - 2 => LAMPLIGHT.dark,
        down => banded(
            &LAMPLIGHT.shades(),
            share((x - middle).abs(), 0, 12 + down / 2),
            x,
            y,
        ),
    });
}

/// `step` is `None` where the scenery is to stand still. The cat lies on the warm cabinet.
pub fn animate(canvas: &mut Canvas, step: Option<i32>) {
    static CATS: LazyLock<[Sprite; 2]> = LazyLock::new(|| {
        ["cat", "cat-breathing"].map(|name| SHEET.sprite(name, FUR).outlined(INK))
    });
    let cat = &CATS[step.map_or(0, |step| step / 14 % 2) as usize];
    canvas.blit(cat, CABINET.right() - 62, CABINET.y + 2 - cat.height);
    let Some(step) = step else { return };
    for (count, way) in [
        (9, Point::new(-step / 3, step)),
        (12, Point::new(-step / 5, step / 2)),
    ] {
        for flake in drift(WINDOW, count, way) {
            canvas.plot(flake.x, flake.y, SILVER);
        }
    }
}
