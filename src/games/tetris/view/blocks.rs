//! The look of cells and pieces.

use std::sync::LazyLock;

use crate::engine::palette::{BLUE, CYAN, GREEN, ORANGE, PURPLE, RED, SHADE, STEEL, YELLOW};
use crate::engine::{Canvas, Ramp, Rect, Sheet, Sprite};
use crate::games::tetris::rules::{Block, Kind, Piece};

const SHEET: Sheet = Sheet(include_str!("../../../../sprites/tetris.txt"));

pub static FIELD: LazyLock<Blocks> = LazyLock::new(|| Blocks::new("block", "garbage"));
pub static GHOST: LazyLock<Blocks> = LazyLock::new(|| Blocks::new("ghost", "ghost"));
pub static PREVIEW: LazyLock<Blocks> = LazyLock::new(|| Blocks::new("preview", "preview"));
pub static MINIATURE: LazyLock<Blocks> = LazyLock::new(|| Blocks::new("miniature", "miniature"));
pub static TINY: LazyLock<Blocks> = LazyLock::new(|| Blocks::new("tiny", "tiny"));

pub fn ramp(kind: Kind) -> Ramp {
    match kind {
        Kind::I => CYAN,
        Kind::J => BLUE,
        Kind::L => ORANGE,
        Kind::O => YELLOW,
        Kind::S => GREEN,
        Kind::T => PURPLE,
        Kind::Z => RED,
    }
}

/// One drawing of a cell, in every piece's colour.
pub struct Blocks {
    pieces: [Sprite; 7],
    garbage: Sprite,
    /// For a piece that cannot be used.
    pub faded: Sprite,
}

impl Blocks {
    fn new(name: &str, garbage: &str) -> Self {
        Self {
            pieces: Kind::ALL.map(|kind| SHEET.sprite(name, ramp(kind))),
            garbage: SHEET.sprite(garbage, STEEL),
            faded: SHEET.sprite(name, SHADE),
        }
    }

    pub fn of(&self, kind: Kind) -> &Sprite {
        &self.pieces[kind as usize]
    }

    pub fn of_block(&self, block: Block) -> &Sprite {
        match block {
            Block::Garbage => &self.garbage,
            Block::Of(kind) => self.of(kind),
        }
    }
}

/// Draws a piece as it spawns, in the middle of `area`.
pub fn draw_centered(canvas: &mut Canvas, area: Rect, kind: Kind, block: &Sprite) {
    let size = block.width;
    let cells = Piece::centered(kind, 0).cells();
    let cells = cells.map(|(x, y)| Rect::new(x * size, -y * size, size, size));
    let bounds = cells.into_iter().fold(cells[0], Rect::union);
    let place = area.centered(bounds.w, bounds.h);
    for cell in cells {
        let cell = cell.shifted(place.x - bounds.x, place.y - bounds.y);
        canvas.blit(block, cell.x, cell.y);
    }
}
