//! The border: a table in lamplight, seen from above, with sums on paper, spare tiles and a coffee.

use crate::engine::border::{Border, is_tall, stages};
use crate::engine::palette::{ramp, rgb, tones};
use crate::engine::texture::{chance, length, noise, pick};
use crate::engine::{Color, Painting, Point, Ramp, Rect, SCREEN, Sheet};

pub static BORDER: Border = Border {
    bezel: ramp(0x6b4a2b, 0x4d321d, 0x2b1a11),
    draw,
};

const LANDMARKS: Sheet = Sheet(include_str!("../../../sprites/borders.txt"));

const WOOD: [Color; 7] = tones([
    0x140b09, 0x1b0f0b, 0x22140d, 0x2a1910, 0x321e12, 0x3a2415, 0x432b18,
]);
const SHADOW: Color = rgb(0x0c0608);
const PAPER: Ramp = ramp(0x665a47, 0x5a4e3d, 0x4b4238);
const GRAPHITE: Ramp = ramp(0x2b2421, 0x2b2421, 0x2b2421);
const MARGIN_LINE: Color = rgb(0x5f3f35);
const PENCIL: Ramp = ramp(0x80612a, 0x694a1e, 0x473016);
const SAUCER: Ramp = ramp(0x3c504e, 0x2b3b3b, 0x1d292b);
const CHINA: Ramp = ramp(0x756c5c, 0x5c5448, 0x403933);
const COFFEE: Ramp = ramp(0x5c4128, 0x27150c, 0x180c08);
const LEAF: Ramp = ramp(0x34492a, 0x243620, 0x172418);
const TILES: [(&str, Ramp); 4] = [
    ("tile-2", ramp(0x756850, 0x625540, 0x33271d)),
    ("tile-0", ramp(0x75582f, 0x614624, 0x302014)),
    ("tile-4", ramp(0x77492b, 0x623920, 0x2f1a12)),
    ("tile-8", ramp(0x6f392d, 0x5a2b23, 0x2a1412)),
];

const PLANK: i32 = 31;
/// How far a thing's shadow falls, to the right and down.
const CAST: i32 = 2;

fn draw(mural: &mut Painting) {
    let [first, second] = stages(mural.area);
    // From a stage, along its margin and then across it.
    let is_tall = is_tall(mural.area);
    let near = |stage: Point, along: i32, across: i32| match is_tall {
        true => Point::new(stage.x + along, stage.y + across),
        false => Point::new(stage.x + across, stage.y + along),
    };
    draw_table(mural);
    draw_plant(mural, near(first, -104, -24));
    // In a narrow margin it slides under the picture, so that its sums stay in sight.
    let mut paper = near(first, 38, -4);
    paper.x = paper.x.max(mural.area.x + 15);
    draw_paper(mural, paper);
    draw_pencil(mural, Point::new(paper.x + 18, paper.y + 24));
    draw_cup(mural, near(second, -66, 1));
    for (tile, (along, across)) in TILES
        .into_iter()
        .zip([(12, -3), (35, 3), (58, -2), (83, 4)])
    {
        draw_tile(mural, near(second, along, across), tile);
    }
}

fn draw_table(mural: &mut Painting) {
    let (area, lamp) = (mural.area, SCREEN.center());
    mural.paint(area, |x, y, _| {
        let (plank, across) = (y.div_euclid(PLANK), y.rem_euclid(PLANK));
        let (along, down) = ((x + pick(900, plank, 1)) as f32, y as f32);
        let rings = (down / 5.0 + 3.5 * noise(along / 70.0, down / 19.0)).rem_euclid(1.0);
        let fibres = noise(along / 17.0, down);
        let grain = match across {
            0 => -0.6,
            1 => 0.15,
            _ if rings < 0.22 && fibres < 0.75 => -0.17,
            _ if fibres > 0.82 => 0.12,
            _ => 0.0,
        };
        let way = |at: i32, size: i32| 2.0 * at as f32 / size as f32;
        let away = length(way(x - lamp.x, area.w), way(y - lamp.y, area.h));
        let light = 1.15 - 0.62 * away + 0.14 * chance(plank, 2) + grain + 0.1 * fibres;
        WOOD[((light * 6.0) as usize).min(WOOD.len() - 1)]
    });
}

/// Something flat and its shadow. `shape` gives its colour at a distance from `middle`.
fn lay(mural: &mut Painting, middle: Point, reach: i32, shape: impl Fn(i32, i32) -> Option<Color>) {
    let bounds = Rect::new(middle.x, middle.y, CAST, CAST).inset(-reach);
    mural.paint(bounds, |x, y, under| {
        let (x, y) = (x - middle.x, y - middle.y);
        let is_shaded = (1..=CAST).any(|by| shape(x - by, y - by).is_some());
        shape(x, y).unwrap_or(if is_shaded {
            under.blend(SHADOW, 8)
        } else {
            under
        })
    });
}

