//! `scores/CATEGORY/SEED.play`: one replay for each high score, under a comment that makes it an
//! entry. With a file each, two running copies cannot lose each other's scores.

use jiff::civil::Date;

pub use super::headed::Fault;
use super::shelf::Shelf;
use super::{Store, bests, headed};
use crate::console::high_scores::{Entry, HighScores};
use crate::console::{Censor, Profile, Removal};
use crate::engine::number_in;
use crate::games::Catalog;

const HEADING: &str = "# high-score";

pub fn name_of(category: &str, entry: &Entry) -> String {
    name_with_seed(category, entry.seed)
}

fn name_with_seed(category: &str, seed: u64) -> String {
    format!("scores/{category}/{seed}.play")
}

/// The category and the seed in an entry's name.
fn parts_of(name: &str) -> Option<(&str, &str)> {
    let parts = (name.strip_prefix("scores/")?.strip_suffix(".play")?).split_once('/');
    parts.filter(|(_, seed)| !seed.contains('/'))
}

/// The entries of these games, oldest first.
fn names(store: &impl Store, catalog: Catalog) -> Vec<String> {
    let mut names = store.list("scores");
    names.retain(|name| {
        parts_of(name).is_some_and(|(category, _)| Profile::is_of(catalog, category))
    });
    names
}

/// Reads every table, and changes nothing.
pub fn read(store: &impl Store, catalog: Catalog, censor: &Censor) -> (HighScores, Vec<Fault>) {
    let (mut scores, mut faults) = (HighScores::under(censor.clone()), Vec::new());
    for (category, entry) in read_entries(store, &names(store, catalog), &mut faults) {
        scores.insert(category, entry);
    }
    (scores, faults)
}

pub(super) fn load_into(profile: &mut Profile, shelf: &mut Shelf<impl Store>, censor: &Censor) {
    let (scores, faults) = read(&shelf.store, shelf.catalog, censor);
    faults.into_iter().for_each(|fault| fault.settle(shelf));
    for (category, table) in scores.tables() {
        let stored = profile.bests.get(category).copied();
        let mut better = table.iter().take_while(|entry| entry.result.beats(stored));
        if let Some(proved) = better.find(|entry| entry.verify(category, shelf.catalog).is_ok()) {
            profile.offer_best(category, proved.result);
        }
    }
    let initials_in = |name: &String| {
        let (category, _) = parts_of(name)?;
        let entry = (scores.table(category).iter()).find(|entry| name_of(category, entry) == *name);
        entry.map(|entry| entry.initials)
    };
    let latest = shelf
        .store
        .list("scores")
        .iter()
        .rev()
        .find_map(initials_in);
    (profile.initials, profile.high_scores) = (latest.unwrap_or_default(), scores);
}

/// Writes an entry, and then deletes those that it and others have pushed out of the top ten.
pub(super) fn save(
    store: &mut impl Store,
    category: &str,
    entry: Entry,
    censor: &Censor,
) -> Result<(), String> {
    let (mut scores, names) = (
        HighScores::under(censor.clone()),
        store.list(&format!("scores/{category}")),
    );
    let stored = read_entries(store, &names, &mut Vec::new()).into_iter();
    let entries = stored.map(|(_, entry)| entry).chain([entry.clone()]);
    let dropped: Vec<Entry> = entries.filter_map(|e| scores.insert(category, e)).collect();
    if let Some(place) = scores.place_of(category, entry.seed) {
        store.write(
            &name_of(category, &entry),
            &file_of(&scores.table(category)[place]),
        )?;
    }
    for entry in dropped
        .iter()
        .filter(|e| scores.place_of(category, e.seed).is_none())
    {
        // One that stays is only an eleventh, which no table shows.
        let _ = store.remove(&name_of(category, entry));
    }
    Ok(())
}

/// Moves one entry under `backups`.
pub(super) fn remove(shelf: &mut Shelf<impl Store>, removal: &Removal) -> Result<(), String> {
    let name = name_with_seed(&removal.category, removal.seed);
    // It may never have been written, or an earlier try may have come this far.
    if !shelf.store.list(&name).is_empty() {
        let backup = format!("backups/{}.removed/{name}", removal.today);
        shelf.store.rename(&name, &backup)?;
    }
    bests::replace(shelf, &removal.category, removal.best)
}

/// Moves the high scores and the bests into a new folder under `backups`.
pub(super) fn clear(shelf: &mut Shelf<impl Store>, today: Date) -> Result<(), String> {
    let store = &mut shelf.store;
    let backup = store.free_name(&format!("backups/{today}"), "scores");
    for name in names(store, shelf.catalog) {
        store.rename(&name, &format!("{backup}/{name}"))?;
    }
    if let Some(bytes) = store.read(bests::FILE_NAME)? {
        store.write(&format!("{backup}/{}", bests::FILE_NAME), &bytes)?;
    }
    bests::clear(shelf)
}

/// Each with its category. Oldest first, so that the earlier of two equal results stays ahead.
fn read_entries<'a>(
    store: &impl Store,
    names: &'a [String],
    faults: &mut Vec<Fault>,
) -> Vec<(&'a str, Entry)> {
    let read = |name: &'a String| {
        let (category, seed) = parts_of(name)?;
        let entry = read_entry(store, name, seed).map_err(|fault| faults.push(fault));
        Some((category, entry.ok()?))
    };
    let mut entries: Vec<_> = names.iter().filter_map(read).collect();
    entries.sort_by_key(|(_, entry)| entry.date);
    entries
}

fn file_of(entry: &Entry) -> Vec<u8> {
    let (initials, date, result) = (entry.initials, entry.date, entry.result);
    let (unit, number) = (result.unit(), result.number());
    let words = format_args!("{initials} {date} {unit} {number}");
    headed::file(HEADING, words, &entry.replay)
}

fn read_entry(store: &impl Store, name: &str, seed: &str) -> Result<Entry, Fault> {
    let ([initials, date, unit, number], replay) = headed::read(store, name, HEADING)?;
    let parse = || {
        Ok(Entry {
            seed: number_in("its name", seed, 0..=u64::MAX)?,
            result: headed::result(&unit, &number)?,
            initials: initials.parse()?,
            date: headed::date(&date)?,
            replay: replay.as_bytes().into(),
        })
    };
    parse().map_err(Fault::wrecked(name))
}
