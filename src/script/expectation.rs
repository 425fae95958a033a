//! What an `expect` line asks of a field, and when the field meets it.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use serde_json::Value;

use super::source::{Statement, evenly_spaced, expected};

/// Each sign with the orderings that meet it. A sign comes before those that it begins with.
const COMPARISONS: [(&str, &[Ordering]); 7] = [
    ("==", &[Equal]),
    ("!=", &[Less, Greater]),
    ("<=", &[Less, Equal]),
    (">=", &[Equal, Greater]),
    ("=", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
];

pub struct Expectation {
    /// In lower case.
    pub field: String,
    /// A value, with or without a comparison's sign before it.
    pub text: String,
}

impl Expectation {
    pub(super) fn of(statement: &Statement) -> Result<Self, String> {
        let written = statement.written;
        let ends_the_field = |c: char| c.is_whitespace() || matches!(c, '<' | '>' | '=' | '!');
        let end = written.find(ends_the_field).filter(|&end| end > 0);
        let (field, text) = written.split_at(end.ok_or_else(|| expected("expect FIELD VALUE"))?);
        Ok(Self {
            field: field.to_lowercase(),
            text: evenly_spaced(text).into_owned(),
        })
    }

    /// A text may begin with a sign, as the notice `<3` does, so it is first taken as it stands.
    pub fn is_met_by(&self, actual: &Value) -> bool {
        let compares = |(meeting, value): (&[Ordering], &str)| match order(actual, value) {
            Some(ordering) => meeting.contains(&ordering),
            None => match meeting {
                [Equal] => Self::spells(value, actual),
                [Less, Greater] => !Self::spells(value, actual),
                _ => false,
            },
        };
        Self::spells(&self.text, actual) || self.comparison().is_some_and(compares)
    }

    /// For a field that holds a number: refuses to compare it with what it can never be.
    pub fn check_for_a_number(&self) -> Result<(), String> {
        match self.comparison() {
            Some(([Equal] | [Less, Greater], value)) if Self::spells(value, &Value::Null) => Ok(()),
            Some((_, value)) if order(&0.into(), value).is_none() => Err(format!(
                "{} must be compared with a number, not `{value}`",
                self.field
            )),
            _ => Ok(()),
        }
    }

    /// What the field is to equal, unless the line asks something else of it.
    pub fn wanted(&self) -> Option<&str> {
        match self.comparison() {
            None => Some(&self.text),
            Some((meeting, value)) => (meeting == [Equal]).then_some(value),
        }
    }

    fn comparison(&self) -> Option<(&'static [Ordering], &str)> {
        let after = |sign: &str| self.text.strip_prefix(sign).map(str::trim_start);
        (COMPARISONS.iter()).find_map(|&(sign, meeting)| Some((meeting, after(sign)?)))
    }

    /// Whether the text spells `actual` as JSON, as a bare string or as a board, in any case.
    /// The text is [`evenly_spaced`], so it has lost the space after a comma that `actual` has.
    fn spells(text: &str, actual: &Value) -> bool {
        let text = text.to_lowercase();
        let lowered = |json: &str| serde_json::from_str::<Value>(&json.to_lowercase()).ok();
        let without_sky = |board: &str| {
            let is_empty = |row: &&str| row.chars().all(|cell| cell == '.');
            let rows: Vec<&str> = board.split('/').skip_while(is_empty).collect();
            rows.join("/").to_lowercase()
        };
        let is_its_json = |json: Value| {
            let exact = actual.to_string();
            lowered(&exact).as_ref() == Some(&json) || lowered(&evenly_spaced(&exact)) == Some(json)
        };
        match actual {
            _ if lowered(&text).is_some_and(is_its_json) => true,
            Value::String(string) => evenly_spaced(string).to_lowercase() == text,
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

/// How `actual` compares with the text, if both are numbers.
fn order(actual: &Value, text: &str) -> Option<Ordering> {
    let other: Value = serde_json::from_str(text).ok()?;
    match (actual.as_u64(), other.as_u64()) {
        // A float would round the largest of them.
        (Some(actual), Some(other)) => Some(actual.cmp(&other)),
        _ => actual.as_f64()?.partial_cmp(&other.as_f64()?),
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
        let line = format!("expect field {text}");
        let expectation = Expectation::of(&Statement::of(1, &line).unwrap());
        expectation.unwrap().is_met_by(&actual)
    }

    #[test]
    fn each_sign_is_met_by_its_own_side_of_a_number() {
        let signs = [
            ("<", [true, false, false]),
            ("<=", [true, true, false]),
            ("=", [false, true, false]),
            ("==", [false, true, false]),
            ("!=", [true, false, true]),
            (">=", [false, true, true]),
            (">", [false, false, true]),
        ];
        for (sign, wanted) in signs {
            for text in [format!("{sign} 10"), format!("{sign}10")] {
                let found = [-9, 10, 100].map(|number| meets(&text, json!(number)));
                assert_eq!(found, wanted, "{text}");
            }
        }
        assert!(meets("< 18446744073709551615", json!(u64::MAX - 1)));
        assert!(meets("> 0.5", json!(1)) && meets("> -1", json!(0)));
    }

    #[test]
    fn what_is_no_number_may_be_equal_or_unequal_but_has_no_order() {
        assert!(meets("== over", json!("over")) && !meets("= won", json!("over")));
        assert!(meets("!= won", json!("over")) && !meets("!= Over", json!("over")));
        assert!(meets("!= null", json!(0)) && !meets("!= 1,2/3,4", json!([[1, 2], [3, 4]])));
        assert!(!meets(">= 0", json!(null)) && !meets("< 0", json!(null)));
        assert!(!meets("> 1", json!("2")) && !meets("<= a", json!("a")));
    }

    #[test]
    fn a_text_that_begins_with_a_sign_meets_itself() {
        for text in ["<3", "> play <", "=", "!= x"] {
            assert!(meets(text, json!(text)), "{text}");
        }
    }

    #[test]
    fn a_text_with_spaces_beside_a_comma_or_a_slash_meets_itself() {
        for text in ["Sorry, no", "Saved /tmp/a.png", "1 + 1", "wide  gap"] {
            let value = json!(text);
            assert!(meets(text, value.clone()), "{text}");
            assert!(meets(&Expectation::spell(&value), value.clone()), "{text}");
            assert!(!meets(&format!("!= {text}"), value), "{text}");
        }
        assert!(!meets("Sorry no", json!("Sorry, no")));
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
