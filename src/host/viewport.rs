//! Where the frame lies in the window.

use winit::dpi::{PhysicalPosition, PhysicalSize};

use crate::engine::{HEIGHT, Point, Rotation, WIDTH};

pub const FRAME: PhysicalSize<u32> = PhysicalSize::new(WIDTH as u32, HEIGHT as u32);

/// The picture's place, in the window's physical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
    rotation: Rotation,
}

impl Viewport {
    /// The largest whole multiple of the frame, centred. A window smaller than the frame gets
    /// all of it, shrunk.
    pub fn within(window: PhysicalSize<u32>, rotation: Rotation) -> Self {
        let (columns, rows) = rotation.size(FRAME.width, FRAME.height);
        let (width, height) = match (window.width / columns).min(window.height / rows) {
            0 => {
                let width = window.width.min(window.height * columns / rows);
                (width.max(1), (width * rows / columns).max(1))
            }
            scale => (scale * columns, scale * rows),
        };
        Self {
            x: window.width.saturating_sub(width) / 2,
            y: window.height.saturating_sub(height) / 2,
            width,
            height,
            rotation,
        }
    }

    /// The frame's width and height as it is turned here.
    pub fn frame(self) -> (u32, u32) {
        self.rotation.size(FRAME.width, FRAME.height)
    }

    /// Screen pixels to one of the frame's, or 0 if it is shrunk.
    pub fn scale(self) -> u32 {
        self.width / self.frame().0
    }

    /// The frame's pixel under a point of the window. In the borders it lies outside the frame.
    pub fn pixel_at(self, point: PhysicalPosition<f64>) -> Point {
        let along = |at: f64, start: u32, length: u32, pixels: u32| {
            let pixel = (at - f64::from(start)) * f64::from(pixels) / f64::from(length);
            i32::from(pixel.floor() as i16)
        };
        let (columns, rows) = self.frame();
        let x = along(point.x, self.x, self.width, columns);
        let y = along(point.y, self.y, self.height, rows);
        self.rotation.upright(Point::new(x, y), 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn within(width: u32, height: u32) -> [u32; 4] {
        let viewport = Viewport::within(PhysicalSize::new(width, height), Rotation::None);
        [viewport.x, viewport.y, viewport.width, viewport.height]
    }

    #[test]
    fn the_picture_is_a_whole_multiple_of_the_frame() {
        assert_eq!(within(961, 721), [0, 0, 960, 720]);
        assert_eq!(within(1001, 733), [20, 6, 960, 720]);
        assert_eq!(within(1920, 1080), [320, 60, 1280, 960]);
    }

    #[test]
    fn a_tiny_window_gets_a_picture_that_fits() {
        assert_eq!(within(319, 239), [0, 0, 318, 238]);
        assert_eq!(within(1, 1), [0, 0, 1, 1]);
        assert_eq!(within(0, 0), [0, 0, 1, 1]);
    }

    #[test]
    fn the_pointer_follows_a_rotation() {
        let corners = [
            (0, (0, 0)),
            (90, (0, 239)),
            (180, (319, 239)),
            (270, (319, 0)),
        ];
        for (degrees, (x, y)) in corners {
            let rotation = Rotation::of_degrees(degrees).unwrap();
            let (width, height) = rotation.size(640, 480);
            let viewport = Viewport::within(PhysicalSize::new(width, height), rotation);
            assert_eq!(
                viewport.pixel_at(PhysicalPosition::new(1.0, 1.0)),
                Point::new(x, y)
            );
        }
    }

    #[test]
    fn the_pointer_maps_to_the_pixel_under_it() {
        let viewport = Viewport::within(PhysicalSize::new(1001, 733), Rotation::None);
        let at = |x, y| viewport.pixel_at(PhysicalPosition::new(x, y));
        assert_eq!(at(20.0, 6.0), Point::new(0, 0));
        assert_eq!(at(979.9, 725.9), Point::new(319, 239));
        assert_eq!(at(19.0, 5.0), Point::new(-1, -1));
    }
}
