//! Sprites, and the text art that they are made from.
//!
//! A sheet is a series of strips. A strip's first line is `=` and the names of its pictures; the
//! pictures stand side by side below it, a space apart. `.` is transparent, and any other
//! character is a palette letter. Lines that start with `//` are comments.

use super::Rect;
use super::palette::{self, Color, Pixel, Ramp};

/// A small picture, which may have holes.
///
/// Making one allocates, so keep it in a `static`:
///
/// ```
/// use std::sync::LazyLock;
///
/// use framecade::sdk::{Sprite, palette};
///
/// static COIN: LazyLock<Sprite> = LazyLock::new(|| {
///     let art = ".12.
///                1223
///                .33.";
///     Sprite::from_art(art, palette::YELLOW)
/// });
/// assert_eq!((COIN.width(), COIN.height()), (4, 3));
/// ```
#[derive(Clone, Debug)]
pub struct Sprite {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// Row by row. A transparent one is all zeros.
    pub(crate) pixels: Vec<Pixel>,
}

impl Sprite {
    /// From rows of text, with spaces or line breaks between them.
    ///
    /// `.` is a hole. `1`, `2` and `3` are the light, base and dark shades of `ramp`, and a letter
    /// is a colour of the [`palette`](crate::sdk::palette).
    ///
    /// # Panics
    ///
    /// If there is no row, the rows differ in length, or a character has no colour.
    #[track_caller]
    pub fn from_art(art: &str, ramp: Ramp) -> Self {
        Self::from_rows(
            &Vec::from_iter(art.split_whitespace()),
            [ramp, palette::STEEL],
        )
    }

    #[track_caller]
    fn from_rows(rows: &[&str], ramps: [Ramp; 2]) -> Self {
        let width = rows.first().expect("a sprite has no rows").len();
        let mut pixels = Vec::with_capacity(width * rows.len());
        for row in rows {
            for letter in row.chars() {
                pixels.push(match palette::by_letter(letter, ramps) {
                    Some(color) => color.0,
                    None if letter == '.' => [0; 4],
                    None => {
                        panic!("`{letter}` in the sprite's row `{row}` is not a palette letter")
                    }
                });
            }
            assert!(
                row.len() == width,
                "the sprite's row `{row}` is not {width} long, as its first is"
            );
        }
        Self {
            width: width as i32,
            height: rows.len() as i32,
            pixels,
        }
    }

    /// In pixels.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// In pixels.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// From the colour at each `x` and `y`, or `None` for a hole. With [`at`](Self::at), that turns,
    /// enlarges or recolours another sprite.
    ///
    /// # Panics
    ///
    /// If it would have no pixels.
    #[track_caller]
    pub fn from_fn(width: i32, height: i32, color: impl Fn(i32, i32) -> Option<Color>) -> Self {
        assert!(width > 0 && height > 0, "a sprite is at least 1x1");
        let pixel = |index| color(index % width, index / width).map_or([0; 4], |color| color.0);
        Self {
            width,
            height,
            pixels: (0..width * height).map(pixel).collect(),
        }
    }

    /// The colour of a pixel: `None` in a hole, and outside it.
    pub fn at(&self, x: i32, y: i32) -> Option<Color> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        let pixel = is_inside.then(|| self.pixels[(y * self.width + x) as usize])?;
        (pixel[3] != 0).then_some(Color(pixel))
    }

    pub(crate) fn opaque_bounds(&self) -> Rect {
        let opaque = (0..).zip(&self.pixels).filter(|(_, pixel)| pixel[3] != 0);
        let places =
            opaque.map(|(index, _)| Rect::new(index % self.width, index / self.width, 1, 1));
        places.reduce(Rect::union).unwrap_or_default()
    }

    /// Facing the other way.
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            self.at(self.width - 1 - x, y)
        })
    }

    pub(crate) fn recolored(&self, change: impl Fn(Color) -> Color) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.at(x, y).map(&change))
    }

    /// One pixel larger on every side, with a line around its shape.
    pub fn outlined(&self, line: Color) -> Self {
        Self::from_fn(self.width + 2, self.height + 2, |x, y| {
            let mut beside = [(0, 1), (2, 1), (1, 0), (1, 2)].into_iter();
            let touches = beside.any(|(dx, dy)| self.at(x - dx, y - dy).is_some());
            self.at(x - 1, y - 1).or(touches.then_some(line))
        })
    }

    /// This sprite with a smaller one over its middle.
    pub(crate) fn marked(mut self, mark: &Self) -> Self {
        let (left, top) = (
            (self.width - mark.width) / 2,
            (self.height - mark.height) / 2,
        );
        for (index, &pixel) in (0..).zip(&mark.pixels).filter(|(_, pixel)| pixel[3] != 0) {
            let (x, y) = (left + index % mark.width, top + index / mark.width);
            self.pixels[(y * self.width + x) as usize] = pixel;
        }
        self
    }
}

