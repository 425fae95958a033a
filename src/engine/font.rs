//! The bitmap faces, read once from their sheets.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Sheet;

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

    pub(super) fn font(self) -> &'static Font {
        static FONTS: LazyLock<[Font; 4]> = LazyLock::new(|| {
            [
                Font::new(Sheet(include_str!("../../sprites/font-small.txt")), ".."),
                Font::new(Sheet(include_str!("../../sprites/font-body.txt")), "..."),
                Font::new(Sheet(include_str!("../../sprites/font-bold.txt")), "..."),
                Font::new(Sheet(include_str!("../../sprites/font-narrow.txt")), "..."),
            ]
        });
        &FONTS[self as usize]
    }
}

/// The widest glyph, with the gap that follows it.
const MOST_COLUMNS: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    /// Its width and the gap after it.
    pub advance: usize,
    /// One bit a pixel, the lowest bit on top.
    pub columns: [u32; MOST_COLUMNS],
}

impl Glyph {
    fn new(rows: &[&str]) -> Self {
        let advance = rows[0].len() + 1;
        assert!(advance <= MOST_COLUMNS, "a glyph is too wide: {rows:?}");
        let column = |x| {
            let pixels = rows.iter().rev().map(|row| row.as_bytes().get(x));
            pixels.fold(0, |bits, pixel| bits << 1 | u32::from(pixel == Some(&b'#')))
        };
        let columns = std::array::from_fn(column);
        Self { advance, columns }
    }
}

pub(super) struct Font {
    glyphs: BTreeMap<char, Glyph>,
    /// What [`glyph`](Self::glyph) answers for the usual characters, worked out once.
    ascii: Vec<Glyph>,
}

impl Font {
    fn new(sheet: Sheet, space: &str) -> Self {
        let glyphs = sheet.pictures().into_iter().map(|(name, rows)| {
            let character = name.parse().expect("a glyph is named by its character");
            (character, Glyph::new(&rows))
        });
        let mut font = Self {
            glyphs: glyphs.chain([(' ', Glyph::new(&[space]))]).collect(),
            ascii: Vec::new(),
        };
        font.ascii = ('\0'..='~').map(|ascii| *font.glyph(ascii)).collect();
        font
    }

    /// The character's glyph, else its capital's, else a question mark.
    #[inline]
    pub fn glyph(&self, character: char) -> &Glyph {
        (self.ascii.get(character as usize)).unwrap_or_else(|| self.look_up(character))
    }

    #[cold]
    fn look_up(&self, character: char) -> &Glyph {
        self.find(character).unwrap_or_else(|| &self.glyphs[&'?'])
    }

    /// A word processor's punctuation has the glyph of a typewriter's.
    fn find(&self, character: char) -> Option<&Glyph> {
        let character = match character {
            '‘' | '’' | '´' => '\'',
            '“' | '”' | '„' => '"',
            '‐' | '‑' | '–' | '—' => '-',
            '\u{a0}' | '\u{202f}' => ' ',
            other => other,
        };
        (self.glyphs.get(&character)).or_else(|| self.glyphs.get(&character.to_uppercase().next()?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_body_face_has_all_of_printable_ascii() {
        assert!((' '..='~').all(|character| Face::Body.font().glyphs.contains_key(&character)));
    }

    #[test]
    fn the_digits_of_a_face_are_equally_wide() {
        for font in [Face::Small, Face::Body, Face::Bold, Face::Narrow].map(Face::font) {
            assert!(('1'..='9').all(|digit| font.glyph(digit).advance == font.glyph('0').advance));
        }
    }
}
