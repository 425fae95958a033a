//! The blitter: clipped drawing, straight into a borrowed RGBA frame.

use super::{Color, Point, Rect, Sprite};

pub const WIDTH: usize = 320;
pub const HEIGHT: usize = 240;
pub const FRAME_BYTES: usize = WIDTH * HEIGHT * 4;
pub const SCREEN: Rect = Rect::new(0, 0, WIDTH as i32, HEIGHT as i32);

type Pixel = [u8; 4];
type Row = [Pixel; WIDTH];

/// A view of the frame, or of a part of it. Whatever falls outside that part is left out.
pub struct Canvas<'a> {
    rows: &'a mut [Row],
    /// Where this canvas's (0, 0) lies on the screen.
    origin: Point,
    /// The part of the screen that may change.
    clip: Rect,
}

impl<'a> Canvas<'a> {
    /// Borrows a frame of [`FRAME_BYTES`].
    pub fn new(frame: &'a mut [u8]) -> Self {
        assert_eq!(frame.len(), FRAME_BYTES, "a frame is 320x240 RGBA");
        Self {
            rows: frame.as_chunks_mut().0.as_chunks_mut().0,
            origin: Point::default(),
            clip: SCREEN,
        }
    }

    /// A canvas for `area` alone, with (0, 0) at its top left corner.
    pub fn within(&mut self, area: Rect) -> Canvas<'_> {
        Canvas {
            origin: Point::new(self.origin.x + area.x, self.origin.y + area.y),
            clip: self.visible(area),
            rows: self.rows,
        }
    }

    pub fn clear(&mut self, color: Color) {
        if self.clip == SCREEN {
            self.rows.as_flattened_mut().fill(color.0);
        } else {
            self.fill(self.clip.shifted(-self.origin.x, -self.origin.y), color);
        }
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        for span in self.spans(self.visible(area)) {
            span.fill(color.0);
        }
    }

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
    pub fn fill_rounded(&mut self, area: Rect, color: Color) {
        let Rect { x, y, w, h } = area;
        self.fill(Rect::new(x + 1, y, w - 2, 1), color);
        self.fill(Rect::new(x, y + 1, w, h - 2), color);
        self.fill(Rect::new(x + 1, y + h - 1, w - 2, 1), color);
    }

    /// Darkens what is in `area`, so that whatever is drawn next stands out from it.
    pub fn dim(&mut self, area: Rect) {
        const OPAQUE_AND_SLIGHTLY_BLUE: u32 = u32::from_le_bytes([2, 2, 8, 255]);
        for span in self.spans(self.visible(area)) {
            for pixel in span {
                let rgb = u32::from_le_bytes(*pixel);
                let three_eighths = (rgb >> 2 & 0x3f3f3f) + (rgb >> 3 & 0x1f1f1f);
                *pixel = (three_eighths + OPAQUE_AND_SLIGHTLY_BLUE).to_le_bytes();
            }
        }
    }

    /// Moves the whole frame sideways by `dx` and up by `-dy`. The edges keep their pixels.
    pub fn nudge(&mut self, dx: i32, dy: i32) {
        let (from, to) = ((-dx).max(0) as usize, dx.max(0) as usize);
        self.rows.copy_within(dy.unsigned_abs() as usize.., 0);
        for row in self.rows.iter_mut().filter(|_| dx != 0) {
            row.copy_within(from..WIDTH - to, to);
        }
    }

    pub fn blit(&mut self, sprite: &Sprite, x: i32, y: i32) {
        let visible = self.visible(Rect::new(x, y, sprite.width, sprite.height));
        if visible.is_empty() {
            return;
        }
        let skip_x = visible.x - self.origin.x - x;
        let skip_y = visible.y - self.origin.y - y;
        let first = (skip_y * sprite.width + skip_x) as usize;
        let sprite_rows = sprite.pixels[first..].chunks(sprite.width as usize);
        for (span, source) in self.spans(visible).zip(sprite_rows) {
            for (pixel, &over) in span.iter_mut().zip(source) {
                *pixel = composite(*pixel, over);
            }
        }
    }

    /// Paints the set bits of `rows`, the lowest bit leftmost.
    pub fn stamp(&mut self, rows: &[u32], x: i32, y: i32, color: Color) {
        let visible = self.visible(Rect::new(x, y, u32::BITS as i32, rows.len() as i32));
        if visible.is_empty() {
            return;
        }
        let skip_x = visible.x - self.origin.x - x;
        let skip_y = visible.y - self.origin.y - y;
        let in_span = u32::MAX >> (u32::BITS - visible.w as u32);
        for (span, row) in self.spans(visible).zip(&rows[skip_y as usize..]) {
            let mut bits = row >> skip_x & in_span;
            while bits != 0 {
                span[bits.trailing_zeros() as usize] = color.0;
                bits &= bits - 1;
            }
        }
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

/// Picks `over` unless it is transparent, without a branch, so that the loop vectorises.
fn composite(under: Pixel, over: Pixel) -> Pixel {
    let over = u32::from_le_bytes(over);
    let opaque = (over.cast_signed() >> 31).cast_unsigned();
    (over | u32::from_le_bytes(under) & !opaque).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::palette::{INK, RED, WHITE};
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
        let windows = [Rect::new(-3, -2, 9, 8), Rect::new(314, 234, 9, 8)];
        (0..400).map(move |round| {
            let mut offset = || rng.below(30) as i32 - 14;
            (windows[round % 2], offset(), offset())
        })
    }

    #[test]
    fn a_clipped_blit_equals_its_opaque_pixels_plotted_one_by_one() {
        let sprite = Sheet("= s\n12.31\n.3.2.\n21133\n").sprite("s", RED);
        for (window, x, y) in around_the_edges() {
            let plotted = drawn(window, |canvas| {
                for (index, &pixel) in (0..).zip(&sprite.pixels) {
                    if pixel != [0; 4] {
                        canvas.plot(x + index % 5, y + index / 5, Color(pixel));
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
    fn clearing_a_part_changes_that_part_alone() {
        let frame = drawn(Rect::new(318, 239, 9, 9), |canvas| canvas.clear(WHITE));
        let pixels = frame.as_chunks::<4>().0;
        let (rest, corner) = pixels.split_at(WIDTH * HEIGHT - 2);
        assert_eq!(corner, [WHITE.0; 2]);
        assert!(rest.iter().all(|&pixel| pixel == INK.0));
    }
}
