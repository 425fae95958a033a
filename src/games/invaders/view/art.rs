//! The sprites, painted once for each look and for each band of the cabinet's gel.

use std::sync::OnceLock;

use crate::engine::palette::{
    BLUE, CYAN, GREEN, INK, ORANGE, PINK, PURPLE, RED, STEEL, WHITE, YELLOW,
};
use crate::engine::{Canvas, Color, Look, Point, Ramp, Seats, Sheet, Sprite};
use crate::games::invaders::rules::{Alien, Bomb, ROWS};

pub const SHEET: Sheet = Sheet(include_str!("../../../../sprites/invaders.txt"));
const ROW_NAMES: [&str; ROWS] = ["watcher", "moth", "moth", "drone", "drone"];
const CANNON_NAMES: Seats<&str> = Seats(["cannon", "tank"]);

/// Lighter than the usual blue, which would sink into an ocean.
const SKY_BLUE: Ramp = BLUE.blend(WHITE, 4);

/// The colours of everything that moves.
#[derive(Clone, Copy)]
pub struct Hues {
    pub rows: [Ramp; ROWS],
    pub cannons: Seats<Ramp>,
    pub shields: Ramp,
    pub saucer: Ramp,
    /// By kind.
    pub bombs: [Ramp; 3],
}

impl Hues {
    fn usual(look: Look) -> Self {
        // The darkest of the colour-blind hues would be lost in the sky.
        let rows = if look.color_blind {
            [PURPLE, CYAN, CYAN, ORANGE, YELLOW]
        } else {
            [PINK, PURPLE, SKY_BLUE, ORANGE, YELLOW]
        };
        Self {
            rows: rows.map(|ramp| look.hue(ramp)),
            cannons: Seats::from_fn(|seat| seat.hue(look)),
            shields: look.hue(GREEN),
            saucer: look.hue(RED),
            bombs: [RED, YELLOW, ORANGE].map(|ramp| look.hue(ramp)),
        }
    }

    const fn all(ramp: Ramp) -> Self {
        Self {
            rows: [ramp; ROWS],
            cannons: Seats([ramp; _]),
            shields: ramp,
            saucer: ramp,
            bombs: [ramp; 3],
        }
    }
}

/// Those who appear both in the game and in its miniature.
pub struct Actors {
    pub aliens: [[Sprite; 2]; ROWS],
    pub cannons: Seats<Sprite>,
    pub saucer: Sprite,
}

impl Actors {
    fn new(prefix: &str, hues: Hues, paint: &impl Fn(&str, Ramp) -> Sprite) -> Self {
        let alien = |row: usize| {
            [0, 1].map(|pose| {
                paint(
                    &format!("{prefix}{}-{pose}", ROW_NAMES[row]),
                    hues.rows[row],
                )
            })
        };
        Self {
            aliens: std::array::from_fn(alien),
            cannons: Seats::from_fn(|seat| {
                paint(
                    &format!("{prefix}{}", CANNON_NAMES[seat]),
                    hues.cannons[seat],
                )
            }),
            saucer: paint(&format!("{prefix}saucer"), hues.saucer),
        }
    }

    pub fn alien(&self, alien: Alien) -> &Sprite {
        &self.aliens[alien.row()][usize::from(alien.pose)]
    }
}

pub struct Cast {
    pub hues: Hues,
    pub large: Actors,
    pub small: Actors,
    pub wreck: Sprite,
    pub shots: Seats<Sprite>,
    pub muzzles: Seats<[Sprite; 2]>,
    /// By row, and then by age.
    pub blasts: [[Sprite; 3]; ROWS],
    bombs: [[Sprite; 2]; 3],
}

impl Cast {
    /// In full colour, with a dark line around each to part it from the scenery.
    pub fn of(look: Look) -> &'static Self {
        static CASTS: [OnceLock<Cast>; 2] = [const { OnceLock::new() }; 2];
        let outlined = |sprite: Sprite| sprite.outlined(INK);
        CASTS[usize::from(look.color_blind)].get_or_init(|| Self::new(Hues::usual(look), outlined))
    }

    /// White light behind a coloured film, where whatever is dark is a hole.
    pub fn behind(gel: Color) -> Self {
        let ramp = Ramp::new(gel.blend(WHITE, 5), gel, gel.blend(INK, 3));
        let glowing = |color: Color| match color {
            INK => Color([0; 4]),
            _ if ramp.shades().contains(&color) => color,
            _ => ramp.light,
        };
        // Bombs escape the gel, or they would be lost among the shields.
        let plain = Self::of(Look::default());
        let hues = Hues {
            bombs: plain.hues.bombs,
            ..Hues::all(ramp)
        };
        Self {
            bombs: plain.bombs.clone(),
            ..Self::new(hues, |sprite| sprite.recolored(glowing))
        }
    }

    fn new(hues: Hues, finish: impl Fn(Sprite) -> Sprite) -> Self {
        let paint = |name: &str, ramp| finish(SHEET.sprite(name, ramp));
        let bomb = |kind: usize| {
            [0, 1].map(|pose| {
                paint(
                    &format!("{}-{pose}", ["seeker", "spiral", "needle"][kind]),
                    hues.bombs[kind],
                )
            })
        };
        Self {
            hues,
            large: Actors::new("", hues, &paint),
            small: Actors::new("small-", hues, &paint),
            wreck: paint("wreck", STEEL),
            shots: hues.cannons.map(|&hue| SHEET.sprite("shot", hue)),
            muzzles: (hues.cannons)
                .map(|&hue| ["muzzle-0", "muzzle-1"].map(|name| SHEET.sprite(name, hue))),
            blasts: hues
                .rows
                .map(|ramp| ["blast-0", "blast-1", "blast-2"].map(|name| SHEET.sprite(name, ramp))),
            bombs: std::array::from_fn(bomb),
        }
    }

    pub fn bomb(&self, bomb: Bomb) -> &Sprite {
        &self.bombs[bomb.kind as usize][bomb.steps as usize / 2 % 2]
    }
}

/// Sprites are placed by their middles, since an outline makes one larger than its hit box.
pub fn blit_centered(canvas: &mut Canvas, sprite: &Sprite, middle: Point) {
    canvas.blit(
        sprite,
        middle.x - sprite.width / 2,
        middle.y - sprite.height / 2,
    );
}
