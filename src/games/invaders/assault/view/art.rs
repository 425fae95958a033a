//! The sprites, painted once for each look.

use std::sync::OnceLock;

use super::hulls::{self, Hull};
use crate::engine::palette::{BLUE, CYAN, GREEN, INK, ORANGE, PEARL, PINK, PURPLE, RED, YELLOW};
use crate::engine::{Canvas, Color, Look, Point, Ramp, Seats, Sheet, Sprite};
use crate::games::invaders::assault::rules::{Alien, Assault, Kind, Power, STAGES};
use crate::games::invaders::view::{SHEET as CLASSIC_SHEET, draw_fireball};

const SHEET: Sheet = Sheet(include_str!("../../../../../sprites/assault.txt"));
pub const SHIP_WIDTH: i32 = 17;
const TICKS_A_POSE: u32 = 16;

type Poses = [Sprite; 2];

pub struct Cast {
    /// By kind.
    pub hues: [Ramp; Kind::ALL.len()],
    pub aliens: [Poses; Kind::ALL.len()],
    pub blasts: [[Sprite; 3]; Kind::ALL.len()],
    /// With one shot left in it, and with two.
    hurt_hulks: [Poses; 2],
    pub ward: Sprite,
    /// Of everything that can hit a ship.
    pub danger: Ramp,
    pub pellet: Sprite,
    pub orb: Sprite,
    pub ships: Seats<ShipArt>,
    /// By power.
    pub capsules: [Sprite; Power::ALL.len()],
    pub crown: Sprite,
    /// Small, middling and large, and then by age. Many burn at once, so they are drawn beforehand.
    pub fireballs: [Vec<Sprite>; 3],
    hulls: [OnceLock<Hull>; STAGES.len()],
    look: Look,
}

pub struct ShipArt {
    pub hue: Ramp,
    pub body: Sprite,
    pub flames: Poses,
    pub dart: Sprite,
    pub bomb: Sprite,
    pub life: Sprite,
}

impl Cast {
    pub fn of(look: Look) -> &'static Self {
        static CASTS: [OnceLock<Cast>; 2] = [const { OnceLock::new() }; 2];
        CASTS[usize::from(look.color_blind)].get_or_init(|| Self::new(look))
    }

    fn new(look: Look) -> Self {
        let outlined = |name: &str, ramp| SHEET.sprite(name, ramp).outlined(INK);
        let poses = |name: &str, ramp| [0, 1].map(|pose| outlined(&format!("{name}-{pose}"), ramp));
        let hues =
            [GREEN, RED, BLUE, PURPLE, ORANGE, YELLOW, PEARL, PURPLE].map(|hue| look.hue(hue));
        // The colour-blind pink is a grey, which would be lost over the land.
        let danger = if look.color_blind {
            look.hue(YELLOW)
        } else {
            PINK
        };
        Self {
            hues,
            aliens: Kind::ALL.map(|kind| poses(kind.traits().name, hues[kind as usize])),
            blasts: hues.map(|hue| {
                ["blast-0", "blast-1", "blast-2"].map(|name| CLASSIC_SHEET.sprite(name, hue))
            }),
            hurt_hulks: ["hulk-bare", "hulk-dented"]
                .map(|name| poses(name, hues[Kind::Hulk as usize])),
            ward: outlined("ward", look.hue(CYAN)),
            danger,
            pellet: outlined("pellet", danger),
            orb: outlined("orb", danger),
            ships: Seats::from_fn(|seat| {
                let hue = seat.hue(look);
                ShipArt {
                    hue,
                    body: outlined(Seats(["arrow", "manta"])[seat], hue),
                    flames: ["flame-0", "flame-1"].map(|name| SHEET.sprite(name, hue)),
                    dart: SHEET.sprite("dart", hue),
                    bomb: SHEET.sprite("bomb", hue),
                    life: SHEET.sprite("life", hue),
                }
            }),
            capsules: Power::ALL.map(|power| {
                let name = if power == Power::Bomb {
                    "blast"
                } else {
                    power.name()
                };
                outlined(name, power_hue(power, look))
            }),
            crown: SHEET.sprite("crown", look.hue(RED)),
            fireballs: [10, 14, 20].map(fireball),
            hulls: Default::default(),
            look,
        }
    }

    pub fn alien(&self, alien: &Alien, clock: u32) -> &Sprite {
        let poses = match (alien.kind, alien.health) {
            (Kind::Hulk, 1) => &self.hurt_hulks[0],
            (Kind::Hulk, 2) => &self.hurt_hulks[1],
            (kind, _) => &self.aliens[kind as usize],
        };
        &poses[(clock / TICKS_A_POSE + alien.kind as u32) as usize % 2]
    }

    pub fn hull(&self, game: &Assault) -> &Hull {
        self.hulls[game.stage_index()]
            .get_or_init(|| hulls::of_stage(game.stage_index(), self.look))
    }
}

fn fireball(radius: i32) -> Vec<Sprite> {
    let middle = Point::new(2 * radius, 5 * radius / 2);
    let pose = |age| {
        Canvas::sketch(2 * middle.x, 2 * middle.y, |canvas| {
            draw_fireball(canvas, middle, radius, age)
        })
    };
    let poses = (0..).map(pose);
    Vec::from_iter(poses.take_while(|sprite| !sprite.opaque_bounds().is_empty()))
}

pub fn power_hue(power: Power, look: Look) -> Ramp {
    look.hue([GREEN, RED, ORANGE, CYAN][power as usize])
}

/// A circle one pixel thick.
pub fn draw_ring(canvas: &mut Canvas, middle: Point, radius: i32, color: Color) {
    for near in 0..=radius * 3 / 4 {
        let far = ((radius * radius + radius - near * near) as f32).sqrt() as i32;
        for (dx, dy) in [(near, far), (far, near)] {
            for (across, down) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                canvas.plot(middle.x + across * dx, middle.y + down * dy, color);
            }
        }
    }
}
