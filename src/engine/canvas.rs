//! The blitter: clipped drawing, straight into a borrowed RGBA frame.

use super::language::{ENGLISH, Language};
use super::palette::INK;
use super::span;
use super::{Color, Pixel, Point, Rect, Sprite};

pub const WIDTH: usize = 320;
pub const HEIGHT: usize = 240;
pub const FRAME_BYTES: usize = WIDTH * HEIGHT * 4;
/// All of the frame: 320x240.
pub const SCREEN: Rect = Rect::new(0, 0, WIDTH as i32, HEIGHT as i32);

/// From this width on, the system's copy is the quickest way to paint a row.
const WORTH_A_COPY: i32 = 64;

type Row = [Pixel; WIDTH];

/// A view of the 320x240 frame, or of a part of it. (0, 0) is its top left corner, and whatever
/// falls outside it is left out. Keep positions and sizes within a million, lest they overflow.
pub struct Canvas<'a> {
    rows: &'a mut [Row],
    /// Where this canvas's (0, 0) lies on the screen.
    origin: Point,
    /// The part of the screen that may change.
    clip: Rect,
    /// What its texts are translated into.
    language: &'a Language,
}

impl<'a> Canvas<'a> {
    /// Borrows a frame of [`FRAME_BYTES`].
    pub(crate) fn new(frame: &'a mut [u8]) -> Self {
        assert_eq!(frame.len(), FRAME_BYTES, "a frame is 320x240 RGBA");
        Self {
            rows: frame.as_chunks_mut().0.as_chunks_mut().0,
            origin: Point::default(),
            clip: SCREEN,
            language: &ENGLISH,
        }
    }

    /// A sprite, as `draw` paints it.
    pub(crate) fn sketch(width: i32, height: i32, draw: impl FnOnce(&mut Canvas)) -> Sprite {
        let mut rows = vec![[[0; 4]; WIDTH]; height as usize];
        draw(&mut Canvas {
            rows: &mut rows,
            origin: Point::default(),
            clip: Rect::new(0, 0, width, height),
            language: &ENGLISH,
        });
        let pixels = rows.iter().flat_map(|row| &row[..width as usize]);
        let pixels = pixels.copied().collect();
        Sprite {
            width,
            height,
            pixels,
        }
    }

