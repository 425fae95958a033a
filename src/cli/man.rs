//! `framecade man`

use std::path::PathBuf;

use clap::Command;

use super::output::Outcome;
use crate::headless::Error;

/// Write the manual pages, one for each command
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade man ~/.local/share/man/man1")]
pub struct Arguments {
    /// The folder for them; it is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Arguments {
    pub fn execute(self, program: Command) -> Result<Outcome, Error> {
        std::fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(program, &self.folder))
            .map_err(Error::cannot("write", &self.folder))?;
        Ok(Outcome::Success)
    }
}
