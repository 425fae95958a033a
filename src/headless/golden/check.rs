//! Running scenes in parallel, and finding the golden images that none of them takes.

use std::path::{Path, PathBuf};

use super::command::CommandLine;
use super::picture::Tolerance;
use super::report::{Report, Subject};
use super::review::{Options, Review};
use super::scene::{self, Play, Runner, image_of};
use super::suite::{SceneFile, Suite};
use super::walk::name_of;
use super::{parallel, shot};
use crate::games::{BUILT_IN, Catalog};
use crate::headless::{Error, files};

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
    paths: Vec<PathBuf>,
    screenshots: PathBuf,
    filter: Option<String>,
    shard: Option<(usize, usize)>,
    options: Options,
}

impl Check {
    /// A check of one script, or of all below a folder, against the images in `screenshots`.
    pub fn new(scenes: impl Into<PathBuf>, screenshots: impl Into<PathBuf>) -> Self {
        Self {
            catalog: BUILT_IN,
            paths: vec![scenes.into()],
            screenshots: screenshots.into(),
            filter: None,
            shard: None,
            options: Options::default(),
        }
    }

    /// Checks another script or folder too. A scene that is given twice runs once.
    ///
    /// ```no_run
    /// let check = framecade::Check::new("tests/scenes/tetris", "screenshots");
    /// let report = check.also("tests/scenes/console/pause.play").run()?;
    /// # Ok::<(), framecade::Error>(())
    /// ```
    pub fn also(mut self, scenes: impl Into<PathBuf>) -> Self {
        self.paths.push(scenes.into());
        self
    }

    /// For scenes of other games than ours.
    pub(crate) fn of(mut self, catalog: Catalog) -> Self {
        self.options.program = catalog.name.into();
        Self { catalog, ..self }
    }

    pub(crate) fn with(self, options: Options) -> Self {
        Self { options, ..self }
    }

    /// Where the HTML report and the pictures of failures go, in place of `target/golden`.
    pub fn out(mut self, folder: impl Into<PathBuf>) -> Self {
        self.options.out = folder.into();
        self
    }

