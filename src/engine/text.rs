//! Measuring and drawing text. Anything that implements `Display` is drawn without allocating,
//! in the canvas's language.

use std::fmt::{self, Display, Write};

use super::font::{Glyph, HEADROOM};
use super::lettering::{Columns, enlarged, take_accents, thickened};
use super::{Canvas, Color, Face, Ramp, Rect, palette};

/// The rows of a title's letters that catch the light, before they are enlarged.
const SHEEN_ROWS: i32 = 3;
/// A taller capital would not fit in the bits of a column.
const LARGEST_SCALE: i32 = 4;

#[derive(Clone, Copy, Debug)]
enum Align {
    Left,
    Center,
    Right,
}

/// How text looks, and which of its points a position means. It starts out left-aligned.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Pen {
    face: Face,
    scale: i32,
    color: Color,
    /// The colour of the top rows of enlarged letters.
    sheen: Color,
    shadow: Option<Color>,
    outline: Option<Color>,
    align: Align,
}

impl Pen {
    pub(crate) const fn new(face: Face, color: Color) -> Self {
        Self {
            face,
            scale: 1,
            color,
            sheen: color,
            shadow: None,
            outline: None,
            align: Align::Left,
        }
    }

    /// Capitals alone, 5 pixels high.
    pub const fn small(color: Color) -> Self {
        Self::new(Face::Small, color)
    }

    /// Both cases, 7 pixels high.
    pub const fn body(color: Color) -> Self {
        Self::new(Face::Body, color)
    }

    /// Thick capitals, 7 pixels high.
    pub const fn bold(color: Color) -> Self {
        Self::new(Face::Bold, color)
    }

    /// Centred two-tone lettering with an outline, for titles. Large ones have depth.
    pub const fn title(ramp: Ramp, scale: i32) -> Self {
        let pen = Self::bold(ramp.base)
            .with_sheen(ramp.light)
            .scaled(scale)
            .outlined(palette::INK)
            .centered();
        if scale > 1 {
            pen.shadowed(ramp.dark)
        } else {
            pen
        }
    }

    pub(crate) const fn in_face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    /// Each pixel becomes a square of `scale`, from 1 to 4.
    pub const fn scaled(self, scale: i32) -> Self {
        let scale = match scale {
            ..1 => 1,
            LARGEST_SCALE.. => LARGEST_SCALE,
            _ => scale,
        };
        Self { scale, ..self }
    }

    /// With a copy in this colour just below.
    pub const fn shadowed(self, shadow: Color) -> Self {
        let shadow = Some(shadow);
        Self { shadow, ..self }
    }

    /// A line around the letters lets them stand on scenery.
    pub const fn outlined(self, outline: Color) -> Self {
        let outline = Some(outline);
        Self { outline, ..self }
    }

    pub(crate) const fn with_sheen(self, sheen: Color) -> Self {
        Self { sheen, ..self }
    }

    /// A position is the start of the line.
    pub const fn left_aligned(self) -> Self {
        let align = Align::Left;
        Self { align, ..self }
    }

    /// A position is the middle of the line.
    pub const fn centered(self) -> Self {
        let align = Align::Center;
        Self { align, ..self }
    }

    /// A position is the end of the line.
    pub const fn right_aligned(self) -> Self {
        let align = Align::Right;
        Self { align, ..self }
    }

    /// Of a capital, in pixels.
    pub const fn height(self) -> i32 {
        self.face.height() * self.scale
    }

    /// Of `text` on one line, in pixels.
    pub fn width(self, text: impl Display) -> i32 {
        let mut advance = 0;
        self.for_each_glyph(&text, |glyph| advance += glyph.advance);
        self.width_of(advance)
    }

    /// The same without formatting, for a text that is measured many times.
    pub(crate) fn width_of_str(self, text: &str) -> i32 {
        let font = self.face.font();
        self.width_of(
            text.chars()
                .map(|character| font.glyph(character).advance)
                .sum(),
        )
    }

    /// Without the gap after the last glyph.
    fn width_of(self, columns: usize) -> i32 {
        columns.saturating_sub(1) as i32 * self.scale
    }

    /// This pen, made smaller by as few steps as let `text` fit in `width`.
    pub(crate) fn fitted(mut self, width: i32, text: impl Display) -> Self {
        while self.width(&text) > width
            && let Some(smaller) = self.smaller()
        {
            self = smaller;
        }
        self
    }

    fn smaller(self) -> Option<Self> {
        match (self.scale, self.face) {
            (2.., _) => Some(self.scaled(self.scale - 1)),
            (_, Face::Bold) => Some(self.in_face(Face::Body)),
            (_, Face::Body | Face::Narrow) => Some(self.in_face(Face::Small)),
            (_, Face::Small) => None,
        }
    }

    /// Breaks `text` into lines of at most `width`, after a space or a path's slash if it can,
    /// and at each line break.
    pub(crate) fn wrap(self, text: &str, width: i32) -> impl Iterator<Item = &str> {
        let font = self.face.font();
        let mut rest = text.trim();
        std::iter::from_fn(move || {
            let mut used = -self.scale;
            let overflow = rest.char_indices().find(|&(index, character)| {
                used += font.glyph(character).advance as i32 * self.scale;
                index > 0 && used > width || character == '\n'
            });
            let end = match overflow {
                None => rest.len(),
                Some((index, ' ' | '\n')) => index,
                Some((index, _)) => rest[..index]
                    .rfind([' ', '/', '\\'])
                    .map_or(index, |gap| gap + 1),
            };
            let (line, after) = rest.split_at(end);
            rest = after.trim_start();
            (!line.is_empty()).then_some(line.trim_end())
        })
    }

