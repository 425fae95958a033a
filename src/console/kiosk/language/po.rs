//! Reading a gettext PO file, more strictly than the parser would.

use ferrocat_po::{PoFile, PoItem, parse_po};

use crate::script::ScriptError;

/// Without its obsolete entries.
pub fn parse(text: &str) -> Result<PoFile, ScriptError> {
    for (number, line) in (1..).zip(text.lines()) {
        check_line(line.trim()).map_err(|cause| ScriptError::at(number)(cause.to_owned()))?;
    }
    let mut file = parse_po(text).map_err(|error| {
        let line = error.position().map_or(1, |position| position.line());
        ScriptError::at(line as u32)(error.to_string())
    })?;
    file.items.retain(|item| !item.obsolete);
    Ok(file)
}

/// The parser reads a text that has lost a quote as empty, and makes room for any number of plurals.
fn check_line(line: &str) -> Result<(), &'static str> {
    let has_a_text = line.starts_with("msg") || line.starts_with('"');
    let is_quoted = line.split_once('"').is_some_and(|(keyword, rest)| {
        let backslashes = rest.chars().rev().skip(1).take_while(|&c| c == '\\');
        let is_closed = rest.ends_with('"') && backslashes.count() % 2 == 0;
        is_closed && !keyword.trim().contains(' ')
    });
    if line.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        Err("this is not UTF-8 text; save the .po file as UTF-8")
    } else if line.contains("msgid_plural") || line.contains("msgstr[") {
        Err("no message has plural forms")
    } else if has_a_text && !is_quoted {
        Err("a text must stand between two straight quotes, as in msgstr \"TEXT\"")
    } else {
        Ok(())
    }
}

/// As in gettext, one that is marked as fuzzy does not count.
pub fn translation_of(item: &PoItem) -> Option<&str> {
    let is_fuzzy = item.flags.iter().any(|flag| flag == "fuzzy");
    (item.msgstr.first().map(str::trim)).filter(|text| !text.is_empty() && !is_fuzzy)
}
