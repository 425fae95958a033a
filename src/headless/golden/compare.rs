//! Holding PNG files from anywhere to expected ones.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::command::CommandLine;
use super::pairs::Pairs;
use super::parallel;
use super::picture::{Mask, Mismatch, Png, Tolerance, Unreadable};
use super::report::{Case, Failure, Report, Subject};
use super::review::{Options, Review};
use super::walk::name_of;
use crate::headless::{Error, files};

/// A comparison of two PNG files, or of two folders of them: `framecade compare`, for a Rust test.
///
/// ```
/// use framecade::{Compare, Frame};
///
/// # let temporary = tempfile::tempdir().unwrap();
/// # let folder = temporary.path();
/// let (expected, actual) = (folder.join("expected.png"), folder.join("actual.png"));
/// Frame::from_rgba(1, 1, [200, 0, 0, 255])?.save_png(&expected)?;
/// Frame::from_rgba(1, 1, [202, 0, 0, 255])?.save_png(&actual)?;
///
/// let exact = Compare::new(expected, actual).out(folder.join("out"));
/// assert!(!exact.run()?.passed());
///
/// let report = exact.tolerance(2).run()?;
/// assert!(report.passed(), "{report}");
/// # Ok::<(), framecade::Error>(())
/// ```
///
/// Pixels are compared as red, green, blue and alpha, whatever a file's encoding. Two 16-bit files
/// are compared in 16 bits; beside any other file, a 16-bit one is rounded to 8. An image may have
/// 100 million pixels, and 65,535 on a side.
#[derive(Clone, Debug)]
#[must_use]
pub struct Compare {
    expected: PathBuf,
    actual: PathBuf,
    tolerance: Tolerance,
    options: Options,
}

impl Compare {
    /// An exact comparison. In folders, images are paired by their paths below them.
    pub fn new(expected: impl Into<PathBuf>, actual: impl Into<PathBuf>) -> Self {
        Self {
            expected: expected.into(),
            actual: actual.into(),
            tolerance: Tolerance::default(),
            options: Options::default(),
        }
    }

    /// Lets each channel of a pixel be off by this many levels, of 255.
    pub fn tolerance(mut self, levels: u8) -> Self {
        self.tolerance.levels = levels;
        self
    }

    /// Lets this many pixels of each image differ by more than the [tolerance](Self::tolerance).
    pub fn max_diff_pixels(mut self, pixels: u64) -> Self {
        self.tolerance.pixels = pixels;
        self
    }

