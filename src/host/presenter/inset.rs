//! One of a cabinet's fittings, ready to be painted over the border.

use crate::engine::{Axis, Encoding, Pixel, Rect, Rotation, Stretch, WIDTH};
use crate::machine::Slot;

pub struct Inset {
    pub slot: Slot,
    pub rotation: Rotation,
    upright: Vec<Pixel>,
    turned: Vec<Pixel>,
    stretch: Stretch,
    /// Whether the window has yet to show it as it is.
    pub is_new: bool,
}

impl Inset {
    pub fn new(slot: Slot, rotation: Rotation) -> Self {
        let (columns, rows) = rotation.size(slot.area.w, slot.area.h);
        let axis = |pixels, length| Axis {
            pixels,
            length,
            screen: 0..length,
        };
        let (across, down) = (axis(columns, slot.place.w), axis(rows, slot.place.h));
        let blank = vec![[0; 4]; (columns * rows) as usize];
        Self {
            slot,
            rotation,
            upright: blank.clone(),
            turned: blank,
            stretch: Stretch::new(&across, &down, false),
            is_new: true,
        }
    }

    /// Takes its pixels from the corner of a frame. Returns whether any has changed.
    pub fn copy_from(&mut self, frame: &[u8]) -> bool {
        let (width, height) = (self.slot.area.w as usize, self.slot.area.h as usize);
        let drawn = frame.as_chunks().0.chunks(WIDTH).map(|row| &row[..width]);
        let mut has_changed = false;
        for (ours, theirs) in self.upright.chunks_mut(width).zip(drawn) {
            has_changed |= ours != theirs;
            ours.copy_from_slice(theirs);
        }
        if has_changed {
            let (stride, _) = self.rotation.size(width, height);
            (self.rotation).turn(&self.upright, width, &mut self.turned, stride);
        }
        self.is_new |= has_changed;
        has_changed
    }

    /// From the start of `out`, whose lines begin `stride` pixels apart.
    pub fn paint<T: Encoding>(&self, (out, stride): (&mut [T], usize)) {
        let all = Rect::new(0, 0, self.slot.place.w, self.slot.place.h);
        self.stretch.paint(&self.turned, all, out, stride);
    }
}
