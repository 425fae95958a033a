//! The bitmap faces, read once from their sheets.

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
                Font::new(Sheet(include_str!("../../sprites/font-small.txt")), 2),
                Font::new(Sheet(include_str!("../../sprites/font-body.txt")), 3),
                Font::new(Sheet(include_str!("../../sprites/font-bold.txt")), 3),
                Font::new(Sheet(include_str!("../../sprites/font-narrow.txt")), 3),
            ]
        });
        &FONTS[self as usize]
    }
}

#[derive(Clone)]
pub(super) struct Glyph {
    pub width: i32,
    /// One bit a pixel, the lowest bit leftmost.
    pub rows: Vec<u32>,
}

pub(super) struct Font {
    ascii: [Option<Glyph>; 128],
    others: Vec<(char, Glyph)>,
}

impl Font {
    fn new(sheet: Sheet, space_width: i32) -> Self {
        let mut font = Self {
            ascii: [const { None }; 128],
            others: Vec::new(),
        };
        font.ascii[usize::from(b' ')] = Some(Glyph {
            width: space_width,
            rows: Vec::new(),
        });
        let bits = |row: &&str| {
            let pixels = row.bytes().rev();
            pixels.fold(0, |bits, pixel| bits << 1 | u32::from(pixel == b'#'))
        };
        for (name, rows) in sheet.pictures() {
            let character: char = name.parse().expect("a glyph is named by its character");
            let glyph = Glyph {
                width: rows[0].len() as i32,
                rows: rows.iter().map(bits).collect(),
            };
            match font.ascii.get_mut(character as usize) {
                Some(slot) => *slot = Some(glyph),
                None => font.others.push((character, glyph)),
            }
        }
        font
    }

    /// The character's glyph, else its capital's, else a question mark.
    pub fn glyph(&self, character: char) -> &Glyph {
        self.find(character)
            .or_else(|| self.exactly('?'))
            .expect("every face has a question mark")
    }

    fn find(&self, character: char) -> Option<&Glyph> {
        self.exactly(character)
            .or_else(|| self.exactly(character.to_uppercase().next()?))
    }

    fn exactly(&self, character: char) -> Option<&Glyph> {
        match self.ascii.get(character as usize) {
            Some(slot) => slot.as_ref(),
            None => (self.others.iter())
                .find_map(|(other, glyph)| (*other == character).then_some(glyph)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_body_face_has_all_of_printable_ascii() {
        assert!((' '..='~').all(|character| Face::Body.font().exactly(character).is_some()));
    }

    #[test]
    fn the_digits_of_a_face_are_equally_wide() {
        for font in [Face::Small, Face::Body, Face::Bold, Face::Narrow].map(Face::font) {
            assert!(('1'..='9').all(|digit| font.glyph(digit).width == font.glyph('0').width));
        }
    }
}
