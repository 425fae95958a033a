//! The nearest houses of the border, each of which is a tetromino with a window in every cell.

use crate::engine::palette::rgb;
use crate::engine::texture::{chance, noise, pick};
use crate::engine::{Color, Painting, Point, Rect};

pub const LAMP: Color = rgb(0x735b34);
const MORTAR: Color = rgb(0x060612);
const CELL: i32 = 8;

/// Columns to the right, and rows up.
type Cells = [(i32, i32); 4];

const T: (Cells, Color) = ([(0, 1), (1, 1), (2, 1), (1, 0)], rgb(0x3a2660));
/// Each has only a hint of its hue in the game, so that none is taken for a piece in play.
const PIECES: [(Cells, Color); 7] = [
    ([(0, 0), (1, 0), (2, 0), (3, 0)], rgb(0x1d3450)),
    ([(0, 0), (1, 0), (0, 1), (1, 1)], rgb(0x383239)),
    ([(0, 0), (1, 0), (1, 1), (2, 1)], rgb(0x1e3540)),
    ([(0, 1), (1, 1), (1, 0), (2, 0)], rgb(0x3d2040)),
    ([(0, 1), (0, 0), (1, 0), (2, 0)], rgb(0x222a59)),
    ([(0, 0), (1, 0), (2, 0), (2, 1)], rgb(0x3e2a38)),
    T,
];

/// Drops pieces wherever they leave no hole, until each column has reached its height.
pub fn draw(mural: &mut Painting) {
    let (first, ground) = (mural.area.x / CELL - 4, mural.area.bottom());
    let columns = mural.area.w / CELL + 8;
    let wanted = |column: i32| 3 + (6.0 * noise((first + column) as f32 / 2.5, 7.0)) as i32;
    let mut heights = vec![0; columns as usize];
    for attempt in 0..columns * 400 {
        let (mut cells, hue) = PIECES[pick(7, attempt, 1) as usize];
        for _ in 0..pick(4, attempt, 2) {
            cells = cells.map(|(x, y)| (y, -x));
        }
        let anchor = pick(columns, attempt, 3);
        let height = |x: i32| heights.get((anchor + x) as usize).copied();
        let Some(base) = height(cells[0].0).map(|height| height - cells[0].1) else {
            continue;
        };
        let rests = |&(x, y): &(i32, i32)| {
            let is_borne = cells.contains(&(x, y - 1)) || height(x) == Some(base + y);
            is_borne && base + y <= wanted(anchor + x)
        };
        if cells.iter().all(rests) {
            (cells.iter()).for_each(|(x, _)| heights[(anchor + x) as usize] += 1);
            let corner = Point::new((first + anchor) * CELL, ground - (base + 1) * CELL);
            draw_piece(mural, (cells, hue), corner);
        }
    }
}

/// The piece on the crane, with the middle of its roof at `top`.
pub fn draw_load(mural: &mut Painting, top: Point) {
    draw_piece(mural, T, Point::new(top.x - 3 * CELL / 2 + 1, top.y + CELL));
}

/// `corner` is the top left of its cell (0, 0).
fn draw_piece(mural: &mut Painting, (cells, hue): (Cells, Color), corner: Point) {
    let [wall, shade, pane] = [4, 8, 11].map(|darkness| hue.blend(MORTAR, darkness));
    let is_inside = |x: i32, y: i32| {
        cells.contains(&(
            (x - corner.x).div_euclid(CELL),
            -(y - corner.y).div_euclid(CELL),
        ))
    };
    for (column, row) in cells {
        let cell = Rect::new(corner.x + column * CELL, corner.y - row * CELL, CELL, CELL);
        mural.paint(cell, |x, y, _| {
            let is_edge = |by: i32| {
                [(by, 0), (0, by), (by, by)]
                    .iter()
                    .any(|(dx, dy)| !is_inside(x + dx, y + dy))
            };
            match [1, -1, 2].map(is_edge) {
                [true, ..] => MORTAR,
                [_, true, _] => hue,
                [.., true] => shade,
                _ => wall,
            }
        });
        let window = Rect::new(cell.x + 2, cell.y + 2, 3, 3);
        let glass = if chance(cell.x, cell.y) < 0.16 {
            LAMP
        } else {
            pane
        };
        mural.fill(window, glass);
        mural.fill(Rect { h: 1, ..window }, glass.blend(MORTAR, 7));
    }
}
