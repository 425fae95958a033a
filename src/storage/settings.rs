//! `settings.toml`, which people edit too. A mistake costs only its own line, and saving changes
//! one value and leaves every other line as it was.

use std::path::Path;

use toml_edit::{Array, Document, Item, Table, TableLike};

use super::folder::{Folder, from_a_newer_release, read_if_there};
use crate::console::settings::{Kind, Setting, Settings, Value};
use crate::headless::{Error, files};
use crate::script::line_at;

const FORMAT: i64 = 1;
/// With more lines than this that are not TOML, it is no settings file.
const MOST_BROKEN_LINES: usize = 12;
/// Hides a line that is not TOML from the parser. It never reaches the disk.
const MASK: &str = "#\u{fdd0}";

const INTRODUCTION: &str = "\
# Framecade's settings. They are read at the start, and the settings screen changes them here.
# A line that is missing or wrong has its default.
#
# Keys are named after their place on a US keyboard: a, 1, left, space, enter, shift, right-ctrl,
# comma, f5, numpad-4 and so on. A gamepad has pad-left, pad-right, pad-up, pad-down, pad-a, pad-b,
# pad-x, pad-y, pad-l, pad-r, pad-l2, pad-r2, pad-select and pad-start.
";

/// A settings file that parses, since its broken lines are masked.
struct Parsed {
    document: Document<String>,
    /// Each as a line number and a cause.
    mistakes: Vec<(u32, String)>,
}

pub fn load(folder: &Folder) -> Result<Settings, Error> {
    let (path, mut settings) = (&folder.places.settings(), Settings::default());
    let Some(mut parsed) = read(folder, path)? else {
        return Ok(settings);
    };
    let mut values = Vec::new();
    collect(parsed.document.as_table(), "", &mut values);
    values.retain(|(name, _)| !name.eq_ignore_ascii_case("format"));
    let mut applied = Vec::new();
    for (name, value) in values {
        let line = line_at(
            parsed.document.raw(),
            value.span().map_or(0, |span| span.start),
        );
        match Setting::at(&name).and_then(|setting| Ok((setting, setting.parse(&text_of(value))?)))
        {
            Ok((setting, value)) => {
                setting.set(&mut settings, value);
                applied.push((line, setting));
            }
            Err(cause) => parsed.mistakes.push((line, cause)),
        }
    }
    let conflict = |(line, setting): (u32, Setting)| Some((line, setting.conflict(&settings)?));
    parsed
        .mistakes
        .extend(applied.into_iter().filter_map(conflict));
    parsed.mistakes.sort();
    for (line, cause) in parsed.mistakes {
        (folder.tell)(format!("{}:{line}: {cause}", path.display()));
    }
    Ok(settings)
}

pub fn write_defaults_if_missing(folder: &Folder) -> Result<(), Error> {
    match folder.places.settings() {
        path if path.exists() => Ok(()),
        path => files::write_with_folders(&path, defaults()),
    }
}

