//! The latest frame, which of its tiles have changed, and how it is to be shown.

use winit::dpi::PhysicalSize;

use crate::engine::border::{Border, Surround};
use crate::engine::{FRAME_BYTES, HEIGHT, PostProcess, Tiles, WIDTH};
use crate::machine::Viewport;

pub const FRAME: PhysicalSize<u32> = PhysicalSize::new(WIDTH as u32, HEIGHT as u32);

pub struct Picture {
    frame: Vec<u8>,
    post_process: PostProcess,
    border: Option<&'static Border>,
    changed: Tiles,
}

/// All that decides what a window shows, but for the frame. With another, a presenter starts afresh.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub viewport: Viewport,
    pub border: Option<&'static Border>,
}

impl Picture {
    pub fn new() -> Self {
        Self {
            frame: vec![0; FRAME_BYTES],
            post_process: PostProcess::default(),
            border: None,
            changed: Tiles::ALL,
        }
    }

    pub fn frame(&self) -> &[u8] {
        &self.frame
    }

    /// Returns whether it looks any different now.
    pub fn replace(
        &mut self,
        frame: &[u8],
        post_process: PostProcess,
        border: Option<&'static Border>,
    ) -> bool {
        let changed = Tiles::copied(frame, &mut self.frame);
        let is_shown_alike = (post_process, border) == (self.post_process, self.border);
        (self.post_process, self.border) = (post_process, border);
        self.changed = self.changed | changed;
        changed != Tiles::NONE || !is_shown_alike
    }

    /// The tiles that have changed since the last call.
    pub fn take_changes(&mut self) -> Tiles {
        std::mem::replace(&mut self.changed, Tiles::NONE)
    }

    pub fn layout(&self, window: PhysicalSize<u32>) -> Layout {
        let viewport = Viewport::within(window.into(), self.post_process);
        // Around a shrunk picture, the art could have thousands of times the window's pixels.
        let border = self.border.filter(|_| !viewport.is_shrunk());
        Layout { viewport, border }
    }
}

impl Layout {
    /// The art for the margins, unless they are black.
    pub fn surround(self) -> Option<Surround> {
        let Viewport {
            window,
            picture,
            post_process,
        } = self.viewport;
        Some((self.border?).fitted((window.w, window.h), picture, post_process.rotation))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Filter, Rect};
    use crate::games::BUILT_IN;

    #[test]
    fn changes_add_up_until_they_are_taken() {
        let (mut picture, mut frame) = (Picture::new(), vec![0; FRAME_BYTES]);
        assert_eq!(picture.take_changes(), Tiles::ALL);
        assert!(!picture.replace(&frame, PostProcess::default(), None));
        for row in [239, 7, 8] {
            frame[4 * (row + 1) * WIDTH - 1] = 1;
            assert!(picture.replace(&frame, PostProcess::default(), None));
        }
        assert_eq!(
            Vec::from_iter(picture.take_changes().areas()),
            [Rect::new(312, 4, 8, 8), Rect::new(312, 236, 8, 4)]
        );
        assert!(picture.frame == frame && picture.take_changes() == Tiles::NONE);
    }

    #[test]
    fn the_same_frame_is_worth_presenting_once_more_with_another_filter_or_border() {
        let (mut picture, frame) = (Picture::new(), [0; FRAME_BYTES]);
        let crt = PostProcess {
            filter: Filter::Crt,
            ..PostProcess::default()
        };
        let borders = BUILT_IN.games().map(|game| Some(game.border));
        for border in [None].into_iter().chain(borders) {
            assert!(picture.replace(&frame, crt, border));
            assert!(!picture.replace(&frame, crt, border));
        }
    }
}
