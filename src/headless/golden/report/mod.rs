//! What a check or a comparison found, and how that reads in a terminal.
//!
//! A report holds names and numbers only. Its pictures are files, however many have failed.

mod findings;
mod junit;
mod page;

use std::fmt::{self, Display};
use std::path::PathBuf;

use jiff::Timestamp;

use super::picture::Difference;
pub use findings::{Case, Change, Failure, Fate, Orphan, Subject};
pub use junit::write_junit;
pub use page::write_page;

/// The outcome of a [`Check`](crate::Check) or a [`Compare`](crate::Compare). It displays as the
/// command prints it.
#[derive(Debug)]
pub struct Report {
    pub(super) subject: Subject,
    pub(super) started: Timestamp,
    pub(super) cases: Vec<Case>,
    pub(super) orphans: Vec<Orphan>,
    pub(super) is_blessing: bool,
    /// The folder of the images that blessing replaced or deleted, if there were any.
    pub(super) copies: Option<PathBuf>,
    pub(super) page: PathBuf,
}

impl Report {
    /// Whether every scene ran as it expects, and every image is now as it should be.
    pub fn passed(&self) -> bool {
        self.cases.iter().all(Case::passed) && self.orphans.iter().all(|orphan| orphan.is_deleted)
    }

    /// Whether a script could not be run at all, or an image is too large to compare.
    pub(crate) fn has_bad_input(&self) -> bool {
        self.cases.iter().any(|case| case.bad_input.is_some())
    }

    pub(super) fn summary(&self) -> String {
        let passed = self.cases.iter().filter(|case| case.passed()).count();
        let (all, failed) = (self.cases.len(), self.cases.len() - passed);
        let mut summary = match self.subject {
            Subject::Scenes => {
                let shots = self.cases.iter().map(|case| case.shots.len()).sum();
                format!("{} with {}", counted(all, "scene"), counted(shots, "shot"))
            }
            Subject::Images => counted(all, "image"),
        };
        summary += &format!(": {passed} passed, {failed} failed");
        let deleted = self.orphans.iter().filter(|o| o.is_deleted).count();
        if self.is_blessing {
            let written = self.changes().filter(|change| change.is_blessed()).count();
            summary += &format!("; {} written, {deleted} deleted", counted(written, "image"));
        }
        match self.orphans.len() - deleted {
            0 => summary,
            left => format!("{summary}; {}", counted(left, "orphaned image")),
        }
    }

    fn changes(&self) -> impl Iterator<Item = &Change> {
        self.cases.iter().flat_map(|case| &case.changes)
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let subject = self.subject;
        for change in self.changes() {
            let Fate::Blessed { golden, .. } = &change.fate else {
                continue;
            };
            match &change.difference {
                Difference::Missing => writeln!(f, "added {}", golden.display())?,
                other => writeln!(
                    f,
                    "updated {}: {}",
                    golden.display(),
                    subject.describe(other)
                )?,
            }
        }
        for problem in self.cases.iter().flat_map(|case| case.problems(subject)) {
            writeln!(f, "{problem}")?;
        }
        for orphan in &self.orphans {
            let (file, cause) = (orphan.path.display(), subject.why_orphaned());
            match orphan.is_deleted {
                true => writeln!(f, "deleted {file}: {cause}")?,
                false => writeln!(f, "{file}: orphaned; {cause}")?,
            }
        }
        if let Some(copies) = &self.copies {
            writeln!(f, "The old images are in {}", copies.display())?;
        }
        if !self.passed() {
            writeln!(f, "See what changed in {}", self.page.display())?;
            if !self.is_blessing && self.cases.iter().all(Case::is_sound) {
                let run = match subject {
                    Subject::Scenes => "check",
                    Subject::Images => "comparison",
                };
                writeln!(f, "If it is right, run the same {run} with --bless")?;
            }
        }
        f.write_str(&self.summary())
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
