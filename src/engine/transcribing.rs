//! For tests: how a canvas enters its texts in the transcript.

use std::fmt::Display;

use super::transcript::{Written, note};
use super::{Canvas, Pen, Rect};

impl Canvas<'_> {
    pub(super) fn note_extent(&self, extent: Rect) {
        note(|so_far| {
            so_far.written.push(Written {
                extent: self.on_the_screen(extent),
                ..Written::default()
            })
        });
    }

    pub(super) fn note_veil(&self, area: Rect) {
        note(|so_far| {
            let (veil, count) = (self.on_the_screen(area), so_far.written.len());
            for text in (so_far.written.iter_mut()).filter(|text| text.extent.overlaps(veil)) {
                text.veiled_at.get_or_insert(count);
            }
        });
    }

    /// Says what the latest extent was of.
    pub(super) fn note_line(&self, text: &dyn Display, area: Option<Rect>, floats: bool) {
        note(|so_far| {
            let line = so_far.written.last_mut().unwrap();
            line.text = text.to_string();
            line.floats = floats;
            line.overflows = area.is_some_and(|area| line.extent.w > area.w);
        });
    }

    /// Makes one of the latest lines, so that a screen has as many texts in any language.
    pub(super) fn note_paragraph(&self, pen: Pen, text: &str, area: Rect) {
        note(|so_far| {
            let first = so_far.written.len() - pen.wrap(text, area.w).count();
            let lines = so_far.written.drain(first..).map(|line| line.extent);
            let extent = lines.reduce(Rect::union).unwrap_or_default();
            let most_lines = 1 + (area.h - pen.height()) / pen.line_height();
            so_far.written.push(Written {
                text: text.to_owned(),
                extent,
                overflows: !pen.has_room_for(text, area.w, most_lines as usize),
                ..Written::default()
            });
        });
    }
}
