//! The latest frame, which of its tiles have changed, and how it is to be shown.

use winit::dpi::PhysicalSize;

use super::inset::Inset;
use crate::console::Console;
use crate::engine::artwork::Art;
use crate::engine::border::Surround;
use crate::engine::{Canvas, FRAME_BYTES, HEIGHT, PostProcess, Tiles, WIDTH};
use crate::machine::{ScreenPlan, Viewport, Wanted};

pub const FRAME: PhysicalSize<u32> = PhysicalSize::new(WIDTH as u32, HEIGHT as u32);

pub struct Picture {
    frame: Vec<u8>,
    style: Style,
    changed: Tiles,
    pub insets: Vec<Inset>,
    /// Where each inset is drawn first.
    draft: Vec<u8>,
}

/// How a frame is to be shown, in a window of any size.
#[derive(Clone, Default, PartialEq)]
pub struct Style {
    pub post_process: PostProcess,
    pub art: Option<Art>,
    pub fittings: Wanted,
}

impl Style {
    pub fn of(console: &Console) -> Self {
        let is_fullscreen =
            console.profile().settings.fullscreen || console.policy().venue.is_some();
        let is_lit = !console.is_dark();
        Self {
            post_process: console.post_process(),
            art: console.art().filter(|_| is_lit && is_fullscreen),
            fittings: Wanted {
                touchpad: is_lit && console.is_played_by_touch(),
                marquee: is_lit && console.has_a_marquee(),
            },
        }
    }
}

/// All that decides what a window shows, but for the pixels. When it changes, a presenter starts
/// afresh.
#[derive(Clone, PartialEq)]
pub struct Layout {
    pub plan: ScreenPlan,
    pub art: Option<Art>,
}

impl Picture {
    pub fn new() -> Self {
        Self {
            frame: vec![0; FRAME_BYTES],
            style: Style::default(),
            changed: Tiles::ALL,
            insets: Vec::new(),
            draft: vec![0; FRAME_BYTES],
        }
    }

    pub fn frame(&self) -> &[u8] {
        &self.frame
    }

    /// Returns whether it looks any different now.
    pub fn replace(&mut self, frame: &[u8], style: Style) -> bool {
        let changed = Tiles::copied(frame, &mut self.frame);
        let is_shown_alike = style == self.style;
        (self.style, self.changed) = (style, self.changed | changed);
        changed != Tiles::NONE || !is_shown_alike
    }

    /// Returns whether any looks different now.
    pub fn draw_insets(&mut self, window: PhysicalSize<u32>, console: &Console) -> bool {
        let rotation = self.style.post_process.rotation;
        let slots = self.layout(window).plan.slots;
        let present = self.insets.iter().map(|inset| (inset.slot, inset.rotation));
        if !present.eq(slots.iter().map(|&slot| (slot, rotation))) {
            self.insets = Vec::from_iter(slots.iter().map(|&slot| Inset::new(slot, rotation)));
        }
        let mut has_changed = false;
        for inset in &mut self.insets {
            let canvas = &mut Canvas::new(&mut self.draft);
            console.draw_fitting(inset.slot.fitting, inset.slot.area, canvas);
            has_changed |= inset.copy_from(&self.draft);
        }
        has_changed
    }

    /// The tiles that have changed since the last call.
    pub fn take_changes(&mut self) -> Tiles {
        std::mem::replace(&mut self.changed, Tiles::NONE)
    }

    pub fn layout(&self, window: PhysicalSize<u32>) -> Layout {
        let plan = ScreenPlan::new(window.into(), self.style.post_process, self.style.fittings);
        // Around a shrunk picture, the art could have thousands of times the window's pixels.
        let art = (self.style.art.clone()).filter(|_| !plan.viewport.is_shrunk());
        Layout { plan, art }
    }
}

impl Layout {
    /// The art for the margins, unless they are black.
    pub fn surround(&self) -> Option<Surround> {
        let Viewport {
            window,
            picture,
            post_process,
        } = self.plan.viewport;
        Some((self.art.as_ref()?).fitted((window.w, window.h), picture, post_process.rotation))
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
        assert!(!picture.replace(&frame, Style::default()));
        for row in [239, 7, 8] {
            frame[4 * (row + 1) * WIDTH - 1] = 1;
            assert!(picture.replace(&frame, Style::default()));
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
            let style = Style {
                post_process: crt,
                art: border.map(|border| Art { border, own: None }),
                ..Style::default()
            };
            assert!(picture.replace(&frame, style.clone()));
            assert!(!picture.replace(&frame, style));
        }
    }
}
