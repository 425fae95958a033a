//! One script of a stream, from its first step on: its game, and the positions marked in it.

use std::collections::BTreeMap;

use crate::engine::choose;
use crate::games::Catalog;
use crate::headless::playback::{KnownFields, Playback};
use crate::script::stream::{Feed, Progress, Statement};
use crate::script::{Line, Script, ScriptError, Subject};

/// Each is a whole copy of the machine, with the game's recording.
const MOST_MARKS: usize = 1024;
const NO_PLAIN_MARK: &str = "`return` without a name needs a `mark` without one before it";

pub struct Session {
    pub playback: Playback,
    pub feed: Feed,
    known_fields: KnownFields,
    marks: BTreeMap<String, (Playback, Progress)>,
}

impl Session {
    pub fn start(subject: Subject, catalog: Catalog) -> Result<Self, ScriptError> {
        let playback = Playback::new(Script::of(subject.clone()), catalog)?;
        Ok(Self {
            known_fields: playback.known_fields(),
            playback,
            feed: Feed::of(subject),
            marks: BTreeMap::new(),
        })
    }

    /// Returns the lines that are now to be carried out. A refusal changes nothing.
    pub fn accept(&mut self, statement: &Statement) -> Result<Vec<Line>, String> {
        match self.feed.progress() {
            Some(progress) if statement.is("mark") => {
                let name = name_in(statement, "mark [NAME]")?;
                if self.marks.len() == MOST_MARKS && !self.marks.contains_key(&name) {
                    return Err(format!(
                        "there are {MOST_MARKS} marks already; use a name again to move its mark"
                    ));
                }
                self.marks.insert(name, (self.playback.clone(), *progress));
            }
            Some(progress) if statement.is("return") => {
                let name = name_in(statement, "return [NAME]")?;
                let mark = match self.marks.get(&name) {
                    Some(mark) => mark,
                    None if name.is_empty() => return Err(NO_PLAIN_MARK.to_owned()),
                    None => choose("mark", &name, &self.marks, |(name, _)| *name)?.1,
                };
                (self.playback, *progress) = mark.clone();
            }
            _ => return (self.feed).add(statement, |probe| self.known_fields.check(probe)),
        }
        Ok(Vec::new())
    }
}

/// Empty if there is none.
fn name_in(statement: &Statement, usage: &str) -> Result<String, String> {
    match statement.rest.is_empty() {
        true => Ok(String::new()),
        false => Ok(statement.words::<1>(usage)?[0].to_lowercase()),
    }
}
