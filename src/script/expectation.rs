//! The value of an `expect` line, and when a field of the state has it.

use serde_json::Value;

pub struct Expectation {
    /// In lower case.
    pub field: String,
    pub text: String,
}

impl Expectation {
    pub fn new(field: &str, text: &str) -> Self {
        Self {
            field: field.to_lowercase(),
            text: text.to_owned(),
        }
    }

    /// Whether the text spells `actual` as JSON, as a bare string or as a board, in any case.
    pub fn is_met_by(&self, actual: &Value) -> bool {
        let text = self.text.to_lowercase();
        let lowered = |json: &str| serde_json::from_str::<Value>(&json.to_lowercase()).ok();
        let without_sky = |board: &str| {
            let is_empty = |row: &&str| row.chars().all(|cell| cell == '.');
            let rows: Vec<&str> = board.split('/').skip_while(is_empty).collect();
            rows.join("/").to_lowercase()
        };
        match actual {
            _ if lowered(&text).is_some_and(|json| Some(json) == lowered(&actual.to_string())) => {
                true
            }
            Value::String(string) => string.to_lowercase() == text,
            Value::Array(rows) if rows.is_empty() => without_sky(&text).is_empty(),
            _ => as_board(actual).is_some_and(|board| without_sky(&board) == without_sky(&text)),
        }
    }

    /// The shortest text that `value` meets.
    pub fn spell(value: &Value) -> String {
        match value {
            Value::String(word) if word.chars().all(char::is_alphanumeric) && !word.is_empty() => {
                word.clone()
            }
            _ => as_board(value).unwrap_or_else(|| value.to_string()),
        }
    }
}

/// A list of strings, or a square of numbers, with `/` between its rows.
fn as_board(value: &Value) -> Option<String> {
    let rows = value.as_array().filter(|rows| !rows.is_empty())?;
    let spell = |row: &Value| match row {
        Value::String(cells) => Some(cells.clone()),
        Value::Array(cells) if cells.len() == rows.len() => {
            let cells: Vec<String> = cells.iter().map(Value::to_string).collect();
            Some(cells.join(","))
        }
        _ => None,
    };
    let rows: Option<Vec<String>> = rows.iter().map(spell).collect();
    Some(rows?.join("/"))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn meets(text: &str, actual: Value) -> bool {
        Expectation::new("field", text).is_met_by(&actual)
    }

    #[test]
    fn a_value_may_be_json_a_bare_string_or_a_board() {
        assert!(meets("[[1, 2],[3,4]]", json!([[1, 2], [3, 4]])));
        assert!(meets("1,2/3,4", json!([[1, 2], [3, 4]])));
        assert!(meets("\"OVER\"", json!("over")) && meets("Over", json!("over")));
        assert!(meets("2048", json!("2048")) && meets("2048", json!(2048)));
        assert!(meets("NULL", json!(null)) && meets("True", json!(true)));
        assert!(meets("../.t/#t", json!([".T", "#T"])));
        assert!(meets("..", json!([])) && meets("[]", json!([])));
    }

    #[test]
    fn any_other_value_is_not_met() {
        assert!(!meets("1,2/4,3", json!([[1, 2], [3, 4]])));
        assert!(!meets("10", json!(100)) && !meets("0", json!(null)));
        assert!(!meets("#T", json!([".T", "#T"])) && !meets("#.", json!([])));
        assert!(!meets("null", json!("T")) && !meets("..", json!(0)));
    }
}
