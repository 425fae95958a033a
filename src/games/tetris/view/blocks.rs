//! The look of cells and pieces.

use std::sync::OnceLock;

use crate::engine::palette::{BLUE, CYAN, GREEN, ORANGE, PURPLE, RED, SHADE, STEEL, YELLOW};
use crate::engine::{Canvas, Look, Ramp, Rect, Sheet, Sprite};
use crate::games::tetris::rules::{Block, Kind, Piece};

const SHEET: Sheet = Sheet(include_str!("../../../../sprites/tetris.txt"));

/// Every drawing of a cell, for one look.
pub struct Skin {
    pub look: Look,
    pub field: Blocks,
    pub ghost: Blocks,
    pub preview: Blocks,
    pub miniature: Blocks,
    pub tiny: Blocks,
}

impl Skin {
    pub fn of(look: Look) -> &'static Self {
        static SKINS: [OnceLock<Skin>; 8] = [const { OnceLock::new() }; 8];
        let flags = [look.color_blind, look.patterns, look.reduced_motion];
        let index = flags
            .iter()
            .fold(0, |index, &flag| 2 * index + usize::from(flag));
        let plain = Look {
            patterns: false,
            ..look
        };
        SKINS[index].get_or_init(|| Self {
            look,
            field: Blocks::new("block", "garbage", look),
            ghost: Blocks::new("ghost", "ghost", plain),
            preview: Blocks::new("preview", "preview", look),
            miniature: Blocks::new("miniature", "miniature", plain),
            tiny: Blocks::new("tiny", "tiny", plain),
        })
    }

    pub fn ramp(&self, kind: Kind) -> Ramp {
        self.look.hue(usual_ramp(kind))
    }
}

fn usual_ramp(kind: Kind) -> Ramp {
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
    fn new(name: &str, garbage: &str, look: Look) -> Self {
        let paint = |kind: Kind| {
            let block = SHEET.sprite(name, look.hue(usual_ramp(kind)));
            match look.patterns {
                true => block.marked(&SHEET.sprite(&format!("mark-{}", kind.letter()), SHADE)),
                false => block,
            }
        };
        Self {
            pieces: Kind::ALL.map(paint),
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
