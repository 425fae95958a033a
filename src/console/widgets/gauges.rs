//! The overlay that shows how the host is keeping up.

use std::fmt::{self, Display};

use crate::engine::palette::{GREEN, INK, RED};
use crate::engine::{Canvas, Pen, Rect, SCREEN};

/// What the host has measured.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gauges {
    /// To draw and present a frame: the latest, and the longest of the last second.
    pub frame_microseconds: u32,
    pub worst_microseconds: u32,
    /// Those that a stall has cost since the start.
    pub dropped_ticks: u64,
    pub presenter: Option<&'static str>,
}

struct Milliseconds(u32);

impl Display for Milliseconds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{:02} MS", self.0 / 1000, self.0 % 1000 / 10)
    }
}

impl Gauges {
    pub fn draw(&self, canvas: &mut Canvas) {
        const STRIP: Rect = SCREEN.top_strip(7);
        let color = if self.dropped_ticks == 0 { GREEN } else { RED };
        let [frame, worst] = [self.frame_microseconds, self.worst_microseconds].map(Milliseconds);
        let (dropped, presenter) = (self.dropped_ticks, self.presenter.unwrap_or("headless"));
        let line =
            format_args!("FRAME {frame} · WORST {worst} · DROPPED TICKS {dropped} · {presenter}");
        canvas.fill(STRIP, INK);
        canvas.label(Pen::small(color.light), STRIP.inset(1), line);
    }
}
