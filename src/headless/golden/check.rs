//! Running scenes in parallel and holding their shots to their golden images.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use rayon::prelude::*;

use super::catalog::{Catalog, SceneFile};
use super::compare::{Mismatch, PICTURE_KINDS};
use super::report::{ChangedShot, Report, SceneReport};
use super::{html, junit, refuse_blessing_in_ci};
use crate::console::Playback;
use crate::engine::{Filter, Finish};
use crate::headless::run::frame_of;
use crate::headless::{Error, Finding, Frame, Scene, files};

pub const DEFAULT_OUT: &str = "target/golden";
const PAGE: &str = "report.html";

/// A run of scenes against their golden images: `framecade check`, for a Rust test.
///
/// ```no_run
/// let report = framecade::Check::new("tests/scenes", "screenshots").run()?;
/// assert!(report.passed(), "{report}");
/// # Ok::<(), framecade::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Check {
    scenes: PathBuf,
    screenshots: PathBuf,
    out: PathBuf,
    junit: Option<PathBuf>,
    filter: Option<String>,
    shard: Option<(usize, usize)>,
    bless: bool,
}

impl Check {
    /// A check of one script, or of all below a folder, against the images in `screenshots`.
    pub fn new(scenes: impl Into<PathBuf>, screenshots: impl Into<PathBuf>) -> Self {
        Self {
            scenes: scenes.into(),
            screenshots: screenshots.into(),
            out: DEFAULT_OUT.into(),
            junit: None,
            filter: None,
            shard: None,
            bless: false,
        }
    }

    /// Where the HTML report and the pictures of failures go, in place of `target/golden`.
    pub fn out(self, folder: impl Into<PathBuf>) -> Self {
        let out = folder.into();
        Self { out, ..self }
    }

    /// Also writes the results as JUnit XML.
    pub(crate) fn junit(self, file: impl Into<PathBuf>) -> Self {
        let junit = Some(file.into());
        Self { junit, ..self }
    }

    /// Runs only the scenes whose name contains `text`, in any letter case.
    pub fn filter(self, text: &str) -> Self {
        let filter = Some(text.to_lowercase());
        Self { filter, ..self }
    }

    /// Runs only the `index`-th of `count` equal shares of the scenes, counting from 1.
    pub(crate) fn shard(self, index: usize, count: usize) -> Self {
        let shard = Some((index, count));
        Self { shard, ..self }
    }

    /// Makes changed frames the golden images, and deletes orphans.
    pub fn bless(self, bless: bool) -> Self {
        Self { bless, ..self }
    }

    /// Runs the scenes. Whatever is wrong with one of them is in the report.
    ///
    /// # Errors
    ///
    /// If there are no scenes, a folder cannot be read or written, or blessing is asked for while
    /// `CI` is set.
    pub fn run(&self) -> Result<Report, Error> {
        self.remove_old_reports();
        if self.bless {
            refuse_blessing_in_ci()?;
        }
        let Catalog { scenes, images } = Catalog::find(&self.scenes, &self.screenshots)?;
        let scenes = self.select(scenes)?;
        let scenes = scenes.into_par_iter().map(|scene| self.run_scene(scene));
        let scenes = scenes.collect::<Result<Vec<_>, _>>()?;
        let is_partial = self.filter.is_some() || self.shard.is_some();
        let mut report = Report {
            orphans: if is_partial {
                Vec::new()
            } else {
                self.orphans(images, &scenes)
            },
            scenes,
            is_blessing: self.bless,
            html: None,
        };
        if self.bless {
            report.orphans.iter().try_for_each(|o| self.delete(o))?;
        }
        self.write_reports(&mut report)?;
        Ok(report)
    }

    fn select(&self, mut scenes: Vec<SceneFile>) -> Result<Vec<SceneFile>, Error> {
        let (index, count) = self.shard.unwrap_or((1, 1));
        if !(1..=count).contains(&index) {
            let cause = format!("there is no shard {index}/{count}; shards count from 1");
            return Err(Error::BadInput(cause));
        }
        let mut nothing = format!("{}: found no scenes", self.scenes.display());
        if let Some(text) = &self.filter {
            scenes.retain(|scene| name_of(&scene.id).to_lowercase().contains(text));
            nothing += &format!(" with `{text}` in their name");
        }
        if scenes.is_empty() {
            return Err(Error::CheckFailed(nothing));
        }
        Ok(scenes.into_iter().skip(index - 1).step_by(count).collect())
    }

