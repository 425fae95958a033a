//! `framecade compare`

use std::path::PathBuf;

use super::output::Outcome;
use super::review::{self, ReviewArguments};
use crate::headless::Error;
use crate::headless::golden::Compare;

/// Compare two PNG files, or two folders of them, pixel by pixel
///
/// An image may have 100 million pixels, and 65535 on a side. Alpha is compared like the other
/// channels. Two 16-bit files are compared in 16 bits; beside any other, one is rounded to 8.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade compare expected.png actual.png
  framecade compare expected actual --tolerance 2 --max-diff-pixels 10 --mask 1800,0,120,32
  framecade compare expected actual --bless-only menus/home.png")]
pub struct Arguments {
    /// The image as it should be, or a folder of them
    expected: PathBuf,
    /// The image to hold to it, or a folder of them. It is never changed
    actual: PathBuf,
    /// Let each channel of a pixel be off by N levels, of 255
    #[arg(long, value_name = "N", default_value_t = 0)]
    tolerance: u8,
    /// Let a budget of N pixels in each image differ by more than the tolerance
    #[arg(long, value_name = "N", default_value_t = 0)]
    max_diff_pixels: u64,
    /// Leave this rectangle of every image out; may be repeated
    #[arg(long, value_name = "X,Y,W,H", value_parser = mask)]
    mask: Vec<[u32; 4]>,
    #[command(flatten)]
    review: ReviewArguments,
}

fn mask(text: &str) -> Result<[u32; 4], &'static str> {
    let numbers: Option<Vec<u32>> = text.split(',').map(|n| n.trim().parse().ok()).collect();
    (numbers.and_then(|numbers| numbers.try_into().ok()))
        .ok_or("a mask is its left, top, width and height in pixels, like 10,20,300,40")
}

impl Arguments {
    pub fn execute(self) -> Result<Outcome, Error> {
        let mut compare = Compare::new(self.expected, self.actual)
            .with(self.review.into_options())
            .tolerance(self.tolerance)
            .max_diff_pixels(self.max_diff_pixels);
        for [x, y, width, height] in self.mask {
            compare = compare.mask(x, y, width, height);
        }
        review::conclude(&compare.run()?)
    }
}
