//! A message that stands at the edge of the screen for a few seconds.

use crate::engine::palette::{NAVY, WHITE, YELLOW};
use crate::engine::{Canvas, Pen, Rect, SCREEN, TICKS_PER_SECOND, panel};

const TICKS_ON_SHOW: u32 = 4 * TICKS_PER_SECOND;
const PEN: Pen = Pen::body(WHITE).centered();
const TEXT_WIDTH: i32 = SCREEN.w - 24;
const MOST_LINES: usize = 8;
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

    pub fn draw(&self, canvas: &mut Canvas, is_on_top: bool) {
        let lines = || PEN.wrap(&self.message, TEXT_WIDTH).take(MOST_LINES);
        let w = lines().map(|line| PEN.width(line)).max().unwrap_or(0);
        let h = lines().count() as i32 * PEN.line_height() - 2;
        let y = if is_on_top {
            PADDING
        } else {
            SCREEN.h - 2 * PADDING - h
        };
        let text = Rect::new((SCREEN.w - w) / 2, y, w, h);
        panel::edged(canvas, text.inset(-PADDING), YELLOW.base, NAVY);
        canvas.paragraph(PEN, text, &self.message);
    }
}
