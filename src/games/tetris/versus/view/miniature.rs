//! The launcher's picture of a match: two small wells, each under its wins.

use crate::engine::palette::{PEARL, RED};
use crate::engine::{Canvas, Look, Pen, Rect, Seats};
use crate::games::MINIATURE;
use crate::games::tetris::place::Place;
use crate::games::tetris::rules::{COLUMNS, VISIBLE_ROWS, Versus};
use crate::games::tetris::view::Grid;
use crate::games::tetris::view::blocks::Skin;
use crate::games::tetris::view::miniature::{draw_blocks, draw_scenery, draw_well};
use crate::games::tetris::view::scenes::Scene;

const GRID: Grid = Grid { cell_size: 4 };
const FIRST_WELL: Rect = Rect::new(4, 28, COLUMNS * 4, VISIBLE_ROWS * 4 + 8);

pub fn draw(game: &Versus, canvas: &mut Canvas, look: Look) {
    let heading = |area: Rect| Rect::new(area.x, 6, area.w, 14);
    draw_scenery(Scene::of(Place::of_round(game.round)), canvas, look);
    for (seat, well) in game.wells.each() {
        let area = FIRST_WELL.shifted(seat as i32 * MINIATURE.w / 2, 0);
        let (hue, blocks) = (seat.hue(look), &Skin::of(look).small);
        draw_well(canvas, area, hue);
        draw_blocks(well, &mut canvas.within(area).shifted(0, 8), GRID, blocks);
        let h = (well.garbage.pending() as i32 * GRID.cell_size).min(area.h);
        let x = Seats([area.right(), area.x - 2])[seat];
        canvas.fill(Rect::new(x, area.bottom() - h, 2, h), look.hue(RED).base);
        canvas.label(Pen::title(hue, 2), heading(area), game.wins[seat]);
    }
    canvas.label(Pen::title(PEARL, 1), heading(MINIATURE), "VS");
}
