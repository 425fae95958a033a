//! `kept/NAME.play`: one file for each replay that the player keeps, under a comment that says who
//! played it and when. With a file each, two running copies cannot lose each other's.

use super::Store;
use super::headed::{self, Fault};
use super::shelf::{Shelf, from_a_newer_release};
use crate::console::Profile;
use crate::console::kept::{Kept, Outcome, check_size};
use crate::engine::{Seat, Seats, number_in};
use crate::games::{Catalog, Setup};
use crate::script::{ErrorKind, Script, ScriptError, Subject};

const HEADING: &str = "# kept";
/// More than a header may have. The steps after these are read when the replay is wanted.
const LINES_READ: usize = 600;

/// The latest first.
pub fn load(shelf: &mut Shelf<impl Store>) -> Vec<Kept> {
    let mut all = Vec::new();
    for file in shelf.store.list("kept").iter().rev() {
        let name = (file.strip_prefix("kept/")).and_then(|rest| rest.strip_suffix(".play"));
        if let Some(name) = name.filter(|name| Profile::is_of(shelf.catalog, name)) {
            match read(&shelf.store, name, shelf.catalog) {
                Ok(kept) => all.push(kept),
                Err(fault) => fault.settle(shelf),
            }
        }
    }
    all.sort_by_key(|kept| std::cmp::Reverse(kept.date));
    all
}

pub fn save(store: &mut impl Store, name: &str, kept: Option<&Kept>) -> Result<(), String> {
    let Some(kept) = kept else {
        return store.remove(&file_of(name));
    };
    let (unit, number) = match kept.outcome {
        Outcome::Result(result) => (result.unit(), result.number()),
        Outcome::Winner(seat) => ("winner", seat.map_or(0, |seat| seat as u64 + 1)),
    };
    let (Seats([first, second]), date) = (kept.initials, kept.date);
    let words = format_args!("{first} {second} {date} {unit} {number}");
    store.write(&file_of(name), &headed::file(HEADING, words, &kept.replay))
}

fn file_of(name: &str) -> String {
    format!("kept/{name}.play")
}

fn read(store: &impl Store, name: &str, catalog: Catalog) -> Result<Kept, Fault> {
    let file = file_of(name);
    let (words, replay) = headed::read(store, &file, HEADING)?;
    let setup = match setup_of(&replay, catalog) {
        Err(error) if error.kind == ErrorKind::Newer => {
            return Err(Fault::Unusable(from_a_newer_release(store, &file)));
        }
        other => other.map_err(|error| format!("line {}: {}", error.line + 1, error.cause)),
    };
    let parse = || {
        let [first, second, date, unit, number] = &words;
        check_size(replay.len(), 0)?;
        Ok(Kept {
            name: name.to_owned(),
            setup: setup?,
            date: headed::date(date)?,
            initials: Seats([first.parse()?, second.parse()?]),
            outcome: match unit.as_str() {
                "winner" => {
                    let seat = number_in(unit, number, 0..=Seat::ALL.len())?.checked_sub(1);
                    Outcome::Winner(seat.map(|index| Seat::ALL[index]))
                }
                _ => Outcome::Result(headed::result(unit, number)?),
            },
            replay: replay.as_bytes().into(),
        })
    };
    parse().map_err(Fault::wrecked(&file))
}

fn setup_of(replay: &str, catalog: Catalog) -> Result<Setup, ScriptError> {
    let beginning: String = replay.split_inclusive('\n').take(LINES_READ).collect();
    match Script::parse(beginning.as_bytes(), catalog)?.subject {
        Subject::Game(setup) => Ok(setup),
        Subject::Console(_) => Err(ScriptError::at(1)("it is no replay".to_owned())),
    }
}