    /// A canvas for `area` alone, with (0, 0) at its top left corner.
    pub fn within(&mut self, area: Rect) -> Canvas<'_> {
        Canvas {
            origin: Point::new(self.origin.x + area.x, self.origin.y + area.y),
            clip: self.visible(area),
            language: self.language,
            rows: self.rows,
        }
    }

    /// A canvas that leaves out whatever is not in `area`, with (0, 0) where it is now.
    pub(crate) fn clipped(&mut self, area: Rect) -> Canvas<'_> {
        Canvas {
            origin: self.origin,
            clip: self.visible(area),
            language: self.language,
            rows: self.rows,
        }
    }

    /// A canvas on which everything lands this far from where it is put.
    pub(crate) fn shifted(&mut self, dx: i32, dy: i32) -> Canvas<'_> {
        Canvas {
            origin: Point::new(self.origin.x + dx, self.origin.y + dy),
            clip: self.clip,
            language: self.language,
            rows: self.rows,
        }
    }

    pub(crate) fn in_language<'b>(&'b mut self, language: &'b Language) -> Canvas<'b> {
        Canvas {
            language,
            ..self.shifted(0, 0)
        }
    }

    /// For what is not to be translated: a name, or a text that has been already.
    pub(crate) fn verbatim(&mut self) -> Canvas<'_> {
        self.in_language(&ENGLISH)
    }

    pub(crate) fn language(&self) -> &'a Language {
        self.language
    }

    #[cfg(test)]
    pub(super) fn on_the_screen(&self, area: Rect) -> Rect {
        area.shifted(self.origin.x, self.origin.y)
    }

    /// Paints all of it.
    pub fn clear(&mut self, color: Color) {
        self.fill(self.clip.shifted(-self.origin.x, -self.origin.y), color);
    }

    /// Paints all of `area`.
    #[inline]
    pub fn fill(&mut self, area: Rect, color: Color) {
        self.fill_at(area.x, area.y, area.w, area.h, color);
    }

    /// A whole `Rect` would be passed through memory, which takes longer than filling a speck.
    fn fill_at(&mut self, x: i32, y: i32, w: i32, h: i32, color: Color) {
        let visible = self.visible(Rect::new(x, y, w, h));
        if visible.w >= WORTH_A_COPY && visible.h > 1 {
            return self.repeat_top_row(Rect::new(x, y, w, h), |row| row.clear(color));
        }
        self.recolor(visible, move |_| color.0);
    }

    /// Draws an area whose rows are all alike. `draw` may paint all of it, but only one row of that
    /// takes effect, and the others are copies.
    pub(crate) fn repeat_top_row(&mut self, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        let visible = self.visible(area);
        draw(&mut Canvas {
            rows: self.rows,
            origin: self.origin,
            language: self.language,
            clip: Rect {
                h: visible.h.min(1),
                ..visible
            },
        });
        let mut spans = self.spans(visible);
        if let Some(top) = spans.next() {
            spans.for_each(|span| span.copy_from_slice(top));
        }
    }

    /// Paints one pixel.
    pub fn plot(&mut self, x: i32, y: i32, color: Color) {
        let point = Point::new(self.origin.x + x, self.origin.y + y);
        if self.clip.contains(point) {
            self.rows[point.y as usize][point.x as usize] = color.0;
        }
    }

    /// Draws a line one pixel wide just inside `area`.
    pub fn outline(&mut self, area: Rect, color: Color) {
        let Rect { x, y, w, h } = area;
        self.fill(Rect::new(x, y, w, 1), color);
        self.fill(Rect::new(x, y + h - 1, w, 1), color);
        self.fill(Rect::new(x, y, 1, h), color);
        self.fill(Rect::new(x + w - 1, y, 1, h), color);
    }

    /// Fills `area` but for its four corner pixels.
    #[inline]
    pub fn fill_rounded(&mut self, area: Rect, color: Color) {
        let Rect { x, y, w, h } = area;
        self.fill(Rect::new(x + 1, y, w - 2, 1), color);
        self.fill(Rect::new(x, y + 1, w, h - 2), color);
        self.fill(Rect::new(x + 1, y + h - 1, w - 2, 1), color);
    }

    /// Darkens what is in `area`, so that whatever is drawn next stands out from it.
    pub(crate) fn dim(&mut self, area: Rect) {
        self.tint(area, INK, 10);
    }

    /// Moves what is in `area` some sixteenths of the way to `color`, as a veil would.
    pub fn tint(&mut self, area: Rect, color: Color, sixteenths: u16) {
        #[cfg(test)]
        self.note_veil(area);
        let veiled = move |under| Color(under).blend(color, sixteenths).0;
        self.recolor(self.visible(area), veiled);
    }

    /// Moves the whole frame by `dx` and `dy`, but never down: `dy` is 0 or less. The edges keep
    /// their pixels.
    pub(crate) fn nudge(&mut self, dx: i32, dy: i32) {
        let (from, to) = ((-dx).max(0) as usize, dx.max(0) as usize);
        self.rows.copy_within(dy.unsigned_abs() as usize.., 0);
        for row in self.rows.iter_mut().filter(|_| dx != 0) {
            row.copy_within(from..WIDTH - to, to);
        }
    }

    /// Draws a sprite with its top left corner here.
    pub fn blit(&mut self, sprite: &Sprite, x: i32, y: i32) {
        let mix = |under, over| span::covered(under, over, i32::from_le_bytes(over) < 0);
        let (width, rows) = self.rows_under(sprite, x, y);
        span::mix(width, rows.map(|(span, over)| (span, over, mix)));
    }

    /// A quicker [`blit`](Self::blit), for a sprite that is opaque all over.
    pub(crate) fn copy(&mut self, sprite: &Sprite, x: i32, y: i32) {
        let visible = self.visible(Rect::new(x, y, sprite.width, sprite.height));
        if visible.w == WIDTH as i32 && sprite.width == visible.w && visible.h > 0 {
            // Whole rows lie end to end, and one long copy is much quicker than many.
            let rows = self.rows[visible.y as usize..visible.bottom() as usize].as_flattened_mut();
            let first = (visible.y - self.origin.y - y) as usize * WIDTH;
            return rows.copy_from_slice(&sprite.pixels[first..][..rows.len()]);
        }
        let (width, rows) = self.rows_under(sprite, x, y);
        if width >= WORTH_A_COPY {
            return rows.for_each(|(span, over)| span.copy_from_slice(&over[..span.len()]));
        }
        span::mix(width, rows.map(|(span, over)| (span, over, |_, over| over)));
    }

    /// Paints the set bits of `rows`, the lowest bit leftmost.
    pub(crate) fn stamp(&mut self, rows: &[u32], x: i32, y: i32, color: Color) {
        let visible = self.visible(Rect::new(x, y, u32::BITS as i32, rows.len() as i32));
        if visible.is_empty() {
            return;
        }
        let skip_x = visible.x - self.origin.x - x;
        let skip_y = visible.y - self.origin.y - y;
        let rows = &rows[skip_y as usize..];
        let in_span = u32::MAX >> (u32::BITS - visible.w as u32);
        for (span, row) in self.spans(visible).zip(rows) {
            let mut bits = row >> skip_x & in_span;
            while bits != 0 {
                span[bits.trailing_zeros() as usize] = color.0;
                bits &= bits - 1;
            }
        }
    }

    /// Paints the set bits of `columns`, the lowest bit on top. `color` gets the number of the row.
    pub(crate) fn stamp_columns(
        &mut self,
        columns: &[u32],
        x: i32,
        y: i32,
        color: impl Fn(i32) -> Color,
    ) {
        let used_rows = columns.iter().fold(0, |all, bits| all | bits);
        let rows = u32::BITS - used_rows.leading_zeros();
        let visible = self.visible(Rect::new(x, y, columns.len() as i32, rows as i32));
        if visible.is_empty() {
            return;
        }
        let columns = &columns[(visible.x - self.origin.x - x) as usize..];
        let rows = (visible.y - self.origin.y - y..).zip(self.spans(visible));
        let rows = rows.map(|(row, span)| {
            let (bit, Color(ink)) = (1 << row, color(row));
            let mix = move |under, column: u32| span::covered(under, ink, column & bit != 0);
            (span, columns, mix)
        });
        span::mix(visible.w, rows);
    }

    #[inline(always)]
    fn recolor(&mut self, visible: Rect, change: impl Fn(Pixel) -> Pixel + Copy) {
        let mix = move |under, ()| change(under);
        let under_nothing = move |span| (span, &[(); WIDTH][..], mix);
        span::mix(visible.w, self.spans(visible).map(under_nothing));
    }

    /// The visible width of a sprite, and each of its rows beside the span that it goes to.
    #[inline(always)]
    fn rows_under<'s>(
        &mut self,
        sprite: &'s Sprite,
        x: i32,
        y: i32,
    ) -> (i32, impl Iterator<Item = (&mut [Pixel], &'s [Pixel])>) {
        let visible = self.visible(Rect::new(x, y, sprite.width, sprite.height));
        let first = (visible.y - self.origin.y - y) * sprite.width + visible.x - self.origin.x - x;
        let (source, stride) = (&sprite.pixels[..], sprite.width as usize);
        let beside = move |(row, span)| (span, &source[first as usize + row * stride..]);
        (visible.w, self.spans(visible).enumerate().map(beside))
    }

    /// What is left of `area` after clipping, in screen coordinates.
    fn visible(&self, area: Rect) -> Rect {
        area.shifted(self.origin.x, self.origin.y)
            .intersection(self.clip)
    }

    fn spans(&mut self, visible: Rect) -> impl Iterator<Item = &mut [Pixel]> {
        let area = if visible.is_empty() {
            Rect::default()
        } else {
            visible
        };
        self.rows[area.y as usize..area.bottom() as usize]
            .iter_mut()
            .map(move |row| &mut row[area.x as usize..area.right() as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::palette::{RED, WHITE};
    use crate::engine::{Rng, Sheet};

    fn drawn(window: Rect, draw: impl Fn(&mut Canvas)) -> Vec<u8> {
        let mut frame = vec![0; FRAME_BYTES];
        let mut canvas = Canvas::new(&mut frame);
        canvas.clear(INK);
        draw(&mut canvas.within(window));
        frame
    }

    /// Positions on and around every edge of a window that hangs over the screen's own edges.
    fn around_the_edges() -> impl Iterator<Item = (Rect, i32, i32)> {
        let mut rng = Rng::new(1);
        let windows = [Rect::new(-3, -2, 19, 8), Rect::new(306, 234, 19, 8)];
        (0..400).map(move |round| {
            let mut offset = || rng.below(30) as i32 - 14;
            (windows[round % 2], offset(), offset())
        })
    }

    #[test]
    fn a_clipped_blit_equals_its_opaque_pixels_plotted_one_by_one() {
        let sprite = Sheet("= s\n12.3112.31.12\n.3.2..3.2.3.1\n2113321133213\n").sprite("s", RED);
        for (window, x, y) in around_the_edges() {
            let plotted = drawn(window, |canvas| {
                for (index, &pixel) in (0..).zip(&sprite.pixels) {
                    if pixel != [0; 4] {
                        canvas.plot(x + index % 13, y + index / 13, Color(pixel));
                    }
                }
            });
            assert!(drawn(window, |canvas| canvas.blit(&sprite, x, y)) == plotted);
        }
    }

    #[test]
    fn a_clipped_stamp_equals_its_bits_plotted_one_by_one() {
        let rows = [0x8000_1235, 0b1011, u32::MAX];
        for (window, x, y) in around_the_edges() {
            let plotted = drawn(window, |canvas| {
                for (dy, row) in (0..).zip(rows) {
                    for dx in (0..32).filter(|dx| row >> dx & 1 == 1) {
                        canvas.plot(x + dx, y + dy, WHITE);
                    }
                }
            });
            assert!(drawn(window, |canvas| canvas.stamp(&rows, x, y, WHITE)) == plotted);
        }
    }

    #[test]
    fn clipped_columns_equal_their_bits_plotted_one_by_one() {
        let columns = [0b101, 0b11, 0, 0b1000, 0b111, 1, 0b110, 0b1001, 0b10];
        let color = |row| if row == 0 { RED.base } else { WHITE };
        for (window, x, y) in around_the_edges() {
            let plotted = drawn(window, |canvas| {
                for (dx, column) in (0..).zip(columns) {
                    for dy in (0..4).filter(|dy| column >> dy & 1 == 1) {
                        canvas.plot(x + dx, y + dy, color(dy));
                    }
                }
            });
            assert!(drawn(window, |c| c.stamp_columns(&columns, x, y, color)) == plotted);
        }
    }

    #[test]
    fn a_copy_of_an_opaque_sprite_equals_its_blit() {
        let sprite = Sheet("= s\n12331123113\n23122132131\n").sprite("s", RED);
        for (window, x, y) in around_the_edges() {
            assert!(
                drawn(window, |c| c.copy(&sprite, x, y))
                    == drawn(window, |c| c.blit(&sprite, x, y))
            );
        }
    }

    #[test]
    fn a_fill_of_any_width_equals_its_pixels_plotted_one_by_one() {
        for (width, left) in (-1..80).zip((0..7).cycle()) {
            let plotted = drawn(SCREEN, |canvas| {
                (0..2 * width).for_each(|at| canvas.plot(left + at / 2, 7 + at % 2, WHITE));
            });
            let area = Rect::new(left, 7, width, 2);
            assert!(drawn(SCREEN, |canvas| canvas.fill(area, WHITE)) == plotted);
        }
    }

    #[test]
    fn a_clipped_outline_equals_its_edge_plotted_one_by_one() {
        for (window, x, y) in around_the_edges() {
            let area = Rect::new(x, y, 7, 5);
            let plotted = drawn(window, |canvas| {
                let points = (0..35).map(|index| Point::new(x + index % 7, y + index / 7));
                let edge = points.filter(|&point| !area.inset(1).contains(point));
                edge.for_each(|point| canvas.plot(point.x, point.y, WHITE));
            });
            assert!(drawn(window, |canvas| canvas.outline(area, WHITE)) == plotted);
        }
    }

    #[test]
    fn clearing_a_part_changes_that_part_alone() {
        let frame = drawn(Rect::new(318, 239, 9, 9), |canvas| canvas.clear(WHITE));
        let pixels = frame.as_chunks::<4>().0;
        let (rest, corner) = pixels.split_at(WIDTH * HEIGHT - 2);
        assert_eq!(corner, [WHITE.0; 2]);
        assert!(rest.iter().all(|&pixel| pixel == INK.0));
    }
}
