//! A key, drawn as a small cap with its label on it.

use crate::console::controls::Label;
use crate::engine::palette::{INK, RED, SILVER, WHITE, YELLOW};
use crate::engine::{Canvas, Face, Pen, Rect};
use crate::games::Theme;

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
    let width = match label {
        Label::Key(name) | Label::Button(name) => Pen::small(WHITE).width_of_str(name),
        Label::Learned(character) => Pen::small(WHITE).width(character),
        Label::Translated(name) => Pen::small(WHITE).width_of_str(&name),
    };
    (width + 4).max(HEIGHT)
}

/// The width of these caps side by side.
pub fn row_width(labels: impl Iterator<Item = Label>) -> i32 {
    labels.map(|label| width(label) + GAP).sum::<i32>() - GAP
}

/// Returns where the next cap goes.
pub fn draw(canvas: &mut Canvas, x: i32, y: i32, label: Label, glow: Glow) -> i32 {
    draw_in(Theme::NIGHT, canvas, (x, y), label, glow)
}

pub fn draw_in(
    theme: Theme,
    canvas: &mut Canvas,
    (x, y): (i32, i32),
    label: Label,
    glow: Glow,
) -> i32 {
    let cap = Rect::new(x, y, width(label), HEIGHT);
    draw_over(theme, canvas, cap, label, glow);
    cap.right() + GAP
}

/// For a cap that has been measured already.
pub fn draw_over(theme: Theme, canvas: &mut Canvas, cap: Rect, label: Label, glow: Glow) {
    let (face, ink, sunk) = match glow {
        Glow::Off if matches!(label, Label::Button(_)) => (SILVER, INK, 0),
        Glow::Off => (theme.keys.light, WHITE, 0),
        Glow::Conflict => (RED.dark, WHITE, 0),
        Glow::Fading => (YELLOW.dark, WHITE, 0),
        Glow::Down => (YELLOW.base, INK, 1),
    };
    let accent = match label {
        Label::Learned(character) => Face::Small.accent_height(character),
        Label::Translated(name) => {
            let accents = name.chars().map(|letter| Face::Small.accent_height(letter));
            accents.fold(0, i32::max)
        }
        Label::Key(_) | Label::Button(_) => 0,
    };
    // An accent moves its letter down a row, and the cap grows upwards for the rest of it.
    let rise = (accent - 1).max(0);
    let top = Rect::new(cap.x, cap.y + sunk - rise, cap.w, HEIGHT - 1 + rise);
    // Only the rows of the cap's side that its top leaves in sight.
    let side = cap.bottom_strip(2).shifted(0, -sunk * (HEIGHT - 2));
    canvas.clipped(side).fill_rounded(cap, theme.keys.dark);
    canvas.fill_rounded(top, face);
    let y = top.y + 1 + accent;
    (canvas.verbatim()).text(Pen::small(ink).centered(), cap.center().x, y, label);
}
