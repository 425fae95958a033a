//! The launcher's picture: a small well in front of a part of the scenery.

use super::blocks::{self, Blocks, Skin};
use super::field::{self, Grid};
use super::scenes::Scene;
use crate::engine::palette::INK;
use crate::engine::{Canvas, Look, Ramp, Rect};
use crate::games::MINIATURE;
use crate::games::tetris::place::Place;
use crate::games::tetris::rules::{COLUMNS, Tetris, VISIBLE_ROWS};

const GRID: Grid = Grid { cell_size: 5 };
const FIELD: Rect = Rect::new(
    40,
    16,
    COLUMNS * GRID.cell_size,
    VISIBLE_ROWS * GRID.cell_size,
);
const WELL: Rect = Rect::new(FIELD.x, 6, FIELD.w, FIELD.bottom() - 6);
const FIRST_PREVIEW: Rect = Rect::new(WELL.x - 19, WELL.y, 16, 11);
/// The top of the part of the backdrop that shows.
const SCENERY_TOP: i32 = 66;

pub fn draw(game: &Tetris, canvas: &mut Canvas, look: Look) {
    let (scene, skin) = (Scene::of(Place::of(game)), Skin::of(look));
    draw_scenery(scene, canvas, look);
    draw_well(canvas, WELL, scene.masonry);
    canvas.fill_rounded(
        Rect {
            h: 3 * FIRST_PREVIEW.h,
            ..FIRST_PREVIEW
        },
        INK,
    );
    for (index, kind) in game.previews().take(3).enumerate() {
        blocks::draw_centered(
            canvas,
            FIRST_PREVIEW.nth_row(index, 0),
            kind,
            skin.tiny.of(kind),
        );
    }
    draw_blocks(
        game,
        &mut canvas.shifted(FIELD.x, FIELD.y),
        GRID,
        &skin.miniature,
    );
}

pub fn draw_scenery(scene: &Scene, canvas: &mut Canvas, look: Look) {
    (scene.backdrop).draw(&mut canvas.within(MINIATURE).shifted(0, -SCENERY_TOP), look);
}

pub fn draw_well(canvas: &mut Canvas, well: Rect, rim: Ramp) {
    for (margin, color) in [(-3, INK), (-2, rim.light), (-1, rim.dark)] {
        canvas.fill_rounded(well.inset(margin), color);
    }
    canvas.fill(well, INK);
}

pub fn draw_blocks(game: &Tetris, canvas: &mut Canvas, grid: Grid, blocks: &Blocks) {
    for (place, block) in field::stack(game) {
        let cell = grid.cell(place);
        canvas.copy(blocks.of_block(block), cell.x, cell.y);
    }
    if let Some(piece) = game.piece() {
        grid.draw_piece(canvas, game.board.stack().landed(piece), &blocks.faded);
        grid.draw_piece(canvas, piece, blocks.of(piece.kind));
    }
}