/// A page from a notebook, on which somebody has worked their way up to 2048.
fn draw_paper(mural: &mut Painting, middle: Point) {
    const LINE: i32 = 8;
    let page = Rect::new(-22, -48, 42, 98);
    lay(mural, Point::new(middle.x - 3, middle.y + 4), 52, |x, y| {
        page.contains(Point::new(x + y / 12, y - x / 12))
            .then_some(PAPER.dark)
    });
    lay(mural, middle, 52, |x, y| {
        let (across, down) = (x - page.x, y - page.y);
        let is_a_hole = (2..4).contains(&across) && (4..6).contains(&(down % LINE));
        (page.contains(Point::new(x, y)) && !is_a_hole).then_some(match across {
            _ if across == 0 || down == 0 => PAPER.light,
            7 => MARGIN_LINE,
            _ if down % LINE == 0 => PAPER.dark,
            _ => PAPER.base,
        })
    });
    let page = page.shifted(middle.x, middle.y);
    for power in 1..=11 {
        let number = (1 << power).to_string();
        for (place, digit) in (0..).zip(number.split_inclusive(|_| true)) {
            let (x, y) = (
                page.x + 11 + 5 * place,
                page.y + power * LINE - 5 - pick(5, place, power) / 4,
            );
            mural.blit(&LANDMARKS.sprite(digit, GRAPHITE), x, y);
        }
    }
    let under = page.y + 11 * LINE + 2;
    mural.line((page.x + 9, under + 1), (page.x + 32, under), GRAPHITE.base);
}

fn draw_pencil(mural: &mut Painting, middle: Point) {
    lay(mural, middle, 30, |x, y| {
        let across = x - y.div_euclid(4);
        let side = [PENCIL.light, PENCIL.base, PENCIL.base, PENCIL.dark].get(across as usize)?;
        match y {
            -28..-26 if across == 2 => Some(GRAPHITE.base),
            -26..-23 if (1..3).contains(&across) => Some(PAPER.light),
            -23..-20 => Some(side.blend(PAPER.light, 12)),
            -20..20 => Some(*side),
            20..23 => Some(side.blend(SAUCER.light, 12)),
            23..27 => Some(side.blend(TILES[3].1.light, 12)),
            _ => None,
        }
    });
}

fn draw_cup(mural: &mut Painting, middle: Point) {
    let polar = |x: i32, y: i32| {
        let (x, y) = (x as f32 + 0.5, y as f32 + 0.5);
        // How far out, and how much that side faces the lamp.
        (length(x, y), -(x + y) / length(x, y))
    };
    let lit = |ramp: Ramp, facing: f32| match facing {
        0.6.. => ramp.light,
        -0.6.. => ramp.base,
        _ => ramp.dark,
    };
    lay(mural, middle, 18, |x, y| match polar(x, y) {
        (17.5.., _) => None,
        (16.0.., facing) => Some(lit(SAUCER, facing + 0.5)),
        _ => Some(SAUCER.base),
    });
    lay(mural, middle, 20, |x, y| match polar(x, y) {
        (11.5..20.0, _) if y > 0 && (-3..=1).contains(&(x + y)) => {
            Some(lit(CHINA, (-1 - x - y) as f32 / 2.0))
        }
        (11.5.., _) => None,
        (10.0.., facing) => Some(lit(CHINA, facing + 1.5)),
        (8.5.., facing) => Some(lit(CHINA, -facing - 0.3)),
        (7.4.., _) | (4.0..5.4, ..-1.1) => Some(COFFEE.light),
        (5.0.., 0.2..) => Some(COFFEE.dark),
        _ => Some(COFFEE.base),
    });
}

fn draw_tile(mural: &mut Painting, middle: Point, (numeral, ramp): (&str, Ramp)) {
    lay(mural, middle, 10, |x, y| match (x, y) {
        (-8 | 8, -8 | 10) => None,
        (-8..=8, 9..=10) => Some(ramp.base.blend(ramp.dark, 9)),
        (-8, -8..=8) | (-8..=8, -8) => Some(ramp.light),
        (-8..=8, -8..=8) => Some(ramp.base),
        _ => None,
    });
    mural.blit(&LANDMARKS.sprite(numeral, ramp), middle.x - 3, middle.y - 4);
}

/// Leaves around a stem, the lowest and longest first.
fn draw_plant(mural: &mut Painting, stem: Point) {
    const TIPS: [(i32, i32); 12] = [
        (42, 14),
        (12, 46),
        (-26, 34),
        (-42, -6),
        (-10, -42),
        (32, -28),
        (26, 26),
        (-6, 32),
        (-26, -18),
        (34, -5),
        (10, -26),
        (-24, 10),
    ];
    for (tip_x, tip_y) in TIPS.map(|(x, y)| (x as f32, y as f32)) {
        let span = length(tip_x, tip_y);
        lay(mural, stem, 48, |x, y| {
            let (x, y) = (x as f32, y as f32);
            let along = (x * tip_x + y * tip_y) / (span * span);
            let across = (x * tip_y - y * tip_x) / span - 8.0 * along * (1.0 - along);
            let half_width = 30.0 * along * (1.0 - along) * (0.6 + 0.6 * along);
            ((0.0..1.0).contains(&along) && across.abs() < half_width).then_some(match across {
                -0.5..0.5 => LEAF.light,
                0.5.. if across > half_width - 1.0 => LEAF.light,
                0.5.. => LEAF.base,
                _ => LEAF.dark,
            })
        });
    }
}
