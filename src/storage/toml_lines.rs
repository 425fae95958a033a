//! A TOML file that is read one statement at a time, so that a wrong one costs only itself, and
//! changed one value at a time, so that every other byte stays.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::engine::text_of;
use crate::script::toml_mistake;

/// Of one statement, such as a list with an item on each line.
const MOST_LINES: usize = 32;

pub struct TomlLines {
    bytes: Vec<u8>,
    pub statements: Vec<Statement>,
}

pub struct Statement {
    pub line: u32,
    /// The names in the heading that it stands under, each with a dot after it.
    pub table: String,
    /// Or why it is not TOML. A heading has none.
    pub values: Result<Vec<Assignment>, String>,
    /// Where the next line begins.
    end: usize,
}

pub struct Assignment {
    /// Its tables' names and its own, joined by dots.
    pub path: String,
    /// Without quotes, and with commas between a list's items.
    pub text: String,
    span: Range<usize>,
}

impl TomlLines {
    pub fn read(bytes: Vec<u8>) -> Self {
        let bytes = match bytes[..] {
            // UTF-16 is saved again as UTF-8.
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => text_of(&bytes).into_owned().into_bytes(),
            _ => bytes,
        };
        // What is not UTF-8 keeps its length, so that a place in the text is one in the file.
        let chunks = bytes.utf8_chunks();
        let text = String::from_iter(chunks.flat_map(|c| [c.valid(), &"???"[..c.invalid().len()]]));
        let statements = statements(&text);
        Self { bytes, statements }
    }

    pub fn find(&self, path: &str) -> Option<&Assignment> {
        let mut values = self
            .statements
            .iter()
            .flat_map(|s| s.values.iter().flatten());
        values.find(|value| value.path.eq_ignore_ascii_case(path))
    }

    /// The file with `value` at `path`: in place of the old one, after its neighbours, or at the end.
    pub fn with(mut self, path: &str, value: &str) -> Vec<u8> {
        let (place, text) = match self.find(path) {
            Some(old) => (old.span.clone(), value.to_owned()),
            None => self.new_line(path, value),
        };
        self.bytes.splice(place, text.into_bytes());
        self.bytes
    }

    fn new_line(&self, path: &str, value: &str) -> (Range<usize>, String) {
        let (table, name) = path.rsplit_once('.').unwrap_or(("", path));
        let is_neighbour = |statement: &&Statement| {
            let is_beside = |other: &str| {
                (other.rsplit_once('.')).is_some_and(|(its, _)| its.eq_ignore_ascii_case(table))
            };
            statement.values.as_ref().is_ok_and(|values| {
                is_beside(&statement.table) || values.iter().any(|other| is_beside(&other.path))
            })
        };
        let (at, mut lines) = match self.statements.iter().rfind(is_neighbour) {
            Some(last) => (
                last.end,
                format!("{} = {value}\n", &path[last.table.len()..]),
            ),
            None => (self.bytes.len(), format!("\n[{table}]\n{name} = {value}\n")),
        };
        if !self.bytes[..at].ends_with(b"\n") {
            lines.insert(0, '\n');
        }
        if self.bytes.contains(&b'\r') {
            lines = lines.replace('\n', "\r\n");
        }
        (at..at, lines)
    }
}

/// Those under a broken heading are left out, since nobody knows which table they are meant for.
fn statements(text: &str) -> Vec<Statement> {
    let mut statements = Vec::new();
    let (mut line, mut table) = (1, Some(String::new()));
    let mut start = text.len() - text.trim_start_matches('\u{feff}').len();
    while start < text.len() {
        let is_heading = text[start..]
            .trim_start_matches([' ', '\t'])
            .starts_with('[');
        let (source, parsed) =
            first_statement(&text[start..], if is_heading { 1 } else { MOST_LINES });
        if is_heading {
            table = parsed.as_ref().ok().map(heading);
        }
        let is_blank = parsed.as_ref().is_ok_and(|parsed| parsed.is_empty());
        if is_heading || table.is_some() && !is_blank {
            let table = table.clone().unwrap_or_default();
            statements.push(Statement {
                line,
                values: parsed.map(|parsed| assignments(&parsed, &table, start)),
                table,
                end: start + source.len(),
            });
        }
        line += source.matches('\n').count() as u32;
        start += source.len();
    }
    statements
}

/// The fewest lines that are TOML, or else the first line and what is wrong with it.
fn first_statement(text: &str, most_lines: usize) -> (&str, Result<DeTable<'_>, String>) {
    let mut lines = text.split_inclusive('\n').take(most_lines);
    let first = lines.next().unwrap_or_default();
    let mistake = match DeTable::parse(first) {
        Ok(parsed) => return (first, Ok(parsed.into_inner())),
        Err(error) => toml_mistake(first, &error),
    };
    let mut end = first.len();
    let longer = lines.find_map(|line| {
        end += line.len();
        let may_close = line.contains([']', '}']) && first.contains(['[', '{']);
        let parsed = may_close.then(|| DeTable::parse(&text[..end]).ok())??;
        Some((&text[..end], Ok(parsed.into_inner())))
    });
    longer.unwrap_or((first, Err(mistake)))
}

fn heading(parsed: &DeTable) -> String {
    let rest =
        |inner: &Spanned<DeValue>| inner.get_ref().as_table().map(heading).unwrap_or_default();
    (parsed
        .iter()
        .map(|(name, inner)| format!("{}.{}", name.get_ref(), rest(inner))))
    .collect()
}

/// `start` is where the statement begins in the file.
fn assignments(parsed: &DeTable, prefix: &str, start: usize) -> Vec<Assignment> {
    let each = parsed.iter().flat_map(|(name, value)| {
        let (path, span) = (format!("{prefix}{}", name.get_ref()), value.span());
        match value.get_ref() {
            DeValue::Table(inner) => assignments(inner, &(path + "."), start),
            other => vec![Assignment {
                path,
                text: plain(other),
                span: start + span.start..start + span.end,
            }],
        }
    });
    each.collect()
}

fn plain(value: &DeValue) -> String {
    match value {
        DeValue::String(text) => text.trim().to_owned(),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| number.to_string(), |number| number.to_string()),
        DeValue::Float(number) => number.as_str().trim_end_matches(".0").to_owned(),
        DeValue::Boolean(flag) => flag.to_string(),
        DeValue::Array(items) => {
            Vec::from_iter(items.iter().map(|item| plain(item.get_ref()))).join(",")
        }
        other => other.type_str().to_owned(),
    }
}
