//! The look of `arcade`: an upright cabinet, whose white picture is mirrored over a painted moon
//! and coloured by strips of gel.

use std::sync::LazyLock;

use super::WINDOW;
use super::art::{Cast, SHEET};
use crate::engine::landscape::circle;
use crate::engine::palette::{INK, ramp, rgb, tones};
use crate::engine::texture::{banded, chance, crags, hills, length, share, wander};
use crate::engine::{Backdrop, Color, Painting, Ramp, Rect};
use crate::games::invaders::rules::FIELD;

/// Where each strip ends, and its colour.
const GELS: [(i32, Color); 6] = [
    (34, rgb(0xf0f4ff)),
    (56, rgb(0xff6058)),
    (104, rgb(0x78e0ff)),
    (144, rgb(0xf0f4ff)),
    (184, rgb(0xffd860)),
    (FIELD.h, rgb(0x60f070)),
];
const SIDE_ART: [Color; 4] = tones([0xc09838, 0xb05c2c, 0x8c2834, 0x141a4c]);
const TRIM: Ramp = ramp(0x9098b0, 0x30344c, 0x0c0c18);

pub static BACKDROP: Backdrop = Backdrop::furnished(paint_moon, paint_cabinet);

/// Each strip of the field, and how the cast looks through it.
pub fn bands() -> impl Iterator<Item = (Rect, &'static Cast)> {
    static CASTS: LazyLock<[Cast; GELS.len()]> =
        LazyLock::new(|| GELS.map(|(_, gel)| Cast::behind(gel)));
    strips().zip(&*CASTS)
}

fn strips() -> impl Iterator<Item = Rect> {
    GELS.iter().scan(0, |top, &(bottom, _)| {
        let y = std::mem::replace(top, bottom);
        Some(Rect {
            y,
            h: bottom - y,
            ..FIELD
        })
    })
}

fn paint_moon(p: &mut Painting) {
    const NIGHT: [Color; 4] = tones([0x05061a, 0x080c2a, 0x0c143c, 0x121e50]);
    const MOON: [Color; 5] = tones([0x121838, 0x22264a, 0x383a54, 0x52505c, 0x706a62]);
    let moon = circle(160, 176, 104);
    p.gradient(p.area, &NIGHT);
    p.stars(p.strip(30, 200), 120, MOON[4]);
    p.halo(moon, 8, [-0.4, -0.9, 0.0], rgb(0x4058b0));
    p.globe(moon, [-0.5, -0.75, 0.3], |x, y| {
        &MOON[..5 - usize::from(crags(x, y, (40, 30)) > 0.55)]
    });
    for (x, y, w) in [
        (92, 128, 22),
        (136, 92, 13),
        (172, 108, 30),
        (124, 152, 12),
        (214, 148, 16),
        (76, 172, 14),
        (152, 166, 24),
        (114, 112, 7),
        (204, 96, 8),
        (192, 182, 9),
    ] {
        let bowl = Rect::new(x, y, w, w * 3 / 4);
        p.oval(bowl.inset(-1).shifted(1, 1), |_, _, under| {
            under.blend(MOON[4], 4)
        });
        p.oval(bowl, |_, [dx, dy], under| {
            under.blend(MOON[0], if dx + dy < -0.2 { 11 } else { 6 })
        });
    }
    let crags = |x: i32| 216 - (x - 160).pow(2) / 330 - wander(x, 2, 12, 16);
    p.silhouette(crags, 240, NIGHT[3].blend(MOON[3], 6), NIGHT[1]);
    for (strip, (_, gel)) in strips().zip(GELS) {
        p.paint(strip.shifted(WINDOW.x, 0), |_, y, under| {
            under
                .blend(gel, u16::from(y == strip.y))
                .blend(gel, u16::from(gel != GELS[0].1))
        });
    }
}

fn paint_cabinet(p: &mut Painting) {
    p.fill(
        Rect::new(WINDOW.x, 224, WINDOW.w, 1),
        GELS[5].1.blend(INK, 6),
    );
    let glass = WINDOW.inset(-1);
    for side in [
        Rect::new(0, 0, WINDOW.x, 240),
        Rect::new(WINDOW.right(), 0, WINDOW.x, 240),
    ] {
        p.paint(side, |x, y, _| {
            match (glass.x - x).max(x + 1 - glass.right()) {
                ..=0 | 4 => TRIM.dark,
                1 => TRIM.light,
                2 | 3 => TRIM.base,
                44 => rgb(0x8c5c3c),
                45.. => banded(&tones([0x3c2420, 0x5c3828]), hills(x, y, (1, 30)), 0, 2),
                out => side_art(out, y),
            }
        });
        let mascot = SHEET
            .sprite(
                if side.x == 0 { "moth-1" } else { "drone-0" },
                ramp(0x5868c0, 0x38449c, 0x242c70),
            )
            .recolored(|color| color.blend(SIDE_ART[3], 3));
        let place = side
            .centered(2 * mascot.width, 2 * mascot.height)
            .shifted(0, -14);
        p.paint(place, |x, y, under| {
            mascot
                .at((x - place.x) / 2, (y - place.y) / 2)
                .unwrap_or(under)
        });
    }
}

/// Stripes run up beside the screen and sweep outwards, over stars. `out` is the way from its edge.
fn side_art(out: i32, y: i32) -> Color {
    let past_the_bend = length((40 - out).max(0) as f32, (176 - y).max(0) as f32);
    match (past_the_bend as i32 - 20).div_euclid(4) {
        stripe @ 0..3 => SIDE_ART[stripe as usize],
        _ if chance(out, y) < 0.006 && y > 76 => TRIM.light,
        _ => SIDE_ART[3].blend(INK, (8.0 * share(y, 0, 240)) as u16),
    }
}
