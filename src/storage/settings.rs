//! `settings.toml`, which people edit too. A mistake costs only its own line, and saving changes
//! one value and leaves every other line as it was.

use super::Store;
use super::shelf::{Shelf, from_a_newer_release};
use super::toml_lines::{Assignment, TomlLines};
use crate::console::settings::{Kind, Setting, Settings, Value};
use crate::engine::text_of;
use crate::games::{Catalog, Values};

pub const FILE_NAME: &str = "settings.toml";
const FORMAT: i64 = 1;
const MOST_BYTES: usize = 64 << 10;

const INTRODUCTION: &str = "\
# Framecade's settings. They are read at the start, and the settings screen changes them here.
# A line that is missing or wrong has its default.
#
# Keys are named after their place on a US keyboard: a, 1, left, space, enter, shift, right-ctrl,
# comma, f5, numpad-4 and so on. A gamepad has pad-left, pad-right, pad-up, pad-down, pad-a, pad-b,
# pad-x, pad-y, pad-l, pad-r, pad-l2, pad-r2, pad-select and pad-start.
#
# Where two people play, the tables named p2 are the second player's. Those named p1 are the first
# player's while both are at the one keyboard.
";

pub(super) fn load(shelf: &mut Shelf<impl Store>) -> Result<Settings, String> {
    let (catalog, mut settings) = (shelf.catalog, Settings::default());
    let statements = read(shelf)?.map_or(Vec::new(), |file| file.statements);
    let (mut applied, mut mistakes) = (Vec::new(), Vec::new());
    for statement in statements {
        let line = statement.line;
        let values = statement
            .values
            .map_err(|cause| mistakes.push((line, cause)));
        for value in values
            .iter()
            .flatten()
            .filter(|value| !value.path.eq_ignore_ascii_case("format"))
        {
            match understand(value, &applied, catalog) {
                Ok((setting, value)) => {
                    setting.set(&mut settings, value);
                    applied.push((line, setting));
                }
                Err(cause) => mistakes.push((line, cause)),
            }
        }
    }
    let conflict =
        |(line, setting): (u32, Setting)| Some((line, setting.conflict(&settings, catalog)?));
    mistakes.extend(applied.into_iter().filter_map(conflict));
    mistakes.sort();
    let place = shelf.store.locate(FILE_NAME);
    (shelf.messages).extend(
        mistakes
            .iter()
            .map(|(line, cause)| format!("{place}:{line}: {cause}")),
    );
    Ok(settings)
}

fn understand(
    value: &Assignment,
    applied: &[(u32, Setting)],
    catalog: Catalog,
) -> Result<(Setting, Value), String> {
    let setting = Setting::at(&value.path, catalog)?;
    match applied.iter().find(|(_, earlier)| *earlier == setting) {
        Some((line, _)) => Err(format!("line {line} sets this already")),
        None => Ok((setting, setting.parse(&value.text)?)),
    }
}

pub(super) fn save(
    shelf: &mut Shelf<impl Store>,
    setting: Setting,
    value: &Value,
) -> Result<(), String> {
    let file = read(shelf)?.unwrap_or_else(|| TomlLines::read(defaults(shelf.catalog).into()));
    (shelf.store).write(FILE_NAME, &file.with(&setting.path(), &toml_of(value)))
}

/// `None` if there is no file, or if there was a wrecked one.
fn read(shelf: &mut Shelf<impl Store>) -> Result<Option<TomlLines>, String> {
    let Some(bytes) = shelf.store.read(FILE_NAME)? else {
        return Ok(None);
    };
    if bytes.len() > MOST_BYTES {
        let (place, most) = (shelf.store.locate(FILE_NAME), MOST_BYTES >> 10);
        return Err(format!("{place}: cannot use: it is larger than {most} KiB"));
    }
    if text_of(&bytes).contains('\0') {
        return shelf.set_aside(FILE_NAME, "it is not text").map(|()| None);
    }
    let file = TomlLines::read(bytes);
    match file
        .find("format")
        .and_then(|format| format.text.parse().ok())
        > Some(FORMAT)
    {
        true => Err(from_a_newer_release(&shelf.store, FILE_NAME)),
        false => Ok(Some(file)),
    }
}

fn toml_of(value: &Value) -> String {
    let value: toml::Value = match value {
        Value::Number(number) => (*number).into(),
        Value::Flag(flag) => (*flag).into(),
        Value::Word(word) => (*word).into(),
        Value::Keys(keys) => Vec::from_iter(keys.iter().map(|key| key.name())).into(),
    };
    value.to_string()
}

/// Every setting at its default, each under a comment on what it does and what it may be.
pub fn defaults(catalog: Catalog) -> String {
    let mut text = format!("{INTRODUCTION}\nformat = {FORMAT}\n");
    let mut last_table = String::new();
    for setting in Setting::all(catalog) {
        let path = setting.path();
        let (table, name) = path.rsplit_once('.').expect("every setting is in a table");
        if table != last_table {
            text += &format!("\n[{table}]\n");
            last_table = table.to_owned();
        }
        let about = setting.texts().1;
        text += &match setting.kind() {
            Kind::Number(list @ Values::OneOf(_)) => format!("# {about} It may be {list}.\n"),
            Kind::Number(Values::Range(range)) => {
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
