//! A message that stands at the edge of the screen for a few seconds.

use super::page;
use crate::engine::palette::{NAVY, WHITE, YELLOW};
use crate::engine::{Canvas, Pen, Rect, SCREEN, TICKS_PER_SECOND};

const TICKS_ON_SHOW: u32 = 4 * TICKS_PER_SECOND;
const PEN: Pen = Pen::body(WHITE).centered();
const MOST_LINES: usize = 10;
const MOST_KEPT_BYTES: usize = 4000;
const PADDING: i32 = 5;

#[derive(Clone)]
pub struct Notice {
    message: String,
    ticks_left: u32,
}

impl Notice {
    pub fn new(message: String) -> Self {
        let ticks_left = TICKS_ON_SHOW;
        Self {
            message,
            ticks_left,
        }
    }

    pub fn message(&self) -> &str {
        &self.message
    }

    /// A notice that nobody can have read yet is kept, with the next one after it.
    pub fn followed_by(self, next: String) -> Self {
        let is_unread = self.ticks_left == TICKS_ON_SHOW && self.message.len() < MOST_KEPT_BYTES;
        Self::new(if is_unread {
            format!("{} · {next}", self.message)
        } else {
            next
        })
    }

    /// The notice one tick later, while it lasts.
    pub fn aged(self) -> Option<Self> {
        let ticks_left = self.ticks_left.checked_sub(1)?;
        Some(Self { ticks_left, ..self })
    }

    /// A strip along the top of `place`, or else along the foot of the screen. With one line it is
    /// as high as a footer.
    pub fn draw(&self, canvas: &mut Canvas, place: Option<Rect>) {
        let area = place.unwrap_or(SCREEN);
        let message = canvas.language().passage(&self.message);
        let lines = PEN.wrap(&message, area.w - 2 * PADDING).take(MOST_LINES);
        let h = page::FOOTER.h + (lines.count() as i32 - 1) * PEN.line_height();
        let strip = place.map_or(area.bottom_strip(h), |place| place.top_strip(h));
        canvas.fill(strip.inset(-1), YELLOW.base);
        canvas.fill(strip, NAVY);
        let text = strip.inset(PADDING);
        let corner = Rect { x: 0, y: 0, ..text };
        // Room for the last line's descenders, and none for a further line.
        let mut canvas = canvas.within(text.top_strip(text.h + 2));
        canvas.verbatim().paragraph(PEN, corner, &message);
    }
}
