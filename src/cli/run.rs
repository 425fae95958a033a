//! `framecade run`

use std::path::{Path, PathBuf};

use super::output::{self, Outcome};
use crate::games::Catalog;
use crate::headless::{Error, Finding, Scene};

/// Run scripts without a window, print their state and check their `expect` and `end` lines
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade run sprint.play
  framecade run replays/*.play | jq .score")]
pub struct Arguments {
    /// Replays or scripts. Each is tried, whatever becomes of the others
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Arguments {
    pub fn execute(self, catalog: Catalog) -> Result<Outcome, Error> {
        let outcomes =
            (self.files.iter()).map(|file| run(file, catalog).unwrap_or_else(output::complain));
        Ok(outcomes.fold(Outcome::Success, Outcome::max))
    }
}

fn run(file: &Path, catalog: Catalog) -> Result<Outcome, Error> {
    let mut scene = Scene::load(file, catalog)?;
    let (mut outcome, mut printed) = (Outcome::Success, Ok(()));
    scene.run(|finding| match finding {
        Finding::Print(state) if printed.is_ok() => printed = output::result(state),
        Finding::Failure(failure) => outcome = output::complain(Error::CheckFailed(failure)),
        Finding::Print(_) | Finding::Shot { .. } => {}
    });
    printed?;
    output::result(scene.state())?;
    Ok(outcome)
}
