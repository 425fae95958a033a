//! What tiles are made of. They climb from paper through wood, clay and metal to gems, so that a
//! greater tile always looks greater.

use crate::engine::palette::{WHITE, ramp, rgb};
use crate::engine::texture::{chance, hills, share, wander};
use crate::engine::{Color, Painting, Pen, Ramp, Rect, Sprite};
use crate::games::twenty48::rules::Tile;

#[derive(Clone, Copy)]
enum Surface {
    Paper,
    Wood,
    Clay,
    Glaze,
    Metal,
    Gem,
}

#[derive(Clone, Copy)]
pub struct Material {
    pub name: &'static str,
    surface: Surface,
    pub ramp: Ramp,
    /// Of its numerals. Dark ones are cut in, and light ones stand out.
    ink: Color,
}

const CREAM: Color = rgb(0xfff8e8);

/// From 2 up. Larger tiles are of the last.
pub const LADDER: [Material; 17] = [
    Material::new(
        "PAPER",
        Surface::Paper,
        ramp(0xffffff, 0xf6efdf, 0xcdbca4),
        rgb(0x6a5648),
    ),
    Material::new(
        "CARD",
        Surface::Paper,
        ramp(0xe8f4e0, 0xc4dcc0, 0x8cac94),
        rgb(0x3c5448),
    ),
    Material::new(
        "PINE",
        Surface::Wood,
        ramp(0xf6cf88, 0xe2ac60, 0xa87038),
        rgb(0x58301c),
    ),
    Material::new(
        "ROSEWOOD",
        Surface::Wood,
        ramp(0xc87878, 0x9c4850, 0x642c3c),
        CREAM,
    ),
    Material::new(
        "CLAY",
        Surface::Clay,
        ramp(0xffa060, 0xec6c30, 0xa83c24),
        CREAM,
    ),
    Material::new(
        "GLAZE",
        Surface::Glaze,
        ramp(0x8cd0c8, 0x3c9498, 0x245c70),
        CREAM,
    ),
    Material::new(
        "COPPER",
        Surface::Metal,
        ramp(0xffe0d0, 0xeca080, 0x94503c),
        rgb(0x4c1c14),
    ),
    Material::new(
        "SILVER",
        Surface::Metal,
        ramp(0xffffff, 0xc4cede, 0x707c9c),
        rgb(0x283050),
    ),
    Material::new(
        "GOLD",
        Surface::Metal,
        ramp(0xfff8c0, 0xf8c838, 0xb07018),
        rgb(0x5c3008),
    ),
    Material::new(
        "EMERALD",
        Surface::Gem,
        ramp(0x98f8b8, 0x18a860, 0x0a5840),
        WHITE,
    ),
    Material::new(
        "RUBY",
        Surface::Gem,
        ramp(0xff98a0, 0xd81c48, 0x700c38),
        WHITE,
    ),
    Material::new(
        "SAPPHIRE",
        Surface::Gem,
        ramp(0x98c8ff, 0x2858e0, 0x142478),
        WHITE,
    ),
    Material::new(
        "AMETHYST",
        Surface::Gem,
        ramp(0xe8b0ff, 0x9440d8, 0x481c80),
        WHITE,
    ),
    Material::new(
        "TOPAZ",
        Surface::Gem,
        ramp(0xffd090, 0xe86810, 0x8c3008),
        WHITE,
    ),
    Material::new(
        "JADE",
        Surface::Gem,
        ramp(0xa0fff0, 0x109ca0, 0x085060),
        WHITE,
    ),
    Material::new(
        "DIAMOND",
        Surface::Gem,
        ramp(0xffffff, 0xb8ecf8, 0x5c98c8),
        rgb(0x183868),
    ),
    Material::new(
        "BLACK OPAL",
        Surface::Gem,
        ramp(0x78e8d8, 0x282050, 0x100c24),
        rgb(0xffe890),
    ),
];

pub const GOLD: Ramp = LADDER[8].ramp;

impl Material {
    const fn new(name: &'static str, surface: Surface, ramp: Ramp, ink: Color) -> Self {
        Self {
            name,
            surface,
            ramp,
            ink,
        }
    }

    pub fn rung_of(tile: Tile) -> usize {
        usize::from(tile.0).clamp(1, LADDER.len()) - 1
    }

    pub fn of(tile: Tile) -> Self {
        LADDER[Self::rung_of(tile)]
    }

    /// `pen` gives the face and the size.
    pub fn lettering(self, pen: impl Fn(Color) -> Pen) -> Pen {
        let is_light = self.ink.0[1] > 160;
        match self.surface {
            Surface::Paper => pen(self.ink),
            _ if is_light => pen(self.ink).shadowed(self.ramp.dark),
            _ => pen(self.ink).shadowed(self.ramp.light),
        }
    }

    /// The part of a tile of this size that is its top.
    pub fn face(self, tile: Rect) -> Rect {
        let thickness = match self.surface {
            Surface::Paper => 1 + tile.h / 40,
            _ => 1 + tile.h / 14,
        };
        Rect {
            h: tile.h - thickness,
            ..tile
        }
    }

