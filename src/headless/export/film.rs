//! An animation as a series of changes, made one at a time so that memory stays constant.

use super::Export;
use crate::console::Footage;
use crate::engine::{Rect, SCREEN};
use crate::headless::Frame;
use crate::headless::playback::Playback;

/// Both formats count a frame's time in 16 bits.
const LONGEST_CUT_TICKS: u32 = 30_000;

/// A frame, the part of it that is new, and the ticks of the run for which it stays.
pub struct Cut {
    frame: Frame,
    changed: Rect,
    pub from: u32,
    pub until: u32,
}

impl Cut {
    /// The new part as the export shows it, and its place there.
    pub fn print(&self, export: &Export) -> (Frame, Rect) {
        let reached = self.changed.inset(-export.filter.reach());
        let (Rect { x, y, w, h }, scale) = (reached.intersection(SCREEN), export.scale as i32);
        let place = Rect::new(x * scale, y * scale, w * scale, h * scale);
        let whole = export.enlarged(&self.frame);
        (whole.cropped(place), place)
    }
}

/// The first frame is that of the first tick, and the last that of the last. Together they take
/// exactly the time between the two.
pub struct Film {
    playback: Playback,
    ticks_a_frame: u32,
    /// When the next frame goes on show.
    next: u32,
    end: u32,
    pending: Option<Cut>,
}

impl Film {
    pub fn new(export: &Export, ticks_a_frame: u32) -> Self {
        let mut film = Self {
            playback: export.playback.clone(),
            ticks_a_frame,
            next: *export.ticks.start(),
            end: *export.ticks.end(),
            pending: None,
        };
        film.pending = Some(film.shoot());
        film
    }

    fn shoot(&mut self) -> Cut {
        let from = self.next;
        let is_last = self.end - from < 2 * self.ticks_a_frame;
        self.playback.skip_to(if is_last { self.end } else { from });
        self.next = if is_last {
            self.end
        } else {
            from + self.ticks_a_frame
        };
        Cut {
            frame: self.playback.frame(),
            changed: SCREEN,
            from,
            until: self.next.max(from + 1),
        }
    }
}

impl Iterator for Film {
    type Item = Cut;

    fn next(&mut self) -> Option<Cut> {
        let mut cut = self.pending.take()?;
        while self.next < self.end {
            let mut following = self.shoot();
            following.changed = match following.frame.changes_from(&cut.frame) {
                Some(bounds) => bounds,
                None if following.until - cut.from > LONGEST_CUT_TICKS => Rect::new(0, 0, 1, 1),
                None => {
                    cut.until = following.until;
                    continue;
                }
            };
            self.pending = Some(following);
            break;
        }
        Some(cut)
    }
}
