//! The board: its wells, and its tiles at rest, sliding and popping.

use crate::engine::palette::{
    BLUE, CYAN, GREEN, INK, NAVY, NIGHT, ORANGE, PEARL, PINK, PURPLE, RED, WHITE, YELLOW,
};
use crate::engine::{Canvas, Face, Look, Pen, Ramp, Rect, panel, words};
use crate::games::twenty48::rules::{Move, Tile, Twenty48};

const SLIDE_TICKS: u32 = 6;
const POP_TICKS: u32 = 12;
/// In each tick of the pop: how far a merged tile swells, in 48ths of a tile a side...
const SWELL: [i32; POP_TICKS as usize] = [1, 2, 3, 4, 4, 3, 3, 2, 2, 1, 1, 0];
/// ...and how far a new one is from its full size.
const SHORTFALL: [i32; POP_TICKS as usize] = [17, 13, 10, 7, 5, 3, 2, 1, 0, 0, 0, 0];

const CREAM: Ramp = Ramp::new(WHITE, ORANGE.light, ORANGE.base);
const LEMON: Ramp = Ramp::new(WHITE, YELLOW.light, YELLOW.base);
/// For larger tiles, which take the darkest shade.
const DARK_RAMPS: [Ramp; 6] = [BLUE, PURPLE, PINK, RED, GREEN, CYAN];
/// For 2 to 2048.
const RAMPS: [Ramp; 11] = [
    PEARL, CREAM, ORANGE, RED, PINK, PURPLE, BLUE, CYAN, GREEN, LEMON, YELLOW,
];

/// Maps cells to pixels, and knows how they look.
#[derive(Clone, Copy)]
struct Grid {
    first: Rect,
    gap: i32,
    size: usize,
    look: Look,
}

impl Grid {
    fn new(area: Rect, size: usize, look: Look) -> Self {
        let count = size as i32;
        let gap = (area.w / count / 13).clamp(2, 4);
        let side = (area.w - gap) / count - gap;
        let span = count * (side + gap) - gap;
        let corner = area.centered(span, span);
        let first = Rect::new(corner.x, corner.y, side, side);
        Self {
            first,
            gap,
            size,
            look,
        }
    }

    fn cell(self, cell: usize) -> Rect {
        let pitch = self.first.w + self.gap;
        let (row, column) = ((cell / self.size) as i32, (cell % self.size) as i32);
        self.first.shifted(column * pitch, row * pitch)
    }

    /// All of `area` that no tile or well will cover, which includes the cells' corners.
    fn draw_gutters(self, canvas: &mut Canvas, area: Rect) {
        let (mut x, mut y) = (area.x, area.y);
        for cell in (0..self.size).map(|index| self.cell(index * (self.size + 1))) {
            canvas.fill(Rect::new(x, area.y, cell.x - x, area.h), INK);
            canvas.fill(Rect::new(area.x, y, area.w, cell.y + 1 - y), INK);
            (x, y) = (cell.right(), cell.bottom() - 1);
        }
        canvas.fill(Rect::new(x, area.y, area.right() - x, area.h), INK);
        canvas.fill(Rect::new(area.x, y, area.w, area.bottom() - y), INK);
    }
}

pub fn draw_board(game: &Twenty48, canvas: &mut Canvas, area: Rect, look: Look) {
    let board = &game.position.board;
    let grid = Grid::new(area, board.size(), look);
    grid.draw_gutters(canvas, area);
    let last_move = game.last_move.filter(|_| !look.reduced_motion);
    let last_move = last_move.map(|last| (last, game.now - last.tick));
    let shows_its_well = |&cell: &usize| {
        let is_in_motion = |(last, age): (Move, u32)| age < SLIDE_TICKS || cell == last.new_cell;
        board.cells()[cell] == Tile::EMPTY || last_move.is_some_and(is_in_motion)
    };
    for cell in (0..board.cells().len()).filter(shows_its_well) {
        canvas.fill_rounded(grid.cell(cell), NAVY);
        canvas.fill(
            Rect {
                h: 3,
                ..grid.cell(cell)
            }
            .inset(1),
            NIGHT,
        );
    }
    match last_move {
        Some((last, age @ ..SLIDE_TICKS)) => draw_slide(canvas, grid, &last, age),
        Some((last, age)) if age < SLIDE_TICKS + POP_TICKS => {
            draw_pop(game, canvas, grid, &last, (age - SLIDE_TICKS) as usize);
        }
        _ => {
            for (cell, &tile) in board.cells().iter().enumerate() {
                draw_tile(canvas, grid.look, grid.cell(cell), tile, 0);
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
        let place = to.shifted(to_go(from.x - to.x), to_go(from.y - to.y));
        draw_tile(canvas, grid.look, place, journey.tile, 0);
    });
}

fn draw_pop(game: &Twenty48, canvas: &mut Canvas, grid: Grid, last: &Move, age: usize) {
    let mut merged = 0_u64;
    last.before.slid(last.direction, |journey| {
        merged |= u64::from(journey.merges) << journey.to;
    });
    for (cell, &tile) in game.position.board.cells().iter().enumerate() {
        let growth = match cell {
            _ if cell == last.new_cell => -SHORTFALL[age],
            _ if merged >> cell & 1 == 1 => SWELL[age],
            _ => 0,
        };
        draw_tile(
            canvas,
            grid.look,
            grid.cell(cell),
            tile,
            growth * grid.first.w / 48,
        );
    }
}

/// Draws a tile that reaches `growth` pixels beyond `place` on every side.
fn draw_tile(canvas: &mut Canvas, look: Look, place: Rect, tile: Tile, growth: i32) {
    let Some(rank) = usize::from(tile.0).checked_sub(1) else {
        return;
    };
    let area = place.inset(-growth);
    let depth = (place.h / 12).clamp(2, 4);
    let face = Rect::new(area.x, area.y, area.w, area.h - depth + 1);
    let is_dark = rank >= RAMPS.len();
    let hues = if is_dark { &DARK_RAMPS[..] } else { &RAMPS[..] };
    let usual = hues[rank % RAMPS.len() % hues.len()];
    let ramp = look.hue(usual);
    // The dark edge parts tiles of one colour while they overlap.
    canvas.outline(area.inset(-1), INK);
    panel::bevel(
        canvas,
        area,
        if is_dark {
            Ramp::new(ramp.base, ramp.dark, NAVY)
        } else {
            ramp
        },
        depth,
    );
    if is_dark {
        canvas.outline(face, ramp.base);
    } else if rank + 1 == RAMPS.len() {
        canvas.outline(face, WHITE);
    }
    if face.h < Face::Bold.height() + 4 {
        return;
    }
    let number = words(tile);
    let (face_of_label, scale) = lettering(area.w.min(place.w), &number);
    let pen = |color| Pen::new(face_of_label, color).scaled(scale).centered();
    let pen = match usual {
        _ if is_dark => pen(WHITE).shadowed(INK),
        RED | PINK | PURPLE | BLUE => pen(WHITE).shadowed(ramp.dark),
        _ => pen(NIGHT),
    };
    canvas.label(pen, face, number);
}

/// The largest face and scale that leave a margin on a tile of this size.
fn lettering(side: i32, number: &str) -> (Face, i32) {
    let largest = 1 + side / 32;
    let choices = (1..=largest).rev();
    let mut choices = choices.flat_map(|scale| [(Face::Bold, scale), (Face::Narrow, scale)]);
    let fits = |&(face, scale): &(Face, i32)| {
        Pen::new(face, INK).scaled(scale).width_of_str(number) <= side - side / 6
    };
    choices.find(fits).unwrap_or((Face::Small, 1))
}
