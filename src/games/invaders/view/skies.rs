//! What hangs over the moon base. The sky changes every few waves.
//!
//! Each is dark where the rack marches, and keeps away from the hues of shots and bombs.

use super::base::{self, HIGHEST_HILL};
use crate::engine::landscape::circle;
use crate::engine::motion::drift;
use crate::engine::palette::{GREY, SILVER, SLATE, rgb, tones};
use crate::engine::texture::{banded, crags, hills, length, share, step, wander};
use crate::engine::{Backdrop, Canvas, Color, Look, Painting, Point, Rect, SCREEN};

const WAVES_A_SKY: u32 = 2;

pub struct Sky {
    pub name: &'static str,
    pub backdrop: Backdrop,
    /// The stars pass behind it.
    planet: Rect,
}

static SKIES: [Sky; 5] = [
    Sky::new("EARTHRISE", earthrise, EARTH),
    Sky::new("THE RINGED GIANT", ringed_giant, GIANT),
    Sky::new("ECLIPSE", eclipse, SHADOW),
    Sky::new("THE ICE WORLD", ice_world, ICE),
    Sky::new("THEIR HOME", their_home, HOME),
];

const EARTH: Rect = circle(196, 112, 76);
const GIANT: Rect = circle(118, 108, 62);
const SHADOW: Rect = circle(160, 104, 56);
const ICE: Rect = circle(84, 150, 92);
const HOME: Rect = circle(170, 112, 84);

impl Sky {
    const fn new(name: &'static str, paint: fn(&mut Painting), planet: Rect) -> Self {
        Self {
            name,
            backdrop: Backdrop::furnished(paint, base::paint_deck),
            planet,
        }
    }

    pub fn over(wave: u32) -> &'static Self {
        &SKIES[((wave - 1) / WAVES_A_SKY) as usize % SKIES.len()]
    }

    /// Three depths of stars drift by, the brighter the faster.
    pub fn draw(&self, canvas: &mut Canvas, clock: u32, look: Look) {
        self.backdrop.draw(canvas, look);
        if look.dim_backdrops {
            return;
        }
        let clock = if look.reduced_motion { 0 } else { clock };
        let (middle, radius) = (self.planet.center(), self.planet.w / 2 + 2);
        let is_in_the_open = |star: &Point| {
            (star.x - middle.x).pow(2) + (star.y - middle.y).pow(2) > radius * radius
        };
        for (count, ticks_a_pixel, color) in [(40, 64, SLATE), (22, 32, GREY), (9, 16, SILVER)] {
            let way = Point::new(-((clock / ticks_a_pixel) as i32), 0);
            for star in drift(
                Rect {
                    h: HIGHEST_HILL,
                    ..SCREEN
                },
                count,
                way,
            )
            .filter(is_in_the_open)
            {
                canvas.plot(star.x, star.y, color);
            }
        }
    }
}

/// Space, with a band of gas that runs at this slope, in eighths.
fn paint_space(p: &mut Painting, gas: &[Color], slope: i32) {
    p.paint(SCREEN, |x, y, _| {
        let across = y - slope * (x - 160) / 8;
        let density = 1.0 - share((across - 100).abs(), 0, 110);
        banded(
            gas,
            density * (1.5 * crags(x, across, (54, 22)) - 0.1),
            x,
            y,
        )
    });
}

fn earthrise(p: &mut Painting) {
    const SUN: [f32; 3] = [0.55, -0.82, 0.08];
    const OCEAN: [Color; 5] = tones([0x080c20, 0x0c1836, 0x10264c, 0x153868, 0x24548c]);
    const LAND: [Color; 5] = tones([0x090e20, 0x10222e, 0x1a3c3c, 0x2c5c4c, 0x4c8060]);
    const CLOUD: [Color; 5] = tones([0x0c1026, 0x1a2648, 0x2c3c60, 0x4c6488, 0x84a0bc]);
    paint_space(p, &tones([0x06071a, 0x0a0c24, 0x101232, 0x181a42]), 3);
    p.halo(EARTH, 5, SUN, rgb(0x58a8f0));
    p.globe(EARTH, SUN, |x, y| match () {
        _ if crags(x + wander(y, 1, 18, 30), y + x / 3, (30, 11)) > 0.63 => &CLOUD,
        _ if crags(x + 300, y, (36, 30)) > 0.53 => &LAND,
        _ => &OCEAN,
    });
    base::paint_moon(
        p,
        &tones([0x9aa4c8, 0x5c648e, 0x363c62, 0x222644, 0x141730]),
    );
}

fn ringed_giant(p: &mut Painting) {
    const BELTS: [[Color; 5]; 3] = [
        tones([0x120c1c, 0x2a1a2a, 0x4c3036, 0x745046, 0xa07c5c]),
        tones([0x100a1a, 0x221426, 0x3c2230, 0x5c363a, 0x845246]),
        tones([0x140e1e, 0x30222e, 0x584240, 0x846a56, 0xb49c78]),
    ];
    paint_space(p, &tones([0x090616, 0x100a20, 0x1a102c, 0x261636]), -3);
    paint_rings(p, false);
    p.globe(GIANT, [-0.75, -0.55, 0.3], |x, y| {
        &BELTS[(2.99 * hills(0, y + x / 4 + wander(x, y / 9, 12, 4), (1, 7))) as usize]
    });
    paint_rings(p, true);
    p.globe(circle(236, 44, 8), [-0.8, -0.4, 0.4], |_, _| &BELTS[2]);
    base::paint_moon(
        p,
        &tones([0xc0a490, 0x7c6064, 0x4a3648, 0x2e2236, 0x1a1426]),
    );
}

