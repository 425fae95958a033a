//! What a check found, and how that reads in a terminal.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::path::PathBuf;
use std::time::Duration;

use jiff::Timestamp;

use super::compare::{Difference, Mismatch};

/// The outcome of a [`Check`](crate::Check). It displays as `framecade check` prints it.
#[derive(Debug)]
pub struct Report {
    pub(super) started: Timestamp,
    pub(super) scenes: Vec<SceneReport>,
    pub(super) orphans: Vec<Orphan>,
    pub(super) is_blessing: bool,
    /// The folder of the images that blessing replaced or deleted, if there were any.
    pub(super) copies: Option<PathBuf>,
    pub(super) html: Option<PathBuf>,
}

/// A golden image that no scene takes. Blessing has deleted it.
#[derive(Debug)]
pub(super) struct Orphan {
    pub path: PathBuf,
    pub picture: Option<Vec<u8>>,
}

#[derive(Debug, Default)]
pub(super) struct SceneReport {
    pub name: String,
    pub path: PathBuf,
    /// The folder of its golden images.
    pub goldens: PathBuf,
    pub duration: Duration,
    /// Why it could not be run to its end.
    pub bad_input: Option<String>,
    /// Its `expect` and `end` lines that failed.
    pub failures: Vec<String>,
    /// The golden image of each of its shots.
    pub shots: BTreeSet<PathBuf>,
    pub changed: Vec<ChangedShot>,
    /// Whether its changed shots have become the golden images.
    pub is_blessed: bool,
}

#[derive(Debug)]
pub(super) struct ChangedShot {
    pub line: u32,
    pub name: String,
    pub golden: PathBuf,
    pub mismatch: Mismatch,
    pub pictures: Vec<PathBuf>,
}

impl SceneReport {
    /// Whether it ran as its script expects, whatever its shots look like.
    pub fn is_sound(&self) -> bool {
        self.bad_input.is_none() && self.failures.is_empty()
    }

    pub fn passed(&self) -> bool {
        self.is_sound() && (self.is_blessed || self.changed.is_empty())
    }

    /// Each reason why it did not pass, as `FILE:LINE: cause`.
    pub fn problems(&self) -> impl Iterator<Item = String> {
        let shots = self.changed.iter().filter(|_| !self.is_blessed);
        let shots = shots.map(|shot| {
            let (file, difference) = (self.path.display(), &shot.mismatch.difference);
            let mut text = format!("{file}:{}: shot {}: {difference}", shot.line, shot.name);
            for picture in &shot.pictures {
                text += &format!("\n  {}", picture.display());
            }
            text
        });
        (self.bad_input.iter().chain(&self.failures).cloned()).chain(shots)
    }
}

impl Report {
    /// Whether every scene ran as it expects, and every image is now as it should be.
    pub fn passed(&self) -> bool {
        self.scenes.iter().all(SceneReport::passed) && (self.is_blessing || self.orphans.is_empty())
    }

    /// Whether a script could not be run at all.
    pub(crate) fn has_bad_input(&self) -> bool {
        self.scenes.iter().any(|scene| scene.bad_input.is_some())
    }

    pub(super) fn summary(&self) -> String {
        let passed = self.scenes.iter().filter(|scene| scene.passed()).count();
        let shots = self.scenes.iter().map(|scene| scene.shots.len()).sum();
        let (scenes, shots) = (counted(self.scenes.len(), "scene"), counted(shots, "shot"));
        let failed = self.scenes.len() - passed;
        let mut summary = format!("{scenes} with {shots}: {passed} passed, {failed} failed");
        if self.is_blessing {
            let written = counted(self.blessed().count(), "image");
            summary += &format!("; {written} written, {} deleted", self.orphans.len());
        } else if !self.orphans.is_empty() {
            summary += &format!("; {}", counted(self.orphans.len(), "orphaned image"));
        }
        summary
    }

    fn blessed(&self) -> impl Iterator<Item = &ChangedShot> {
        let scenes = self.scenes.iter().filter(|scene| scene.is_blessed);
        scenes.flat_map(|scene| &scene.changed)
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for shot in self.blessed() {
            match &shot.mismatch.difference {
                Difference::Missing => writeln!(f, "added {}", shot.golden.display())?,
                change => writeln!(f, "updated {}: {change}", shot.golden.display())?,
            }
        }
        for problem in self.scenes.iter().flat_map(SceneReport::problems) {
            writeln!(f, "{problem}")?;
        }
        for orphan in self.orphans.iter().map(|orphan| orphan.path.display()) {
            match self.is_blessing {
                true => writeln!(f, "deleted {orphan}: no scene takes this shot")?,
                false => writeln!(f, "{orphan}: orphaned; no scene takes this shot")?,
            }
        }
        if let Some(copies) = &self.copies {
            writeln!(f, "The old images are in {}", copies.display())?;
        }
        if let Some(page) = self.html.as_ref().filter(|_| !self.passed()) {
            writeln!(f, "See what changed in {}", page.display())?;
            if !self.is_blessing && self.scenes.iter().all(SceneReport::is_sound) {
                writeln!(f, "If it is right, run the same check with --bless")?;
            }
        }
        f.write_str(&self.summary())
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
