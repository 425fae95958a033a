//! Rules for names, which end up in commands, scripts and the names of files. The compiler applies
//! them, and it cannot yet compare strings or run an iterator.

/// So that a category, which joins a game's and a mode's, fits in a line of the screen.
const LONGEST: usize = 16;

/// Small letters, digits and `_`.
pub const fn is_a_word(name: &str) -> bool {
    is_plain(name, b'_')
}

/// The same, and `-` after the first.
pub const fn is_a_name(name: &str) -> bool {
    is_plain(name, b'-') && name.as_bytes()[0] != b'-'
}

const fn is_plain(name: &str, also: u8) -> bool {
    let mut unread = name.as_bytes();
    while let [letter, rest @ ..] = unread
        && (matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'_') || *letter == also)
    {
        unread = rest;
    }
    unread.is_empty() && matches!(name.len(), 1..=LONGEST)
}

/// Whether `word` is one of the parts between a name's hyphens.
pub const fn has_part(name: &str, word: &str) -> bool {
    let mut length = 0;
    while length < name.len() && name.as_bytes()[length] != b'-' {
        length += 1;
    }
    let (first, rest) = name.split_at(length);
    first.eq_ignore_ascii_case(word) || !rest.is_empty() && has_part(rest.split_at(1).1, word)
}

/// For the screen, in any alphabet.
pub const fn is_a_label(text: &str) -> bool {
    matches!(text.len(), 1..=24)
}

/// Whether two items of a slice have the same value in this field.
macro_rules! has_twins {
    ($items:expr, $field:ident) => {{
        let (count, mut pair, mut is_found) = ($items.len(), 0, false);
        while pair < count * count {
            let (a, b) = (pair / count, pair % count);
            is_found |= a < b && $items[a].$field.eq_ignore_ascii_case($items[b].$field);
            pair += 1;
        }
        is_found
    }};
}

pub(super) use has_twins;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_safe_in_a_path_a_script_and_a_command() {
        for name in ["snake", "2048", "space_rocks", "sixteen_letters_"] {
            assert!(is_a_word(name) && is_a_name(name), "{name}");
        }
        assert!(has_part("a-quick-one", "quick") && !has_part("quicker-", "quick"));
        assert!(is_a_name("hard-drop") && !is_a_word("hard-drop"));
        for name in [
            "",
            "-a",
            "Snake",
            "a b",
            "a+b",
            "p2.a",
            "../a",
            "é",
            "seventeen_letters",
        ] {
            assert!(!is_a_word(name) && !is_a_name(name), "{name}");
        }
    }
}
