//! The border: a city at night, where a crane is stacking tetrominoes into towers.

mod brickwork;

use crate::engine::border::{Border, is_tall, stages};
use crate::engine::palette::{ramp, rgb, tones};
use crate::engine::texture::{banded, chance, length, noise, pick};
use crate::engine::{Color, Painting, Point, Ramp, Rect, SCREEN, Sheet};

pub static BORDER: Border = Border {
    bezel: ramp(0x3b3f66, 0x232645, 0x131429),
    draw,
};

const LANDMARKS: Sheet = Sheet(include_str!("../../../../sprites/borders.txt"));

const SKY: [Color; 7] = tones([
    0x070817, 0x0b0d22, 0x10122e, 0x171638, 0x211a40, 0x2e1e45, 0x3c2347,
]);
const STARS: Ramp = ramp(0x777ca8, 0x474b78, 0x262a52);
const MOON: Ramp = ramp(0x6a6a8c, 0x565679, 0x171937);
const CLOUD: Ramp = ramp(0x2a2a55, 0x1c1c42, 0x151536);
const STEEL: Ramp = ramp(0x6b5230, 0x4a3826, 0x2b2130);
const BEACON: Color = rgb(0x94303c);

/// A row of buildings, and how far their roofs reach above the street.
struct Street {
    walls: Ramp,
    window: Color,
    lit_share: f32,
    narrowest: i32,
    lowest: i32,
    highest: i32,
}

const STREETS: [Street; 2] = [
    Street {
        walls: ramp(0x231b42, 0x1e183c, 0x1e183c),
        window: rgb(0x3d2d50),
        lit_share: 0.2,
        narrowest: 19,
        lowest: 84,
        highest: 136,
    },
    Street {
        walls: ramp(0x1d1c3f, 0x11112b, 0x0c0c21),
        window: rgb(0x55432d),
        lit_share: 0.25,
        narrowest: 13,
        lowest: 70,
        highest: 116,
    },
];

fn draw(mural: &mut Painting) {
    let (area, [first, second]) = (mural.area, stages(mural.area));
    let (ground, horizon) = (area.bottom(), area.bottom() - 90);
    let (moon, crane) = match is_tall(mural.area) {
        true => (
            Point::new(70, first.y),
            Point::new(230, (ground - 150).max(SCREEN.h + 30)),
        ),
        false => (
            Point::new(first.x, area.y + 46),
            Point::new(second.x + 15, ground - 182),
        ),
    };
    mural.paint(area, |x, y, _| {
        banded(&SKY, (y - area.y) as f32 / (horizon - area.y) as f32, x, y)
    });
    mural.stars(
        mural.strip(area.y, horizon - 30),
        area.w * area.h / 260,
        STARS.light,
    );
    draw_moon(mural, moon);
    draw_clouds(mural, horizon - 40);
    for (seed, street) in (1..).zip(&STREETS) {
        draw_street(mural, street, seed);
    }
    draw_crane(mural, crane);
    brickwork::draw(mural);
}

fn draw_moon(mural: &mut Painting, middle: Point) {
    for radius in [25, 18] {
        mural.oval(Rect::around(middle, radius), |_, _, sky| {
            sky.blend(MOON.base, 1)
        });
    }
    mural.oval(Rect::around(middle, 12), |_, [x, y], _| {
        match length(x - 0.5, y + 0.25) {
            ..0.92 => MOON.dark,
            ..1.1 => MOON.base,
            _ => MOON.light,
        }
    });
}

/// Long and thin, with moonlight along their tops.
fn draw_clouds(mural: &mut Painting, lowest: i32) {
    let is_cloud = |x: i32, y: i32| {
        let (x, y) = (x as f32, y as f32);
        noise(x / 46.0 + 3.0, y / 7.0) + 0.2 * noise(x / 9.0, y / 3.0) > 0.9
    };
    let sky = Rect::new(
        mural.area.x,
        mural.area.y + 44,
        mural.area.w,
        lowest - mural.area.y - 44,
    );
    mural.paint(sky, |x, y, sky| match is_cloud(x, y) {
        true if !is_cloud(x, y - 1) => sky.blend(STARS.base, 5),
        true => sky.blend(CLOUD.light, 6),
        false => sky,
    });
}

