//! `framecade scores`

use std::path::PathBuf;

use serde_json::{Value, json};

use super::output::{self, Outcome};
use crate::console::Censor;
use crate::console::high_scores::Entry;
use crate::games::Catalog;
use crate::headless::{Error, Folder};
use crate::storage::scores::{self, Fault};

/// Print the high scores
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade scores
  framecade scores --verify --json")]
pub struct Arguments {
    /// Print one JSON array of entries
    #[arg(long)]
    json: bool,
    /// Prove each entry by playing its replay
    #[arg(long)]
    verify: bool,
    /// Read the player's files from here [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

struct Row<'a> {
    category: &'a str,
    place: usize,
    entry: &'a Entry,
    replay: PathBuf,
    /// `None` unless it was asked for.
    proof: Option<Result<(), String>>,
}

impl Arguments {
    pub fn execute(self, catalog: Catalog) -> Result<Outcome, Error> {
        let folder = &Folder::of(catalog, self.data_dir);
        let (high_scores, faults) = scores::read(folder, catalog, &Censor::default());
        let mut rows = Vec::new();
        for (category, table) in high_scores.tables() {
            rows.extend((1..).zip(table).map(|(place, entry)| Row {
                category,
                place,
                entry,
                replay: folder.path(&scores::name_of(category, entry)),
                proof: self.verify.then(|| entry.verify(category, catalog)),
            }));
        }
        match self.json {
            true => output::result(
                rows.iter()
                    .map(|row| row.to_json(catalog))
                    .collect::<Value>(),
            )?,
            false if rows.is_empty() => output::result(format_args!(
                "There are no high scores in {} yet.",
                folder.data.display()
            ))?,
            false => rows.iter().try_for_each(Row::print)?,
        }

        let unread = faults.iter().map(|fault| match fault {
            Fault::Wrecked { name, cause } => format!("{}: {cause}", folder.path(name).display()),
            Fault::Unusable(error) => error.to_string(),
        });
        let unproved = rows.iter().filter_map(|row| {
            let cause = row.proof.as_ref()?.as_ref().err()?;
            Some(format!("{}: {cause}", row.replay.display()))
        });
        let problems = Vec::from_iter(unread.chain(unproved));
        problems.iter().for_each(output::message);
        Ok(if self.verify && !problems.is_empty() {
            Outcome::CheckFailed
        } else {
            Outcome::Success
        })
    }
}

impl Row<'_> {
    fn print(&self) -> Result<(), Error> {
        if self.place == 1 {
            output::result(self.category)?;
        }
        let Entry { initials, date, .. } = self.entry;
        let (place, result) = (self.place, self.entry.result.to_string());
        let proof = match self.proof {
            None => "",
            Some(Ok(())) => "  verified",
            Some(Err(_)) => "  FAILED",
        };
        output::result(format_args!(
            "{place:>4}  {initials}  {result:>13}  {date}{proof}"
        ))
    }

    fn to_json(&self, catalog: Catalog) -> Value {
        let entry = self.entry;
        let (game, rest) = self.category.split_once('-').unwrap_or_default();
        // A mode's own name may have a hyphen, and the daily challenge is no mode.
        let modes = catalog.named(game).into_iter().flat_map(|game| game.modes);
        let mode = modes.map(|mode| mode.id).find(|&id| id == rest);
        json!({
            "category": self.category,
            "game": game,
            "mode": mode.or(rest.split('-').next()),
            "place": self.place,
            "initials": entry.initials.to_string(),
            entry.result.unit(): entry.result.number(),
            "date": entry.date.to_string(),
            "replay": self.replay.to_string_lossy(),
            "verified": self.proof.as_ref().map(Result::is_ok),
        })
    }
}
