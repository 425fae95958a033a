//! The one pass from a finished frame to a screen's pixels, which both presenters and `export`
//! share. It enlarges any part of the frame through a filter, and turns it.

mod beam;
mod curve;
mod light;
mod phosphors;
mod shading;
mod stretch;
#[cfg(test)]
mod tests;
mod tube;
mod whole;

use crate::engine::{Encoding, Filter, Rect, Rotation, SCREEN, Tiles};
pub use stretch::{Axis, Stretch};
use tube::Tube;
use whole::Whole;

/// Enlarged rows are turned a few at a time, while they are still in the processor's cache.
const BAND_ROWS: i32 = 8;

pub struct Projector<T> {
    lens: Lens,
    rotation: Rotation,
    /// The picture's width and height before it is turned.
    upright: (i32, i32),
    is_exposed: bool,
    /// Rows that are about to be turned.
    band: Vec<T>,
}

enum Lens {
    Whole(Whole),
    Stretch(Stretch),
    Tube(Box<Tube>),
}

impl<T: Encoding> Projector<T> {
    /// For a picture that has this size on the screen.
    pub fn new(filter: Filter, rotation: Rotation, (width, height): (i32, i32)) -> Self {
        let upright @ (width, height) = rotation.size(width, height);
        let (scale, has_scanlines) = (width / SCREEN.w, filter == Filter::Scanlines);
        let axis = |pixels, length| Axis {
            pixels,
            length,
            screen: 0..length,
        };
        let lens = if filter == Filter::Crt {
            Lens::Tube(Box::new(Tube::new::<T>(upright)))
        } else if upright == (scale * SCREEN.w, scale * SCREEN.h) {
            Lens::Whole(Whole {
                scale: scale as usize,
                has_scanlines,
            })
        } else {
            let (across, down) = (axis(SCREEN.w, width), axis(SCREEN.h, height));
            Lens::Stretch(Stretch::new(&across, &down, has_scanlines))
        };
        Self {
            lens,
            rotation,
            upright,
            is_exposed: false,
            band: Vec::new(),
        }
    }

    /// Takes in the tiles of a frame that have changed, and the first time all of them. Returns
    /// those that are now to be painted.
    pub fn expose(&mut self, frame: &[u8], changed: Tiles) -> Tiles {
        let was_exposed = std::mem::replace(&mut self.is_exposed, true);
        let changed = if was_exposed { changed } else { Tiles::ALL };
        match &mut self.lens {
            Lens::Tube(tube) => tube.expose::<T>(frame.as_chunks().0, changed),
            Lens::Whole(_) | Lens::Stretch(_) => changed,
        }
    }

    /// The pixels of the picture that an area of the frame touches.
    pub fn place_of(&self, area: Rect) -> Rect {
        self.rotation.place_of(self.enlarged(area), self.upright)
    }

    /// Paints the [place of](Self::place_of) some whole tiles from the start of `out`, whose lines
    /// begin `stride` pixels apart.
    pub fn paint(&mut self, frame: &[u8], area: Rect, (out, stride): (&mut [T], usize)) {
        if self.rotation == Rotation::None {
            return (self.lens).paint(frame, area, self.enlarged(area), out, stride);
        }
        if let (Lens::Whole(whole), true) = (&self.lens, self.rotation.is_sideways()) {
            let is_clockwise = self.rotation == Rotation::Quarter;
            return whole.paint_sideways(frame.as_chunks().0, area, is_clockwise, (out, stride));
        }
        let whole = self.place_of(area);
        for top in (area.y..area.bottom()).step_by(BAND_ROWS as usize) {
            let rows = area.intersection(Rect::new(area.x, top, area.w, BAND_ROWS));
            let (part, place) = (self.enlarged(rows), self.place_of(rows));
            let (width, count) = (part.w as usize, (part.w * part.h) as usize);
            self.band.resize(count.max(self.band.len()), T::BLACK);
            self.lens.paint(frame, rows, part, &mut self.band, width);
            let corner = (place.y - whole.y) as usize * stride + (place.x - whole.x) as usize;
            (self.rotation).turn(&self.band[..count], width, &mut out[corner..], stride);
        }
    }

    /// The whole picture, line by line.
    pub fn project(mut self, frame: &[u8]) -> Vec<T> {
        let size = self.place_of(SCREEN);
        let mut out = vec![T::BLACK; (size.w * size.h) as usize];
        self.expose(frame, Tiles::ALL);
        self.paint(frame, SCREEN, (&mut out, size.w as usize));
        out
    }

    fn enlarged(&self, area: Rect) -> Rect {
        let (width, height) = self.upright;
        let (left, top) = (area.x * width / SCREEN.w, area.y * height / SCREEN.h);
        let right = (area.right() * width + SCREEN.w - 1) / SCREEN.w;
        let bottom = (area.bottom() * height + SCREEN.h - 1) / SCREEN.h;
        Rect::new(left, top, right - left, bottom - top)
    }
}

impl Lens {
    /// Paints `part` of the upright picture, which is where `area` of the frame is.
    fn paint<T: Encoding>(
        &self,
        frame: &[u8],
        area: Rect,
        part: Rect,
        out: &mut [T],
        stride: usize,
    ) {
        let frame = frame.as_chunks().0;
        match self {
            Self::Whole(whole) => whole.paint(frame, area, out, stride),
            Self::Stretch(stretch) => stretch.paint(frame, part, out, stride),
            Self::Tube(tube) => tube.paint(part, out, stride),
        }
    }
}

impl Filter {
    /// How far from its own place it shows a pixel, in pixels of the frame.
    pub fn reach(self) -> i32 {
        match self {
            Self::Sharp | Self::Scanlines => 0,
            Self::Crt => tube::REACH,
        }
    }

    /// The point of the frame that it shows where a plain picture would show this one.
    pub fn source(self, point: (f64, f64)) -> (f64, f64) {
        match self {
            Self::Sharp | Self::Scanlines => point,
            Self::Crt => curve::source(point),
        }
    }
}
