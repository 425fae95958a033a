//! The furniture that all screens share: backdrop, panels, read-outs, bevels and meters.

use std::fmt::Display;

use super::palette::{DUSK, GREY, INK, NAVY, NIGHT, SLATE};
use super::{Canvas, Color, Pen, Ramp, Rect, SCREEN};

/// The height of a [`readout`].
pub const READOUT_HEIGHT: i32 = 25;
const TALL_READOUT_ROOM: i32 = 24;

/// Paints the whole screen with a quiet dotted pattern.
pub fn backdrop(canvas: &mut Canvas) {
    backdrop_around(canvas, Rect::default());
}

/// The same, but for an area that is about to be painted over anyway.
pub fn backdrop_around(canvas: &mut Canvas, covered: Rect) {
    let (Rect { x, y, h, .. }, right, bottom) = (covered, covered.right(), covered.bottom());
    let above = Rect { h: y, ..SCREEN };
    let beside = [
        Rect::new(0, y, x, h),
        Rect::new(right, y, SCREEN.w - right, h),
    ];
    for area in [above, beside[0], beside[1], SCREEN.shifted(0, bottom)] {
        canvas.fill(area, NIGHT);
        canvas.dots::<8>(area, 3, NAVY);
    }
}

/// A dark panel with a thin edge.
pub fn frame(canvas: &mut Canvas, area: Rect) {
    edged(canvas, area, DUSK, INK);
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

pub const RIM_WIDTH: i32 = 3;

/// The raised rim around a playing field, drawn outside `field`.
pub fn rim(canvas: &mut Canvas, field: Rect, glow: Color) {
    canvas.outline(field.inset(-1), DUSK);
    canvas.outline(field.inset(-2), glow);
    canvas.outline(field.inset(-RIM_WIDTH), SLATE);
}
