//! What is behind the console's own screens: a town of blocks under a night sky.

use crate::engine::landscape::circle;
use crate::engine::palette::{SILVER, rgb, tones};
use crate::engine::texture::{chance, pick};
use crate::engine::{Backdrop, Color, Painting, SCREEN};

const SKY: [Color; 6] = tones([0x0d0c26, 0x131132, 0x1b1640, 0x271b4e, 0x38205a, 0x4e2862]);

pub static NIGHT: Backdrop = Backdrop::new(paint);

fn paint(p: &mut Painting) {
    p.gradient(SCREEN, &SKY);
    p.stars(SCREEN, 110, SILVER);
    p.glow(circle(160, 250, 150), rgb(0xc05080), 4);
    for (block, highest, wall) in [(12, 160, SKY[2]), (16, 190, SKY[0])] {
        let roofs = |x| highest + pick(5, x / block, block) * block / 2;
        p.ridge(roofs, SCREEN.h, |x, y, depth| match depth {
            0 => wall.blend(SKY[5], 9),
            _ if x % 4 == 2 && depth % 5 == 4 && y < 200 && chance(x, y) < 0.2 => {
                wall.blend(rgb(0xffc878), block as u16 / 2)
            }
            _ => wall,
        });
    }
}
