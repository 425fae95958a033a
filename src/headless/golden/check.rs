//! Running scenes in parallel and holding their shots to their golden images.

use std::collections::HashMap;
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::time::Instant;

use jiff::Timestamp;
#[cfg(not(target_family = "wasm"))]
use rayon::prelude::*;

use super::bless::{Blessing, REPLACED};
use super::compare::{Mismatch, PICTURE_KINDS};
use super::report::{ChangedShot, Orphan, Report, SceneReport};
use super::suite::{SceneFile, Suite};
use super::{html, junit, shot};
use crate::games::{BUILT_IN, Catalog};
use crate::headless::{Error, Finding, Scene, files};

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
    catalog: Catalog,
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
            catalog: BUILT_IN,
            scenes: scenes.into(),
            screenshots: screenshots.into(),
            out: DEFAULT_OUT.into(),
            junit: None,
            filter: None,
            shard: None,
            bless: false,
        }
    }

    /// For scenes of other games than ours.
    pub(crate) fn of(self, catalog: Catalog) -> Self {
        Self { catalog, ..self }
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

    /// Makes changed frames the golden images, and deletes orphans. The old images are kept under
    /// `replaced` in the [`out`](Self::out) folder.
    pub fn bless(self, bless: bool) -> Self {
        Self { bless, ..self }
    }

    /// Runs the scenes. Whatever is wrong with one of them is in the report.
    ///
    /// # Errors
    ///
    /// If there are no scenes, a folder cannot be read or written, an output would replace a
    /// script, or blessing is asked for while `CI` is set.
    pub fn run(&self) -> Result<Report, Error> {
        self.run_with(play)
    }

    fn run_with(&self, play: Play) -> Result<Report, Error> {
        let started = Timestamp::now();
        self.remove_old_reports()?;
        let blessing = self.bless.then(|| Blessing::begin(&self.out)).transpose()?;
        let Suite { scenes, images } = Suite::find(&self.scenes, &self.screenshots, self.bless)?;
        #[cfg(not(target_family = "wasm"))]
        let scenes = self.select(scenes)?.into_par_iter();
        #[cfg(target_family = "wasm")]
        let scenes = self.select(scenes)?.into_iter();
        let scenes = scenes.map(|scene| self.run_scene(scene, play, blessing.as_ref()));
        let scenes = scenes.collect::<Result<Vec<_>, _>>()?;
        let mut orphans = Vec::new();
        for name in self.orphans(images, &scenes) {
            let path = self.screenshots.join(&name);
            let picture = fs::read(&path).ok();
            if let Some(blessing) = &blessing {
                blessing.delete(&self.screenshots, &name)?;
            }
            orphans.push(Orphan { path, picture });
        }
        let mut report = Report {
            started,
            scenes,
            orphans,
            is_blessing: self.bless,
            copies: blessing.map(|b| b.copies).filter(|copies| copies.exists()),
            html: None,
        };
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

    fn run_scene(
        &self,
        SceneFile { path, id }: SceneFile,
        play: Play,
        blessing: Option<&Blessing>,
    ) -> Result<SceneReport, Error> {
        let started = Instant::now();
        let mut report = SceneReport {
            name: name_of(&id),
            goldens: self.screenshots.join(&id),
            ..SceneReport::default()
        };
        if let Err(payload) =
            panic::catch_unwind(AssertUnwindSafe(|| play(&path, self.catalog, &mut report)))
        {
            let message = (payload.downcast_ref::<String>().map(String::as_str))
                .or(payload.downcast_ref::<&str>().copied());
            let (file, cause) = (path.display(), message.unwrap_or("no cause was given"));
            report.bad_input = Some(format!("{file}: the program panicked: {cause}"));
        }
        // A frame from a run that went wrong is nothing to hold later runs to.
        let blessing = blessing.filter(|_| report.is_sound());
        report.is_blessed = blessing.is_some();

        let out = self.out.join(&id);
        remove_old_pictures(&out, &report)?;
        for shot in &mut report.changed {
            if let Some(blessing) = blessing {
                let name = id.join(format!("{}.png", shot.name));
                blessing.write(&shot.golden, &name, &shot.mismatch.actual)?;
            } else {
                shot.pictures = shot.mismatch.write_pictures(&out, &shot.name)?;
            }
        }
        (report.path, report.duration) = (path, started.elapsed());
        Ok(report)
    }

    /// The images that a scene could have taken, and none did. A scene that failed keeps its own.
    fn orphans(&self, mut images: Vec<PathBuf>, scenes: &[SceneReport]) -> Vec<PathBuf> {
        if self.filter.is_some() || self.shard.is_some() {
            return Vec::new();
        }
        let owners: HashMap<&Path, _> = scenes.iter().map(|s| (s.goldens.as_path(), s)).collect();
        images.retain(|name| {
            let image = self.screenshots.join(name);
            let owner = image.parent().and_then(|folder| owners.get(folder));
            owner.is_none_or(|scene| scene.is_sound() && !scene.shots.contains(&image))
                && shot::could_be(&image)
                && !self.is_output(&image)
        });
        images
    }

    /// The out folder may lie among the golden images.
    fn is_output(&self, image: &Path) -> bool {
        let (image, out) = (files::real_path(image), files::real_path(&self.out));
        let is_of_a_kind = |kind| files::has_extension(&image.with_extension(""), kind);
        image.starts_with(out.join(REPLACED))
            || image.starts_with(out) && PICTURE_KINDS.into_iter().any(is_of_a_kind)
    }

    /// If this run fails early, the last one's must not speak for it.
    fn remove_old_reports(&self) -> Result<(), Error> {
        let is_input = |file: &Path| {
            let is_golden = file.starts_with(files::real_path(&self.screenshots));
            is_golden && files::has_extension(file, "png") || file == files::real_path(&self.scenes)
        };
        for report in [&self.out.join(PAGE)].into_iter().chain(&self.junit) {
            files::ensure_spares(report, is_input)?;
            if report.is_file() && !report.is_symlink() {
                let _ = fs::remove_file(report);
            }
        }
        Ok(())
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

/// Runs one scene. It is a parameter so that a test can make it panic.
type Play = fn(&Path, Catalog, &mut SceneReport);

fn play(path: &Path, catalog: Catalog, report: &mut SceneReport) {
    match Scene::load(path, catalog) {
        Err(error) => report.bad_input = Some(error.to_string()),
        Ok(mut scene) => scene.run(|finding| note(finding, report)),
    }
}

fn note(finding: Finding, report: &mut SceneReport) {
    match finding {
        Finding::Print(_) | Finding::Asked(..) => {}
        Finding::Failure(failure) => report.failures.push(failure),
        Finding::Shot {
            line,
            name,
            playback,
        } => {
            let golden = report.goldens.join(format!("{name}.png"));
            if let Some(mismatch) = Mismatch::find(&shot::take(playback), &golden) {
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

/// With `/` on every system.
fn name_of(id: &Path) -> String {
    let parts: Vec<_> = id.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}

/// The pictures of an earlier failure would mislead. Any that cannot go do no other harm.
fn remove_old_pictures(folder: &Path, scene: &SceneReport) -> Result<(), Error> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Ok(());
    };
    let names: Vec<PathBuf> = if files::real_path(folder) == files::real_path(&scene.goldens) {
        // Among the goldens, a name such as `a.actual.png` may be that of a shot.
        scene.shots.iter().map(|g| g.with_extension("")).collect()
    } else {
        // Every failure leaves an actual picture.
        let paths = entries.flatten().map(|entry| entry.path());
        let stem = |path: PathBuf| Some(path.to_str()?.strip_suffix(".actual.png")?.into());
        paths.filter_map(stem).collect()
    };
    let is_golden = |file: &Path| scene.shots.iter().any(|g| files::real_path(g) == file);
    for name in names {
        for kind in PICTURE_KINDS {
            let picture = name.with_added_extension(format!("{kind}.png"));
            files::ensure_spares(&picture, is_golden)?;
            let _ = fs::remove_file(picture);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::headless::Frame;

    #[test]
    fn a_scene_that_panics_costs_only_itself() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        for name in ["a", "b", "c"] {
            let scene = at(&format!("scenes/{name}.play"));
            files::write_with_folders(&scene, "framecade 1\ngame 2048").unwrap();
        }
        files::write_with_folders(&at("shots/b/later.png"), Frame::of_screen(|_| {}).to_png())
            .unwrap();
        let check = Check::new(at("scenes"), at("shots")).out(at("out"));
        let report = check
            .junit(at("results.xml"))
            .run_with(|path, catalog, report| {
                play(path, catalog, report);
                assert!(!path.ends_with("b.play"), "no more pieces");
            });
        let report = report.unwrap();
        assert!(report.has_bad_input());
        assert_eq!(
            report.summary(),
            "3 scenes with 0 shots: 2 passed, 1 failed"
        );
        for file in ["results.xml", "out/report.html"] {
            let text = fs::read_to_string(at(file)).unwrap();
            assert!(text.contains("b.play: the program panicked: no more pieces"));
        }
    }
}
