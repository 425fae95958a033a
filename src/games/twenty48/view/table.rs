//! The table that the game is played on. As the top tile grows, the day goes by and the plant on
//! the table comes into flower.

use super::{BOARD, CARD};
use crate::engine::landscape::circle;
use crate::engine::palette::{WHITE, ramp, rgb, tones};
use crate::engine::texture::{banded, chance, crags, hills, length, pick, share, step, wander};
use crate::engine::{Backdrop, Canvas, Color, Painting, Point, Ramp, Rect, SCREEN, flat};
use crate::games::twenty48::rules::Tile;

pub const PAPER: Ramp = ramp(0xfffcf0, 0xf8efd8, 0xd8c4a0);
pub const PENCIL: Color = rgb(0x5c4030);
pub const TRAY: Ramp = ramp(0xa8744c, 0x7a4c34, 0x4c2c26);
pub const TRAY_FLOOR: Color = rgb(0x5a382c);
const SHADOW: Color = rgb(0x50283c);
const PLANK_HEIGHT: i32 = 34;
const RIM: i32 = 6;

pub struct Hour {
    /// From the lightest grain to the seams.
    oak: [Color; 4],
    light: Color,
    /// How far a window's light leans, in eighths. After dark there is a lamp.
    slant: Option<i32>,
    leaves: usize,
    flowers: usize,
}

const MORNING: Hour = Hour {
    oak: tones([0xe8cfa8, 0xdfc298, 0xd2b088, 0xa88468]),
    light: rgb(0xfffcec),
    slant: Some(7),
    leaves: 3,
    flowers: 0,
};
pub const NOON: Hour = Hour {
    oak: tones([0xeccc94, 0xe2bc82, 0xd4a870, 0xa87850]),
    light: rgb(0xfff8d0),
    slant: Some(2),
    leaves: 7,
    flowers: 0,
};
pub const AFTERNOON: Hour = Hour {
    oak: tones([0xdca470, 0xd09462, 0xc08054, 0x905440]),
    light: rgb(0xffd880),
    slant: Some(-7),
    leaves: 12,
    flowers: 1,
};
const EVENING: Hour = Hour {
    oak: tones([0x8c6060, 0x805458, 0x704850, 0x4c3040]),
    light: rgb(0xffc878),
    slant: None,
    leaves: 12,
    flowers: 5,
};

/// Each with the top tile that it begins at.
static HOURS: [(Tile, Backdrop); 4] = [
    (
        Tile::EMPTY,
        Backdrop::furnished(|p| paint_oak(p, &MORNING), |p| lay(p, &MORNING)),
    ),
    (
        Tile::of(128),
        Backdrop::furnished(|p| paint_oak(p, &NOON), |p| lay(p, &NOON)),
    ),
    (
        Tile::of(512),
        Backdrop::furnished(|p| paint_oak(p, &AFTERNOON), |p| lay(p, &AFTERNOON)),
    ),
    (
        Tile::of(2048),
        Backdrop::furnished(|p| paint_oak(p, &EVENING), |p| lay(p, &EVENING)),
    ),
];

pub fn backdrop(top_tile: Tile) -> &'static Backdrop {
    &HOURS[HOURS.partition_point(|(from, _)| *from <= top_tile) - 1].1
}

/// Paints all that stands on the table.
fn lay(p: &mut Painting, hour: &Hour) {
    paint_tea(p, Point::new(73, 123));
    paint_plant(p, Point::new(26, 122), hour);
    paint_tray_and_card(p);
}

pub fn paint_oak(p: &mut Painting, hour: &Hour) {
    for (plank, top) in (0..).zip((-9..SCREEN.h).step_by(PLANK_HEIGHT as usize)) {
        let waves = Vec::from_iter((0..SCREEN.w).map(|x| wander(x, plank, 70, 12)));
        let tone = 0.2 * chance(plank, 0);
        p.paint(Rect::new(0, top, SCREEN.w, PLANK_HEIGHT), |x, y, _| {
            let grain = hills(x + 500 * plank, y + waves[x as usize], (90, 2));
            match y - top {
                0 => hour.oak[3],
                1 => hour.oak[0],
                _ => banded(&hour.oak[..3], tone + grain - 0.1, 0, 2),
            }
        });
    }
    p.paint(SCREEN, |x, y, under| {
        let brightness = match hour.slant {
            Some(slant) => {
                let (across, down) = ((x + 400 - slant * y / 8) % 74, (y + 20) % 130);
                share((across - 8).min(73 - across).min(down - 8), 0, 3).min(0.5)
            }
            None => 1.0 - length((x - 60) as f32, (y - 130) as f32) / 190.0,
        };
        under.blend(hour.light, 2 * step(4, brightness, x, y) as u16)
    });
}

