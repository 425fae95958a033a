//! The five lands.

use super::relief::{Relief, all_round, distance, rough, strewn};
use crate::engine::landscape::circle;
use crate::engine::palette::{GREY, SLATE, rgb, tones};
use crate::engine::texture::{banded, chance, hills, looped_hills, pick, share};
use crate::engine::{Color, Painting, Point, Rect, SCREEN};

/// Craters, and the last outposts of the moon base.
pub fn far_side(p: &mut Painting) {
    const DUST: [Color; 7] = tones([
        0x0a0c1e, 0x12152c, 0x1a1e3a, 0x232848, 0x2f355a, 0x3f466e, 0x555e88,
    ]);
    let craters = Vec::from_iter(
        (strewn(7, 20).map(|(at, size)| (at, 17 + size)))
            .chain(strewn(46, 7).map(|(at, size)| (at, 3 + size))),
    );
    let relief = Relief::new(|x, y| {
        let bowl = |&(at, radius)| match distance(at, x, y) / radius as f32 {
            inside @ ..1.0 => radius as f32 * (0.5 * inside * inside * inside * inside - 0.36),
            outside => radius as f32 * 0.14 * (1.0 - 2.5 * (outside - 1.0)).max(0.0).powi(2),
        };
        17.0 * rough(x, y, 48) + craters.iter().map(bowl).sum::<f32>()
    });
    p.paint(SCREEN, |x, y, _| {
        let seas = 0.5 * (rough(x + 500, y, 120) - 0.5);
        banded(&DUST, 0.42 + seas + 0.17 * relief.slope(x, y), x, y)
    });
    for (x, y) in [(84, 40), (236, 168)] {
        p.line((x, y), (x + 22, y + 14), DUST[5]);
        for dome in [circle(x, y, 8), circle(x + 22, y + 14, 5)] {
            p.oval(dome.shifted(3, 3), |_, _, _| DUST[0]);
            p.globe(dome, [-0.6, -0.6, 0.6], |_, _| &DUST[2..]);
            p.fill(dome.centered(2, 1), rgb(0xc8a860));
        }
    }
}

/// The giant's rings from close by: lanes of dust and rubble, with the stars between them.
pub fn rings(p: &mut Painting) {
    const SPACE: [Color; 3] = tones([0x060512, 0x0c081c, 0x150e28]);
    const DUST: [Color; 6] = tones([0x120c20, 0x20162a, 0x302236, 0x443040, 0x584248, 0x705850]);
    // Along a lane this stays the same, and it comes round with the screen.
    let lane = |x: i32, y: i32| (y + x * 2 / 3 + (x - 160).pow(2) / 900).rem_euclid(SCREEN.h);
    let thickness = |lane: i32| match lane {
        0..70 => 0.25 + 0.6 * share(lane, 0, 70),
        76..118 => 0.7,
        150..172 | 178..184 => 0.4,
        _ => 0.0,
    };
    p.paint(SCREEN, |x, y, _| match thickness(lane(x, y)) {
        0.0 if pick(130, x, y) == 0 => [SLATE, SLATE, GREY][pick(3, y, x) as usize],
        0.0 => banded(&SPACE, 1.6 * rough(x, y, 60) - 0.4, x, y),
        thick => banded(
            &DUST,
            thick * (0.55 + 0.6 * hills(lane(x, y), 5, (3, 1))) + 0.14 * (chance(x, y) - 0.5),
            x,
            y,
        ),
    });
    let rubble = strewn(260, 2)
        .chain(strewn(30, 4))
        .filter(|(at, _)| thickness(lane(at.x, at.y)) > 0.0);
    for (at, size) in rubble {
        all_round(p, |p, down| {
            let rock = circle(at.x, at.y + down, 1 + size);
            p.oval(rock.shifted(1, 2), |_, _, under| under.blend(SPACE[0], 8));
            p.globe(rock, [-0.6, -0.6, 0.6], |_, _| &DUST);
        });
    }
}

/// Floes with cliffs, on a black sea.
pub fn ice(p: &mut Painting) {
    const SEA: [Color; 4] = tones([0x040a16, 0x061222, 0x091c30, 0x0e2c42]);
    const FLOE: [Color; 6] = tones([0x0e2236, 0x163048, 0x1e3c58, 0x284a68, 0x365c7c, 0x5484a0]);
    const SHORE: f32 = 0.47;
    let relief = Relief::new(|x, y| rough(x + 90, y, 60));
    let terrace = |x, y| ((relief.at(x, y) - SHORE + 1.0) * 7.0) as i32 - 6;
    let is_cracked = |x, y| (rough(x + 700, y, 48) - 0.5).abs() < 0.008;
    p.paint(SCREEN, |x, y, _| match terrace(x, y).max(0) {
        level if terrace(x - 1, y - 3) > level => [FLOE[0], FLOE[1]][usize::from(x % 3 == 0)],
        0 if terrace(x - 4, y - 8) > 0 => SEA[0],
        0 => banded(
            &SEA,
            0.85 + 3.2 * (relief.at(x, y) - SHORE) + 0.3 * looped_hills(x, y, (9, 2), SCREEN.h),
            x,
            y,
        ),
        level if terrace(x - 1, y - 1) < level => FLOE[5],
        _ if is_cracked(x, y) => FLOE[0],
        level => relief.shade(&FLOE[level.min(2) as usize..5], 9.0, x, y),
    });
}

