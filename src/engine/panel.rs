//! The furniture that all screens share: panels, read-outs, bevels and meters.

use std::fmt::Display;

use super::palette::{DUSK, GREY, INK, NAVY, NIGHT, SLATE};
use super::{Canvas, Color, Pen, Ramp, Rect};

const TALL_READOUT_ROOM: i32 = 24;

/// A dark panel with a thin edge.
pub fn frame(canvas: &mut Canvas, area: Rect) {
    edged(canvas, area, DUSK, INK);
}

/// A panel that stands on scenery, and casts a shadow on it.
pub fn card(canvas: &mut Canvas, area: Rect) {
    canvas.tint(area.shifted(1, 2), INK, 6);
    edged(canvas, area, DUSK, NIGHT);
    canvas.fill(Rect::new(area.x + 1, area.y, area.w - 2, 1), SLATE);
}

/// A rounded box of `face` with an edge of one pixel.
pub fn edged(canvas: &mut Canvas, area: Rect, edge: Color, face: Color) {
    let Rect { x, y, w, h } = area;
    canvas.fill(Rect::new(x + 1, y, w - 2, 1), edge);
    canvas.repeat_top_row(Rect::new(x, y + 1, w, h - 2), |canvas| {
        canvas.fill(area, edge);
        canvas.fill(area.inset(1), face);
    });
    canvas.fill(Rect::new(x + 1, y + h - 1, w - 2, 1), edge);
}

/// A panel under a heading. Returns the room that is left inside.
pub fn headed(canvas: &mut Canvas, area: Rect, heading: impl Display) -> Rect {
    const HEADING_HEIGHT: i32 = 9;
    frame(canvas, area);
    let inside = area.inset(1);
    let band = Rect::new(inside.x, inside.y, inside.w, HEADING_HEIGHT);
    canvas.fill(band, NAVY);
    canvas.label(Pen::small(GREY).centered(), band, heading);
    band.below(0, inside.h - band.h)
}

/// One labelled figure, in the largest face that fits.
pub fn readout(canvas: &mut Canvas, area: Rect, label: &str, color: Color, value: impl Display) {
    let room = headed(canvas, area, label);
    let scale = if room.h < TALL_READOUT_ROOM { 1 } else { 2 };
    canvas.label(
        Pen::bold(color).scaled(scale).centered(),
        room.inset(1),
        value,
    );
}

/// A figure without a box: its label at the top of `area`, and its value at the bottom.
pub fn figure(
    canvas: &mut Canvas,
    area: Rect,
    [caption, pen]: [Pen; 2],
    label: &str,
    value: impl Display,
) {
    canvas.label(
        caption,
        Rect {
            h: caption.height(),
            ..area
        },
        label,
    );
    canvas.label(pen, area.below(-pen.height(), pen.height()), value);
}

/// A raised block, lit from above.
pub fn bevel(canvas: &mut Canvas, area: Rect, ramp: Ramp, depth: i32) {
    let Rect { x, y, w, h } = area;
    canvas.fill(Rect::new(x + 1, y, w - 2, 1), ramp.light);
    canvas.fill(Rect::new(x, y + 1, w, h - depth - 1), ramp.base);
    canvas.fill(Rect::new(x, y + h - depth, w, depth - 1), ramp.dark);
    canvas.fill(Rect::new(x + 1, y + h - 1, w - 2, 1), ramp.dark);
}

/// A bar that fills from the left as `done` approaches `total`. Returns the x that it reaches.
pub fn meter(canvas: &mut Canvas, area: Rect, color: Color, done: u32, total: u32) -> i32 {
    let filled = (area.w as u64 * u64::from(done.min(total)) / u64::from(total.max(1))) as i32;
    canvas.fill(area, DUSK);
    canvas.fill(Rect::new(area.x, area.y, filled, area.h), color);
    area.x + filled
}

/// A row of `total` blocks, of which those beyond `level` are mere dashes.
pub fn steps(canvas: &mut Canvas, area: Rect, color: Color, level: u32, total: u32) {
    for step in 0..total {
        let block = area.nth_column(step as usize, total as usize, 1);
        let h = if step < level { block.h } else { 1 };
        canvas.fill(block.centered(block.w, h), color);
    }
}
