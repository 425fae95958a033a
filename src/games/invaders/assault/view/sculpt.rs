//! Builds a large, symmetrical creature from lit shapes. Only its left half need be made, around
//! (0, 0); what is made later lies on top.

use crate::engine::palette::{INK, WHITE};
use crate::engine::texture::{banded, share};
use crate::engine::{Color, Painting, Ramp, Rect, Sprite};

pub type Spot = (i32, i32);

pub struct Sculpture(Painting);

/// A sprite whose middle is (0, 0), and which reaches this far from it each way.
pub fn sculpt((across, down): Spot, build: impl FnOnce(&mut Sculpture)) -> Sprite {
    let area = Rect::new(-across, -down, 2 * across + 1, 2 * down + 1);
    let mut half = Sculpture(Painting::new(area));
    build(&mut half);
    let mut whole = Painting::new(area);
    whole.paint(area, |x, y, _| half.0.at(-x.abs(), y));
    whole.into_sprite()
}

/// From shadow to light.
fn tones(ramp: Ramp) -> [Color; 5] {
    [
        ramp.dark.blend(INK, 8),
        ramp.dark,
        ramp.dark.blend(ramp.base, 9),
        ramp.base,
        ramp.light,
    ]
}

fn oval((x, y): Spot, (across, down): Spot) -> Rect {
    Rect::new(x - across, y - down, 2 * across + 1, 2 * down + 1)
}

impl Sculpture {
    pub fn ball(&mut self, middle: Spot, radii: Spot, ramp: Ramp) {
        self.hole(middle, (radii.0 + 1, radii.1 + 1));
        self.0.oval(oval(middle, radii), |at, [dx, dy], _| {
            let dz = (1.0 - dx * dx - dy * dy).sqrt();
            banded(&tones(ramp), 0.16 - 0.5 * dy + 0.6 * dz, at.x, at.y)
        });
    }

    pub fn hole(&mut self, middle: Spot, radii: Spot) {
        self.0.oval(oval(middle, radii), |_, _, _| INK);
    }

    /// A ball that shines by its own light.
    pub fn lamp(&mut self, middle: Spot, radius: i32, ramp: Ramp) {
        self.hole(middle, (radius + 1, radius + 1));
        let glow = [WHITE, ramp.light, ramp.base, ramp.base, ramp.dark];
        self.0
            .oval(oval(middle, (radius, radius)), |at, [dx, dy], _| {
                banded(&glow, (dx * dx + dy * dy).sqrt(), at.x, at.y)
            });
    }

    /// Armour with a bright upper edge. Every row crosses it only once.
    pub fn plate(&mut self, corners: &[Spot], ramp: Ramp) {
        let heights = corners.iter().map(|&(_, y)| y);
        let top = heights.clone().min().unwrap_or(0);
        let bottom = heights.max().unwrap_or(0);
        let mut shape = Painting::new(self.0.area);
        shape.polygon(corners, |_, _, _| WHITE);
        let has = |x: i32, y| shape.at(x.min(-1), y) == WHITE;
        self.0.paint(shape.area, |x, y, under| match has(x, y) {
            true if !has(x, y - 1) => ramp.light,
            true if !has(x, y + 1) => tones(ramp)[0],
            true => banded(&tones(ramp)[1..4], share(y, bottom, top), x, y),
            false if has(x - 1, y) || has(x + 1, y) || has(x, y - 1) || has(x, y + 1) => INK,
            false => under,
        });
    }

    /// A row of joints along a curve, from its tip to its root.
    pub fn limb(
        &mut self,
        [root, bend, tip]: [Spot; 3],
        (thickest, thinnest): Spot,
        joints: i32,
        ramp: Ramp,
    ) {
        for joint in (0..=joints).rev() {
            let (gone, left) = (joint, joints - joint);
            let along = |root: i32, bend: i32, tip: i32| {
                (left * left * root + 2 * left * gone * bend + gone * gone * tip)
                    / (joints * joints)
            };
            let radius = (thickest * left + thinnest * gone + joints / 2) / joints;
            self.ball(
                (along(root.0, bend.0, tip.0), along(root.1, bend.1, tip.1)),
                (radius, radius),
                ramp,
            );
        }
    }

    /// A horn, a fang or a fin, with a root that is twice `girth` wide.
    pub fn spike(&mut self, (x, y): Spot, tip: Spot, girth: i32, ramp: Ramp) {
        let (dx, dy) = if (tip.0 - x).abs() > (tip.1 - y).abs() {
            (0, girth)
        } else {
            (girth, 0)
        };
        self.plate(&[(x - dx, y - dy), (x + dx, y + dy), tip], ramp);
    }

    pub fn seam(&mut self, from: Spot, to: Spot, color: Color) {
        self.0.line(from, to, color);
    }
}