    /// Leaves a rectangle of every image out, counting pixels from the top left. Each call adds one.
    ///
    /// ```no_run
    /// let without_the_clock = framecade::Compare::new("expected", "actual").mask(1800, 0, 120, 32);
    /// assert!(without_the_clock.run()?.passed());
    /// # Ok::<(), framecade::Error>(())
    /// ```
    pub fn mask(mut self, x: u32, y: u32, width: u32, height: u32) -> Self {
        self.tolerance.masks.push(Mask {
            x,
            y,
            width,
            height,
        });
        self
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

    /// Copies each actual image that fails over the expected one, and deletes the expected images
    /// that have no actual one. The old images are kept under `replaced` in the [`out`](Self::out)
    /// folder.
    pub fn bless(mut self, bless: bool) -> Self {
        self.options.bless = bless;
        self
    }

    /// Blesses the image of this name, such as `menus/home.png`, and leaves the others alone,
    /// whatever [`bless`](Self::bless) says. Each call adds one.
    pub fn bless_only(mut self, name: &str) -> Self {
        self.options.bless_only.push(name.to_owned());
        self
    }

    pub(crate) fn with(self, options: Options) -> Self {
        Self { options, ..self }
    }

    /// Compares the images. Whatever is wrong with one of them is in the report.
    ///
    /// # Errors
    ///
    /// If a path does not exist, one is a file and the other a folder, one folder is inside the
    /// other, there are no images, a mask is empty, an output cannot be written or would replace an
    /// input, a name to bless is unknown, or blessing is asked for while `CI` is set.
    pub fn run(&self) -> Result<Report, Error> {
        let mut review = Review::begin(&self.options, |file| self.is_input(file))?;
        if let Some(mask) = (self.tolerance.masks.iter()).find(|m| m.width.min(m.height) == 0) {
            let cause = format!("the mask {mask} is empty; it needs a width and a height");
            return Err(Error::BadInput(cause));
        }
        let pairs = Pairs::find(&self.expected, &self.actual, &self.options)?;
        review.choose(|name| pairs.named(name))?;
        // These go first: where letter case does not count, `a.PNG` may be about to become `a.png`.
        let orphans = pairs.orphans.iter().map(|id| {
            if review.blesses(id) {
                pairs.ensure_actual_is_spared(id)?;
            }
            review.settle_orphan(&self.expected, id, name_of(id))
        });
        let orphans = orphans.collect::<Result<_, _>>()?;
        let cases = parallel::try_map(&pairs.ids, |id| self.run_pair(id, &pairs, &review))?;
        let command = self.command();
        review.finish(Subject::Images, cases, orphans, &self.tolerance, &command)
    }

    fn run_pair(&self, id: &Path, pairs: &Pairs, review: &Review) -> Result<Case, Error> {
        let started = Instant::now();
        let (golden, actual) = (pairs.golden(id), pairs.actual(id));
        let mut case = Case::named(golden.name.clone());
        self.remove_old_pictures(id, pairs, review)?;
        let found = match (Png::read(&golden.path), Png::read(&actual)) {
            (Err(cause @ Unreadable::TooLarge(..)), _) => Err((&golden.path, cause)),
            (expected, png) => png
                .and_then(|png| Mismatch::of_file(expected, png, &self.tolerance))
                .map_err(|cause| (&actual, cause)),
        };
        match found {
            Ok(None) => {}
            Ok(Some(mismatch)) => {
                if review.blesses(id) {
                    pairs.ensure_actual_is_spared(id)?;
                }
                let place = golden.path.display().to_string();
                case.changes = vec![review.settle(golden, &place, mismatch, true)?];
            }
            Err((file, cause @ Unreadable::TooLarge(..))) => {
                let file = file.display();
                case.bad_input = Some(format!("{file}: the image is too large: {cause}"));
            }
            Err((file, cause)) => {
                let text = format!(
                    "{}: the actual image is unreadable: {cause}",
                    file.display()
                );
                case.failures = vec![Failure { text, frame: None }];
            }
        }
        case.duration = started.elapsed();
        Ok(case)
    }

    /// The pictures of an earlier failure would mislead. Any that cannot go do no other harm.
    fn remove_old_pictures(&self, id: &Path, pairs: &Pairs, review: &Review) -> Result<(), Error> {
        for picture in review.pictures_of(id).paths() {
            if picture.exists() {
                files::ensure_spares(&picture, |file| !pairs.are_folders && self.is_input(file))?;
                let _ = fs::remove_file(picture);
            }
        }
        Ok(())
    }

    fn is_input(&self, file: &Path) -> bool {
        let sides = [&self.expected, &self.actual].map(|side| files::real_path(side));
        let is_image = files::has_extension(file, "png");
        (sides.iter()).any(|side| file == side || is_image && file.starts_with(side))
    }

    fn command(&self) -> CommandLine {
        let Tolerance {
            levels,
            pixels,
            masks,
        } = &self.tolerance;
        let command = CommandLine::new(&self.options.program, "compare");
        let command = (command.path(&self.expected).path(&self.actual))
            .values("--tolerance", Some(levels).filter(|&&levels| levels > 0))
            .values(
                "--max-diff-pixels",
                Some(pixels).filter(|&&pixels| pixels > 0),
            )
            .values("--mask", masks);
        self.options.added_to(command)
    }
}
