//! The frames that screens stand in: a full page with a heading, or a dialog over a game.

use std::fmt::Display;

use crate::engine::palette::{DUSK, INK, NIGHT, SILVER, WHITE};
use crate::engine::{Canvas, Pen, Ramp, Rect, SCREEN, panel};

const HEADER: Rect = Rect::new(0, 0, SCREEN.w, 32);
/// Where a page's hints go.
pub const FOOTER: Rect = Rect::new(0, SCREEN.h - 17, SCREEN.w, 17);
/// What is left for a page's content.
pub const BODY: Rect = Rect::new(6, HEADER.h + 7, SCREEN.w - 12, FOOTER.y - HEADER.h - 14);

/// The room that a dialog's heading takes.
pub const DIALOG_HEADING_HEIGHT: i32 = 30;
pub const DIALOG_MARGIN: i32 = 8;

pub fn draw(canvas: &mut Canvas, accent: Ramp, title: impl Display) {
    panel::backdrop(canvas);
    canvas.fill(HEADER, INK);
    canvas.fill(HEADER.below(0, 1), accent.base);
    canvas.fill(HEADER.below(1, 1), accent.dark);
    canvas.label(Pen::title(accent, 2), HEADER, title);
    draw_footer(canvas);
}

/// A lighter ramp, for a dark hue that has to carry dark text.
pub fn bright(ramp: Ramp) -> Ramp {
    Ramp::new(WHITE, ramp.light, ramp.base)
}

pub fn draw_footer(canvas: &mut Canvas) {
    canvas.fill(FOOTER, INK);
    canvas.fill(Rect::new(0, FOOTER.y - 1, SCREEN.w, 1), DUSK);
}

/// A box that stands out from whatever is behind it.
pub fn draw_box(canvas: &mut Canvas, area: Rect, accent: Ramp) {
    canvas.fill_rounded(area.inset(-2), INK);
    canvas.fill_rounded(area.inset(-1), accent.dark);
    panel::edged(canvas, area, accent.base, NIGHT);
}

/// A box with a heading, to stand over a dimmed screen.
pub fn draw_dialog(canvas: &mut Canvas, area: Rect, accent: Ramp, title: impl Display) {
    draw_box(canvas, area, accent);
    let heading = Rect::new(area.x, area.y, area.w, DIALOG_HEADING_HEIGHT);
    canvas.label(Pen::title(accent, 2), heading.inset(2), title);
}

/// A band across the screen that leaves the game around it in view.
pub fn draw_banner(canvas: &mut Canvas, accent: Ramp, title: impl Display, line: impl Display) {
    const BAND: Rect = SCREEN.centered(SCREEN.w + 4, 42);
    canvas.fill(BAND.inset(-1), accent.dark);
    panel::edged(canvas, BAND, accent.base, INK);
    let heading = Rect::new(BAND.x, BAND.y + 4, BAND.w, 20);
    canvas.label(Pen::title(accent, 2), heading, title);
    canvas.label(Pen::body(SILVER).centered(), heading.below(2, 9), line);
}