/// Text art that is embedded in the program. A fault in it is a bug, so it panics, and the
/// golden images draw every sheet.
#[derive(Clone, Copy)]
pub struct Sheet(pub &'static str);

impl Sheet {
    /// Every picture's name and rows.
    pub fn pictures(self) -> Vec<(&'static str, Vec<&'static str>)> {
        let mut pictures: Vec<(&str, Vec<&str>)> = Vec::new();
        let mut strip_start = 0;
        let is_art = |line: &&str| !line.is_empty() && !line.starts_with("//");
        for line in self.0.lines().filter(is_art) {
            if let Some(names) = line.strip_prefix("= ") {
                strip_start = pictures.len();
                pictures.extend(names.split_whitespace().map(|name| (name, Vec::new())));
                continue;
            }
            let strip = &mut pictures[strip_start..];
            let parts = line.split_whitespace();
            assert_eq!(parts.clone().count(), strip.len(), "pictures in `{line}`");
            for ((name, rows), row) in strip.iter_mut().zip(parts) {
                let width = rows.first().map_or(row.len(), |first| first.len());
                assert_eq!(row.len(), width, "width of a row of `{name}`");
                rows.push(row);
            }
        }
        pictures
    }

    /// A sheet is asked for many sprites, and reading all of it for each would slow the start.
    fn strip_with(self, name: &str) -> Self {
        let bytes = self.0.as_bytes();
        let begins_a_strip = |&at: &usize| bytes[at] == b'=' && (at == 0 || bytes[at - 1] == b'\n');
        let mut starts = (0..bytes.len()).filter(begins_a_strip);
        let has_it = |&at: &usize| {
            let heading = self.0[at..].lines().next().unwrap_or_default();
            heading.split(' ').skip(1).any(|other| other == name)
        };
        let start = starts.find(has_it).unwrap_or(bytes.len());
        Self(&self.0[start..starts.next().unwrap_or(bytes.len())])
    }

    /// The picture called `name`, with its digits painted in the shades of `ramp`.
    pub fn sprite(self, name: &str, ramp: Ramp) -> Sprite {
        self.two_tone(name, [ramp, palette::STEEL])
    }

    /// The same, with a second ramp for the digits 4 to 6.
    pub fn two_tone(self, name: &str, ramps: [Ramp; 2]) -> Sprite {
        let pictures = self.strip_with(name).pictures();
        let Some((_, rows)) = pictures.iter().find(|(other, _)| *other == name) else {
            panic!("no sprite is called `{name}`");
        };
        Sprite::from_rows(rows, ramps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::palette::{INK, RED};

    #[test]
    fn pictures_side_by_side_keep_their_own_size_and_colours() {
        let sheet = Sheet("// two\n= one two\n# 1.k\n. .23\n");
        let two = sheet.sprite("two", RED);
        assert_eq!((two.width, two.height), (3, 2));
        let clear = [0; 4];
        let expected = [RED.light.0, clear, INK.0, clear, RED.base.0, RED.dark.0];
        assert_eq!(two.pixels, expected);
    }

    #[test]
    #[should_panic(expected = "row `1` is not 2 long")]
    fn a_ragged_row_of_loose_art_is_named() {
        Sprite::from_art("12 1", RED);
    }

    #[test]
    #[should_panic(expected = "width of a row of `ragged`")]
    fn a_ragged_picture_is_named() {
        Sheet("= ragged\n##\n#\n").pictures();
    }
}
