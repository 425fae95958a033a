//! A city in the rain at night: three rows of towers, neon, and a train on a viaduct.

use std::sync::LazyLock;

use super::{Material, SHEET, Scene, crossing};
use crate::engine::motion::drift;
use crate::engine::palette::{ramp, rgb, tones};
use crate::engine::texture::{banded, chance, crags, pick, share};
use crate::engine::{Backdrop, Canvas, Color, Painting, Point, Ramp, Rect, SCREEN, Sprite};

const VIADUCT: i32 = 164;
const STREET: i32 = 190;
const SKY: [Color; 6] = tones([0x0d1526, 0x132238, 0x1a324b, 0x24465d, 0x335d6f, 0x4a7780]);
const NIGHT: Color = rgb(0x0b111f);
const LAMPLIGHT: Color = rgb(0xf2c879);
const PINK_NEON: Ramp = ramp(0xffb0d8, 0xf0559c, 0x8a2c66);
const BLUE_NEON: Ramp = ramp(0xc0fff4, 0x45d8d0, 0x1f7488);
const IRON: Ramp = ramp(0x4d6a80, 0x24344a, 0x131c30);

pub static SCENE: Scene = Scene {
    name: "NIGHT RAIN",
    backdrop: Backdrop::new(paint),
    animate,
    material: Material::Neon,
    pillar: "pillar-tube",
    masonry: ramp(0x8aa6bd, 0x48607c, 0x222e48),
    trim: PINK_NEON,
};

fn paint(p: &mut Painting) {
    p.paint(SCREEN, |x, y, _| {
        banded(
            &SKY,
            share(y, 0, 150) + 0.5 * (crags(x, y, (60, 14)) - 0.5),
            x,
            y,
        )
    });
    paint_towers(p, 84, SKY[2].blend(SKY[3], 8), 3);
    p.paint(p.strip(110, 240), |x, y, under| {
        banded(
            &[under, under.blend(SKY[5], 4), under.blend(SKY[5], 8)],
            share(y, 110, 160),
            x,
            y,
        )
    });
    paint_towers(p, 108, SKY[1], 9);
    paint_block(p, Rect::new(-2, 124, 36, 120), NIGHT, 14);
    p.blit(&SHEET.sprite("water-tank", IRON), 6, 109);
    paint_block(p, Rect::new(286, 116, 40, 120), NIGHT, 14);
    p.line((304, 116), (304, 98), IRON.light);
    p.plot(304, 97, PINK_NEON.base);
    paint_sign(p, Rect::new(36, 130, 21, 19), PINK_NEON);
    p.blit(&SHEET.two_tone("noodles", [PINK_NEON, BLUE_NEON]), 40, 134);
    paint_sign(p, Rect::new(274, 122, 10, 30), BLUE_NEON);
    for stroke in 0..12 {
        let y = 125 + 2 * stroke;
        p.fill(
            Rect::new(
                277 + pick(2, stroke, 1),
                y,
                (2 + pick(2, stroke, 2)) * i32::from(stroke % 4 != 3),
                1,
            ),
            BLUE_NEON.light,
        );
    }
    paint_viaduct(p);
    for (x, neon) in [(22, BLUE_NEON), (48, PINK_NEON), (82, BLUE_NEON)] {
        paint_shop(p, Rect::new(x, STREET - 11, 22, 11), neon);
    }
    p.water(p.strip(STREET, 240), &[SKY[1], SKY[0], NIGHT]);
}

/// A lit window under a striped awning.
fn paint_shop(p: &mut Painting, front: Rect, neon: Ramp) {
    p.paint(front, |x, y, _| match (y - front.y, (x - front.x) % 7) {
        (..3, _) if x / 2 % 2 == 0 => neon.base,
        (..3, _) => neon.dark,
        (3 | 10, _) | (_, 0) => IRON.dark,
        _ => NIGHT.blend(LAMPLIGHT, if chance(x / 2, y / 3) < 0.3 { 5 } else { 11 }),
    });
}

/// A row of buildings, whose windows shine by this many sixteenths.
fn paint_towers(p: &mut Painting, tallest: i32, wall: Color, shine: u16) {
    let mut x = -6;
    while x < SCREEN.w {
        let block = Rect::new(
            x,
            tallest + pick(40, x, tallest),
            13 + pick(12, tallest, x),
            160,
        );
        p.fill(Rect::new(x + 3, block.y - 5, block.w - 7, 5), wall);
        p.fill(Rect::new(x + 5, block.y - 5 - pick(9, x, 3), 1, 9), wall);
        paint_block(p, block, wall, shine);
        x += block.w + pick(4, x, 1);
    }
}

fn paint_block(p: &mut Painting, block: Rect, wall: Color, shine: u16) {
    let pitch = 3 + i32::from(shine) / 6;
    p.paint(block, |x, y, _| {
        let (across, down) = (x - block.x, y - block.y);
        let is_window = across % pitch > 1 && down % (pitch + 1) > 2 && across < block.w - 2;
        match chance(block.x + across / pitch, block.y + down / (pitch + 1)) {
            _ if across == 0 || down == 0 => wall.blend(SKY[5], 5),
            ..0.2 if is_window => wall.blend(LAMPLIGHT, shine),
            ..0.3 if is_window => wall.blend(BLUE_NEON.base, shine * 2 / 3),
            _ if is_window => wall.blend(SKY[4], 2),
            _ => wall,
        }
    });
}

fn paint_sign(p: &mut Painting, sign: Rect, neon: Ramp) {
    p.glow(sign.inset(-18), neon.base, 8);
    p.rounded(sign, 2, |_, _, _| neon.base);
    p.rounded(sign.inset(1), 1, |_, _, _| NIGHT.blend(neon.dark, 5));
}

fn paint_viaduct(p: &mut Painting) {
    p.paint(p.strip(VIADUCT, 240), |x, y, under| {
        banded(
            &[under.blend(NIGHT, 9), under.blend(NIGHT, 13), NIGHT],
            share(y, VIADUCT, 200),
            x,
            y,
        )
    });
    p.paint(p.strip(VIADUCT, VIADUCT + 8), |x, y, under| {
        match y - VIADUCT {
            0 => IRON.light,
            1 | 7 => IRON.base,
            down if (x + down) % 12 == 7 || (x - down) % 12 == 5 => IRON.base,
            _ => under,
        }
    });
    for x in [14, 74] {
        p.fill(
            Rect::new(x, VIADUCT + 8, 4, STREET - VIADUCT - 8),
            IRON.dark,
        );
        p.glow(Rect::new(x - 14, VIADUCT + 4, 32, 32), LAMPLIGHT, 4);
        p.fill(Rect::new(x, VIADUCT + 14, 4, 2), LAMPLIGHT);
    }
}

fn animate(canvas: &mut Canvas, step: i32) {
    static CARRIAGE: LazyLock<Sprite> = LazyLock::new(|| {
        SHEET.two_tone(
            "carriage",
            [
                ramp(0x8aa6bd, 0x48607c, 0x131c30),
                ramp(0xffe9b0, 0xf2c879, 0x9c7848),
            ],
        )
    });
    for carriage in 0..4 {
        canvas.blit(
            &CARRIAGE,
            crossing(2 * step) - 24 * carriage + 70,
            VIADUCT - CARRIAGE.height,
        );
    }
    for drop in drift(SCREEN, 56, Point::new(-3 * step, 11 * step)) {
        canvas.stamp(
            &[0b10, 0b10, 0b10, 0b01, 0b01, 0b01],
            drop.x,
            drop.y,
            SKY[5],
        );
    }
}
