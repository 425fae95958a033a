//! Measuring and drawing text. Anything that implements `Display` is drawn without allocating.

use std::fmt::{self, Display, Write};

use super::font::Glyph;
use super::{Canvas, Color, Face, Ramp, Rect, palette};

#[derive(Clone, Copy)]
enum Align {
    Left,
    Center,
    Right,
}

/// How text looks, and which of its points a position means.
#[derive(Clone, Copy)]
pub struct Pen {
    face: Face,
    scale: i32,
    color: Color,
    /// The colour of the top rows of enlarged letters.
    sheen: Color,
    shadow: Option<Color>,
    align: Align,
}

impl Pen {
    pub const fn new(face: Face, color: Color) -> Self {
        Self {
            face,
            scale: 1,
            color,
            sheen: color,
            shadow: None,
            align: Align::Left,
        }
    }

    pub const fn small(color: Color) -> Self {
        Self::new(Face::Small, color)
    }

    pub const fn body(color: Color) -> Self {
        Self::new(Face::Body, color)
    }

    pub const fn bold(color: Color) -> Self {
        Self::new(Face::Bold, color)
    }

    /// Centred two-tone lettering with a shadow, for titles.
    pub const fn title(ramp: Ramp, scale: i32) -> Self {
        let shadow = if scale > 1 { ramp.dark } else { palette::INK };
        Self {
            sheen: ramp.light,
            ..Self::bold(ramp.base)
                .scaled(scale)
                .shadowed(shadow)
                .centered()
        }
    }

    pub const fn in_face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    pub const fn scaled(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    pub const fn shadowed(self, shadow: Color) -> Self {
        let shadow = Some(shadow);
        Self { shadow, ..self }
    }

    pub const fn centered(self) -> Self {
        let align = Align::Center;
        Self { align, ..self }
    }

    pub const fn right_aligned(self) -> Self {
        let align = Align::Right;
        Self { align, ..self }
    }

    pub const fn height(self) -> i32 {
        self.face.height() * self.scale
    }

    pub fn width(self, text: impl Display) -> i32 {
        let mut width = 0;
        self.for_each_glyph(text, |glyph| width += glyph.width + 1);
        (width - 1).max(0) * self.scale
    }

    /// This pen, made smaller by as few steps as let `text` fit in `width`.
    pub fn fitted(self, width: i32, text: impl Display) -> Self {
        self.fitted_with_width(width, text).0
    }

    fn fitted_with_width(mut self, room: i32, text: impl Display) -> (Self, i32) {
        loop {
            let width = self.width(&text);
            match (self.scale, self.face) {
                _ if width <= room => return (self, width),
                (2.., _) => self.scale -= 1,
                (_, Face::Bold) => self.face = Face::Body,
                (_, Face::Body | Face::Narrow) => self.face = Face::Small,
                (_, Face::Small) => return (self, width),
            }
        }
    }

    /// Breaks `text` into lines of at most `width`, after a space or a path's slash if it can.
    pub fn wrap(self, text: &str, width: i32) -> impl Iterator<Item = &str> {
        let font = self.face.font();
        let mut rest = text.trim();
        std::iter::from_fn(move || {
            let mut used = -self.scale;
            let overflow = rest.char_indices().find(|&(index, character)| {
                used += (font.glyph(character).width + 1) * self.scale;
                index > 0 && used > width
            });
            let end = match overflow {
                None => rest.len(),
                Some((index, ' ')) => index,
                Some((index, _)) => rest[..index]
                    .rfind([' ', '/', '\\'])
                    .map_or(index, |gap| gap + 1),
            };
            let (line, after) = rest.split_at(end);
            rest = after.trim_start();
            (!line.is_empty()).then_some(line.trim_end())
        })
    }

    /// The distance from one line of a paragraph to the next.
    pub const fn line_height(self) -> i32 {
        self.height() + 3
    }

    fn for_each_glyph(self, text: impl Display, mut visit: impl FnMut(&Glyph)) {
        struct Characters<F>(F);
        impl<F: FnMut(char)> Write for Characters<F> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                text.chars().for_each(&mut self.0);
                Ok(())
            }
        }
        let font = self.face.font();
        let mut characters = Characters(|character| visit(font.glyph(character)));
        write!(characters, "{text}").expect("visiting characters cannot fail");
    }
}

impl Canvas<'_> {
    /// Draws one line with the top of its capitals at `y`.
    pub fn text(&mut self, pen: Pen, x: i32, y: i32, text: impl Display) {
        let x = match pen.align {
            Align::Left => x,
            Align::Center => x - pen.width(&text) / 2,
            Align::Right => x - pen.width(&text),
        };
        self.write(pen, x, y, text);
    }

    /// Draws from `x` rightwards, whatever the pen's alignment.
    fn write(&mut self, pen: Pen, mut x: i32, y: i32, text: impl Display) {
        let drop = (pen.scale + 1) / 2;
        pen.for_each_glyph(text, |glyph| {
            if let Some(shadow) = pen.shadow {
                self.glyph(glyph, pen.scale, x, y + drop, [shadow; 2]);
            }
            self.glyph(glyph, pen.scale, x, y, [pen.sheen, pen.color]);
            x += (glyph.width + 1) * pen.scale;
        });
    }

    /// Draws one line across the middle of `area`, smaller if it would not fit.
    pub fn label(&mut self, pen: Pen, area: Rect, text: impl Display) {
        let (pen, width) = pen.fitted_with_width(area.w, &text);
        let x = match pen.align {
            Align::Left => area.x,
            Align::Center => area.center().x - width / 2,
            Align::Right => area.right() - width,
        };
        self.write(pen, x, area.y + (area.h - pen.height()) / 2, text);
    }

    /// Draws wrapped text from the top of `area` down.
    pub fn paragraph(&mut self, pen: Pen, area: Rect, text: &str) {
        let first = Rect::new(area.x, area.y, area.w, pen.height());
        for (index, line) in pen.wrap(text, area.w).enumerate() {
            self.label(pen, first.nth_row(index, pen.line_height() - first.h), line);
        }
    }

    fn glyph(&mut self, glyph: &Glyph, scale: i32, x: i32, y: i32, [sheen, color]: [Color; 2]) {
        const SHEEN_ROWS: i32 = 3;
        if scale == 1 && sheen == color {
            return self.stamp(&glyph.rows, x, y, color);
        }
        for (row, &bits) in (0..).zip(&glyph.rows) {
            let color = if row < SHEEN_ROWS { sheen } else { color };
            let mut bits = bits;
            while bits != 0 {
                let start = bits.trailing_zeros() as i32;
                let run = (bits >> start).trailing_ones() as i32;
                let area = Rect::new(x + start * scale, y + row * scale, run * scale, scale);
                self.fill(area, color);
                bits &= u32::MAX << (start + run);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::palette::WHITE;

    const PEN: Pen = Pen::body(WHITE);

    #[test]
    fn lines_break_at_spaces_and_inside_words_that_are_too_long() {
        let four_digits = PEN.width("0000");
        let lines: Vec<_> = PEN.wrap(" 12 3 1234 123456 ", four_digits).collect();
        assert_eq!(lines, ["12 3", "1234", "1234", "56"]);
    }

    #[test]
    fn a_fitted_pen_is_the_largest_that_fits() {
        let pen = Pen::bold(WHITE).scaled(2);
        let widths = [54, 53, 26, 22].map(|room| pen.fitted(room, 2048).width(2048));
        assert_eq!(widths, [54, 27, 23, 15]);
    }
}