    /// Whether `text` wraps into an area of this size with no word broken.
    pub(crate) fn has_room_for(self, text: &str, width: i32, lines: usize) -> bool {
        self.wrap(text, width).count() <= lines
            && (text.split(' ')).all(|word| self.width_of_str(word) <= width)
    }

    /// The distance from one line of a paragraph to the next.
    pub(crate) const fn line_height(self) -> i32 {
        self.height() + 3
    }

    fn typeset(self, text: &dyn Display, columns: &mut Columns) {
        columns.clear();
        self.for_each_glyph(text, |glyph| {
            // A copy of a fixed size is quicker than one of the glyph's own.
            let end = columns.len() + glyph.advance;
            let _ = columns.try_extend_from_slice(&glyph.columns);
            columns.truncate(end);
        });
    }

    fn for_each_glyph(self, text: &dyn Display, mut visit: impl FnMut(&Glyph)) {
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
    /// Draws one line with the top of its capitals at `y`. Accents reach higher.
    ///
    /// `x` is its left edge, its middle or its right edge, as the pen says.
    pub fn text(&mut self, pen: Pen, x: i32, y: i32, text: impl Display) {
        let text = self.language().of(&text);
        let mut columns = Columns::new();
        pen.typeset(&text, &mut columns);
        self.write(pen, Rect::new(x, y, 0, pen.height()), &mut columns);
        #[cfg(test)]
        self.note_line(&text, None, pen.outline.is_some());
    }

    /// Draws one line across the middle of `area`, smaller if it would not fit. What is too
    /// long even for [`Pen::small`] spills out.
    pub fn label(&mut self, mut pen: Pen, area: Rect, text: impl Display) {
        let text = self.language().of(&text);
        let mut columns = Columns::new();
        pen.typeset(&text, &mut columns);
        if pen.width_of(columns.len()) > area.w {
            pen = pen.fitted(area.w, &text);
            pen.typeset(&text, &mut columns);
        }
        self.write(pen, area, &mut columns);
        #[cfg(test)]
        self.note_line(&text, Some(area), false);
    }

    /// How wide a line is in this canvas's language.
    pub(crate) fn width_of(&self, pen: Pen, text: impl Display) -> i32 {
        pen.width(self.language().of(&text))
    }

    /// Draws wrapped text from the top of `area` down, and on past its foot if there is that much.
    /// Returns the `y` at which a further line would stand.
    pub fn paragraph(&mut self, pen: Pen, area: Rect, text: &str) -> i32 {
        let (text, mut canvas) = (&self.language().passage(text), self.verbatim());
        let mut place = Rect::new(area.x, area.y, area.w, pen.height());
        for line in pen.wrap(text, area.w) {
            canvas.label(pen, place, line);
            place.y += pen.line_height();
        }
        #[cfg(test)]
        self.note_paragraph(pen, text, area);
        place.y
    }

    /// Draws wrapped text in the middle of `area`.
    pub(crate) fn centered_paragraph(&mut self, pen: Pen, area: Rect, text: &str) {
        let text = &self.language().passage(text);
        let gaps = pen.wrap(text, area.w).count() as i32 - 1;
        let block = area.centered(area.w, gaps * pen.line_height() + pen.height());
        // It is as high as it needs to be, unless the area is not.
        let h = block.h.min(area.h);
        (self.verbatim()).paragraph(pen.centered(), Rect { h, ..block }, text);
    }

    fn write(&mut self, pen: Pen, area: Rect, columns: &mut Columns) {
        let width = pen.width_of(columns.len());
        let x = match pen.align {
            Align::Left => area.x,
            Align::Center => area.center().x - width / 2,
            Align::Right => area.right() - width,
        };
        let y = area.y + (area.h - pen.height()) / 2;
        #[cfg(test)]
        self.note_extent(Rect::new(x, y, width, pen.height()));
        let mut accents = Columns::new();
        take_accents(columns, &mut accents);
        let count = if accents.is_empty() { 1 } else { 2 };
        let layers = &mut [(columns, 0), (&mut accents, -(HEADROOM as i32) * pen.scale)][..count];
        let drop = pen.shadow.map_or(0, |_| (pen.scale + 1) / 2);
        for (columns, top) in &mut *layers {
            if pen.scale > 1 {
                **columns = enlarged(columns, pen.scale as u32);
            }
            if let Some(outline) = pen.outline {
                let thick = thickened(columns, drop as u32);
                self.stamp_columns(&thick, x - 1, y + *top - 1, |_| outline);
            }
        }
        if let Some(shadow) = pen.shadow {
            for (columns, top) in &*layers {
                self.stamp_columns(columns, x, y + top + drop, |_| shadow);
            }
        }
        for (columns, top) in &*layers {
            self.stamp_columns(columns, x, y + top, |row| {
                if top + row < SHEEN_ROWS * pen.scale {
                    pen.sheen
                } else {
                    pen.color
                }
            });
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
    fn a_line_break_ends_a_line_and_a_paragraph_says_where_it_ends() {
        assert_eq!(
            Vec::from_iter(PEN.wrap("a b\nc\r\n\nd", 99)),
            ["a b", "c", "d"]
        );
        Canvas::sketch(40, 40, |canvas| {
            assert_eq!(canvas.paragraph(PEN, Rect::new(0, 5, 40, 1), "a\nb"), 25);
        });
    }

    #[test]
    fn a_fitted_pen_is_the_largest_that_fits() {
        let pen = Pen::bold(WHITE).scaled(2);
        let widths = [54, 53, 26, 22].map(|room| pen.fitted(room, 2048).width(2048));
        assert_eq!(widths, [54, 27, 23, 15]);
    }
}
