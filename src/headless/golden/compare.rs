//! How a frame differs from its golden image, in words and in pictures.

use std::fmt::{self, Display};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::engine::Rect;
use crate::headless::{Error, Frame, files};

const CHANGED: [u8; 4] = [255, 0, 200, 255];
pub const PICTURE_KINDS: [&str; 3] = ["expected", "actual", "diff"];

#[derive(Clone, Debug)]
pub enum Difference {
    Missing,
    Unreadable(String),
    Size { expected: Rect, actual: Rect },
    Pixels { count: usize, bounds: Rect },
}

impl Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing => write!(f, "the golden image is missing"),
            Self::Unreadable(cause) => write!(f, "the golden image is unreadable: {cause}"),
            Self::Size { expected, actual } => write!(
                f,
                "the golden image's size is {}x{}, and the frame's {}x{}",
                expected.w, expected.h, actual.w, actual.h
            ),
            Self::Pixels { count, bounds } => {
                let Rect { x, y, w, h } = bounds;
                let pixels = if *count == 1 { "pixel" } else { "pixels" };
                write!(f, "{count} {pixels} changed, in the {w}x{h} box at {x},{y}")
            }
        }
    }
}

/// A frame that is not its golden image. The pictures are PNG files, to take little memory.
#[derive(Debug)]
pub struct Mismatch {
    pub difference: Difference,
    pub expected: Option<Vec<u8>>,
    pub actual: Vec<u8>,
    pub diff: Option<Vec<u8>>,
}

impl Mismatch {
    /// Compares decoded pixels, so that a PNG's encoding does not matter.
    pub fn find(actual: &Frame, golden: &Path) -> Option<Self> {
        let expected = match std::fs::read(golden) {
            Err(error) if error.kind() == ErrorKind::NotFound => Err(match golden.is_symlink() {
                true => Difference::Unreadable("it is a link that leads nowhere".to_owned()),
                false => Difference::Missing,
            }),
            Err(error) => Err(Difference::Unreadable(error.to_string())),
            Ok(bytes) if actual.is_indexed_png(&bytes) == Some(true) => return None,
            Ok(bytes) => Frame::from_png(&bytes).map_err(Difference::Unreadable),
        };
        let difference = match &expected {
            Err(difference) => difference.clone(),
            Ok(expected) if expected.area() != actual.area() => Difference::Size {
                expected: expected.area(),
                actual: actual.area(),
            },
            Ok(expected) => {
                let (count, bounds) = actual.changes_from(expected)?;
                Difference::Pixels { count, bounds }
            }
        };
        let expected = expected.ok();
        Some(Self {
            difference,
            actual: actual.to_png(),
            diff: expected.as_ref().map(|e| diff(e, actual).to_png()),
            expected: expected.as_ref().map(Frame::to_png),
        })
    }

    /// Writes the pictures that there are into `folder`, and returns their paths.
    pub fn write_pictures(&self, folder: &Path, name: &str) -> Result<Vec<PathBuf>, Error> {
        let pictures = [
            self.expected.as_ref(),
            Some(&self.actual),
            self.diff.as_ref(),
        ];
        let mut paths = Vec::new();
        for (kind, picture) in PICTURE_KINDS.into_iter().zip(pictures) {
            if let Some(png) = picture {
                let path = folder.join(format!("{name}.{kind}.png"));
                files::ensure_replaceable(&path)?;
                files::write_with_folders(&path, png)?;
                paths.push(path);
            }
        }
        Ok(paths)
    }
}

/// The frame in dim grey, with each changed pixel in a colour that no screen uses.
fn diff(expected: &Frame, actual: &Frame) -> Frame {
    Frame::from_fn(actual.width(), actual.height(), |x, y| {
        match (expected.pixel(x, y), actual.pixel(x, y)) {
            (Some(same @ [r, g, b, _]), Some(other)) if same == other => {
                let grey = r / 10 + g / 5 + b / 20;
                [grey, grey, grey, 255]
            }
            _ => CHANGED,
        }
    })
}
