//! How a picture differs from the one that is expected, as a finding and in pictures.

use std::io::Write;
use std::path::{Path, PathBuf};

use png::DecodingError;

use super::raster::Raster;
use super::{Png, Tolerance, Unreadable, fingerprint};
use crate::engine::Rect;
use crate::headless::{Error, Frame, files};

#[derive(Debug)]
pub enum Difference {
    Missing,
    Unreadable(String),
    Size {
        expected: (u32, u32),
        actual: (u32, u32),
    },
    Pixels {
        count: u64,
        bounds: Rect,
    },
}

/// A picture that is not as expected. Its pictures are PNG files, to take little memory.
pub struct Mismatch {
    pub difference: Difference,
    pub actual: Vec<u8>,
    /// None unless the expected image could be read.
    pub expected_and_diff: Option<[Vec<u8>; 2]>,
}

/// Where the pictures of a mismatch go: `STEM.expected.png`, `STEM.actual.png` and `STEM.diff.png`.
#[derive(Debug)]
pub struct Pictures {
    pub stem: PathBuf,
}

/// A difference, and the expected picture and the diff if there are any.
type Verdict = (Difference, Option<[Vec<u8>; 2]>);

impl Mismatch {
    /// Compares pixels, so that a PNG's encoding does not matter.
    pub fn of_frame(frame: &Frame, golden: &Path) -> Option<Self> {
        let expected = Png::read(golden);
        let is_a_copy = |png: &Png| {
            fingerprint::holds(&png.bytes, frame) || png.is_indexed_copy_of(frame) == Some(true)
        };
        if expected.as_ref().is_ok_and(is_a_copy) {
            return None;
        }
        let verdict = judge(expected, || Ok(Raster::of(frame)), &Tolerance::default())?;
        Some(Self::new(verdict, fingerprint::encode(frame)))
    }

    /// The same for a file. The error is what is wrong with `actual`.
    pub fn of_file(
        expected: Result<Png, Unreadable>,
        actual: Png,
        tolerance: &Tolerance,
    ) -> Result<Option<Self>, Unreadable> {
        if (expected.as_ref()).is_ok_and(|expected| expected.bytes == actual.bytes) {
            return actual.verify().map(|()| None);
        }
        let verdict = judge(expected, || actual.pixels(), tolerance);
        // It has not been read to its end then, and the fault may be its own.
        if let Some((Difference::Missing | Difference::Unreadable(_), _)) = verdict {
            actual.verify()?;
        }
        Ok(verdict.map(|verdict| Self::new(verdict, actual.bytes)))
    }

    fn new((difference, expected_and_diff): Verdict, actual: Vec<u8>) -> Self {
        Self {
            difference,
            actual,
            expected_and_diff,
        }
    }
}

/// A fault in either picture is put down to the expected one.
fn judge<'a>(
    expected: Result<Png, Unreadable>,
    actual: impl FnOnce() -> Result<Raster<'a>, DecodingError>,
    tolerance: &Tolerance,
) -> Option<Verdict> {
    let surveyed = expected.and_then(|png| {
        let survey = (png.pixels()).and_then(|expected| tolerance.survey(expected, actual()?));
        Ok((survey.map_err(|error| png.fault(&error))?, png))
    });
    let (survey, png) = match surveyed {
        Ok(both) => both,
        Err(Unreadable::Missing) => return Some((Difference::Missing, None)),
        Err(cause) => return Some((Difference::Unreadable(cause.to_string()), None)),
    };
    let difference = match (png.size, survey.size) {
        (expected, actual) if expected != actual => Difference::Size { expected, actual },
        _ => Difference::Pixels {
            count: survey.count,
            bounds: survey.bounds.filter(|_| survey.count > tolerance.pixels)?,
        },
    };
    Some((difference, Some([png.bytes, survey.diff()])))
}

impl Difference {
    /// Whether there is an expected picture, and so a diff.
    pub fn has_diff(&self) -> bool {
        matches!(self, Self::Size { .. } | Self::Pixels { .. })
    }
}

impl Pictures {
    pub const KINDS: [&str; 3] = ["expected", "actual", "diff"];

    pub fn paths(&self) -> [PathBuf; 3] {
        Self::KINDS.map(|kind| self.stem.with_added_extension(format!("{kind}.png")))
    }

    /// The paths of those that there are, each on an indented line of its own.
    pub fn list(&self, difference: &Difference) -> String {
        let paths = self.paths();
        let paths = if difference.has_diff() {
            &paths
        } else {
            &paths[1..2]
        };
        let lines = paths.iter().map(|path| format!("\n  {}", path.display()));
        lines.collect()
    }

    pub fn write(&self, mismatch: &Mismatch) -> Result<(), Error> {
        let [expected, actual, diff] = self.paths();
        let others = mismatch.expected_and_diff.iter().flatten();
        let others = [expected, diff].into_iter().zip(others);
        for (path, png) in others.chain([(actual, &mismatch.actual)]) {
            files::ensure_replaceable(&path)?;
            files::write_disposable(&path, |out| out.write_all(png))?;
        }
        Ok(())
    }
}
