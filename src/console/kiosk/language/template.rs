//! Every message that a visitor can see, and what a translation of it must keep to.

use std::collections::{BTreeMap, BTreeSet};

use ferrocat_po::{PoFile, PoItem};

use super::po;
use super::room::Room;
use crate::engine::language::{SAMPLE_FIGURE, marks_of, placeholders_in, with_placeholders};

pub fn file() -> PoFile {
    po::parse(include_str!("../../../../languages/template.pot")).expect("the template is sound")
}

/// By their English.
pub fn messages() -> BTreeMap<String, Message> {
    let with_key = |item: &PoItem| (item.msgid.clone(), Message::new(item));
    file().items.iter().map(with_key).collect()
}

pub struct Message {
    english: String,
    rooms: Vec<Room>,
}

impl Message {
    fn new(item: &PoItem) -> Self {
        let rooms = (item.extracted_comments.iter())
            .filter_map(|comment| comment.strip_prefix("Room: "))
            .map(|room| Room::parse(room).expect("the template's rooms are sound"));
        Self {
            english: item.msgid.clone(),
            rooms: rooms.collect(),
        }
    }

    pub fn check(&self, translation: &str) -> Result<(), String> {
        if self.english == SAMPLE_FIGURE && marks_of(translation).is_none() {
            return Err("only its two marks may change, as in `1.234,5`".to_owned());
        }
        self.check_placeholders(translation)?;
        let text = with_placeholders(translation, widest_figure).to_string();
        let is_drawn = |&character: &char| {
            self.english.contains(character)
                || self.rooms.iter().all(|room| room.can_draw(character))
        };
        if let Some(character) = text.chars().find(|character| !is_drawn(character)) {
            return Err(format!(
                "the fonts of its place lack `{}` (U+{:04X})",
                character.escape_debug(),
                u32::from(character)
            ));
        }
        self.rooms.iter().try_for_each(|room| room.check(&text))
    }

    fn check_placeholders(&self, translation: &str) -> Result<(), String> {
        let [wanted, given] =
            [&self.english, translation].map(|text| BTreeSet::from_iter(placeholders_in(text)));
        let words = with_placeholders(translation, |_| "").to_string();
        if let Some(name) = given.difference(&wanted).next() {
            Err(format!("the English has no {{{}}}", name.escape_debug()))
        } else if words.contains(['{', '}']) {
            Err("one of its braces has no partner".to_owned())
        } else if let Some(name) = wanted.difference(&given).next() {
            Err(format!("it leaves out {{{name}}}"))
        } else {
            Ok(())
        }
    }
}

/// What a placeholder is measured as.
fn widest_figure(name: &str) -> &'static str {
    match name {
        "score" => "888,888",
        "time" => "88:88",
        "tile" => "88888",
        "goal" => "888",
        "seat" | "strength" | "credits" | "coins" | "price" | "length" => "8",
        _ => "88",
    }
}
