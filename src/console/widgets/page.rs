//! The frames that screens stand in: a full page with a heading, or a dialog over a game.

use std::fmt::Display;

use super::night;
use crate::engine::palette::{DUSK, INK, NIGHT, SILVER, WHITE};
use crate::engine::{Canvas, Color, Look, Pen, Ramp, Rect, SCREEN, panel};
use crate::playthrough::Playthrough;

const HEADER: Rect = Rect::new(0, 0, SCREEN.w, 32);
/// Where a page's hints go.
pub const FOOTER: Rect = Rect::new(0, SCREEN.h - 17, SCREEN.w, 17);
/// What is left for a page's content.
pub const BODY: Rect = Rect::new(6, HEADER.h + 7, SCREEN.w - 12, FOOTER.y - HEADER.h - 14);

/// The room that a dialog's heading takes.
pub const DIALOG_HEADING_HEIGHT: i32 = 30;
pub const DIALOG_MARGIN: i32 = 8;

pub fn draw(canvas: &mut Canvas, accent: Ramp, title: impl Display) {
    draw_night(canvas);
    draw_bars(canvas, accent, title);
}

pub fn draw_night(canvas: &mut Canvas) {
    night::NIGHT.draw(canvas, Look::default());
}

/// A page about a game stands in that game's scenery.
pub fn draw_about(canvas: &mut Canvas, game: &Playthrough, look: Look) {
    match game.presentation().backdrop() {
        Some(backdrop) => backdrop.draw_unfurnished(canvas, look),
        None => draw_night(canvas),
    }
    let cartridge = game.setup().cartridge;
    canvas.tint(SCREEN, cartridge.accent.dark.blend(INK, 10), 6);
    draw_bars(canvas, cartridge.accent, cartridge.title);
}

fn draw_bars(canvas: &mut Canvas, accent: Ramp, title: impl Display) {
    let pen = Pen::title(accent, 2);
    draw_wings(
        canvas,
        HEADER.centered(canvas.width_of(pen, &title), 12),
        &accent.shades(),
    );
    canvas.label(pen, HEADER, title);
    draw_footer(canvas);
}

/// Slanted stripes from both edges of the screen to a name.
pub fn draw_wings(canvas: &mut Canvas, name: Rect, colors: &[Color]) {
    let pitch = name.h / colors.len() as i32;
    for (index, &color) in (0..).zip(colors) {
        let stripe = Rect::new(0, name.y + index * pitch, name.x - 8 - 2 * index, pitch - 1);
        for stripe in [stripe, stripe.shifted(SCREEN.w - stripe.w, 0)] {
            canvas.fill(stripe.inset(-1), INK);
            canvas.fill(stripe, color);
        }
    }
}

/// A lighter ramp, for a dark hue that has to carry dark text.
pub fn bright(ramp: Ramp) -> Ramp {
    Ramp::new(WHITE, ramp.light, ramp.base)
}

pub fn draw_footer(canvas: &mut Canvas) {
    canvas.tint(FOOTER, INK, 14);
    canvas.fill(Rect::new(0, FOOTER.y - 1, SCREEN.w, 1), DUSK);
}

/// A box that stands out from whatever is behind it.
pub fn draw_box(canvas: &mut Canvas, area: Rect, accent: Ramp) {
    canvas.tint(area.shifted(4, 5), INK, 8);
    canvas.fill_rounded(area.inset(-3), INK);
    panel::bevel(canvas, area.inset(-2), accent, 2);
    panel::edged(canvas, area, INK, NIGHT);
}

/// A box with a heading, to stand over a dimmed screen.
pub fn draw_dialog(canvas: &mut Canvas, area: Rect, accent: Ramp, title: impl Display) {
    draw_box(canvas, area, accent);
    let heading = area.top_strip(DIALOG_HEADING_HEIGHT - 2).inset(1);
    for (band, strength) in (0..).zip([7, 6, 5, 4, 3, 2, 1]) {
        canvas.tint(heading.top_strip(4).nth_row(band, 0), accent.dark, strength);
    }
    canvas.label(Pen::title(accent, 2), heading.inset(1), title);
}

/// A band across the screen, with a heading and a line under it.
pub fn draw_banner(canvas: &mut Canvas, accent: Ramp, title: impl Display, line: impl Display) {
    const BAND: Rect = SCREEN.centered(SCREEN.w, 42);
    draw_box(canvas, BAND, accent);
    let heading = Rect::new(BAND.x, BAND.y + 4, BAND.w, 20);
    canvas.label(Pen::title(accent, 2), heading, title);
    canvas.label(Pen::body(SILVER).centered(), heading.below(2, 9), line);
}

/// A large word on a band across `area`, which leaves the game around it, and dimly behind it, in view.
pub fn draw_shout(canvas: &mut Canvas, area: Rect, accent: Ramp, title: impl Display) {
    canvas.tint(area, INK, 11);
    for y in [area.y - 1, area.bottom()] {
        canvas.fill(Rect { y, h: 1, ..area }, accent.base);
    }
    canvas.label(Pen::title(accent, 3), area, title);
}