    /// Also writes the results as JUnit XML.
    pub fn junit(mut self, file: impl Into<PathBuf>) -> Self {
        self.options.junit = Some(file.into());
        self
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
    pub fn bless(mut self, bless: bool) -> Self {
        self.options.bless = bless;
        self
    }

    /// Blesses the shot of this name, such as `tetris/quad/ready`, and leaves the others alone,
    /// whatever [`bless`](Self::bless) says. Each call adds one. Naming an orphan deletes it.
    pub fn bless_only(mut self, name: &str) -> Self {
        self.options.bless_only.push(name.to_owned());
        self
    }

    /// Runs the scenes. Whatever is wrong with one of them is in the report.
    ///
    /// # Errors
    ///
    /// If there are no scenes, a folder cannot be read or written, an output would replace a
    /// script, a name to bless is unknown, or blessing is asked for while `CI` is set.
    pub fn run(&self) -> Result<Report, Error> {
        self.run_with(scene::play)
    }

    fn run_with(&self, play: Play) -> Result<Report, Error> {
        let mut review = Review::begin(&self.options, |file| self.is_input(file))?;
        let suite = Suite::find(&self.paths, &self.screenshots, self.options.is_blessing())?;
        let Suite { scenes, images } = self.select(suite)?;
        review.choose(|name| self.image_named(name, &scenes, &images))?;
        let runner = Runner {
            catalog: self.catalog,
            screenshots: &self.screenshots,
            out: &self.options.out,
            review: &review,
            play,
        };
        let cases = parallel::try_map(&scenes, |scene| runner.run(scene))?;
        // A scene that failed keeps its own images.
        let is_unclaimed = |image: &Path| {
            let owner = scenes.binary_search_by_key(&files::folder_of(image), |scene| &scene.id);
            owner.map_or(true, |index| {
                let case = &cases[index];
                case.is_sound() && !case.shots.iter().any(|shot| is_image_of(image, shot))
            })
        };
        let orphans = (images.iter())
            .filter(|image| is_unclaimed(image) && self.could_be_an_orphan(image))
            .map(|id| review.settle_orphan(&self.screenshots, id, name_of(&id.with_extension(""))));
        let orphans = orphans.collect::<Result<_, _>>()?;
        let (exact, command) = (Tolerance::default(), self.command());
        review.finish(Subject::Scenes, cases, orphans, &exact, &command)
    }

    fn select(&self, suite: Suite) -> Result<Suite, Error> {
        let (mut scenes, mut images) = (suite.scenes, suite.images);
        let (index, count) = self.shard.unwrap_or((1, 1));
        if !(1..=count).contains(&index) {
            let cause = format!("there is no shard {index}/{count}; shards count from 1");
            return Err(Error::BadInput(cause));
        }
        let paths: Vec<_> = self
            .paths
            .iter()
            .map(|path| path.to_string_lossy())
            .collect();
        let mut nothing = format!("{}: found no scenes", paths.join(", "));
        if let Some(text) = &self.filter {
            scenes.retain(|scene| name_of(&scene.id).to_lowercase().contains(text));
            nothing += &format!(" with `{text}` in their name");
        }
        if scenes.is_empty() {
            return Err(Error::CheckFailed(nothing));
        }
        // Without the other scenes, their images would pass for orphans.
        if self.filter.is_some() || self.shard.is_some() {
            images.clear();
        }
        let scenes = scenes.into_iter().skip(index - 1).step_by(count).collect();
        Ok(Suite { scenes, images })
    }

    /// The image of the shot or the orphan that is called `SCENE/SHOT`, with or without `.png`.
    fn image_named(
        &self,
        name: &str,
        scenes: &[SceneFile],
        images: &[PathBuf],
    ) -> Result<PathBuf, String> {
        let (folder, shot) = name.rsplit_once('/').ok_or("a shot is named SCENE/SHOT")?;
        let scene = scenes.iter().find(|scene| scene.id == Path::new(folder));
        let shots = scene.map(|scene| scene::shots_of(&scene.path, self.catalog));
        let shots = shots.transpose().map_err(|error| error.to_string())?;
        for shot in [Some(shot), shot.strip_suffix(".png")]
            .into_iter()
            .flatten()
        {
            let image = image_of(folder.as_ref(), shot);
            if shots.iter().flatten().any(|taken| taken == shot)
                || images.contains(&image) && self.could_be_an_orphan(&image)
            {
                return Ok(image);
            }
        }
        Err(match shots {
            None => format!("no scene of this check is called `{folder}`"),
            Some(shots) if shots.is_empty() => format!("`{folder}` takes no shots"),
            Some(shots) => format!("the shots of `{folder}` are {}", shots.join(", ")),
        })
    }

    fn could_be_an_orphan(&self, id: &Path) -> bool {
        let image = self.screenshots.join(id);
        shot::could_be(&image) && !self.options.is_output(&image)
    }

    fn is_input(&self, file: &Path) -> bool {
        let is_golden = file.starts_with(files::real_path(&self.screenshots));
        is_golden && files::has_extension(file, "png")
            || self.paths.iter().any(|path| file == files::real_path(path))
    }

    fn command(&self) -> CommandLine {
        let command = CommandLine::new(&self.options.program, "check");
        let command = (self.paths.iter()).fold(command, |command, path| command.path(path));
        let shard = self.shard.map(|(index, count)| format!("{index}/{count}"));
        let command = (command.paths("--screenshots", [self.screenshots.as_path()]))
            .values("--filter", &self.filter)
            .values("--shard", shard);
        self.options.added_to(command)
    }
}

fn is_image_of(image: &Path, shot: &str) -> bool {
    (image.file_stem()).is_some_and(|stem| stem == shot)
}

#[cfg(test)]
mod tests {
    use std::fs;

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
            .run_with(|path, catalog, observed| {
                scene::play(path, catalog, observed);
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