fn draw_street(mural: &mut Painting, street: &Street, seed: i32) {
    const LOT: i32 = 17;
    let (area, walls) = (mural.area, street.walls);
    let [tank, spire] = ["water-tank", "spire"].map(|name| LANDMARKS.sprite(name, walls));
    for lot in area.x / LOT - 2..=area.right() / LOT {
        let height = street.lowest + pick(street.highest - street.lowest, lot, seed);
        let width = street.narrowest + 3 * pick(3, lot, seed + 10);
        let house = Rect::new(lot * LOT + 7 * seed, area.bottom() - height, width, height);
        let on_the_roof = house.center().x - spire.width / 2;
        match pick(5, lot, seed + 20) {
            0 => mural.blit(&spire, on_the_roof, house.y - spire.height),
            1 => mural.blit(&tank, on_the_roof, house.y - tank.height),
            2 => mural.fill(
                Rect::new(house.x + 3, house.y - 4, width - 6, 4),
                walls.base,
            ),
            _ => mural.fill(Rect::new(house.x + 3, house.y - 7, 1, 7), walls.base),
        }
        mural.paint(house, |x, y, _| {
            let (across, down) = (x - house.x, y - house.y);
            let is_a_window = across % 3 == 0 && across < width - 2 && down > 3 && down % 4 < 2;
            match is_a_window {
                _ if across == 0 || down == 0 => walls.light,
                true if chance(x, down / 4 + seed) < street.lit_share => street.window,
                true => walls.dark,
                false => walls.base,
            }
        });
    }
}

/// `top` is where the jib meets the mast.
fn draw_crane(mural: &mut Painting, top: Point) {
    let Point { x: left, y: level } = top;
    let mast = Rect::new(left, level, 5, mural.area.bottom() - level);
    let jib = Rect::new(left - 36, level - 4, 54, 4);
    let zigzag = |along: i32, width: i32| (along.rem_euclid(2 * width) - width).abs();
    mural.paint(mast, |x, y, sky| match x - left {
        0 => STEEL.light,
        4 => STEEL.base,
        across if across == zigzag(y, 4) => STEEL.base,
        _ => sky,
    });
    mural.paint(jib, |x, y, sky| match y - jib.y {
        0 => STEEL.light,
        3 => STEEL.base,
        down if down == zigzag(x, 3) => STEEL.base,
        _ => sky,
    });
    let peak = Point::new(left + 2, level - 16);
    for (foot, color) in [
        (jib.x + 8, STEEL.dark),
        (jib.right() - 3, STEEL.dark),
        (left, STEEL.light),
        (left + 4, STEEL.base),
    ] {
        mural.line((peak.x, peak.y), (foot, jib.y - 1), color);
    }
    mural.plot(peak.x, peak.y - 1, BEACON);
    mural.fill(Rect::new(jib.right() - 7, level, 6, 5), STEEL.dark);
    mural.fill(Rect::new(left - 5, level, 5, 6), STEEL.base);
    mural.fill(Rect::new(left - 4, level + 1, 3, 2), brickwork::LAMP);

    let hook = Point::new(left - 19, level + 26);
    mural.fill(Rect::new(hook.x - 2, level, 5, 2), STEEL.base);
    mural.line((hook.x, level), (hook.x, hook.y), STARS.base);
    for side in [-7, 7] {
        mural.line((hook.x, hook.y), (hook.x + side, hook.y + 7), STARS.base);
    }
    brickwork::draw_load(mural, Point::new(hook.x, hook.y + 7));
}
