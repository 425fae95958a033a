//! From bytes to statements: encodings, line endings, comments and spacing end here.

use std::borrow::Cow;

use super::ScriptError;
use crate::engine::text_of;

pub const MOST_FILE_BYTES: usize = 64 << 20;
pub const MOST_LINE_BYTES: usize = 4 << 10;
/// These join the parts of one word, and swallow any spaces around them.
const JOINERS: [char; 3] = ['+', ',', '/'];

/// A line that says something.
pub struct Statement<'a> {
    pub line: u32,
    pub keyword: &'a str,
    /// The other words, one space apart.
    pub rest: Cow<'a, str>,
    /// The same, for text in which a joiner is a character like any other.
    pub written: &'a str,
}

impl<'a> Statement<'a> {
    /// The text has no comment, and no space before it.
    pub fn of(line: u32, text: &'a str) -> Option<Self> {
        let (keyword, rest) = first_word(text);
        (!keyword.is_empty()).then(|| Self {
            line,
            keyword,
            rest: evenly_spaced(rest),
            written: rest,
        })
    }

    pub fn is(&self, keyword: &str) -> bool {
        self.keyword.eq_ignore_ascii_case(keyword)
    }

    /// Exactly `N` words, or an error that shows the `usage`.
    pub fn words<const N: usize>(&self, usage: &str) -> Result<[&str; N], String> {
        let mut words = self.rest.split_whitespace();
        let wanted = [(); N].map(|()| words.next().unwrap_or_default());
        match wanted.contains(&"") || words.next().is_some() {
            true if self.rest.contains('#') => {
                Err(expected(usage) + "; a comment begins with ` # `")
            }
            true => Err(expected(usage)),
            false => Ok(wanted),
        }
    }

    /// One word, and all that follows it as it is written.
    pub fn name_and_text(&self, usage: &str) -> Result<(&'a str, &'a str), String> {
        let parts = self.written.split_once(char::is_whitespace);
        (parts.map(|(name, text)| (name, text.trim_start()))).ok_or_else(|| expected(usage))
    }

    /// One word, and the words that follow it.
    pub fn name_and_value(&self, usage: &str) -> Result<(&'a str, Cow<'a, str>), String> {
        (self.name_and_text(usage)).map(|(name, text)| (name, evenly_spaced(text)))
    }
}

/// One word, and whatever follows it.
pub fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

pub fn expected(usage: &str) -> String {
    format!("expected `{usage}`")
}

/// Bytes that are not text can only be in comments.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ScriptError> {
    if bytes.len() > MOST_FILE_BYTES {
        let cause = format!("the file is larger than {} MiB", MOST_FILE_BYTES >> 20);
        return Err(ScriptError::at(1)(cause));
    }
    Ok(text_of(bytes))
}

pub fn statements(text: &str) -> impl Iterator<Item = Result<Statement<'_>, ScriptError>> {
    let lines = text.split('\n');
    let lines = lines.flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..)
        .zip(lines)
        .filter_map(|(line, text)| statement(line, text).transpose())
}

/// What one line says, unless it is blank or a comment.
pub fn statement(line: u32, text: &str) -> Result<Option<Statement<'_>>, ScriptError> {
    if text.len() > MOST_LINE_BYTES && length_as_written(text) > MOST_LINE_BYTES {
        let cause = format!("the line is longer than {} KiB", MOST_LINE_BYTES >> 10);
        return Err(ScriptError::at(line)(cause));
    }
    Ok(Statement::of(line, without_comment(text.trim())))
}

/// Decoding has made three bytes of each one that was not UTF-8.
fn length_as_written(line: &str) -> usize {
    line.len() - 2 * line.matches(char::REPLACEMENT_CHARACTER).count()
}

/// A `#` inside a word is a cell of a board, not a comment.
fn without_comment(line: &str) -> &str {
    let stands_alone = |index: usize| {
        let (before, after) = (&line[..index], &line[index + 1..]);
        before.ends_with(char::is_whitespace) && !after.starts_with(|c: char| !c.is_whitespace())
    };
    let mut marks = line.match_indices('#').map(|(index, _)| index);
    let start = marks.find(|&index| index == 0 || stands_alone(index));
    &line[..start.unwrap_or(line.len())]
}

pub fn evenly_spaced(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_whitespace) {
        return text.into();
    }
    let mut even = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !even.is_empty() && !even.ends_with(JOINERS) && !word.starts_with(JOINERS) {
            even.push(' ');
        }
        even.push_str(word);
    }
    even.into()
}
