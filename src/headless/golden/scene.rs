//! Running one scene, and holding its shots to their golden images.

use std::fs;
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::picture::{Mismatch, Pictures};
use super::report::{Case, Failure};
use super::review::{FAILED_FRAME, Golden, Review};
use super::shot;
use super::suite::SceneFile;
use super::walk::name_of;
use crate::games::Catalog;
use crate::headless::{Error, Finding, Scene, files, panic_message};
use crate::script::Probe;

/// Later failures mostly follow from the first.
const MOST_FAILED_FRAMES: usize = 5;

/// What a scene turned up. Nothing is written until it has ended, when it is known to be sound.
#[derive(Default)]
pub struct Observed {
    /// The folder of its golden images.
    goldens: PathBuf,
    bad_input: Option<String>,
    failures: Vec<FailedLine>,
    shots: Vec<String>,
    changes: Vec<ChangedShot>,
}

struct FailedLine {
    line: u32,
    text: String,
    /// The frame at that line, for the first few.
    png: Option<Vec<u8>>,
}

struct ChangedShot {
    line: u32,
    shot: String,
    mismatch: Mismatch,
}

/// Runs one scene. It is a parameter so that a test can make it panic.
pub type Play = fn(&Path, Catalog, &mut Observed);

pub fn play(path: &Path, catalog: Catalog, observed: &mut Observed) {
    match Scene::load(path, catalog) {
        Err(error) => observed.bad_input = Some(error.to_string()),
        Ok(mut scene) => scene.run(|finding| observed.note(finding)),
    }
}

/// The names of a scene's shots, without running it.
pub fn shots_of(path: &Path, catalog: Catalog) -> Result<Vec<String>, Error> {
    let scene = Scene::load(path, catalog)?;
    let shots = scene
        .playback
        .script()
        .probes()
        .filter_map(|(_, probe)| match probe {
            Probe::Shot(name) => Some(name.clone()),
            _ => None,
        });
    Ok(shots.collect())
}

/// What the scenes of a check share.
pub struct Runner<'a> {
    pub catalog: Catalog,
    pub screenshots: &'a Path,
    pub out: &'a Path,
    pub review: &'a Review<'a>,
    pub play: Play,
}

impl Runner<'_> {
    pub fn run(&self, SceneFile { path, id }: &SceneFile) -> Result<Case, Error> {
        let started = Instant::now();
        let mut observed = self.observe(path, id);
        let out = self.out.join(id);
        observed.remove_old_pictures(&out)?;

        let mut case = Case::named(name_of(id));
        case.failures.reserve_exact(observed.failures.len());
        for FailedLine { line, text, png } in std::mem::take(&mut observed.failures) {
            let frame = png.map(|png| observed.write_frame(&out, line, &png));
            let frame = frame.transpose()?;
            case.failures.push(Failure { text, frame });
        }
        (case.bad_input, case.shots) = (observed.bad_input, observed.shots.into());
        // A frame from a run that went wrong is nothing to hold later runs to.
        let is_trusted = case.is_sound();
        case.changes.reserve_exact(observed.changes.len());
        for ChangedShot {
            line,
            shot,
            mismatch,
        } in observed.changes
        {
            let golden = Golden {
                name: format!("{}/{shot}", case.name),
                path: image_of(&observed.goldens, &shot),
                id: image_of(id, &shot),
            };
            let place = format!("{}:{line}: shot {shot}", path.display());
            (case.changes).push(self.review.settle(golden, &place, mismatch, is_trusted)?);
        }
        case.duration = started.elapsed();
        Ok(case)
    }

    fn observe(&self, path: &Path, id: &Path) -> Observed {
        let mut observed = Observed {
            goldens: self.screenshots.join(id),
            ..Observed::default()
        };
        let play = AssertUnwindSafe(|| (self.play)(path, self.catalog, &mut observed));
        if let Err(payload) = panic::catch_unwind(play) {
            let message = panic_message(&*payload);
            let (file, cause) = (path.display(), message.unwrap_or("no cause was given"));
            observed.bad_input = Some(format!("{file}: the program panicked: {cause}"));
        }
        observed
    }
}

impl Observed {
    fn note(&mut self, finding: Finding) {
        match finding {
            Finding::Print(_) | Finding::Asked(..) => {}
            Finding::Failure(failure) => {
                // A line may fail more than once, and has one file.
                let has_frame = self.failures.len() < MOST_FAILED_FRAMES
                    && self.failures.iter().all(|other| other.line != failure.line);
                self.failures.push(FailedLine {
                    line: failure.line,
                    text: failure.to_string(),
                    png: has_frame.then(|| shot::take(failure.playback).to_png()),
                });
            }
            Finding::Shot {
                line,
                name,
                playback,
            } => {
                let golden = image_of(&self.goldens, name);
                if let Some(mismatch) = Mismatch::of_frame(&shot::take(playback), &golden) {
                    let shot = name.to_owned();
                    self.changes.push(ChangedShot {
                        line,
                        shot,
                        mismatch,
                    });
                }
                self.shots.push(name.to_owned());
            }
        }
    }

    fn write_frame(&self, folder: &Path, line: u32, png: &[u8]) -> Result<PathBuf, Error> {
        let path = folder.join(format!("line-{line}.{FAILED_FRAME}.png"));
        files::ensure_spares(&path, |file| self.is_golden(file))?;
        files::write_disposable(&path, |out| out.write_all(png))?;
        Ok(path)
    }

    /// The pictures of an earlier failure would mislead. Any that cannot go do no other harm.
    fn remove_old_pictures(&self, folder: &Path) -> Result<(), Error> {
        let Ok(entries) = fs::read_dir(folder) else {
            return Ok(());
        };
        let names: Vec<_> = (entries.flatten())
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect();
        let shots: Vec<&str> = if files::real_path(folder) == files::real_path(&self.goldens) {
            // Among the goldens, a name such as `a.actual.png` may be that of a shot.
            self.shots.iter().map(String::as_str).collect()
        } else {
            // Every mismatch leaves an actual picture.
            let stems = names.iter().map(|name| name.strip_suffix(".actual.png"));
            stems.flatten().collect()
        };
        let pictures = (shots.iter()).flat_map(|shot| {
            Pictures {
                stem: folder.join(shot),
            }
            .paths()
        });
        for picture in pictures {
            files::ensure_spares(&picture, |file| self.is_golden(file))?;
            let _ = fs::remove_file(picture);
        }
        let ending = format!(".{FAILED_FRAME}.png");
        for name in (names.iter()).filter(|n| n.starts_with("line-") && n.ends_with(&ending)) {
            let frame = folder.join(name);
            if !self.is_golden(&files::real_path(&frame)) {
                let _ = fs::remove_file(frame);
            }
        }
        Ok(())
    }

    fn is_golden(&self, real: &Path) -> bool {
        (self.shots.iter()).any(|shot| files::real_path(&image_of(&self.goldens, shot)) == real)
    }
}

/// The golden image of a shot, given its scene's folder.
pub fn image_of(scene: &Path, shot: &str) -> PathBuf {
    scene.join(format!("{shot}.png"))
}