    fn run_scene(&self, SceneFile { path, id }: SceneFile) -> Result<SceneReport, Error> {
        let started = Instant::now();
        let mut report = SceneReport {
            name: name_of(&id),
            goldens: self.screenshots.join(&id),
            ..SceneReport::default()
        };
        match Scene::load(&path) {
            Err(error) => report.bad_input = Some(error.to_string()),
            Ok(mut scene) => scene.run(|finding| note(finding, &mut report)),
        }
        // A frame from a run that went wrong is nothing to hold later runs to.
        report.is_blessed = self.bless && report.is_sound();

        let out = self.out.join(&id);
        remove_old_pictures(&out);
        for shot in &mut report.changed {
            if report.is_blessed {
                files::write_with_folders(&shot.golden, &shot.mismatch.actual)?;
            } else {
                shot.pictures = shot.mismatch.write_pictures(&out, &shot.name)?;
            }
        }
        (report.path, report.duration) = (path, started.elapsed());
        Ok(report)
    }

    /// The images that no scene took. A scene that failed keeps all of its own.
    fn orphans(&self, images: Vec<PathBuf>, scenes: &[SceneReport]) -> Vec<PathBuf> {
        let owners: HashMap<&Path, _> = scenes.iter().map(|s| (s.goldens.as_path(), s)).collect();
        let is_orphan = |image: &PathBuf| match image.parent().and_then(|f| owners.get(f)) {
            Some(scene) => scene.is_sound() && !scene.shots.contains(image),
            None => !image.starts_with(&self.out) || self.screenshots.starts_with(&self.out),
        };
        let images = images.into_iter().map(|image| self.screenshots.join(image));
        images.filter(is_orphan).collect()
    }

    /// Deletes an image, and the folders that this leaves empty.
    fn delete(&self, image: &Path) -> Result<(), Error> {
        fs::remove_file(image).map_err(Error::cannot("delete", image))?;
        let mut folders = image.ancestors().skip(1);
        folders.any(|folder| folder == self.screenshots || fs::remove_dir(folder).is_err());
        Ok(())
    }

    /// If this run fails early, the last one's must not speak for it.
    fn remove_old_reports(&self) {
        let page = self.out.join(PAGE);
        let reports = self.junit.iter().chain([&page]);
        for report in reports.filter(|path| path.is_file() && !path.is_symlink()) {
            let _ = fs::remove_file(report);
        }
    }

    fn write_reports(&self, report: &mut Report) -> Result<(), Error> {
        let page = self.out.join(PAGE);
        files::write_with_folders(&page, html::page(report))?;
        report.html = Some(page);
        let junit = self.junit.as_ref();
        junit.map_or(Ok(()), |file| {
            files::write_with_folders(file, junit::xml(report))
        })
    }
}

fn note(finding: Finding, report: &mut SceneReport) {
    match finding {
        Finding::Print(_) => {}
        Finding::Failure(failure) => report.failures.push(failure),
        Finding::Shot {
            line,
            name,
            playback,
        } => {
            let golden = report.goldens.join(format!("{name}.png"));
            if let Some(mismatch) = Mismatch::find(&shot_of(playback), &golden) {
                report.changed.push(ChangedShot {
                    line,
                    name: name.to_owned(),
                    golden: golden.clone(),
                    mismatch,
                    pictures: Vec::new(),
                });
            }
            report.shots.insert(golden);
        }
    }
}

/// A filter shows only in an enlarged picture, so its shots are as large as a new window.
fn shot_of(playback: &Playback) -> Frame {
    let (frame, finish) = (frame_of(playback), playback.finish());
    match finish.filter {
        _ if finish == Finish::default() => frame,
        Filter::Sharp => frame.finished(finish, 1),
        _ => frame.finished(finish, 3),
    }
}

/// With `/` on every system.
fn name_of(id: &Path) -> String {
    let parts: Vec<_> = id.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}

/// The pictures of an earlier failure would mislead. Any that cannot go do no other harm.
fn remove_old_pictures(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if (PICTURE_KINDS.iter()).any(|kind| name.ends_with(&format!(".{kind}.png"))) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
