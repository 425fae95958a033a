//! The bitmap faces, read once from their sheets.

mod glyph;
mod recipes;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::engine::Sheet;
pub(super) use glyph::{Glyph, HEADROOM};
use recipes::Recipe;

macro_rules! sheet {
    ($name:literal) => {
        Sheet(include_str!(concat!(
            "../../../sprites/font-",
            $name,
            ".txt"
        )))
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Small,
    Body,
    Bold,
    /// Digits and a few letters only.
    Narrow,
}

impl Face {
    /// The height of a capital.
    pub const fn height(self) -> i32 {
        match self {
            Self::Small => 5,
            Self::Body | Self::Bold | Self::Narrow => 7,
        }
    }

    /// The boldest face that has every character of `text`.
    pub fn of_title(text: &str) -> Option<Self> {
        let mut faces = [Self::Bold, Self::Body, Self::Small].into_iter();
        faces.find(|face| text.chars().all(|character| face.can_draw(character)))
    }

    pub fn can_draw(self, character: char) -> bool {
        self.font().find(character).is_some()
    }

    /// How far `character` reaches above the capitals.
    pub fn accent_height(self, character: char) -> i32 {
        HEADROOM.saturating_sub(self.font().glyph(character).room_above()) as i32
    }

    pub(super) fn font(self) -> &'static Font {
        // A web page has to be small, so it does without the extended sheets and their recipes.
        const IS_EXTENDED: bool = !cfg!(target_family = "wasm");
        static FONTS: LazyLock<[Font; 4]> = LazyLock::new(|| {
            [Face::Small, Face::Body, Face::Bold, Face::Narrow].map(Font::new::<IS_EXTENDED>)
        });
        &FONTS[self as usize]
    }

    fn sheet(self) -> Sheet {
        match self {
            Self::Small => sheet!("small"),
            Self::Body => sheet!("body"),
            Self::Bold => sheet!("bold"),
            Self::Narrow => sheet!("narrow"),
        }
    }

    fn extended_sheet(self) -> Sheet {
        match self {
            Self::Small => sheet!("small-extended"),
            Self::Body => sheet!("body-extended"),
            Self::Bold => sheet!("bold-extended"),
            Self::Narrow => Sheet(""),
        }
    }
}

pub(super) struct Font {
    /// Sorted by character.
    glyphs: Vec<(char, Glyph)>,
    /// What [`glyph`](Self::glyph) answers for the usual characters, worked out once.
    ascii: Vec<Glyph>,
}

impl Font {
    fn new<const IS_EXTENDED: bool>(face: Face) -> Self {
        let mut font = Self {
            glyphs: Vec::new(),
            ascii: Vec::new(),
        };
        let space = if face == Face::Small { ".." } else { "..." };
        font.add(' ', Glyph::new(&[space]));
        font.add_all(face.sheet().pictures());
        if IS_EXTENDED {
            font.add_all(face.extended_sheet().pictures());
        }
        if face == Face::Bold {
            // A thin sign is better than none.
            let mut signs = Face::Body.sheet().pictures();
            signs.retain(|(name, _)| name.as_bytes()[0].is_ascii_punctuation());
            font.add_all(signs);
        }
        font.compose(face, recipes::BASIC);
        if IS_EXTENDED {
            font.compose(face, recipes::EXTENDED);
        }
        font.ascii = ('\0'..='~').map(|ascii| *font.glyph(ascii)).collect();
        font
    }

    fn add_all(&mut self, pictures: Vec<(&str, Vec<&str>)>) {
        for (name, rows) in pictures {
            let character = name.parse().expect("a glyph is named by its character");
            self.add(character, Glyph::new(&rows));
        }
    }

    fn compose(&mut self, face: Face, rows: &[recipes::Row]) {
        let marks = sheet!("marks").pictures();
        let mark = |name: &str, letter: Glyph| {
            let size = match face {
                Face::Bold => 6,
                _ => letter.width().clamp(3, 5) as u8,
            };
            let size = char::from(b'0' + size);
            let mark = (marks.iter()).find(|(other, _)| other.strip_suffix(size) == Some(name));
            &mark.expect("a mark comes in every size").1
        };
        for &(recipe, characters, letters) in rows {
            for (character, letter) in characters.chars().zip(letters.chars()) {
                let glyph = self.own(letter).and_then(|&letter| {
                    Some(match recipe {
                        Recipe::Same => letter,
                        Recipe::Above(name) => letter.with_mark_above(mark(name, letter)),
                        Recipe::Below(name) => {
                            letter.with_mark(mark(name, letter), face.height() as u32)
                        }
                        Recipe::After(left) => self.own(left)?.followed_by(&letter),
                        Recipe::Before(right) => letter.followed_by(self.own(right)?),
                    })
                });
                if let Some(glyph) = glyph {
                    self.add(character, glyph);
                }
            }
        }
    }

    /// A character keeps the first glyph that it is given.
    fn add(&mut self, character: char, glyph: Glyph) {
        if let Err(place) = self.place_of(character) {
            self.glyphs.insert(place, (character, glyph));
        }
    }

    fn place_of(&self, character: char) -> Result<usize, usize> {
        (self.glyphs).binary_search_by_key(&character, |&(other, _)| other)
    }

    fn own(&self, character: char) -> Option<&Glyph> {
        Some(&self.glyphs[self.place_of(character).ok()?].1)
    }

    /// The character's glyph, else its capital's, else a question mark.
    #[inline]
    pub fn glyph(&self, character: char) -> &Glyph {
        (self.ascii.get(character as usize)).unwrap_or_else(|| self.look_up(character))
    }

    #[cold]
    fn look_up(&self, character: char) -> &Glyph {
        (self.find(character).or_else(|| self.own('?'))).expect("every face has a question mark")
    }

    fn find(&self, character: char) -> Option<&Glyph> {
        self.own(character).or_else(|| {
            // The first of several capitals, such as the F of a ligature, would be another text.
            let mut capitals = character.to_uppercase();
            self.own(capitals.next().filter(|_| capitals.len() == 0)?)
        })
    }
}
