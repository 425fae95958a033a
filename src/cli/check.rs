//! `framecade check`

use std::path::PathBuf;

use super::output::Outcome;
use super::review::{self, ReviewArguments};
use crate::games::Catalog;
use crate::headless::Error;
use crate::headless::golden::{Check, DEFAULT_SCENES};

/// Run scenes and compare each `shot` with its golden image
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade check
  framecade check tests/scenes/tetris tests/scenes/2048 --bless
  framecade check --bless-only tetris/quad/ready
  framecade check --shard 2/4 --junit results.xml")]
pub struct Arguments {
    /// Scenes, or folders of them
    #[arg(default_value = DEFAULT_SCENES, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The folder of golden images
    #[arg(long, value_name = "DIR", default_value = "screenshots")]
    screenshots: PathBuf,
    /// Run only the scenes whose name contains this
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Run only the I-th of N equal shares, counting from 1
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(usize, usize)>,
    #[command(flatten)]
    review: ReviewArguments,
}

fn shard(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = text.split_once('/');
    let numbers = numbers.and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    numbers.ok_or("a shard is written like 2/4")
}

impl Arguments {
    pub fn execute(self, catalog: Catalog) -> Result<Outcome, Error> {
        let mut paths = self.paths.into_iter();
        let first = paths.next().unwrap_or_else(|| DEFAULT_SCENES.into());
        let mut check = paths.fold(Check::new(first, self.screenshots), Check::also);
        check = check.of(catalog).with(self.review.into_options());
        if let Some(text) = &self.filter {
            check = check.filter(text);
        }
        if let Some((index, count)) = self.shard {
            check = check.shard(index, count);
        }
        review::conclude(&check.run()?)
    }
}
