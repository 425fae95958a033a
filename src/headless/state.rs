//! A snapshot of a run, as scripts print it.

use std::fmt::{self, Display};

use serde_json::{Map, Value};

use crate::games::Field;

/// The named fields of a game at one tick. It displays as one line of JSON.
///
/// `docs/scripts.md` lists each game's fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State(Map<String, Value>);

impl State {
    pub(crate) fn new(fields: impl IntoIterator<Item = Field>) -> Self {
        let owned = |field: Field| (field.name.into_owned(), field.value);
        Self(fields.into_iter().map(owned).collect())
    }

    /// A field that is a whole number, such as `score` or `lines`.
    pub fn number(&self, field: &str) -> Option<i64> {
        self.0.get(field)?.as_i64()
    }

    /// A field that is a string, such as `status` or `queue`.
    pub fn text(&self, field: &str) -> Option<&str> {
        self.0.get(field)?.as_str()
    }

    /// Any field, written as JSON.
    pub fn json(&self, field: &str) -> Option<String> {
        self.0.get(field).map(Value::to_string)
    }

    /// A field that the present screen lacks is null.
    pub(crate) fn value(&self, field: &str) -> &Value {
        self.0.get(field).unwrap_or(&Value::Null)
    }
}

impl Display for State {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&serde_json::to_string(&self.0).map_err(|_| fmt::Error)?)
    }
}
