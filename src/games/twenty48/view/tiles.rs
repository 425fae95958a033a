//! The board: its hollows, and its tiles at rest, sliding and popping.

use std::sync::OnceLock;

use super::materials::{LADDER, Material};
use super::table::{TRAY, TRAY_FLOOR};
use crate::engine::palette::INK;
use crate::engine::{Canvas, Face, Look, Painting, Pen, Rect, Sprite, words};
use crate::games::twenty48::rules::{Move, Tile, Twenty48};

pub const SLIDE_TICKS: u32 = 6;
const POP_TICKS: u32 = 12;
/// In each tick of the pop: how far a merged tile swells, in 48ths of a tile a side...
const SWELL: [i32; POP_TICKS as usize] = [1, 2, 3, 4, 4, 3, 3, 2, 2, 1, 1, 0];
/// ...and how far a new one is from its full size.
const SHORTFALL: [i32; POP_TICKS as usize] = [17, 13, 10, 7, 5, 3, 2, 1, 0, 0, 0, 0];
const LARGEST_SIDE: usize = 72;

/// Every tile in one size. Each stands on a square of the tray's floor, so that it can be copied.
pub struct TileSet {
    pub blanks: [Sprite; LADDER.len()],
    numbered: [Sprite; LADDER.len()],
    /// On nothing, for a tile that swells, and the part that has ink.
    numbers: [(Sprite, Rect); LADDER.len()],
    hollow: Sprite,
}

impl TileSet {
    pub fn of_side(side: i32) -> &'static Self {
        static SETS: [OnceLock<Box<TileSet>>; LARGEST_SIDE] =
            [const { OnceLock::new() }; LARGEST_SIDE];
        SETS[side as usize].get_or_init(|| {
            let blanks = LADDER.map(|material| {
                Canvas::sketch(side, side, |canvas| {
                    canvas.clear(TRAY_FLOOR);
                    canvas.blit(&material.sprite(side), 0, 0);
                })
            });
            let numbers: [Sprite; LADDER.len()] = std::array::from_fn(|rung| {
                let (area, tile) = (Rect::new(0, 0, side, side), Tile(rung as u8 + 1));
                Canvas::sketch(side, side, |canvas| draw_number(canvas, area, side, tile))
            });
            Box::new(Self {
                numbered: std::array::from_fn(|rung| blanks[rung].clone().marked(&numbers[rung])),
                blanks,
                numbers: numbers.map(|number| {
                    let ink = number.opaque_bounds();
                    (number, ink)
                }),
                hollow: paint_hollow(side),
            })
        })
    }
}

fn paint_hollow(side: i32) -> Sprite {
    let whole = Rect::new(0, 0, side, side);
    let mut p = Painting::new(whole);
    p.fill(whole, TRAY_FLOOR);
    p.rounded(whole, 2, |x, y, _| match (x, y) {
        _ if y == side - 1 || x == side - 1 => TRAY.base,
        (0, _) | (_, ..2) => TRAY.dark.blend(INK, 5),
        _ => TRAY.dark.blend(INK, 1),
    });
    p.into_sprite()
}

/// Maps cells to pixels.
#[derive(Clone, Copy)]
pub struct Grid {
    first: Rect,
    gap: i32,
    size: usize,
}

impl Grid {
    pub fn new(area: Rect, size: usize) -> Self {
        let count = size as i32;
        let gap = (area.w / count / 13).clamp(1, 3);
        let side = (area.w - gap) / count - gap;
        let span = count * (side + gap) - gap;
        let corner = area.centered(span, span);
        Self {
            first: Rect::new(corner.x, corner.y, side, side),
            gap,
            size,
        }
    }

    pub fn cell(self, cell: usize) -> Rect {
        let pitch = self.first.w + self.gap;
        let (row, column) = ((cell / self.size) as i32, (cell % self.size) as i32);
        self.first.shifted(column * pitch, row * pitch)
    }
}

/// The cells in which this move joined two tiles, one bit each.
pub fn merged_cells(last: &Move) -> u64 {
    let mut merged = 0;
    last.before.slid(last.direction, |journey| {
        merged |= u64::from(journey.merges) << journey.to
    });
    merged
}

