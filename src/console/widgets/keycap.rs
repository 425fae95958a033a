//! A key, drawn as a small cap with its label on it.

use crate::console::controls::Label;
use crate::engine::palette::{DUSK, INK, RED, SILVER, SLATE, WHITE, YELLOW};
use crate::engine::{Canvas, Pen, Rect};

pub const HEIGHT: i32 = 9;
pub const GAP: i32 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Glow {
    Off,
    /// It was down a moment ago.
    Fading,
    Down,
    /// It is bound to two things.
    Conflict,
}

pub fn width(label: Label) -> i32 {
    (Pen::small(WHITE).width(label) + 4).max(HEIGHT)
}

/// The width of these caps side by side.
pub fn row_width(labels: impl Iterator<Item = Label>) -> i32 {
    labels.map(|label| width(label) + GAP).sum::<i32>() - GAP
}

/// Returns where the next cap goes.
pub fn draw(canvas: &mut Canvas, x: i32, y: i32, label: Label, glow: Glow) -> i32 {
    let cap = Rect::new(x, y, width(label), HEIGHT);
    let (face, ink, sunk) = match glow {
        Glow::Off if matches!(label, Label::Button(_)) => (SILVER, INK, 0),
        Glow::Off => (SLATE, WHITE, 0),
        Glow::Conflict => (RED.dark, WHITE, 0),
        Glow::Fading => (YELLOW.dark, WHITE, 0),
        Glow::Down => (YELLOW.base, INK, 1),
    };
    let top = Rect::new(x, y + sunk, cap.w, HEIGHT - 1);
    canvas.fill_rounded(cap, DUSK);
    canvas.fill_rounded(top, face);
    let pen = Pen::small(ink);
    canvas.text(pen, x + (cap.w - pen.width(label)) / 2, top.y + 1, label);
    cap.right() + GAP
}
