//! The moon base under every sky: hills, domes, and the deck and masts that bound the field.

use super::WINDOW;
use super::art::SHEET;
use crate::engine::landscape::circle;
use crate::engine::palette::{INK, ramp};
use crate::engine::texture::{banded, chance, crags, pick, share, step, wander};
use crate::engine::{Color, Painting, Ramp, Rect};

/// No star shows below this.
pub const HIGHEST_HILL: i32 = 160;
const PLAIN: i32 = 196;
pub const DECK: i32 = 224;
const MAST_TOP: i32 = 120;
const METAL: Ramp = ramp(0x8590b8, 0x4a527c, 0x252a48);
const HULL: Ramp = ramp(0xe8f0ff, 0x9cacd0, 0x4c5888);
const BEACON: Ramp = ramp(0xffb0a0, 0xff7060, 0x9c4048);
const WINDOWS: Ramp = ramp(0xffe8b0, 0xd8a860, 0x7c5840);

/// `dust` goes from sunlit to black, in the light of the sky above.
pub fn paint_moon(p: &mut Painting, dust: &[Color; 5]) {
    hush_the_field(p);
    for apex in [
        (-4, 172),
        (92, 176),
        (140, 182),
        (236, 170),
        (326, 170),
        (190, 184),
        (56, 178),
        (272, 182),
    ] {
        // Inside the field they are mere shadows, which no alien or bomb is lost in.
        let lit = if (WINDOW.x..WINDOW.right()).contains(&apex.0) {
            dust[2]
        } else {
            dust[1]
        };
        p.peak(apex, PLAIN, [lit, dust[3]], [dust[3], dust[4]]);
    }
    let rim = |x| PLAIN - 5 + wander(x, 3, 40, 7);
    p.ridge(rim, DECK, |x, y, depth| match depth {
        0 => dust[2],
        _ => banded(
            &dust[2..],
            share(y, PLAIN, DECK + 6) + 0.5 * (crags(x, y, (24, 4)) - 0.5),
            x,
            y,
        ),
    });
    for crater in 0..14 {
        let (x, y) = (
            23 * crater + pick(14, crater, 1),
            PLAIN + 5 + pick(18, crater, 2),
        );
        let bowl = Rect::new(x, y, 7 + (y - PLAIN) / 2, 2 + (y - PLAIN) / 8);
        p.oval(bowl.shifted(1, 1), |_, _, _| dust[2]);
        p.oval(bowl, |_, _, _| dust[4]);
    }
    let hull = HULL.blend(dust[1], 4);
    p.blit(&SHEET.two_tone("dish", [hull, WINDOWS]), 1, PLAIN - 20);
    p.paint(Rect::new(0, DECK - 15, 44, 4), |x, y, _| {
        if x % 6 == 0 {
            hull.dark
        } else {
            hull.shades()[(y - DECK + 16) as usize / 2]
        }
    });
    paint_dome(p, circle(22, DECK - 8, 19), hull);
    paint_dome(p, circle(290, PLAIN + 6, 12), hull);
    p.paint(Rect::new(312, DECK - 38, 3, 32), |x, y, under| {
        if (x + y) % 3 == 0 || x == 314 {
            BEACON.dark
        } else {
            under
        }
    });
    p.fill(Rect::new(298, DECK - 7, 20, 2), hull.dark);
    p.blit(
        &SHEET.two_tone("rocket", [hull, BEACON]).outlined(dust[4]),
        300,
        DECK - 29,
    );
}

/// Darkens the sky where the rack marches.
fn hush_the_field(p: &mut Painting) {
    p.paint(p.strip(0, PLAIN), |x, y, under| {
        let inside = share((x - WINDOW.x).min(WINDOW.right() - x), -16, 24).min(share(y, 44, 84));
        under.blend(INK, 2 * step(3, inside, x, y) as u16)
    });
}

/// The upper half of `ball`, in panes, on a ring of lit windows.
fn paint_dome(p: &mut Painting, ball: Rect, metal: Ramp) {
    let ground = ball.center().y;
    p.oval(ball, |at, [dx, dy], under| {
        let meridian = 2.5 * dx / (1.0 - dy * dy).sqrt() + 3.0;
        let is_rib = meridian.fract() * (ball.w as f32) < 5.0 || (ground - at.y) % 6 == 0;
        match ground - at.y {
            ..0 => under,
            1 | 2 if at.x % 3 != 0 && chance(at.x / 3, ball.x) < 0.7 => WINDOWS.base,
            0..4 => metal.dark,
            _ => banded(&metal.shades(), 0.75 + 0.55 * dx + 0.5 * dy, at.x, at.y)
                .blend(metal.dark, if is_rib { 9 } else { 0 }),
        }
    });
}

pub fn paint_deck(p: &mut Painting) {
    p.paint(p.strip(DECK, 240), |x, y, _| match (y - DECK, x % 16) {
        (0, _) => METAL.light,
        (1, _) => METAL.base,
        (2, 7 | 8) if WINDOW.x < x && x < WINDOW.right() => WINDOWS.base,
        (2 | 3, _) => INK,
        (4, _) => METAL.dark.blend(METAL.base, 6),
        (_, 0) => INK,
        _ => METAL.dark.blend(INK, 5),
    });
    let lattice = SHEET.sprite("mast", METAL);
    for x in [WINDOW.x - lattice.width, WINDOW.right()] {
        for y in (MAST_TOP..DECK).step_by(lattice.height as usize) {
            p.blit(&lattice, x, y);
        }
        p.fill(Rect::new(x - 1, MAST_TOP - 1, 7, 2), METAL.light);
        p.fill(Rect::new(x + 2, MAST_TOP - 12, 1, 11), METAL.base);
        p.glow(circle(x + 2, MAST_TOP - 13, 7), BEACON.base, 7);
        p.fill(Rect::new(x + 1, MAST_TOP - 14, 3, 2), BEACON.light);
    }
}
