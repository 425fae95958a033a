//! A picture from outside, in place of a border's own art.

#![cfg_attr(
    not(feature = "window"),
    allow(dead_code, reason = "only a window shows it")
)]

use std::sync::Arc;

use image::imageops::FilterType;
use image::{DynamicImage, GenericImageView, Rgb};

use super::border::{Border, Surround, framed};
use super::{Color, Painting, Rect, Rotation};

/// A venue's own picture, of any size.
#[derive(Clone)]
pub struct Artwork(Arc<DynamicImage>);

impl Artwork {
    pub fn new(picture: DynamicImage) -> Self {
        Self(Arc::new(picture))
    }

    /// It is cropped to the mural's shape.
    fn cover(&self, mural: &mut Painting) {
        let Rect { x, y, w, h } = mural.area;
        let ((width, height), [columns, rows]) = (self.0.dimensions(), [w as u32, h as u32]);
        // Before it is scaled, or a thin picture would become vast.
        let kept_width = (height * columns / rows).clamp(1, width);
        let kept_height = (width * rows / columns).clamp(1, height);
        let (left, top) = ((width - kept_width) / 2, (height - kept_height) / 2);
        let middle = self.0.crop_imm(left, top, kept_width, kept_height);
        let covering = middle.resize_exact(columns, rows, FilterType::CatmullRom);
        let covering = covering.into_rgb8();
        mural.paint(mural.area, |column, row, _| {
            let Rgb([red, green, blue]) = covering[((column - x) as u32, (row - y) as u32)];
            Color([red, green, blue, u8::MAX])
        });
    }
}

impl PartialEq for Artwork {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// A border, and the artwork that replaces all of it but its bezel.
#[derive(Clone, PartialEq)]
pub struct Art {
    pub border: &'static Border,
    pub own: Option<Artwork>,
}

impl Art {
    pub fn fitted(&self, screen: (i32, i32), picture: Rect, rotation: Rotation) -> Surround {
        let Some(own) = &self.own else {
            return self.border.fitted(screen, picture, rotation);
        };
        Surround::new(screen, picture, rotation, |area| {
            framed(area, self.border.bezel, |mural| own.cover(mural))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thin_picture_covers_a_mural_in_little_memory() {
        for (width, height) in [(1, 1024), (1024, 1)] {
            let strip = image::RgbImage::from_pixel(width, height, Rgb([9, 90, 200]));
            let mut mural = Painting::new(Rect::new(-80, -15, 480, 270));
            let counted =
                allocation_counter::measure(|| Artwork::new(strip.into()).cover(&mut mural));
            assert!(counted.bytes_max < 5_000_000, "{}", counted.bytes_max);
            assert_eq!(mural.at(-80, 254), Color([9, 90, 200, 255]));
        }
    }
}
