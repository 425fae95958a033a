//! Keys on the screen, to tap in initials or a PIN.

use super::page;
use crate::engine::palette::{INK, SHADE, STEEL, WHITE, YELLOW};
use crate::engine::{Canvas, Pen, Point, Rect, panel};

pub const AREA: Rect = page::BODY.below(-96, 100).centered(298, 100);
const GAP: i32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Tap {
    Character(u8),
    Erase,
    Done,
}

pub fn tap_at(point: Point, alphabet: &[u8]) -> Option<Tap> {
    let under = keys(alphabet).find(|(_, area)| area.inset(-GAP / 2).contains(point));
    under.map(|(tap, _)| tap)
}

pub fn draw(canvas: &mut Canvas, alphabet: &[u8]) {
    for (tap, area) in keys(alphabet) {
        let (ramp, ink) = match tap {
            Tap::Character(_) => (SHADE, WHITE),
            Tap::Erase => (STEEL, INK),
            Tap::Done => (YELLOW, INK),
        };
        canvas.fill_rounded(area.inset(-1), INK);
        panel::bevel(canvas, area, ramp, 2);
        let (pen, face) = (Pen::bold(ink).scaled(2).centered(), area.shifted(0, -1));
        match tap {
            Tap::Character(character) => canvas.label(pen, face, char::from(character)),
            Tap::Erase => canvas.label(Pen::body(ink).scaled(2).centered(), face, '◀'),
            Tap::Done => canvas.label(pen, face, "OK"),
        }
    }
}

/// OK has what is left of the last row.
fn keys(alphabet: &[u8]) -> impl Iterator<Item = (Tap, Rect)> {
    let (columns, rows) = if alphabet.len() > 10 { (10, 4) } else { (6, 2) };
    let first_row = AREA.top_strip((AREA.h + GAP) / rows - GAP);
    let characters = alphabet.iter().map(|&character| Tap::Character(character));
    let taps = characters.chain([Tap::Erase, Tap::Done]).enumerate();
    taps.map(move |(index, tap)| {
        let row = first_row.nth_row(index / columns, GAP);
        let place = |column| row.nth_column(column, columns, GAP);
        match tap {
            Tap::Done => (tap, place(index % columns).union(place(columns - 1))),
            _ => (tap, place(index % columns)),
        }
    })
}
