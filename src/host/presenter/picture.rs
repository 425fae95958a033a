//! The latest frame, which of its rows have changed, and the passes that it takes to the screen.

use winit::dpi::PhysicalSize;

use super::rows::Rows;
use crate::engine::{Encoding, FRAME_BYTES, Finish, WIDTH};
use crate::host::viewport::Viewport;

const ROW_BYTES: usize = 4 * WIDTH;

pub struct Picture {
    frame: Vec<u8>,
    finish: Finish,
    changed: Rows,
}

impl Picture {
    pub fn new() -> Self {
        Self {
            frame: vec![0; FRAME_BYTES],
            finish: Finish::default(),
            changed: Rows::ALL,
        }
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

    pub fn viewport(&self, window: PhysicalSize<u32>) -> Viewport {
        Viewport::within(window, self.finish.rotation)
    }

    /// Paints some of its rows, `scale` times as large, into `out` with its stride.
    pub fn paint<T: Encoding>(
        &self,
        rows: Rows,
        scale: usize,
        (out, stride): (&mut [T], usize),
        band: &mut Vec<T>,
    ) {
        for rows in rows.runs() {
            (self.finish).paint(&self.frame, rows, scale, (out, stride), band);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Filter;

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
        assert!(picture.frame == frame && picture.take_changes() == Rows::NONE);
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