pub fn save(folder: &Folder, setting: Setting, value: &Value) -> Result<(), Error> {
    let path = &folder.places.settings();
    let parsed = read(folder, path)?.or_else(|| parse(defaults()).ok());
    let document = parsed.expect("the defaults parse").document;
    let line_end = if document.raw().contains("\r\n") {
        "\r\n"
    } else {
        "\n"
    };
    let mut document = document.into_mut();
    let mut item = document.as_item_mut();
    for name in setting.path().split('.') {
        if !item.is_table_like() {
            let mut table = Table::new();
            table.set_implicit(true);
            *item = Item::Table(table);
        }
        let table = item.as_table_like_mut().expect("it is a table now");
        let as_typed = table
            .iter()
            .map(|(key, _)| key)
            .find(|key| key.eq_ignore_ascii_case(name));
        let key = as_typed.unwrap_or(name).to_owned();
        item = table.entry(&key).or_insert(Item::None);
    }
    let mut new = toml_of(value);
    if let Some(old) = item.as_value() {
        *new.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(new);
    let text = document.to_string().replace(MASK, "").replace("\r\n", "\n");
    files::write_with_folders(path, text.replace('\n', line_end))
}

/// `None` if there is no file, or if there was a wrecked one.
fn read(folder: &Folder, path: &Path) -> Result<Option<Parsed>, Error> {
    let Some(bytes) = read_if_there(path)? else {
        return Ok(None);
    };
    // An old editor's accents are in comments, which must survive a save.
    let encoding = str::from_utf8(&bytes).map_or(encoding_rs::WINDOWS_1252, |_| encoding_rs::UTF_8);
    let text = encoding.decode(&bytes).0.into_owned();
    let parsed = match text.contains('\0') {
        true => Err("it is not text".to_owned()),
        false => parse(text),
    };
    match parsed {
        Ok(parsed) if parsed.document.get("format").and_then(Item::as_integer) > Some(FORMAT) => {
            Err(from_a_newer_release(path))
        }
        Ok(parsed) => Ok(Some(parsed)),
        Err(cause) => folder.set_aside(path, cause).map(|()| None),
    }
}

/// Masks one broken line after another, until the rest is TOML.
fn parse(mut text: String) -> Result<Parsed, String> {
    let mut mistakes = Vec::new();
    while mistakes.len() <= MOST_BROKEN_LINES {
        let error = match Document::parse(text.clone()) {
            Ok(document) => return Ok(Parsed { document, mistakes }),
            Err(error) => error,
        };
        let start = culprit(&text, error.span().map_or(0, |span| span.start));
        mistakes.push((line_at(&text, start), error.message().trim().to_owned()));
        mask(&mut text, start);
    }
    Err("it is not TOML".to_owned())
}

/// Masks the line at `start`. If that is a table's heading, the lines under it go too, or they
/// would fall to the table above.
fn mask(text: &mut String, start: usize) {
    let is_heading = |line: &&str| line.trim_start().starts_with('[');
    let mut lines = text[start..].split_inclusive('\n');
    let first = lines.next().unwrap_or_default();
    let under = lines.take_while(|line| is_heading(&first) && !is_heading(line));
    let broken: Vec<&str> = [first].into_iter().chain(under).collect();
    let masked: String = broken.iter().flat_map(|line| [MASK, line]).collect();
    text.replace_range(start..start + broken.concat().len(), &masked);
}

/// Where the line to blame begins. A bracket left open is noticed lines later, so this is the
/// last line up to the error before which all is well.
fn culprit(text: &str, error: usize) -> usize {
    let line_ends = text[..text.floor_char_boundary(error)].rmatch_indices('\n');
    let mut starts = line_ends.map(|(at, _)| at + 1).take(4 * MOST_BROKEN_LINES);
    starts
        .find(|&start| Document::parse(&text[..start]).is_ok())
        .unwrap_or(0)
}

/// Every value, with its tables' names and its own joined by dots.
fn collect<'a>(table: &'a dyn TableLike, prefix: &str, values: &mut Vec<(String, &'a Item)>) {
    for (key, item) in table.iter() {
        match item.as_table_like() {
            Some(inner) => collect(inner, &format!("{prefix}{key}."), values),
            None => values.push((format!("{prefix}{key}"), item)),
        }
    }
}

/// A value as [`Setting::parse`] reads it, so that `5` and `"5"` are the same.
fn text_of(item: &Item) -> String {
    fn plain(value: &toml_edit::Value) -> String {
        match (value.as_str(), value.as_array()) {
            (Some(text), _) => text.trim().to_owned(),
            (_, Some(list)) => list.iter().map(plain).collect::<Vec<_>>().join(","),
            _ => match (value.as_integer(), value.as_bool(), value.as_float()) {
                (Some(number), ..) => number.to_string(),
                (_, Some(flag), _) => flag.to_string(),
                (.., Some(number)) => number.to_string(),
                _ => value.type_name().to_owned(),
            },
        }
    }
    item.as_value()
        .map_or_else(|| item.type_name().to_owned(), plain)
}

fn toml_of(value: &Value) -> toml_edit::Value {
    match value {
        Value::Number(number) => i64::from(*number).into(),
        Value::Flag(flag) => (*flag).into(),
        Value::Word(word) => (*word).into(),
        Value::Keys(keys) => keys.iter().map(|key| key.name()).collect::<Array>().into(),
    }
}

/// Every setting at its default, each under a comment on what it does and what it may be.
fn defaults() -> String {
    let mut text = format!("{INTRODUCTION}\nformat = {FORMAT}\n");
    let mut last_table = String::new();
    for setting in Setting::all() {
        let path = setting.path();
        let (table, name) = path.rsplit_once('.').expect("every setting is in a table");
        if table != last_table {
            text += &format!("\n[{table}]\n");
            last_table = table.to_owned();
        }
        let about = setting.texts().1;
        text += &match setting.kind() {
            Kind::Number(range) => {
                format!("# {about} From {} to {}.\n", range.start(), range.end())
            }
            Kind::Word(words) => format!("# {about} One of: {}.\n", words.join(", ")),
            Kind::Flag => format!("# {about}\n"),
            Kind::Keys => String::new(),
        };
        text += &format!("{name} = {}\n", toml_of(&setting.get(&Settings::default())));
    }
    text
}
