//! Where a language comes from: the program, or a file that has to be checked.

use std::collections::BTreeMap;

use ferrocat_po::{MsgStr, PoItem, SerializeOptions, stringify_po};
use unicode_normalization::UnicodeNormalization;

use super::{po, template};
use crate::console::kiosk::line::Files;
use crate::engine::{Language, choose, text_of};

pub const BUILT_IN: [(&str, &str); 4] = [
    ("en", ""),
    ("es", include_str!("../../../../languages/es.po")),
    ("de", include_str!("../../../../languages/de.po")),
    ("fr", include_str!("../../../../languages/fr.po")),
];
/// Over twenty times the template.
const MOST_BYTES: u64 = 1_000_000;
const MOST_MISTAKES_TOLD: usize = 10;
const MOST_CHARACTERS_QUOTED: usize = 48;

pub fn read(name: &str, files: Files) -> Result<Language, String> {
    let lower_case = name.to_lowercase();
    if lower_case.ends_with(".po") || lower_case.ends_with(".pot") {
        let text = String::from_iter(text_of(&files(name, MOST_BYTES)?).nfc());
        return checked(name, &text);
    }
    built_in(name)
        .map(Language::new)
        .map_err(|cause| format!("{cause} (a file's name ends in .po)"))
}

/// The template, with the words of a built-in language.
pub fn file_to_translate(code: &str) -> Result<String, String> {
    let (mut file, mut words) = (template::file(), built_in(code)?);
    for item in &mut file.items {
        item.msgstr = MsgStr::Singular(words.remove(&item.msgid).unwrap_or_default());
    }
    Ok(stringify_po(&file, &SerializeOptions::default()))
}

/// The tests have checked these.
fn built_in(code: &str) -> Result<BTreeMap<String, String>, String> {
    let (_, text) = choose("language", code, BUILT_IN, |(code, _)| *code)?;
    let file = po::parse(text).expect("a built-in language is sound");
    let pair = |item: &PoItem| Some((item.msgid.clone(), po::translation_of(item)?.to_owned()));
    Ok(file.items.iter().filter_map(pair).collect())
}

pub fn checked(name: &str, text: &str) -> Result<Language, String> {
    let file = po::parse(text).map_err(|error| format!("{name}:{error}"))?;
    let messages = template::messages();
    let (mut words, mut unknown, mut mistakes) = (BTreeMap::new(), Vec::new(), Vec::new());
    for item in &file.items {
        let Some(message) = messages.get(&item.msgid) else {
            unknown.push(&item.msgid);
            continue;
        };
        let Some(translation) = po::translation_of(item) else {
            continue;
        };
        let verdict = match words.insert(item.msgid.clone(), translation.to_owned()) {
            Some(_) => Err("it is in the file twice".to_owned()),
            None => message.check(translation),
        };
        let about = |cause| {
            format!(
                "{name}: the translation of {}: {cause}",
                quoted(&item.msgid)
            )
        };
        mistakes.extend(verdict.err().map(about));
    }
    if unknown.len() == file.items.len() {
        return Err(format!(
            "{name} has none of the messages that `framecade kiosk --print-language` prints"
        ));
    } else if !mistakes.is_empty() {
        return Err(first_of(mistakes));
    }

    let untranslated = Vec::from_iter(messages.keys().filter(|&key| !words.contains_key(key)));
    let warning = |what: &str, texts: &[&String]| {
        let (count, first) = (texts.len(), quoted(texts.first()?));
        Some(format!("{name}: warning: {what}: {count}, such as {first}"))
    };
    let warnings = [
        warning("untranslated messages, which stay English", &untranslated),
        warning("messages that this program does not have", &unknown),
    ];
    let mut language = Language::new(words);
    language.warnings = warnings.into_iter().flatten().collect();
    Ok(language)
}

fn first_of(mut mistakes: Vec<String>) -> String {
    if let more @ 1.. = mistakes.len().saturating_sub(MOST_MISTAKES_TOLD) {
        mistakes.truncate(MOST_MISTAKES_TOLD);
        mistakes.push(format!("and {more} more"));
    }
    mistakes.join("\n")
}

fn quoted(english: &str) -> String {
    let start = String::from_iter(english.chars().take(MOST_CHARACTERS_QUOTED));
    let rest = if start.len() < english.len() {
        "…"
    } else {
        ""
    };
    format!("{:?}", start + rest)
}
