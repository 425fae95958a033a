//! `scores/CATEGORY/SEED.play`: one replay for each high score, under a comment that makes it an
//! entry. With a file each, two running copies cannot lose each other's scores.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::folder::{Folder, Places, free_path, from_a_newer_release, replays_in};
use super::{bests, now};
use crate::console::Profile;
use crate::console::high_scores::{Entry, HighScores};
use crate::engine::number_in;
use crate::games::Feat;
use crate::headless::{Error, files};

const SUBFOLDER: &str = "scores";
const FORMAT: u32 = 1;
const HEADING: &str = "# high-score";

/// An entry that could not be read.
pub enum Fault {
    Wrecked(PathBuf, String),
    /// The file may be sound, and must stay where it is.
    Unusable(Error),
}

pub fn path_of(places: &Places, category: &str, entry: &Entry) -> PathBuf {
    (places.data.join(SUBFOLDER).join(category)).join(format!("{}.play", entry.seed))
}

/// Reads every table, and changes nothing.
pub fn read(places: &Places) -> (HighScores, Vec<Fault>) {
    let (mut scores, mut faults) = (HighScores::default(), Vec::new());
    for category in fs::read_dir(places.data.join(SUBFOLDER))
        .into_iter()
        .flatten()
        .flatten()
    {
        let name = category.file_name();
        for entry in read_table(&category.path(), &mut faults) {
            scores.insert(&name.to_string_lossy(), entry);
        }
    }
    (scores, faults)
}

pub(super) fn load_into(profile: &mut Profile, folder: &Folder) {
    let (scores, faults) = read(&folder.places);
    for fault in faults {
        let handled = match fault {
            Fault::Wrecked(path, cause) => folder.set_aside(&path, cause),
            Fault::Unusable(error) => Err(error),
        };
        handled.unwrap_or_else(|error| folder.go_on_without(&error));
    }
    for (category, table) in scores.tables() {
        profile.offer_best(category, table[0].feat);
    }
    let entries = (scores.tables()).flat_map(|(name, table)| table.iter().map(move |e| (name, e)));
    let latest =
        entries.max_by_key(|(name, entry)| written_at(&path_of(&folder.places, name, entry)));
    profile.initials = latest.map(|(_, entry)| entry.initials).unwrap_or_default();
    profile.high_scores = scores;
}

/// Writes an entry, and then deletes those that it and others have pushed out of the top ten.
pub(super) fn save(folder: &Folder, category: &str, entry: Entry) -> Result<(), Error> {
    let path = path_of(&folder.places, category, &entry);
    let mut scores = HighScores::default();
    let on_disk = read_table(files::folder_of(&path), &mut Vec::new());
    let entries = on_disk.into_iter().chain([entry.clone()]);
    let dropped: Vec<Entry> = entries.filter_map(|e| scores.insert(category, e)).collect();
    if let Some(place) = scores.place_of(category, entry.seed) {
        files::write_with_folders(&path, file_of(&scores.table(category)[place]))?;
    }
    for entry in dropped
        .iter()
        .filter(|e| scores.place_of(category, e.seed).is_none())
    {
        // One that stays is only an eleventh, which no table shows.
        let _ = fs::remove_file(path_of(&folder.places, category, entry));
    }
    Ok(())
}

/// Moves the high scores and the bests into a new folder under `backups`.
pub(super) fn clear(folder: &Folder) -> Result<(), Error> {
    let data = &folder.places.data;
    let stamp = now().strftime("%Y%m%d-%H%M%S").to_string();
    let backup = free_path(&data.join("backups"), &stamp, "scores");
    fs::create_dir_all(&backup).map_err(Error::cannot("write", &backup))?;
    for name in [SUBFOLDER, bests::FILE_NAME]
        .into_iter()
        .filter(|name| data.join(name).exists())
    {
        fs::rename(data.join(name), backup.join(name)).map_err(Error::cannot("write", &backup))?;
    }
    Ok(())
}

/// Oldest first, so that the earlier of two equal results stays ahead.
fn read_table(folder: &Path, faults: &mut Vec<Fault>) -> Vec<Entry> {
    let mut files: Vec<_> = replays_in(folder).collect();
    files.sort_by_cached_key(|(_, path)| written_at(path));
    let read = files.iter().map(|(name, path)| read_entry(name, path));
    let mut entries: Vec<Entry> = read
        .filter_map(|r| r.map_err(|f| faults.push(f)).ok())
        .collect();
    entries.sort_by_key(|entry| entry.date);
    entries
}

fn written_at(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

fn file_of(entry: &Entry) -> Vec<u8> {
    let (initials, date, number) = (entry.initials, entry.date, entry.feat.number());
    let heading = format!(
        "{HEADING} {FORMAT} {initials} {date} {} {number}\n",
        entry.feat.unit()
    );
    [heading.as_bytes(), &entry.replay].concat()
}

fn read_entry(name: &str, path: &Path) -> Result<Entry, Fault> {
    let bytes = fs::read(path).map_err(|e| Fault::Unusable(Error::cannot("read", path)(e)))?;
    let heading_end = bytes
        .iter()
        .position(|&byte| byte == b'\n')
        .map_or(0, |at| at + 1);
    let (heading, replay) = bytes.split_at(heading_end);
    let heading = String::from_utf8_lossy(heading);
    let words: Vec<&str> = heading
        .strip_prefix(HEADING)
        .unwrap_or("")
        .split_whitespace()
        .collect();
    if words.first().and_then(|word| word.parse().ok()) > Some(FORMAT) {
        return Err(Fault::Unusable(from_a_newer_release(path)));
    }
    let parse = || {
        let [_, initials, date, unit, number] = words[..] else {
            return Err(format!("its first line is not a `{HEADING}` line"));
        };
        Ok(Entry {
            seed: number_in("its name", name, 0..=u64::MAX)?,
            feat: match unit {
                "ticks" => Feat::Ticks(number_in(unit, number, 0..=u32::MAX)?),
                _ => Feat::Score(number_in(unit, number, 0..=u64::MAX)?),
            },
            initials: initials.parse()?,
            date: date
                .parse()
                .map_err(|_| format!("`{date}` is not a date"))?,
            replay: replay.into(),
        })
    };
    parse().map_err(|cause| Fault::Wrecked(path.to_owned(), cause))
}