/// Soft, and down to the right.
fn paint_shadow(p: &mut Painting, area: Rect, radius: i32, height: i32) {
    for (spread, darkness) in [(1, 2), (0, 3)] {
        p.rounded(
            area.inset(-spread).shifted(height / 2 + spread, height),
            radius + spread,
            |_, _, under| under.blend(SHADOW, darkness),
        );
    }
}

pub fn paint_tea(p: &mut Painting, middle: Point) {
    const CHINA: Ramp = ramp(0xffffff, 0xe4e8f0, 0xa8b0cc);
    const COBALT: Color = rgb(0x4868b0);
    let ring = |radius| Rect::around(middle, radius);
    let lit = |way: f32| {
        move |at: Point, [dx, dy]: [f32; 2], _| {
            banded(&CHINA.shades(), 0.35 + way * (dx + dy), at.x, at.y)
        }
    };
    paint_shadow(p, ring(18), 18, 2);
    p.oval(ring(18), lit(0.3));
    p.oval(ring(16), |_, _, _| COBALT);
    p.oval(ring(15), lit(-0.25));
    paint_shadow(p, ring(11), 11, 2);
    let handle = Rect::new(middle.x + 9, middle.y - 2, 11, 4);
    paint_shadow(p, handle, 1, 2);
    p.rounded(handle, 1, |_, y, _| {
        if y < middle.y + 1 {
            CHINA.light
        } else {
            CHINA.dark
        }
    });
    p.oval(ring(11), |_, _, _| CHINA.light);
    p.oval(ring(10), lit(-0.45));
    p.oval(ring(9), |_, [dx, dy], _| {
        if length(dx - 0.25, dy - 0.25) > 0.95 {
            rgb(0x7c3818)
        } else {
            rgb(0xb86428)
        }
    });
    p.fill(Rect::new(middle.x + 3, middle.y + 3, 2, 1), rgb(0xffd8a0));
}

/// Seen from above.
pub fn paint_plant(p: &mut Painting, middle: Point, hour: &Hour) {
    const POT: Ramp = ramp(0xf0a070, 0xcc6c48, 0x8c4038);
    const LEAF: Ramp = ramp(0xa8d070, 0x5ca050, 0x2c6448);
    /// Where each leaf's tip is, in the order in which they grow.
    const TIPS: [(i32, i32); 12] = [
        (-9, -7),
        (10, -5),
        (-1, 11),
        (2, -18),
        (-17, 6),
        (16, 9),
        (-15, -15),
        (18, -14),
        (-9, 20),
        (9, 21),
        (-24, -4),
        (24, 0),
    ];
    const FLOWERS: [(i32, i32); 5] = [(0, -1), (-11, 7), (11, -9), (8, 11), (-9, -11)];
    let pot = Rect::around(middle, 15);
    paint_shadow(p, pot, 15, 4);
    p.oval(pot, |at, [dx, dy], _| {
        banded(&POT.shades(), 0.4 + 0.4 * (dx + dy), at.x, at.y)
    });
    p.oval(pot.inset(3), |at, _, _| {
        if chance(at.x, at.y) < 0.2 {
            TRAY.base
        } else {
            rgb(0x3c2424)
        }
    });
    for &(dx, dy) in TIPS[..hour.leaves].iter().rev() {
        let at = |along: i32, aside: i32, drop: i32| {
            (
                middle.x + (along * dx - aside * dy) / 16 + drop / 2,
                middle.y + (along * dy + aside * dx) / 16 + drop,
            )
        };
        let half = |side: i32, drop| {
            [
                at(0, 0, drop),
                at(5, 4 * side, drop),
                at(11, 4 * side, drop),
                at(17, 0, drop),
            ]
        };
        for side in [-1, 1] {
            p.polygon(&half(side, 2), |_, _, under| under.blend(SHADOW, 4));
        }
        for side in [-1, 1] {
            p.polygon(
                &half(side, 0),
                flat(if side * (dx - dy) < 0 {
                    LEAF.base
                } else {
                    LEAF.dark.blend(LEAF.base, 6)
                }),
            );
        }
        p.line(at(1, 0, 0), at(14, 0, 0), LEAF.light);
    }
    for &(dx, dy) in &FLOWERS[..hour.flowers] {
        let (x, y) = (middle.x + dx, middle.y + dy);
        for (px, py) in [(0, -3), (3, -1), (2, 3), (-2, 3), (-3, -1)] {
            p.oval(circle(x + px, y + py, 2), |_, _, _| {
                if py > 0 { rgb(0xf090b0) } else { rgb(0xffd0dc) }
            });
        }
        p.fill(circle(x, y, 1), rgb(0xf8c838));
    }
}

