//! Where the frame lies in the window.

use crate::engine::{HEIGHT, Point, PostProcess, Rect, SCREEN, Scaling, WIDTH};

/// In the window's physical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub window: Rect,
    pub picture: Rect,
    pub post_process: PostProcess,
}

impl Viewport {
    /// The picture is centred. A window smaller than the frame gets all of it, shrunk.
    pub fn within((width, height): (u32, u32), post_process: PostProcess) -> Self {
        let [width, height] = [width, height].map(|side| side.max(1) as i32);
        let (columns, rows) = post_process.rotation.size(SCREEN.w, SCREEN.h);
        let scale = (width / columns).min(height / rows);
        let in_proportion = |side: i32, to: i32, from: i32| (side * to + from / 2) / from;
        let size = match post_process.scaling {
            Scaling::Whole if scale > 0 => (scale * columns, scale * rows),
            _ if width * rows >= height * columns => (in_proportion(height, columns, rows), height),
            _ => (width, in_proportion(width, rows, columns)),
        };
        let window = Rect::new(0, 0, width, height);
        Self {
            window,
            picture: window.centered(size.0, size.1),
            post_process,
        }
    }

    /// The frame's width and height as it is turned here.
    pub fn frame(self) -> (i32, i32) {
        self.post_process.rotation.size(SCREEN.w, SCREEN.h)
    }

    pub fn is_shrunk(self) -> bool {
        self.picture.w < self.frame().0
    }

    pub fn is_a_whole_multiple(self) -> bool {
        let (columns, rows) = self.frame();
        self.picture.w % columns == 0 && self.picture.h % rows == 0
    }

    /// What the picture leaves of the window.
    #[cfg(feature = "window")]
    pub fn margins(self) -> impl Iterator<Item = Rect> {
        let (window, picture) = (self.window, self.picture);
        let beside = |x, w| Rect { x, w, ..picture };
        let across = |y, h| Rect { y, h, ..window };
        let margins = [
            across(0, picture.y),
            beside(0, picture.x),
            beside(picture.right(), window.w - picture.right()),
            across(picture.bottom(), window.h - picture.bottom()),
        ];
        margins.into_iter().filter(|margin| !margin.is_empty())
    }

    /// The frame's pixel that shows at a point of the window. In a margin it is outside the frame.
    pub fn pixel_at(self, point: (f64, f64)) -> Point {
        let share = |at: f64, start: i32, length: i32| {
            (at.floor() + 0.5 - f64::from(start)) / f64::from(length)
        };
        let Rect { x, y, w, h } = self.picture;
        let turned = (share(point.0, x, w), share(point.1, y, h));
        let (across, down) = self.post_process.rotation.upright(turned);
        let upright = (across * WIDTH as f64, down * HEIGHT as f64);
        let shown: [f64; 2] = self.post_process.filter.source(upright).into();
        let [x, y] = shown.map(|along| (along.floor() as i16).into());
        Point::new(x, y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{FRAME_BYTES, Filter, Projector, Rotation};

    fn within(scaling: Scaling, width: u32, height: u32) -> [i32; 4] {
        let post_process = PostProcess {
            scaling,
            ..PostProcess::default()
        };
        let Rect { x, y, w, h } = Viewport::within((width, height), post_process).picture;
        [x, y, w, h]
    }

    #[test]
    fn a_whole_picture_is_a_multiple_of_the_frame() {
        assert_eq!(within(Scaling::Whole, 961, 721), [0, 0, 960, 720]);
        assert_eq!(within(Scaling::Whole, 1001, 733), [20, 6, 960, 720]);
        assert_eq!(within(Scaling::Whole, 1920, 1080), [320, 60, 1280, 960]);
    }

    #[test]
    fn a_fitted_picture_fills_the_height_or_else_the_width() {
        assert_eq!(within(Scaling::Fit, 1920, 1080), [240, 0, 1440, 1080]);
        assert_eq!(within(Scaling::Fit, 1366, 1000), [16, 0, 1333, 1000]);
        assert_eq!(within(Scaling::Fit, 1080, 1920), [0, 555, 1080, 810]);
    }

    #[test]
    fn a_tiny_window_gets_a_picture_that_fits() {
        for scaling in [Scaling::Whole, Scaling::Fit] {
            assert_eq!(within(scaling, 319, 200), [26, 0, 267, 200]);
            assert_eq!(within(scaling, 1, 900), [0, 449, 1, 1]);
            assert_eq!(within(scaling, 0, 0), [0, 0, 1, 1]);
        }
    }

    #[test]
    fn the_pointer_maps_to_the_pixel_under_it() {
        let viewport = Viewport::within((1001, 733), PostProcess::default());
        let at = |x, y| viewport.pixel_at((x, y));
        assert_eq!(at(20.0, 6.0), Point::new(0, 0));
        assert_eq!(at(979.9, 725.9), Point::new(319, 239));
        assert_eq!(at(19.0, 5.0), Point::new(-1, -1));
    }

    #[test]
    fn the_pointer_finds_a_lit_pixel_wherever_scaling_turning_and_the_curve_show_it() {
        let ways = [Filter::Sharp, Filter::Crt].map(|filter| Rotation::ALL.map(|to| (filter, to)));
        for (filter, rotation) in ways.into_iter().flatten() {
            let scaling = Scaling::Fit;
            let post_process = PostProcess {
                filter,
                scaling,
                rotation,
            };
            let viewport = Viewport::within((1100, 900), post_process);
            let Rect { x, y, w, h } = viewport.picture;
            for lit in [Point::new(0, 0), Point::new(301, 17), Point::new(48, 239)] {
                let mut frame = vec![0; FRAME_BYTES];
                frame.as_chunks_mut().0[(lit.y * SCREEN.w + lit.x) as usize] = [255; 4];
                let out = Projector::<u32>::new(filter, rotation, (w, h)).project(&frame);
                let (brightest, _) = (0..).zip(out).max_by_key(|&(_, pixel)| pixel).unwrap();
                let point = (x + brightest % w, y + brightest / w);
                assert_eq!(
                    viewport.pixel_at((point.0.into(), point.1.into())),
                    lit,
                    "{post_process:?}"
                );
            }
        }
    }
}
