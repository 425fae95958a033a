//! `framecade check`

use std::path::PathBuf;

use super::output::{self, Outcome};
use crate::games::Catalog;
use crate::headless::Error;
use crate::headless::golden::{Check, DEFAULT_OUT, DEFAULT_SCENES};

/// Run scenes and compare each `shot` with its golden image
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade check
  framecade check --filter tetris --bless
  framecade check --shard 2/4 --junit results.xml")]
pub struct Arguments {
    /// One scene, or a folder of them
    #[arg(default_value = DEFAULT_SCENES)]
    path: PathBuf,
    /// The folder of golden images
    #[arg(long, value_name = "DIR", default_value = "screenshots")]
    screenshots: PathBuf,
    /// Where the HTML report, the pictures of failures and copies of replaced images go
    #[arg(long, value_name = "DIR", default_value = DEFAULT_OUT)]
    out: PathBuf,
    /// Make changed frames the golden images, and delete orphans
    #[arg(long)]
    bless: bool,
    /// Run only the scenes whose name contains this
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Run only the I-th of N equal shares, counting from 1
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(usize, usize)>,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

fn shard(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = text.split_once('/');
    let numbers = numbers.and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    numbers.ok_or("a shard is written like 2/4")
}

impl Arguments {
    pub fn execute(self, catalog: Catalog) -> Result<Outcome, Error> {
        let mut check = Check::new(self.path, self.screenshots).of(catalog);
        check = check.out(self.out).bless(self.bless);
        if let Some(text) = &self.filter {
            check = check.filter(text);
        }
        if let Some((index, count)) = self.shard {
            check = check.shard(index, count);
        }
        if let Some(file) = self.junit {
            check = check.junit(file);
        }
        let report = check.run()?;
        output::result(&report)?;
        Ok(match report.passed() {
            true => Outcome::Success,
            false if report.has_bad_input() => Outcome::BadInput,
            false => Outcome::CheckFailed,
        })
    }
}
