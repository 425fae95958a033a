//! The latest frame, which of its rows have changed, and the passes that it takes to the screen.

use winit::dpi::PhysicalSize;

use super::rows::Rows;
use crate::engine::{FRAME_BYTES, Filter, Finish, Rotation, WIDTH};
use crate::host::viewport::Viewport;

const ROW_BYTES: usize = 4 * WIDTH;

pub struct Picture {
    frame: Vec<u8>,
    finish: Finish,
    changed: Rows,
    /// Room for the picture between its filter and its rotation.
    upright: Vec<u8>,
}

impl Picture {
    pub fn new() -> Self {
        Self {
            frame: vec![0; FRAME_BYTES],
            finish: Finish::default(),
            changed: Rows::ALL,
            upright: Vec::new(),
        }
    }

    pub fn frame(&self) -> &[u8] {
        &self.frame
    }

    pub fn finish(&self) -> Finish {
        self.finish
    }

    /// Returns whether it looks any different now.
    pub fn replace(&mut self, frame: &[u8], finish: Finish) -> bool {
        let mut changed = if finish == self.finish {
            Rows::NONE
        } else {
            Rows::ALL
        };
        let rows = (self.frame.chunks_exact_mut(ROW_BYTES)).zip(frame.chunks_exact(ROW_BYTES));
        for (y, (old, new)) in rows.enumerate().filter(|(_, (old, new))| old != new) {
            old.copy_from_slice(new);
            changed.0[y] = true;
        }
        (self.finish, self.changed) = (finish, self.changed | changed);
        changed != Rows::NONE
    }

    /// The rows that have changed since the last call.
    pub fn take_changes(&mut self) -> Rows {
        std::mem::replace(&mut self.changed, Rows::NONE)
    }

    /// Its place in a window, and its size in pixels of its own. The plain picture is the frame.
    pub fn layout(&self, window: PhysicalSize<u32>) -> (Viewport, PhysicalSize<u32>) {
        let viewport = Viewport::within(window, self.finish.rotation);
        let (columns, rows) = viewport.frame();
        let scale = match self.finish.filter {
            Filter::Sharp => 1,
            _ => (viewport.width / columns).max(1),
        };
        (viewport, PhysicalSize::new(scale * columns, scale * rows))
    }

    /// Paints it into `out`, which has the size that [`layout`](Self::layout) gave.
    pub fn paint(&mut self, out: &mut [u8]) {
        let (Finish { filter, rotation }, scale) = (self.finish, (out.len() / FRAME_BYTES).isqrt());
        if rotation == Rotation::None {
            return filter.enlarge(&self.frame, scale, out);
        }
        self.upright.resize(out.len(), 0);
        filter.enlarge(&self.frame, scale, &mut self.upright);
        rotation.turn(&self.upright, scale, out);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_add_up_until_they_are_taken() {
        let (mut picture, mut frame) = (Picture::new(), vec![0; FRAME_BYTES]);
        assert!(picture.take_changes() == Rows::ALL);
        assert!(!picture.replace(&frame, Finish::default()));
        for row in [239, 7, 8] {
            frame[(row + 1) * ROW_BYTES - 1] = 1;
            assert!(picture.replace(&frame, Finish::default()));
        }
        assert_eq!(
            Vec::from_iter(picture.take_changes().runs()),
            [7..9, 239..240]
        );
        assert!(picture.frame() == frame && picture.take_changes() == Rows::NONE);
    }

    #[test]
    fn another_filter_changes_every_row() {
        let (mut picture, filter) = (Picture::new(), Filter::Crt);
        picture.take_changes();
        assert!(picture.replace(
            &[0; FRAME_BYTES],
            Finish {
                filter,
                ..Finish::default()
            }
        ));
        assert!(picture.take_changes() == Rows::ALL);
    }
}