/// The half behind the planet, or the half in front.
fn paint_rings(p: &mut Painting, is_near: bool) {
    const DUST: [Color; 3] = tones([0x2e2030, 0x4c3840, 0x6e564e]);
    let middle = GIANT.center();
    p.paint(SCREEN, |x, y, under| {
        let (along, across) = (
            (x - middle.x) as f32,
            (y - middle.y) as f32 + (x - middle.x) as f32 / 4.0,
        );
        match length(along, 4.6 * across) as i32 {
            _ if (across > 0.0) != is_near => under,
            radius @ (82..112 | 118..142) => {
                banded(&DUST, hills(radius, 0, (5, 1)) - along / 400.0, 0, 2)
            }
            _ => under,
        }
    });
}

fn eclipse(p: &mut Painting) {
    const CORONA: [Color; 7] = tones([
        0x0a0612, 0x160818, 0x260c20, 0x3c1228, 0x5c1c30, 0x883038, 0xc06048,
    ]);
    let (middle, radius) = (SHADOW.center(), (SHADOW.w / 2) as f32);
    p.paint(SCREEN, |x, y, _| {
        let (dx, dy) = ((x - middle.x) as f32, (y - middle.y) as f32);
        let away = length(dx, dy).max(1.0);
        let streamer = crags(
            (200.0 * dx / away) as i32,
            (200.0 * dy / away) as i32,
            (44, 44),
        );
        banded(
            &CORONA,
            1.15 / (1.0 + (away - radius).max(0.0) / (2.0 + 26.0 * streamer)) - 0.1,
            x,
            y,
        )
    });
    p.oval(SHADOW.inset(-1), |_, _, _| rgb(0xe8a070));
    p.oval(SHADOW, |_, _, _| CORONA[0]);
    for (w, h) in [(30, 30), (70, 5), (5, 44), (10, 10)] {
        p.glow(
            circle(middle.x + 32, middle.y - 46, 1).centered(w, h),
            rgb(0xffe8c8),
            13,
        );
    }
    base::paint_moon(
        p,
        &tones([0xc08078, 0x7c4450, 0x48263c, 0x2c182c, 0x180e1e]),
    );
}

fn ice_world(p: &mut Painting) {
    const SUN: [f32; 3] = [-0.45, -0.85, 0.12];
    const SHEET: [Color; 5] = tones([0x08141e, 0x0e2632, 0x18404c, 0x2c6068, 0x589090]);
    const CRACK: [Color; 5] = tones([0x06101a, 0x0a1a28, 0x102a3c, 0x184054, 0x2c6074]);
    paint_space(
        p,
        &tones([0x050a14, 0x08141e, 0x0a2028, 0x0e3032, 0x16443c]),
        -2,
    );
    p.halo(ICE, 4, SUN, rgb(0x80e0d0));
    p.globe(ICE, SUN, |x, y| {
        match (crags(x + y / 2, y, (44, 26)) * 60.0) as i32 {
            20 | 29 | 30 | 38 | 45.. => &CRACK,
            _ => &SHEET,
        }
    });
    let comet = (206, 60);
    for (dx, dy) in [(80, -8), (84, -20), (76, -32)] {
        p.polygon(
            &[
                (comet.0, comet.1 + 2),
                (comet.0, comet.1 - 2),
                (comet.0 + dx, comet.1 + dy - 9),
                (comet.0 + dx, comet.1 + dy + 9),
            ],
            |x, y, under| {
                under.blend(
                    rgb(0xa0f0e0),
                    step(3, share(x, comet.0 + dx, comet.0), x, y) as u16,
                )
            },
        );
    }
    p.glow(circle(comet.0, comet.1, 7), rgb(0xe0fff8), 15);
    base::paint_moon(
        p,
        &tones([0x90c0c0, 0x4c7884, 0x2a4858, 0x1a2c40, 0x0e1a2a]),
    );
}

fn their_home(p: &mut Painting) {
    const SUN: [f32; 3] = [0.0, -0.95, 0.2];
    const CRUST: [Color; 5] = tones([0x0e081c, 0x180e30, 0x281648, 0x3e2064, 0x5c3084]);
    const CITIES: [Color; 2] = tones([0x4c1c54, 0x8c4090]);
    paint_space(
        p,
        &tones([0x080514, 0x100822, 0x1c0c32, 0x2c1040, 0x40164a]),
        5,
    );
    p.halo(HOME, 6, SUN, rgb(0xc070f0));
    p.globe(HOME, SUN, |x, y| {
        // Roads and hubs on a brick grid, which only some lands have.
        let (across, down) = ((x + y.div_euclid(12) * 8).rem_euclid(16), y.rem_euclid(12));
        let is_lit = (across == 0 || down == 0) && crags(x, y, (34, 26)) > 0.5;
        if is_lit {
            &CITIES[..]
        } else {
            &CRUST[..4 + usize::from(crags(x, y, (34, 26)) < 0.5)]
        }
    });
    base::paint_moon(
        p,
        &tones([0xb094d0, 0x6c5494, 0x403064, 0x281e46, 0x16102c]),
    );
}