pub fn paint_tray(p: &mut Painting, board: Rect) {
    let tray = board.inset(-RIM);
    paint_shadow(p, tray, 5, 4);
    p.rounded(
        Rect {
            h: tray.h + 2,
            ..tray
        },
        5,
        flat(TRAY.dark),
    );
    p.rounded(tray, 5, |x, y, _| {
        if x - tray.x < tray.bottom() - y {
            TRAY.light
        } else {
            TRAY.base
        }
    });
    p.rounded(tray.inset(1), 4, |x, y, _| {
        let is_a_side = (x - tray.center().x).abs() > (y - tray.center().y).abs();
        let grain = crags(x, y, if is_a_side { (1, 40) } else { (40, 1) });
        TRAY.base
            .blend(TRAY.light, 2 + 3 * step(2, grain, 0, 2) as u16)
    });
    p.rounded(board.inset(-1), 2, |x, y, _| {
        if x - board.x < board.bottom() - y {
            TRAY.dark
        } else {
            TRAY.light
        }
    });
    p.fill(board, TRAY_FLOOR);
    for (x, y) in [
        (2, 2),
        (tray.w - 4, 2),
        (2, tray.h - 4),
        (tray.w - 4, tray.h - 4),
    ] {
        p.fill(Rect::new(tray.x + x, tray.y + y, 2, 2), rgb(0xc89848));
        p.plot(tray.x + x, tray.y + y, rgb(0xfff0b0));
    }
}

fn paint_tray_and_card(p: &mut Painting) {
    paint_tray(p, BOARD);
    paint_card(p, CARD);
    p.paint(
        Rect::new(CARD.x, CARD.y + 19, CARD.w, 1),
        flat(rgb(0xe8a090)),
    );
    let tape = Rect::new(CARD.center().x - 14, CARD.y - 4, 28, 6);
    p.paint(tape, |x, y, under| {
        under.blend(
            if (x + y) % 6 < 3 {
                rgb(0xe88870)
            } else {
                WHITE
            },
            10,
        )
    });
}

/// Torn off along its foot.
pub fn paint_card(p: &mut Painting, note: Rect) {
    paint_shadow(p, note, 0, 1);
    p.paint(note, |x, y, under| {
        match note.bottom() - 1 - y - pick(2, x / 2, note.y) {
            ..0 => under,
            0 => PAPER.dark,
            _ if x == note.x || y == note.y => PAPER.light,
            _ => PAPER.base,
        }
    });
}

/// A slip of paper that may be taken away, and so is no part of the backdrop.
pub fn draw_note(canvas: &mut Canvas, note: Rect) {
    canvas.tint(note.below(0, 2).shifted(1, 0), SHADOW, 4);
    canvas.tint(
        Rect::new(note.right(), note.y + 1, 1, note.h - 1),
        SHADOW,
        4,
    );
    canvas.fill(note, PAPER.base);
    canvas.fill(Rect { h: 1, ..note }, PAPER.light);
}

pub fn draw_small_tray(canvas: &mut Canvas, board: Rect) {
    for (margin, color) in [
        (-4, TRAY.dark),
        (-3, TRAY.light),
        (-1, TRAY.base),
        (0, TRAY_FLOOR),
    ] {
        canvas.fill_rounded(board.inset(margin), color);
    }
}
