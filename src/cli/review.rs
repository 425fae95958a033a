//! The flags and the exit status that `check` and `compare` share.

use std::path::PathBuf;

use super::output::{self, Outcome};
use crate::headless::Error;
use crate::headless::golden::{DEFAULT_OUT, Options, Report};

#[derive(clap::Args)]
pub struct ReviewArguments {
    /// Where the HTML report, the pictures of failures and copies of replaced images go
    #[arg(long, value_name = "DIR", default_value = DEFAULT_OUT)]
    out: PathBuf,
    /// Make the changed images the expected ones, and delete orphans
    #[arg(long)]
    bless: bool,
    /// Bless only this image, named as in the report; may be repeated
    #[arg(long, value_name = "NAME")]
    bless_only: Vec<String>,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

impl ReviewArguments {
    pub fn into_options(self) -> Options {
        // As it was called, since it may not be on the PATH.
        let program = std::env::args_os().next().map(PathBuf::from);
        Options {
            out: self.out,
            junit: self.junit,
            bless: self.bless,
            bless_only: self.bless_only,
            program: program.unwrap_or_else(|| Options::default().program),
        }
    }
}

pub fn conclude(report: &Report) -> Result<Outcome, Error> {
    output::result(report)?;
    Ok(match report.passed() {
        true => Outcome::Success,
        false if report.has_bad_input() => Outcome::BadInput,
        false => Outcome::CheckFailed,
    })
}