/// The plating of a ship the size of a city, with a trench down its middle.
pub fn shipyard(p: &mut Painting) {
    const STEEL: [Color; 6] = tones([0x070a10, 0x10161e, 0x1a222c, 0x242f3a, 0x32404c, 0x485a66]);
    const LAMP: Color = rgb(0x48a878);
    const TRENCH: Rect = SCREEN.centered(48, SCREEN.h);
    fn plating(p: &mut Painting, area: Rect) {
        let roll = |count| pick(count, area.x + area.w, area.y + area.h);
        if area.w.max(area.h) > 34 || area.w.min(area.h) > 16 && roll(3) == 0 {
            let (w, h) = if area.w > area.h {
                (area.w * (2 + roll(2)) / 5, 0)
            } else {
                (0, area.h * (2 + roll(2)) / 5)
            };
            let rest = Rect::new(area.x + w, area.y + h, area.w - w, area.h - h);
            plating(
                p,
                if h == 0 {
                    Rect { w, ..area }
                } else {
                    Rect { h, ..area }
                },
            );
            return plating(p, rest);
        }
        let (face, inner) = (2 + roll(5) as usize / 3, area.inset(4));
        p.fill(area, STEEL[0]);
        p.fill(
            Rect::new(area.x, area.y, area.w - 1, area.h - 1),
            STEEL[face + 1],
        );
        p.fill(area.inset(1), STEEL[face]);
        match pick(9, area.y, area.x) {
            0 => p.paint(inner, |_, y, _| {
                STEEL[if y % 2 == 0 { 0 } else { face + 1 }]
            }),
            1 => p.globe(
                inner.centered(inner.w.min(inner.h), inner.w.min(inner.h)),
                [-0.6, -0.6, 0.5],
                |_, _| &STEEL,
            ),
            2 => p.paint(Rect { h: 1, ..inner }, |x, _, under| {
                if x % 3 == 0 { LAMP } else { under }
            }),
            3 => p.fill(inner, STEEL[1]),
            _ => {}
        }
    }
    plating(
        p,
        Rect {
            w: TRENCH.x,
            ..SCREEN
        },
    );
    plating(p, Rect::new(TRENCH.right(), 0, TRENCH.x, SCREEN.h));
    p.paint(TRENCH, |x, y, _| match (x - TRENCH.x, y % 60) {
        (0 | 47, _) | (_, 0) => STEEL[5],
        (_, 1..7) => STEEL[3 - usize::from((x + y) % 8 < 2)],
        (1..8, _) | (_, 7..13) => STEEL[0],
        (12 | 35, along) if along % 10 < 2 => LAMP,
        (16..20 | 28..32, _) => STEEL[if x % 4 == 1 { 3 } else { 2 }],
        (across, _) => banded(
            &tones([0x0a1216, 0x0c2020, 0x103428]),
            1.0 - (across - 24).abs() as f32 / 12.0,
            x,
            y,
        ),
    });
}

/// A living crust of cells, with light in the veins between them.
pub fn hive(p: &mut Painting) {
    const CRUST: [Color; 6] = tones([0x0a0618, 0x140c28, 0x20123a, 0x2c1a4c, 0x3c2460, 0x523478]);
    const VEIN: [Color; 4] = tones([0x080514, 0x14183c, 0x1c3c68, 0x2c7890]);
    let cells = Vec::from_iter((0..66).map(|n| {
        let (column, row) = (n % 11, n / 11);
        Point::new(
            32 * column - 8 + pick(26, n, 1),
            40 * row + 20 * (column % 2) + pick(26, n, 2),
        )
    }));
    // How far a place is from the edge of its cell.
    let relief = Relief::new(|x, y| {
        let two_nearest =
            |[first, second]: [f32; 2], away: f32| [first.min(away), second.min(first.max(away))];
        let [first, second] = cells
            .iter()
            .map(|&at| distance(at, x, y))
            .fold([f32::MAX; 2], two_nearest);
        (second - first).sqrt()
    });
    p.paint(SCREEN, |x, y, _| match relief.at(x, y) {
        depth @ ..1.5 => banded(&VEIN, (1.7 - depth) * (1.7 * rough(x, y, 120) - 0.3), x, y),
        _ => banded(
            &CRUST,
            0.1 + 0.3 * relief.slope(x, y) + 0.7 * rough(x, y, 24),
            x,
            y,
        ),
    });
    for &cell in cells.iter().step_by(5) {
        all_round(p, |p, down| {
            p.globe(
                circle(cell.x, cell.y + down, 6),
                [-0.6, -0.6, 0.5],
                |_, _| &CRUST,
            );
            p.oval(circle(cell.x, cell.y + down, 3), |_, [_, dy], _| {
                VEIN[if dy > 0.3 { 2 } else { 0 }]
            });
        });
    }
}
