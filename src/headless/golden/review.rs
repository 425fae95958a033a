//! What `check` and `compare` do with their findings: bless them or write their pictures, and report.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::bless::{Blessing, REPLACED};
use super::command::CommandLine;
use super::picture::{Mismatch, Pictures, Tolerance};
use super::report::{self, Case, Change, Fate, Orphan, Report, Subject};
use crate::headless::{Error, files};

pub const DEFAULT_OUT: &str = "target/golden";
/// The frame of a line that failed is `line-N.failed.png`.
pub const FAILED_FRAME: &str = "failed";
const PAGE: &str = "report.html";

#[derive(Clone, Debug)]
pub struct Options {
    pub out: PathBuf,
    pub junit: Option<PathBuf>,
    pub bless: bool,
    /// If there are any, these images are blessed and no others.
    pub bless_only: Vec<String>,
    /// How the report's command calls the program.
    pub program: PathBuf,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            out: DEFAULT_OUT.into(),
            junit: None,
            bless: false,
            bless_only: Vec::new(),
            program: "framecade".into(),
        }
    }
}

impl Options {
    pub fn is_blessing(&self) -> bool {
        self.bless || !self.bless_only.is_empty()
    }

    /// Whether a review wrote this picture. The out folder may lie among the images.
    pub fn is_output(&self, image: &Path) -> bool {
        let stem = image.with_extension("");
        let mut kinds = Pictures::KINDS.into_iter().chain([FAILED_FRAME]);
        let is_picture = kinds.any(|kind| files::has_extension(&stem, kind));
        let is_below =
            |folder: &Path| files::real_path(image).starts_with(files::real_path(folder));
        // Names are quicker to look at than links are to follow.
        is_picture && is_below(&self.out)
            || image.iter().any(|part| part == REPLACED) && is_below(&self.out.join(REPLACED))
    }

    /// All but those that bless.
    pub(super) fn added_to(&self, command: CommandLine) -> CommandLine {
        let out = Some(self.out.as_path()).filter(|out| *out != Path::new(DEFAULT_OUT));
        (command.paths("--out", out)).paths("--junit", self.junit.as_deref())
    }
}

/// An expected image, which need not exist.
pub struct Golden {
    /// What the report and `--bless-only` call it.
    pub name: String,
    pub path: PathBuf,
    /// Its path below the folder of expected images.
    pub id: PathBuf,
}

pub struct Review<'a> {
    options: &'a Options,
    started: Timestamp,
    blessing: Option<Blessing>,
    /// The ids of the images that `bless_only` names.
    chosen: HashSet<PathBuf>,
}

impl<'a> Review<'a> {
    /// `is_input` is asked about the [`files::real_path`] of each file that a report would replace.
    pub fn begin(options: &'a Options, is_input: impl Fn(&Path) -> bool) -> Result<Self, Error> {
        // If this run fails early, the last one's reports must not speak for it.
        for report in [&options.out.join(PAGE)].into_iter().chain(&options.junit) {
            files::ensure_spares(report, &is_input)?;
            if report.is_file() && !report.is_symlink() {
                let _ = fs::remove_file(report);
            }
        }
        let blessing = options.is_blessing().then(|| Blessing::begin(&options.out));
        Ok(Self {
            options,
            started: Timestamp::now(),
            blessing: blessing.transpose()?,
            chosen: HashSet::new(),
        })
    }

    /// Finds the id of each image in `bless_only`, so that a wrong name stops the run before
    /// anything has changed.
    pub fn choose(&mut self, find: impl Fn(&str) -> Result<PathBuf, String>) -> Result<(), Error> {
        for name in &self.options.bless_only {
            let refusal = |cause| Error::BadInput(format!("cannot bless `{name}`: {cause}"));
            self.chosen.insert(find(name).map_err(refusal)?);
        }
        Ok(())
    }

    pub fn blesses(&self, id: &Path) -> bool {
        self.blessing_for(id).is_some()
    }

    /// Blesses the image if that was asked for and it `is_trusted`, and else writes its pictures.
    pub fn settle(
        &self,
        golden: Golden,
        place: &str,
        mismatch: Mismatch,
        is_trusted: bool,
    ) -> Result<Change, Error> {
        let fate = match self.blessing_for(&golden.id).filter(|_| is_trusted) {
            Some(blessing) => Fate::Blessed {
                copy: blessing.write(&golden.path, &golden.id, &mismatch.actual)?,
                golden: golden.path,
            },
            None => {
                let pictures = self.pictures_of(&golden.id);
                pictures.write(&mismatch)?;
                Fate::Pending(pictures)
            }
        };
        Ok(Change {
            name: golden.name.as_str().into(),
            place: place.into(),
            difference: mismatch.difference,
            fate,
            is_blessable: is_trusted && golden.id.to_str().is_some(),
        })
    }

    /// Deletes an image in `folder` that nothing is held to, if that was asked for.
    pub fn settle_orphan(&self, folder: &Path, id: &Path, name: String) -> Result<Orphan, Error> {
        let blessing = self.blessing_for(id);
        let copy = blessing.map(|blessing| blessing.delete(folder, id));
        Ok(Orphan {
            name,
            path: folder.join(id),
            is_deleted: blessing.is_some(),
            copy: copy.transpose()?.flatten(),
        })
    }

    pub fn pictures_of(&self, id: &Path) -> Pictures {
        // `a.PNG` may lie beside `a.png`.
        let stem = match id.extension().is_some_and(|extension| extension == "png") {
            true => self.options.out.join(id.with_extension("")),
            false => self.options.out.join(id),
        };
        Pictures { stem }
    }

    /// Writes the reports. `command` would run the same comparison again.
    pub fn finish(
        self,
        subject: Subject,
        cases: Vec<Case>,
        orphans: Vec<Orphan>,
        tolerance: &Tolerance,
        command: &CommandLine,
    ) -> Result<Report, Error> {
        let report = Report {
            subject,
            started: self.started,
            cases,
            orphans,
            is_blessing: self.blessing.is_some(),
            copies: (self.blessing.map(|b| b.copies)).filter(|copies| copies.exists()),
            page: self.options.out.join(PAGE),
        };
        files::write_disposable(&report.page, |out| {
            report::write_page(&report, tolerance, command, out)
        })?;
        if let Some(file) = &self.options.junit {
            files::write_disposable(file, |out| report::write_junit(&report, out))?;
        }
        Ok(report)
    }

    fn blessing_for(&self, id: &Path) -> Option<&Blessing> {
        let is_chosen = self.options.bless_only.is_empty() || self.chosen.contains(id);
        self.blessing.as_ref().filter(|_| is_chosen)
    }
}
