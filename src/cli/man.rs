//! `framecade man`

use std::path::PathBuf;

use clap::Command;
use clap_mangen::Man;

use super::output::Outcome;
use crate::headless::{Error, files};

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
        let mut program = program.disable_help_subcommand(true);
        program.build();
        for command in program.get_subcommands().chain([&program]) {
            let man =
                Man::new(command.clone()).source(concat!("Framecade ", env!("CARGO_PKG_VERSION")));
            let (path, mut page) = (self.folder.join(man.get_filename()), Vec::new());
            man.render(&mut page)
                .map_err(Error::cannot("write", &path))?;
            // What follows the flags in `--help` gets a heading that says nothing.
            let page = String::from_utf8_lossy(&page)
                .replace(".SH EXTRA\nExamples:\n", ".SH EXAMPLES\n")
                .replace("\nExit status: ", "\n.SH EXIT STATUS\n");
            files::write_with_folders(&path, page)?;
        }
        Ok(Outcome::Success)
    }
}