    pub fn sprite(self, side: i32) -> Sprite {
        let whole = Rect::new(0, 0, side, side);
        let (mut p, face, Ramp { light, base, dark }) =
            (Painting::new(whole), self.face(whole), self.ramp);
        let (edge, radius) = match self.surface {
            Surface::Paper => (self.ramp, 1),
            Surface::Clay | Surface::Glaze => (self.ramp, side / 9),
            Surface::Wood | Surface::Metal => (self.ramp, 1 + side / 24),
            Surface::Gem => (GOLD, 1 + side / 24),
        };
        p.rounded(whole, radius, |_, _, _| edge.dark);
        p.rounded(face, radius, |x, y, _| {
            if x + y < side { edge.light } else { edge.base }
        });
        let top = face.inset(1);
        p.rounded(top, radius - 1, |x, y, _| match self.surface {
            Surface::Paper => base.blend(dark, if chance(x / 2, y) < 0.07 { 3 } else { 0 }),
            Surface::Wood => match (y + wander(x + 3 * y, 1, 30, 9)) % 7 {
                0 => base.blend(dark, 6),
                3 | 4 if hills(x, y, (14, 2)) > 0.5 => base.blend(light, 7),
                _ => base,
            },
            Surface::Clay => clay(top, x, y, self.ramp),
            Surface::Glaze => glaze(top, x, y, self.ramp),
            Surface::Metal => metal(top, x, y, self.ramp),
            Surface::Gem => gem(top, x, y, self.ramp),
        });
        if let Surface::Paper = self.surface {
            let (fold, right) = (side / 6, face.right());
            p.polygon(
                &[(right - fold - 1, 0), (right, 0), (right, fold + 1)],
                |_, _, _| Color([0; 4]),
            );
            p.polygon(
                &[
                    (right - fold - 1, 0),
                    (right, fold + 1),
                    (right - fold - 1, fold + 1),
                ],
                |_, _, _| dark,
            );
        }
        p.into_sprite()
    }
}

/// The way to the nearest edge of `area`, and whether that edge faces the light.
fn margin(area: Rect, x: i32, y: i32) -> (i32, bool) {
    let (lit, shaded) = (
        (x - area.x).min(y - area.y),
        (area.right() - 1 - x).min(area.bottom() - 1 - y),
    );
    (lit.min(shaded), lit <= shaded)
}

/// With a pattern pressed in along its top and bottom.
fn clay(top: Rect, x: i32, y: i32, ramp: Ramp) -> Color {
    let from_end = (y - top.y).min(top.bottom() - 1 - y);
    match from_end - 1 - (x % 6 - 3).abs() {
        0 if top.h > 24 => ramp.base.blend(ramp.dark, 9),
        1 if top.h > 24 => ramp.base.blend(ramp.light, 9),
        _ => ramp
            .base
            .blend(ramp.dark, if chance(x, y) < 0.06 { 4 } else { 0 }),
    }
}

/// With a painted border, and a window's reflection.
fn glaze(top: Rect, x: i32, y: i32, ramp: Ramp) -> Color {
    match margin(top, x, y).0 {
        2 if top.h > 24 && (x + y) % 4 != 0 && (y - top.center().y).abs() > top.h / 3 => ramp.light,
        0 | 1 if x + y < top.w / 3 => WHITE,
        _ if y - top.y < top.h / 2 - x / 4 => ramp.base.blend(ramp.light, 3),
        _ => ramp.base,
    }
}

/// A plate with four rivets, and streaks of light across it.
fn metal(top: Rect, x: i32, y: i32, ramp: Ramp) -> Color {
    let streak = match (16.0 * share(x + y, 0, top.w + top.h)) as i32 {
        3 | 4 | 6 => ramp.base.blend(ramp.light, 10),
        ..8 => ramp.base.blend(ramp.light, 4),
        8..11 | 13 => ramp.base,
        _ => ramp.base.blend(ramp.dark, 4),
    };
    let is_rivet = |drop: i32| {
        let inset = top.w / 12;
        top.w > 24
            && [top.x + inset, top.right() - inset - 2]
                .iter()
                .any(|left| (0..2).contains(&(x - left)))
            && [top.y + inset, top.bottom() - inset - 2].contains(&(y - drop))
    };
    match margin(top, x, y) {
        (0, true) => ramp.light,
        (0, false) => ramp.base.blend(ramp.dark, 9),
        _ if is_rivet(0) => ramp.dark,
        _ if is_rivet(1) => ramp.light,
        _ => streak,
    }
}

/// An emerald cut in a gold setting: eight facets around a table.
fn gem(top: Rect, x: i32, y: i32, ramp: Ramp) -> Color {
    let (left, up) = (x - top.x, y - top.y);
    let (across, down) = (left.min(top.w - 1 - left), up.min(top.h - 1 - up));
    let (corner, girdle) = ((across + down - top.w / 6) * 3 / 4, 1 + top.w / 9);
    // The side facets are narrow, to leave room for a long number.
    let depth = (2 * across).min(down).min(corner);
    let [is_left, is_up] = [left == across, up == down];
    let facet = match () {
        _ if depth == corner => [
            [ramp.dark, ramp.base],
            [ramp.base, WHITE.blend(ramp.light, 7)],
        ][usize::from(is_left)][usize::from(is_up)],
        _ if depth == down => {
            if is_up {
                ramp.light
            } else {
                ramp.dark.blend(ramp.base, 4)
            }
        }
        _ => {
            if is_left {
                ramp.base.blend(ramp.light, 8)
            } else {
                ramp.base.blend(ramp.dark, 8)
            }
        }
    };
    match depth {
        ..0 => GOLD.base,
        0 => GOLD.dark,
        _ if depth < girdle => facet,
        _ if depth == girdle => ramp.base.blend(ramp.light, 6),
        _ if (4..7).contains(&(16 * (left + up) / (top.w + top.h))) => {
            ramp.base.blend(ramp.light, 3)
        }
        _ => ramp.base,
    }
}
