//! Why a line of a settings or kiosk file is not TOML, for somebody who has never heard of TOML.

use toml::de::DeTable;

const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];

/// The parser's cause, and the line as it should be where quotes are all that it lacks.
pub fn toml_mistake(line: &str, error: &toml::de::Error) -> String {
    let cause = error.message().trim();
    let mended = with_quotes(line)
        .filter(|mended| DeTable::parse(line).is_err() && DeTable::parse(mended).is_ok());
    match mended {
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
