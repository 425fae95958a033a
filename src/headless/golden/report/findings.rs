//! The parts of a report, and the words for each.

use std::path::PathBuf;
use std::time::Duration;

use crate::engine::Rect;
use crate::headless::golden::picture::{Difference, Pictures};

/// What a report's cases are.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Scenes,
    Images,
}

/// A scene, or a pair of images.
#[derive(Debug, Default)]
pub struct Case {
    pub name: String,
    pub duration: Duration,
    /// Why it could not be run to its end.
    pub bad_input: Option<String>,
    pub failures: Vec<Failure>,
    /// The names of a scene's shots.
    pub shots: Box<[String]>,
    pub changes: Vec<Change>,
}

/// Something that no blessing mends, such as an `expect` line that failed.
#[derive(Debug)]
pub struct Failure {
    pub text: String,
    /// A picture of the screen at that line.
    pub frame: Option<PathBuf>,
}

/// An image that was not as expected.
#[derive(Debug)]
pub struct Change {
    /// As `--bless-only` takes it.
    pub name: Box<str>,
    /// The line that took the shot, or the expected file.
    pub place: Box<str>,
    pub difference: Difference,
    pub fate: Fate,
    /// Whether `--bless-only` would bless it.
    pub is_blessable: bool,
}

#[derive(Debug)]
pub enum Fate {
    Pending(Pictures),
    Blessed {
        golden: PathBuf,
        /// Of the image that it replaced.
        copy: Option<PathBuf>,
    },
}

/// An expected image that nothing is held to.
#[derive(Debug)]
pub struct Orphan {
    /// As `--bless-only` takes it.
    pub name: String,
    pub path: PathBuf,
    pub is_deleted: bool,
    pub copy: Option<PathBuf>,
}

impl Subject {
    pub fn describe(self, difference: &Difference) -> String {
        let (golden, frame) = match self {
            Self::Scenes => ("the golden image", "the frame"),
            Self::Images => ("the expected image", "the actual one"),
        };
        match difference {
            Difference::Missing => format!("{golden} is missing"),
            Difference::Unreadable(cause) => format!("{golden} is unreadable: {cause}"),
            Difference::Size { expected, actual } => format!(
                "{golden}'s size is {}x{}, and {frame}'s {}x{}",
                expected.0, expected.1, actual.0, actual.1
            ),
            Difference::Pixels { count, bounds } => {
                let Rect { x, y, w, h } = bounds;
                let pixels = if *count == 1 { "pixel" } else { "pixels" };
                format!("{count} {pixels} changed, in the {w}x{h} box at {x},{y}")
            }
        }
    }

    pub fn why_orphaned(self) -> &'static str {
        match self {
            Self::Scenes => "no scene takes this shot",
            Self::Images => "the actual image is missing",
        }
    }
}

impl Case {
    pub fn named(name: String) -> Self {
        Self {
            name,
            ..Self::default()
        }
    }

    /// Whether all went as it should, whatever its images look like.
    pub fn is_sound(&self) -> bool {
        self.bad_input.is_none() && self.failures.is_empty()
    }

    pub fn passed(&self) -> bool {
        self.is_sound() && self.changes.iter().all(Change::is_blessed)
    }

    /// Each reason why it did not pass, with its pictures on the lines below.
    pub fn problems(&self, subject: Subject) -> impl Iterator<Item = String> {
        let failures = self.failures.iter().map(|failure| match &failure.frame {
            Some(frame) => format!("{}\n  {}", failure.text, frame.display()),
            None => failure.text.clone(),
        });
        let changes = self
            .changes
            .iter()
            .filter_map(move |change| match &change.fate {
                Fate::Pending(pictures) => {
                    Some(change.text(subject) + &pictures.list(&change.difference))
                }
                Fate::Blessed { .. } => None,
            });
        self.bad_input
            .iter()
            .cloned()
            .chain(failures)
            .chain(changes)
    }
}

impl Change {
    pub fn is_blessed(&self) -> bool {
        matches!(self.fate, Fate::Blessed { .. })
    }

    pub fn text(&self, subject: Subject) -> String {
        format!("{}: {}", self.place, subject.describe(&self.difference))
    }
}
