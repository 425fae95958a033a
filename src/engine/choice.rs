//! Looking up the words and numbers that people type, with errors that say what would have done.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// More choices than this are too many to list in an error.
const MOST_LISTED: usize = 24;

/// The choice whose name is `word`, in any letter case. The error suggests the nearest name.
pub fn choose<T, N: AsRef<str>>(
    what: &str,
    word: &str,
    choices: impl IntoIterator<Item = T, IntoIter: Clone>,
    name: impl Fn(&T) -> N,
) -> Result<T, String> {
    let choices = choices.into_iter();
    let is_it = |choice: &T| name(choice).as_ref().eq_ignore_ascii_case(word);
    if let Some(choice) = choices.clone().find(is_it) {
        return Ok(choice);
    }
    let names: Vec<String> = choices.map(|c| name(&c).as_ref().to_owned()).collect();
    let mut error = format!("unknown {what} `{}`", word.escape_debug());
    if let Some(nearest) = nearest(word, &names) {
        error += &format!("; did you mean `{nearest}`?");
    } else if names.is_empty() {
        error += "; there are none here";
    } else if names.len() <= MOST_LISTED {
        error += &format!("; expected one of: {}", names.join(", "));
    }
    Err(error)
}

fn nearest<'a>(word: &str, names: &'a [String]) -> Option<&'a String> {
    const CLOSE_ENOUGH: f64 = 0.8;
    let word = word.to_lowercase();
    let likeness = |name: &String| match strsim::damerau_levenshtein(&word, name) {
        1 if word.len() > 2 => 1.0,
        _ => strsim::jaro_winkler(&word, name),
    };
    (names.iter().rev())
        .map(|name| (likeness(name), name))
        .filter(|(likeness, _)| *likeness >= CLOSE_ENOUGH)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// The whole number that `word` spells, if it lies in `range`.
pub fn number_in<T>(what: &str, word: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + Display,
{
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        let (least, most, word) = (range.start(), range.end(), word.escape_debug());
        format!("{what} must be a whole number from {least} to {most}, not `{word}`")
    })
}

/// The next or the previous of `count` choices, going round at the ends.
pub fn neighbour(index: usize, count: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { count - 1 }) % count
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fruit(word: &str) -> Result<&'static str, String> {
        choose("fruit", word, ["apple", "pear"], |name| *name)
    }

    #[test]
    fn letter_case_does_not_matter() {
        assert_eq!(fruit("PEAR"), Ok("pear"));
    }

    #[test]
    fn a_near_miss_gets_a_suggestion_and_a_far_one_the_list() {
        let near = "unknown fruit `aple`; did you mean `apple`?";
        assert_eq!(fruit("aple").unwrap_err(), near);
        let far = "unknown fruit `kiwi`; expected one of: apple, pear";
        assert_eq!(fruit("kiwi").unwrap_err(), far);
    }
}
