//! The launcher's picture: a small television, with the well, the preview and the level.

use std::sync::LazyLock;

use super::cast::Cast;
use super::television::{PLASTIC, paint_cabinet};
use super::well;
use crate::engine::palette::{INK, WHITE};
use crate::engine::{Canvas, Look, Painting, Pen, Rect, Sprite, panel};
use crate::games::MINIATURE;
use crate::games::tetris::retro::rules::{Retro, spawned};
use crate::games::tetris::rules::{Block, COLUMNS, VISIBLE_ROWS};
use crate::games::tetris::view::Grid;
use crate::games::tetris::view::blocks::draw_centered_as_it_faces;

const GRID: Grid = Grid { cell_size: 5 };
const TUBE: Rect = MINIATURE.inset(6);
const WELL: Rect = Rect::new(
    11,
    10,
    COLUMNS * GRID.cell_size,
    VISIBLE_ROWS * GRID.cell_size,
);
const NEXT: Rect = Rect::new(WELL.right() + 3, WELL.y - 1, 24, 20);
const FIRST_FIGURE: Rect = Rect::new(NEXT.x, NEXT.bottom() + 8, NEXT.w, 15);

pub fn draw(game: &Retro, canvas: &mut Canvas, look: Look) {
    static SET: LazyLock<Sprite> = LazyLock::new(|| {
        let mut p = Painting::new(MINIATURE);
        p.fill(MINIATURE, PLASTIC.dark);
        paint_cabinet(&mut p, MINIATURE, TUBE);
        p.into_sprite()
    });
    let cast = Cast::of(game, look);
    let [first, second] = cast.hues;
    canvas.copy(&SET, 0, 0);
    panel::edged(canvas, WELL.inset(-1), first.light, INK);
    well::draw_blocks(game, &mut canvas.within(WELL), GRID, &cast.small);
    panel::edged(canvas, NEXT, first.base, INK);
    let cell = cast.small.of(Block::Of(game.preview()));
    draw_centered_as_it_faces(canvas, NEXT, spawned(game.preview()), cell);
    let pens = [Pen::small(second.light), Pen::bold(WHITE)].map(Pen::centered);
    let figures = [
        ("LEVEL", game.level()),
        ("LINES", game.lines),
        ("QUADS", game.tally.quads),
    ];
    for (index, (label, value)) in figures.into_iter().enumerate() {
        let area = FIRST_FIGURE.nth_row(index, 10);
        // A translation may touch the edges of the picture.
        panel::figure(
            canvas,
            area.centered(area.w + 4, area.h),
            pens,
            label,
            value,
        );
    }
}
