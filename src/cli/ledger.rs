//! `framecade ledger`

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::{Map, Value, json};

use super::output::{self, Outcome};
use crate::console::ledger::{Day, Ledger};
use crate::games::Catalog;
use crate::headless::{Error, Folder};
use crate::storage::read_ledger;

/// Print a kiosk's takings, even while it runs
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade ledger
  framecade ledger --data-dir /var/lib/framecade --csv > takings.csv")]
pub struct Arguments {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print a table for a spreadsheet, with a row for each day
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Read the kiosk's files from here [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Arguments {
    pub fn execute(self, catalog: Catalog) -> Result<Outcome, Error> {
        let folder = Folder::of(catalog, self.data_dir);
        let Some(ledger) = read_ledger(&folder).map_err(Error::BadInput)? else {
            return Err(Error::BadInput(format!(
                "There is no ledger in {}. Name the kiosk's folder with --data-dir.",
                folder.data.display()
            )));
        };
        output::result(match (self.json, self.csv) {
            (true, _) => to_json(&ledger).to_string(),
            (_, true) => to_csv(&ledger),
            _ => to_text(&ledger),
        })?;
        Ok(Outcome::Success)
    }
}

fn coins_of(day: &Day) -> [(&'static str, u64); 4] {
    [
        ("inserted", day.inserted.into()),
        ("refunded", day.refunded.into()),
        ("service", day.service.into()),
        ("collected", day.collected),
    ]
}

/// The headings, and then a row for each day.
fn table(ledger: &Ledger) -> Vec<Vec<String>> {
    let games = BTreeSet::from_iter(ledger.days.values().flat_map(|day| day.games.keys()));
    let figures = |day: &Day| {
        let mut figures = Vec::from(coins_of(day).map(|(name, n)| (name.to_owned(), n)));
        for &game in &games {
            let takings = day.games.get(game).copied().unwrap_or_default();
            figures.push((format!("{game} plays"), takings.plays.into()));
            figures.push((format!("{game} coins"), takings.coins.into()));
        }
        figures.into_iter()
    };
    let headings = figures(&Day::default()).map(|(name, _)| name);
    let mut rows = vec![["day".to_owned()].into_iter().chain(headings).collect()];
    for (date, day) in &ledger.days {
        let numbers = figures(day).map(|(_, number)| number.to_string());
        rows.push([date.clone()].into_iter().chain(numbers).collect());
    }
    rows
}

fn to_text(ledger: &Ledger) -> String {
    let rows = table(ledger);
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..rows[0].len()).map(width));
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths);
        let cells =
            cells.map(|(cell, &width)| format!("{:>width$}", cell.escape_debug().to_string()));
        Vec::from_iter(cells).join("  ")
    };
    let since = (ledger.last_collection.as_deref()).unwrap_or("the start");
    format!(
        "{}\n\nCoins in the cash box since {}: {}\nCoins not yet spent: {}",
        Vec::from_iter(rows.iter().map(line)).join("\n"),
        since.escape_debug(),
        ledger.cash_box(),
        ledger.coins
    )
}

fn to_csv(ledger: &Ledger) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in table(ledger) {
        let written = writer.write_record(row.into_iter().map(never_a_formula));
        written.expect("the rows are alike, and memory takes them");
    }
    let bytes = writer.into_inner().expect("memory takes them");
    String::from_utf8_lossy(&bytes).trim_end().to_owned()
}

/// A spreadsheet runs a cell that begins with one of these, even in quotes.
fn never_a_formula(cell: String) -> String {
    match cell.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{cell}"),
        false => cell,
    }
}

fn to_json(ledger: &Ledger) -> Value {
    let day = |(date, day): (&String, &Day)| {
        let mut fields = Map::from_iter([("day".to_owned(), json!(date))]);
        fields.extend(coins_of(day).map(|(name, number)| (name.to_owned(), json!(number))));
        fields.insert("games".to_owned(), json!(day.games));
        fields
    };
    json!({
        "cash_box": ledger.cash_box(),
        "last_collection": ledger.last_collection,
        "unspent": ledger.coins,
        "days": Vec::from_iter(ledger.days.iter().map(day)),
    })
}
