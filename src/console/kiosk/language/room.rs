//! How much a message's place holds, as the template's comments say it.

use crate::engine::palette::WHITE;
use crate::engine::{Face, Pen};

const FACES: [(&str, Face); 3] = [
    ("small", Face::Small),
    ("body", Face::Body),
    ("bold", Face::Bold),
];

#[derive(Clone, Copy)]
pub struct Room {
    face: Face,
    width: i32,
    /// `None` where the text is not wrapped.
    lines: Option<usize>,
}

impl Room {
    /// Reads `40 pixels of the small font`, or `3 lines of 194 pixels of the body font`.
    pub fn parse(text: &str) -> Option<Self> {
        let (lines, text) = match text.split_once(" lines of ") {
            Some((lines, rest)) => (Some(lines.parse().ok()?), rest),
            None => (None, text),
        };
        let (width, font) = text.strip_suffix(" font")?.split_once(" pixels of the ")?;
        Some(Self {
            face: FACES.iter().find(|(name, _)| *name == font)?.1,
            width: width.parse().ok()?,
            lines,
        })
    }

    /// A lone line may come in any face, since it shrinks to fit.
    pub fn can_draw(self, character: char) -> bool {
        match self.lines {
            Some(_) => self.face.can_draw(character),
            None => FACES.iter().all(|(_, face)| face.can_draw(character)),
        }
    }

    pub fn check(self, text: &str) -> Result<(), String> {
        let (pen, most) = (Pen::new(self.face, WHITE), self.width);
        let (width, needed) = (pen.width_of_str(text), pen.wrap(text, most).count());
        match self.lines {
            None if width > most => Err(format!(
                "it is {width} pixels wide, and its place has {most}: about {} letters",
                text.chars().count() * most as usize / width as usize
            )),
            Some(lines) if needed > lines => Err(format!(
                "it takes {needed} lines, and its place has {lines}"
            )),
            Some(lines) if !pen.has_room_for(text, most, lines) => Err(format!(
                "one of its words is wider than the {most} pixels of its place"
            )),
            _ => Ok(()),
        }
    }
}
