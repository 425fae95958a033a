//! A game's small picture, and the one that it gets if it draws none of its own.

use crate::engine::palette::{NIGHT, WHITE};
use crate::engine::{Canvas, Color, FRAME_BYTES, Grouped, Pen, Pixel, Point, Rect, WIDTH};

/// The size of a game's picture in the launcher: 96x120.
pub const MINIATURE: Rect = Rect::new(0, 0, 96, 120);
/// At the top, since a ghost's window leaves that out.
const SCORE: Rect = Rect { h: 21, ..MINIATURE };
const ROOM: Rect = SCORE.below(3, MINIATURE.w);

/// The field of the screen that `draw` paints, shrunk to fit under the score.
pub fn draw_shrunk(canvas: &mut Canvas, field: Rect, score: u64, draw: &dyn Fn(&mut Canvas)) {
    let mut frame = [0; FRAME_BYTES];
    draw(&mut Canvas::new(&mut frame));
    let rows = frame.as_chunks().0.as_chunks().0;
    let longer_side = field.w.max(field.h).max(ROOM.w);
    let [w, h] = [field.w, field.h].map(|side| side * ROOM.w / longer_side);
    let picture = ROOM.centered(w, h);
    canvas.clear(NIGHT);
    for Point { x, y } in Rect::new(0, 0, w, h).points() {
        let [left, right] = [x, x + 1].map(|x| (field.x + x * field.w / w) as usize);
        let [top, bottom] = [y, y + 1].map(|y| (field.y + y * field.h / h) as usize);
        let patch = (rows[top..bottom].iter()).flat_map(|row: &[Pixel; WIDTH]| &row[left..right]);
        canvas.plot(picture.x + x, picture.y + y, mean(patch));
    }
    let pen = Pen::bold(WHITE).scaled(2).centered();
    canvas.label(pen, SCORE.inset(2), Grouped(score));
}

fn mean<'a>(pixels: impl Iterator<Item = &'a Pixel>) -> Color {
    let (mut sums, mut count) = ([0; 3], 0);
    for pixel in pixels {
        (sums.iter_mut().zip(pixel)).for_each(|(sum, &channel)| *sum += u32::from(channel));
        count += 1;
    }
    let [red, green, blue] = sums.map(|sum| (sum / count) as u8);
    Color([red, green, blue, 255])
}
