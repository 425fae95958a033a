//! The look of cells and pieces.

use std::sync::OnceLock;

use crate::engine::palette::{
    BLUE, CYAN, GREEN, INK, ORANGE, PURPLE, RED, SHADE, SLATE, STEEL, YELLOW,
};
use crate::engine::{Canvas, Look, Ramp, Rect, Sheet, Sprite};
use crate::games::tetris::rules::{Block, Kind, Piece, Tetris};

pub const SHEET: Sheet = Sheet(include_str!("../../../../sprites/tetris.txt"));

/// What the blocks of a scene are made of. Their hues are the same everywhere.
#[derive(Clone, Copy)]
pub enum Material {
    Enamel,
    Sandstone,
    Neon,
    Ice,
    Hull,
    Gloss,
    Lantern,
    Gem,
}

impl Material {
    const SPRITES: [&str; 8] = [
        "enamel",
        "sandstone",
        "neon",
        "ice",
        "hull",
        "gloss",
        "lantern",
        "gem",
    ];
}

/// Every drawing of a cell, for one look.
pub struct Skin {
    materials: [OnceLock<Blocks>; Material::SPRITES.len()],
    look: Look,
    pub ghost: Blocks,
    /// What is left after a top-out.
    pub rubble: Blocks,
    pub preview: Blocks,
    pub narrow_preview: Blocks,
    pub miniature: Blocks,
    pub small: Blocks,
    pub tiny: Blocks,
}

impl Skin {
    pub fn of(look: Look) -> &'static Self {
        static SKINS: [OnceLock<Skin>; 4] = [const { OnceLock::new() }; 4];
        let plain = Look {
            patterns: false,
            ..look
        };
        SKINS[2 * usize::from(look.color_blind) + usize::from(look.patterns)].get_or_init(|| Self {
            materials: Default::default(),
            look,
            ghost: Blocks::ghostly(look),
            rubble: Blocks::new("rubble", "rubble", look).weathered(),
            preview: Blocks::new("preview", "preview", look),
            narrow_preview: Blocks::new("narrow-preview", "narrow-preview", look),
            miniature: Blocks::new("miniature", "miniature", plain),
            small: Blocks::new("small", "small", plain),
            tiny: Blocks::new("tiny", "tiny", plain),
        })
    }

    pub fn field(&self, material: Material) -> &Blocks {
        let index = material as usize;
        self.materials[index]
            .get_or_init(|| Blocks::new(Material::SPRITES[index], "garbage", self.look))
    }
}

pub fn hue(block: Block, look: Look) -> Ramp {
    look.hue(match block {
        Block::Garbage => STEEL,
        Block::Of(Kind::I) => CYAN,
        Block::Of(Kind::J) => BLUE,
        Block::Of(Kind::L) => ORANGE,
        Block::Of(Kind::O) => YELLOW,
        Block::Of(Kind::S) => GREEN,
        Block::Of(Kind::T) => PURPLE,
        Block::Of(Kind::Z) => RED,
    })
}

/// What a kind's cells bear with patterns on.
pub fn mark(kind: Kind) -> Sprite {
    SHEET.sprite(&format!("mark-{}", kind.letter()), SHADE)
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
            let block = SHEET.sprite(name, hue(Block::Of(kind), look));
            match look.patterns {
                true => block.marked(&mark(kind)),
                false => block,
            }
        };
        Self {
            pieces: Kind::ALL.map(paint),
            garbage: SHEET.sprite(garbage, STEEL),
            faded: SHEET.sprite(name, STEEL.blend(INK, 6)),
        }
    }

    /// A bright line around a dim middle.
    fn ghostly(look: Look) -> Self {
        let ghost = |kind| {
            let ramp = hue(Block::Of(kind), look);
            SHEET.sprite(
                "ghost",
                Ramp::new(
                    ramp.light,
                    ramp.base.blend(ramp.light, 5),
                    ramp.dark.blend(INK, 9),
                ),
            )
        };
        Self {
            pieces: Kind::ALL.map(ghost),
            ..Self::new("ghost", "ghost", look)
        }
    }

    /// Greyed, with enough of each hue left to tell the pieces apart.
    fn weathered(self) -> Self {
        let grey = |sprite: Sprite| sprite.recolored(|color| color.blend(SLATE, 8).blend(INK, 4));
        Self {
            pieces: self.pieces.map(grey),
            garbage: grey(self.garbage),
            ..self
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

/// The held piece in `held`, and the previews from `first` down.
pub fn draw_hold_and_previews(
    game: &Tetris,
    canvas: &mut Canvas,
    [held, first]: [Rect; 2],
    blocks: &Blocks,
) {
    if let Some(kind) = game.hold {
        let block = match game.hold_is_spent {
            true => &blocks.faded,
            false => blocks.of(kind),
        };
        draw_centered(canvas, held, kind, block);
    }
    for (index, kind) in game.previews().enumerate() {
        draw_centered(canvas, first.nth_row(index, 0), kind, blocks.of(kind));
    }
}

/// Draws a piece as it spawns, in the middle of `area`.
pub fn draw_centered(canvas: &mut Canvas, area: Rect, kind: Kind, block: &Sprite) {
    draw_centered_as_it_faces(canvas, area, Piece::centered(kind, 0), block);
}

pub fn draw_centered_as_it_faces(canvas: &mut Canvas, area: Rect, piece: Piece, block: &Sprite) {
    let (size, cells) = (block.width, piece.cells());
    let cells = cells.map(|(x, y)| Rect::new(x * size, -y * size, size, size));
    let bounds = cells.into_iter().fold(cells[0], Rect::union);
    let place = area.centered(bounds.w, bounds.h);
    for cell in cells {
        let cell = cell.shifted(place.x - bounds.x, place.y - bounds.y);
        canvas.copy(block, cell.x, cell.y);
    }
}
