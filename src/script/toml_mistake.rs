//! Why a line of a settings or kiosk file is not TOML, for somebody who has never heard of TOML.

use toml::de::DeTable;

const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];

/// The parser's cause, and what to do where a kind of space or quote is all that is wrong.
pub fn toml_mistake(line: &str, error: &toml::de::Error) -> String {
    let cause = error.message().trim();
    let mends_it = |other: &String| DeTable::parse(line).is_err() && DeTable::parse(other).is_ok();
    if mends_it(&line.replace('\u{a0}', " ")) {
        return format!("{cause}; type a plain space in place of the no-break one");
    }
    match with_quotes(line).filter(mends_it) {
        Some(mended) => format!("{cause}; put straight quotes around text, as in: {mended}"),
        None => cause.to_owned(),
    }
}

fn with_quotes(line: &str) -> Option<String> {
    let (name, value) = line.split(" #").next()?.trim().split_once('=')?;
    let quoted = |text: &str| format!("\"{}\"", text.trim().trim_matches(QUOTES));
    let value = match value.trim().strip_prefix('[') {
        Some(list) => format!(
            "[{}]",
            Vec::from_iter(list.strip_suffix(']')?.split(',').map(quoted)).join(", ")
        ),
        None => quoted(value),
    };
    Some(format!("{} = {value}", name.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_no_break_space_is_named_and_not_taken_for_missing_quotes() {
        let line = "format =\u{a0}1";
        let advice = toml_mistake(line, &DeTable::parse(line).unwrap_err());
        assert!(advice.ends_with("the no-break one"), "{advice}");
    }
}