/// Draws on a floor of [`TRAY_FLOOR`].
pub fn draw_board(game: &Twenty48, canvas: &mut Canvas, area: Rect, look: Look) {
    let board = &game.position.board;
    let grid = Grid::new(area, board.size());
    let last_move = game.last_move.filter(|_| !look.reduced_motion);
    let last_move = last_move.map(|last| (last, game.now - last.tick));
    let shows_its_hollow = |&cell: &usize| {
        let is_in_motion = |(last, age): (Move, u32)| {
            age < SLIDE_TICKS || cell == last.new_cell && age < SLIDE_TICKS + POP_TICKS
        };
        board.cells()[cell] == Tile::EMPTY || last_move.is_some_and(is_in_motion)
    };
    for cell in (0..board.cells().len())
        .filter(shows_its_hollow)
        .map(|cell| grid.cell(cell))
    {
        canvas.copy(&TileSet::of_side(cell.w).hollow, cell.x, cell.y);
    }
    match last_move {
        Some((last, age @ ..SLIDE_TICKS)) => draw_slide(canvas, grid, &last, age),
        Some((last, age)) if age < SLIDE_TICKS + POP_TICKS => {
            draw_pop(game, canvas, grid, &last, (age - SLIDE_TICKS) as usize)
        }
        _ => {
            for (cell, &tile) in board.cells().iter().enumerate() {
                draw_tile(canvas, grid.cell(cell), tile, 0);
            }
        }
    }
}

/// Tiles have moved in the very tick of the press, and slow down as they arrive.
fn draw_slide(canvas: &mut Canvas, grid: Grid, last: &Move, age: u32) {
    let ticks_left = (SLIDE_TICKS - 1 - age) as i32;
    let to_go = |distance: i32| distance * ticks_left.pow(2) / SLIDE_TICKS.pow(2) as i32;
    last.before.slid(last.direction, |journey| {
        let (from, to) = (grid.cell(journey.from), grid.cell(journey.to));
        draw_tile(
            canvas,
            to.shifted(to_go(from.x - to.x), to_go(from.y - to.y)),
            journey.tile,
            0,
        );
    });
}

fn draw_pop(game: &Twenty48, canvas: &mut Canvas, grid: Grid, last: &Move, age: usize) {
    let merged = merged_cells(last);
    for (cell, &tile) in game.position.board.cells().iter().enumerate() {
        let growth = match cell {
            _ if cell == last.new_cell => -SHORTFALL[age],
            _ if merged >> cell & 1 == 1 => SWELL[age],
            _ => 0,
        };
        draw_tile(canvas, grid.cell(cell), tile, growth * grid.first.w / 48);
    }
}

/// Draws a tile that reaches `growth` pixels beyond `place` on every side.
fn draw_tile(canvas: &mut Canvas, place: Rect, tile: Tile, growth: i32) {
    if tile == Tile::EMPTY {
        return;
    }
    let (set, area) = (TileSet::of_side(place.w), place.inset(-growth));
    let blank = &set.blanks[Material::rung_of(tile)];
    // The number of a tile beyond the ladder is not painted beforehand.
    let index = usize::from(tile.0) - 1;
    let is_on_the_ladder = index < LADDER.len();
    match growth {
        0 if is_on_the_ladder => return canvas.copy(&set.numbered[index], place.x, place.y),
        0 => canvas.copy(blank, place.x, place.y),
        _ => draw_resized(canvas, blank, place, growth),
    }
    if growth > 0 && is_on_the_ladder {
        let (number, ink) = &set.numbers[index];
        let mut inked = canvas.clipped(ink.shifted(place.x, place.y));
        inked.blit(number, place.x, place.y);
    } else {
        draw_number(canvas, area, area.w.min(place.w), tile);
    }
}

/// Each quarter keeps to its own corner, so that the edges are not stretched.
fn draw_resized(canvas: &mut Canvas, blank: &Sprite, place: Rect, growth: i32) {
    let area = place.inset(-growth);
    let bottom_right = Rect::new(area.center().x, area.center().y, area.w, area.w);
    for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        let quarter = bottom_right.shifted(dx.min(0) * area.w, dy.min(0) * area.w);
        let (x, y) = (place.x + dx * growth, place.y + dy * growth);
        canvas.clipped(quarter).copy(blank, x, y);
    }
}

/// The numerals suit a tile of `side`.
fn draw_number(canvas: &mut Canvas, area: Rect, side: i32, tile: Tile) {
    if area.h >= Face::Bold.height() + 6 {
        let (material, number) = (Material::of(tile), words(tile));
        let (face, scale) = lettering(side, &number);
        let pen = material.lettering(|ink| Pen::new(face, ink).scaled(scale).centered());
        canvas.label(pen, material.face(area), number);
    }
}

/// The largest face and scale that leave a margin on a tile of this size.
fn lettering(side: i32, number: &str) -> (Face, i32) {
    let is_short_form = number.ends_with(char::is_alphabetic);
    let largest_scale = ((side + 1) / 15).clamp(1, if is_short_form { 2 } else { 3 });
    let scales = (1..=largest_scale).rev();
    let mut choices = scales.flat_map(|scale| [(Face::Bold, scale), (Face::Narrow, scale)]);
    let fits = |&(face, scale): &(Face, i32)| {
        let room = match (face, scale) {
            (Face::Narrow, 3) => side - side / 2,
            _ => side - side / 7,
        };
        Pen::new(face, INK).scaled(scale).width_of_str(number) <= room
    };
    choices.find(fits).unwrap_or((Face::Small, 1))
}
