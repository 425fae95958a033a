//! `framecade run`

use std::io;
use std::path::{Path, PathBuf};

use super::output::{self, Outcome};
use crate::games::Catalog;
use crate::headless::stream::{self, Answer, Fault};
use crate::headless::{Error, Finding, Scene};

/// Run scripts without a window, print their state and check their `expect` and `end` lines
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade run sprint.play
  framecade run replays/*.play | jq .score
  printf 'framecade 1\\ngame 2048\\nactions\\ntap left\\n' | framecade run -")]
pub struct Arguments {
    /// Replays or scripts. Each is tried, whatever becomes of the others. `-` runs the lines of
    /// stdin as they arrive, and answers at once in JSON
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Arguments {
    pub fn execute(self, catalog: Catalog) -> Result<Outcome, Error> {
        let run = |file: &PathBuf| match file.as_os_str() == "-" {
            true => run_stdin(catalog),
            false => run_file(file, catalog),
        };
        let outcomes = (self.files.iter()).map(|file| run(file).unwrap_or_else(output::complain));
        Ok(outcomes.fold(Outcome::Success, Outcome::max))
    }
}

fn run_file(file: &Path, catalog: Catalog) -> Result<Outcome, Error> {
    let mut scene = Scene::load(file, catalog)?;
    let (mut outcome, mut printed) = (Outcome::Success, Ok(()));
    scene.run(|finding| match finding {
        Finding::Print(state) if printed.is_ok() => printed = output::result(state),
        Finding::Asked(question, playback) if printed.is_ok() => {
            printed = output::result(Answer::To(question, playback));
        }
        Finding::Failure(failure) => {
            outcome = output::complain(Error::CheckFailed(failure.to_string()))
        }
        Finding::Print(_) | Finding::Asked(..) | Finding::Shot { .. } => {}
    });
    printed?;
    output::result(scene.state())?;
    Ok(outcome)
}

fn run_stdin(catalog: Catalog) -> Result<Outcome, Error> {
    let (mut outcome, mut is_read) = (Outcome::Success, Ok(true));
    stream::run(io::stdin().lock(), catalog, &mut |answer| {
        if let Answer::Error { fault, .. } = answer {
            outcome = outcome.max(match fault {
                Fault::BadLine => Outcome::BadInput,
                Fault::FailedCheck => Outcome::CheckFailed,
            });
        }
        is_read = output::result_if_read(answer);
        matches!(is_read, Ok(true))
    })?;
    is_read.map(|_| outcome)
}
