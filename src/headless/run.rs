//! Loading a script, running it, and judging its `expect` and `end` lines.

use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::playback::Playback;
use super::{Error, State, files};
use crate::console::Footage;
use crate::games::{BUILT_IN, Catalog};
use crate::script::{Expectation, MOST_FILE_BYTES, Probe, Question, Script};

/// A script that has been read and found sound.
pub struct Scene {
    pub path: PathBuf,
    pub playback: Playback,
}

/// What a probe turned up.
pub enum Finding<'a> {
    Print(State),
    Asked(Question, &'a Playback),
    Failure(Failure<'a>),
    Shot {
        line: u32,
        name: &'a str,
        playback: &'a Playback,
    },
}

impl Scene {
    pub fn load(path: &Path, catalog: Catalog) -> Result<Self, Error> {
        // One byte over the limit is enough for the parser to refuse the file.
        let bytes =
            files::read_at_most(path, MOST_FILE_BYTES + 1).map_err(Error::cannot("read", path))?;
        Self::parse(path, &bytes, catalog)
    }

    pub fn parse(path: &Path, bytes: &[u8], catalog: Catalog) -> Result<Self, Error> {
        let playback =
            Script::parse(bytes, catalog).and_then(|script| Playback::new(script, catalog));
        Ok(Self {
            playback: playback.map_err(|e| Error::BadInput(format!("{}:{e}", path.display())))?,
            path: path.to_owned(),
        })
    }

    /// Runs to the end, whatever fails on the way.
    pub fn run(&mut self, mut report: impl FnMut(Finding)) {
        let path = &self.path;
        self.playback.run_to(u32::MAX, |playback, line, probe| {
            examine(path, playback, line, probe, &mut report);
        });
    }

    /// Runs to the end. Returns what it printed, unless a check failed.
    pub fn run_strictly(&mut self) -> Result<Vec<State>, Error> {
        let (mut printed, mut failures) = (Vec::new(), Vec::new());
        self.run(|finding| match finding {
            Finding::Print(state) => printed.push(state),
            Finding::Failure(failure) => failures.push(failure.message),
            Finding::Asked(..) | Finding::Shot { .. } => {}
        });
        match failures.is_empty() {
            true => Ok(printed),
            false => Err(Error::CheckFailed(failures.join("\n"))),
        }
    }

    pub fn state(&self) -> State {
        self.playback.state(&self.path)
    }
}

/// Reports what a probe turns up, if anything.
pub fn examine(
    path: &Path,
    playback: &Playback,
    line: u32,
    probe: &Probe,
    mut report: impl FnMut(Finding),
) {
    let failure = |cause| {
        Finding::Failure(Failure {
            message: format!("{}:{line}: {cause}", path.display()),
            line,
            probe,
            playback,
        })
    };
    match probe {
        Probe::Print => report(Finding::Print(playback.state(path))),
        &Probe::Ask(question) => report(Finding::Asked(question, playback)),
        Probe::Shot(name) => report(Finding::Shot {
            line,
            name,
            playback,
        }),
        Probe::Expect(expectation) => {
            let state = playback.state(path);
            let Expectation { field, text } = expectation;
            if !expectation.is_met_by(state.value(field)) {
                let actual = Expectation::spell(state.value(field));
                report(failure(format!("expected {field} {text}, found {actual}")));
            }
        }
        Probe::End(wanted) => {
            if let Some(Err(cause)) = playback.game().map(|g| g.check_ending(*wanted)) {
                report(failure(cause));
            }
        }
    }
}

/// Runs a script, as `framecade run` does, and returns the state at each `print` and at the end.
///
/// ```
/// let states = framecade::run_script("framecade 1\ngame invaders\nprint\npress right 10")?;
/// assert_eq!(states[0].number("cannon"), Some(105));
/// assert_eq!(states[1].number("cannon"), Some(125));
/// # Ok::<(), framecade::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::BadInput`] for a fault in the script, and [`Error::CheckFailed`] for the `expect` and
/// `end` lines that fail.
pub fn run_script(script: impl AsRef<[u8]>) -> Result<Vec<State>, Error> {
    let mut scene = Scene::parse(Path::new("script"), script.as_ref(), BUILT_IN)?;
    let mut states = scene.run_strictly()?;
    states.push(scene.state());
    Ok(states)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::FRAME_BYTES;

    #[test]
    fn no_screen_of_any_scene_allocates_as_it_is_drawn() {
        let files = walkdir::WalkDir::new("tests/scenes").into_iter().flatten();
        let (mut frame, mut shots) = (vec![0; FRAME_BYTES], 0);
        for file in files.filter(|entry| entry.file_type().is_file()) {
            Scene::load(file.path(), BUILT_IN).unwrap().run(|finding| {
                if let Finding::Shot { name, playback, .. } = finding {
                    // The first draw of a sprite prepares it.
                    playback.machine.draw(&mut frame);
                    let counted = allocation_counter::measure(|| playback.machine.draw(&mut frame));
                    assert_eq!(counted.count_total, 0, "{name} of {:?}", file.path());
                    shots += 1;
                }
            });
        }
        assert!(shots > 100);
    }
}
