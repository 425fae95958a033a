//! What a shot may be called. Its golden image is a file of that name.

const LONGEST_SHOT_NAME: usize = 100;

/// Whether a `shot` line could give an image this name.
pub fn is_a_shot_name(name: &str) -> bool {
    shot_name(name).is_ok_and(|lowered| lowered == name)
}

/// A name that is one plain file name on every system, in lower case.
pub fn shot_name(word: &str) -> Result<String, String> {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | '.');
    let name = word.to_lowercase();
    if word.is_empty() || word.len() > LONGEST_SHOT_NAME {
        Err(format!("a shot's name has 1 to {LONGEST_SHOT_NAME} bytes"))
    } else if !word.chars().all(is_plain) || word.starts_with('.') {
        let word = word.escape_debug();
        Err(format!(
            "`{word}` cannot name a shot; use letters, digits, `-`, `_` and, after the first, `.`"
        ))
    } else if is_a_windows_device(&name) {
        Err(format!(
            "`{word}` cannot name a shot, since Windows keeps that name for a device"
        ))
    } else {
        Ok(name)
    }
}

fn is_a_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name);
    let port = stem.strip_suffix(|c: char| c.is_ascii_digit());
    matches!(stem, "con" | "prn" | "aux" | "nul") || matches!(port, Some("com" | "lpt"))
}
