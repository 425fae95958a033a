//! The two hues that the picture has at each level, and all that is painted in them.

use std::sync::OnceLock;

use super::{SHEET, television};
use crate::engine::palette::{
    BLUE, CYAN, GREEN, ORANGE, PEARL, PINK, PURPLE, RED, SHADE, STEEL, YELLOW,
};
use crate::engine::{Look, Ramp, Sprite};
use crate::games::tetris::retro::rules::{Phase, Retro};
use crate::games::tetris::rules::{Block, Kind};
use crate::games::tetris::view::blocks;

/// They come round again every ten levels.
const HUES: [[Ramp; 2]; 10] = [
    [CYAN, ORANGE],
    [PURPLE, GREEN],
    [ORANGE, BLUE],
    [GREEN, YELLOW],
    [PINK, CYAN],
    [BLUE, YELLOW],
    [RED, CYAN],
    [YELLOW, PURPLE],
    [BLUE, PINK],
    [RED, YELLOW],
];

pub struct Cast {
    pub hues: [Ramp; 2],
    pub field: Cells,
    /// For the statistics and the launcher's picture.
    pub small: Cells,
    picture: OnceLock<Sprite>,
}

impl Cast {
    /// A new level's hues come in with its first piece.
    pub fn of(game: &Retro, look: Look) -> &'static Self {
        static CASTS: [[OnceLock<Cast>; 4]; HUES.len()] =
            [const { [const { OnceLock::new() }; 4] }; HUES.len()];
        let is_early = matches!(game.phase, Phase::Entry { .. })
            && game.last_lock.is_some_and(|lock| lock.raised_level);
        let index = (game.level() - u32::from(is_early)) as usize % HUES.len();
        CASTS[index][2 * usize::from(look.color_blind) + usize::from(look.patterns)].get_or_init(
            || {
                // The stand-in for pink is a grey, which is too dull for half of a picture.
                let hues = HUES[index].map(|hue| {
                    look.hue(if look.color_blind && hue == PINK {
                        PURPLE
                    } else {
                        hue
                    })
                });
                Self {
                    hues,
                    field: Cells::new("", hues, look.patterns),
                    small: Cells::new("small-", hues, false),
                    picture: OnceLock::new(),
                }
            },
        )
    }

    /// What stands still on the tube.
    pub fn picture(&self) -> &Sprite {
        (self.picture).get_or_init(|| television::paint_picture(self.hues, &self.small))
    }
}

/// One size of cell. Mirror images have a hue each, and the symmetrical pieces are pale.
pub struct Cells {
    pieces: [Sprite; 7],
    /// Also what the stack turns to at the end.
    pub grey: Sprite,
}

impl Cells {
    fn new(size: &str, [first, second]: [Ramp; 2], has_marks: bool) -> Self {
        let cell = |style, hues| SHEET.two_tone(&format!("{size}{style}"), hues);
        let paint = |kind| {
            let (style, hues) = match kind {
                Kind::I | Kind::O | Kind::T => ("pale", [PEARL, first]),
                Kind::L | Kind::S => ("studded", [first; 2]),
                Kind::J | Kind::Z => ("ribbed", [second; 2]),
            };
            match has_marks {
                true => cell("plain", hues).marked(&blocks::mark(kind)),
                false => cell(style, hues),
            }
        };
        Self {
            pieces: Kind::ALL.map(paint),
            grey: cell("plain", [STEEL.blend(SHADE.dark, 6); 2]),
        }
    }

    pub fn of(&self, block: Block) -> &Sprite {
        match block {
            Block::Garbage => &self.grey,
            Block::Of(kind) => &self.pieces[kind as usize],
        }
    }
}
