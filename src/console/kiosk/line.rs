//! One line of a kiosk's file, and the kinds of value that it may have.

use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::engine::{choose, number_in};

/// Reads a file that a line names, unless it has more than this many bytes. An error names the file.
pub type Files<'a> = &'a dyn Fn(&str, u64) -> Result<Vec<u8>, String>;

pub const NO_FILES: Files<'static> = &|name, _| {
    Err(format!(
        "only a kiosk's own file can name a file, such as `{name}`"
    ))
};

pub struct Line<'a> {
    /// With a dot, if it is in a table.
    pub name: String,
    /// Where it begins in the file.
    pub offset: usize,
    pub value: &'a Spanned<DeValue<'a>>,
}

pub fn lines_of<'a>(table: &'a DeTable<'a>) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    for (key, value) in table {
        let (name, offset) = (key.get_ref().to_string(), key.span().start);
        match value.get_ref() {
            DeValue::Table(inner) => lines.extend(lines_of(inner).into_iter().map(|line| Line {
                name: format!("{name}.{}", line.name),
                ..line
            })),
            _ => lines.push(Line {
                name,
                offset,
                value,
            }),
        }
    }
    lines
}

impl Line<'_> {
    pub fn text(&self) -> Result<String, String> {
        self.text_of(self.value.get_ref())
    }

    /// Quotes make no difference, so `2048` and `"5"` both do.
    fn text_of(&self, value: &DeValue) -> Result<String, String> {
        match value {
            DeValue::String(text) => Ok(text.trim().to_owned()),
            DeValue::Integer(number) => Ok(number.to_string()),
            DeValue::Float(number) => Ok(number.to_string()),
            DeValue::Boolean(flag) => Ok(flag.to_string()),
            DeValue::Datetime(time) => Ok(time.to_string()),
            other => Err(format!("{} takes no {}", self.name, other.type_str())),
        }
    }

    /// An empty text is no value.
    pub fn unless_empty<T>(
        &self,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        let text = self.text()?;
        (!text.is_empty()).then(|| read(&text)).transpose()
    }

    pub fn number(&self, range: RangeInclusive<u32>) -> Result<u32, String> {
        number_in(&self.name, &self.text()?, range)
    }

    pub fn flag(&self) -> Result<bool, String> {
        let what = format!("value of {}", self.name);
        choose(&what, &self.text()?, [true, false], bool::to_string)
    }

    /// A lone value is a list of one.
    pub fn list<T>(&self, read: impl Fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
        let items = match self.value.get_ref() {
            DeValue::Array(items) => items,
            _ => std::slice::from_ref(self.value),
        };
        items
            .iter()
            .map(|item| read(&self.text_of(item.get_ref())?))
            .collect()
    }
}
