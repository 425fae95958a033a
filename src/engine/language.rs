//! The words that stand in for the English ones on the screen.
//!
//! A text is looked up as it is drawn, so the rest of the program knows only English. `WAVE 3` finds
//! the message `WAVE {number}`, since a placeholder stands for any figure.

use std::fmt::{self, Display, Write};
use std::ops::Deref;

use arrayvec::ArrayString;

/// The message whose translation shows how figures are punctuated.
pub const SAMPLE_FIGURE: &str = "1,234.5";
/// A text that is no message may be several, with one of these between them.
const JOINTS: [&str; 2] = [" · ", " - "];
/// What a figure or a placeholder becomes in a message's shape.
const ANY_FIGURE: &str = "\0";

/// Longer than any message, and than any translation that fits on the screen.
type Buffer = ArrayString<512>;

#[derive(Default, PartialEq, Eq)]
pub struct Language {
    /// In the order of their shapes.
    messages: Vec<Message>,
    /// Between thousands, and before decimals.
    marks: Option<[char; 2]>,
    /// What its operator should know about the file that it came from.
    pub warnings: Vec<String>,
}

#[derive(PartialEq, Eq)]
struct Message {
    shape: String,
    english: String,
    translation: String,
}

pub static ENGLISH: Language = Language {
    messages: Vec::new(),
    marks: None,
    warnings: Vec::new(),
};

impl Language {
    /// From pairs of an English message and its translation.
    pub fn new(pairs: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut language = Self::default();
        for (english, translation) in pairs {
            if english == SAMPLE_FIGURE {
                language.marks = marks_of(&translation);
            }
            let shape = with_placeholders(&english, |_| ANY_FIGURE).to_string();
            language.messages.push(Message {
                shape,
                english,
                translation,
            });
        }
        language.messages.sort_by(|a, b| a.shape.cmp(&b.shape));
        language
    }

    /// A web page has no other, and is the smaller for knowing that.
    pub fn is_english(&self) -> bool {
        cfg!(target_family = "wasm") || self.messages.is_empty()
    }

    /// `english` as a canvas in this language writes it.
    pub fn of<'a>(&'a self, english: &'a dyn Display) -> Translated<'a> {
        let language = self;
        Translated { language, english }
    }

    /// The same as a `str`, for wrapping.
    pub fn passage<'a>(&self, english: &'a str) -> Passage<'a> {
        let translation = (!self.is_english()).then(|| buffered(self.of(&english)));
        Passage {
            english,
            translation: translation.flatten(),
        }
    }

    fn find(&self, text: &str) -> Option<&Message> {
        let with_shape = |shape: &str| {
            let index = (self.messages).binary_search_by(|message| (*message.shape).cmp(shape));
            Some(&self.messages[index.ok()?])
        };
        let shape = fmt::from_fn(|f| {
            figures_in(text).try_for_each(|(words, figure)| {
                f.write_str(words)?;
                f.write_str(if figure.is_empty() { "" } else { ANY_FIGURE })
            })
        });
        with_shape(text).or_else(|| with_shape(&buffered(shape)?))
    }

    fn translate(&self, text: &str, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(message) = self.find(text) {
            #[cfg(test)]
            super::transcript::note(|so_far| so_far.found.insert(message.english.clone()));
            let figure_for = |name| {
                let place = placeholders_in(&message.english).position(|other| other == name);
                let figure = place.and_then(|place| figures_in(text).nth(place));
                self.punctuated(figure.unwrap_or_default().1)
            };
            return with_placeholders(&message.translation, figure_for).fmt(f);
        }
        let halves = |joint| Some((joint, text.split_once(joint)?));
        if let Some((joint, (first, rest))) = JOINTS.into_iter().find_map(halves) {
            self.translate(first, f)?;
            f.write_str(joint)?;
            return self.translate(rest, f);
        }
        #[cfg(test)]
        super::transcript::note(|so_far| so_far.not_found.insert(text.to_owned()));
        figures_in(text).try_for_each(|(words, figure)| {
            f.write_str(words)?;
            self.punctuated(figure).fmt(f)
        })
    }

    fn punctuated(&self, figure: &str) -> impl Display {
        let [thousands, decimals] = self.marks.unwrap_or([',', '.']);
        fmt::from_fn(move |f| {
            figure.chars().try_for_each(|character| match character {
                ',' => f.write_char(thousands),
                '.' => f.write_char(decimals),
                other => f.write_char(other),
            })
        })
    }
}

pub struct Translated<'a> {
    language: &'a Language,
    english: &'a dyn Display,
}

impl Display for Translated<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.language.is_english()
            && let Some(text) = buffered(self.english)
        {
            return self.language.translate(&text, f);
        }
        self.english.fmt(f)
    }
}

pub struct Passage<'a> {
    english: &'a str,
    translation: Option<Buffer>,
}

impl Deref for Passage<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.translation.as_deref().unwrap_or(self.english)
    }
}

fn buffered(text: impl Display) -> Option<Buffer> {
    let mut buffer = Buffer::new();
    write!(buffer, "{text}").ok().map(|()| buffer)
}

/// The two marks in a translation of [`SAMPLE_FIGURE`].
pub fn marks_of(sample: &str) -> Option<[char; 2]> {
    match Vec::from_iter(sample.chars())[..] {
        ['1', thousands, '2', '3', '4', decimals, '5'] => Some([thousands, decimals]),
        _ => None,
    }
}

/// Each figure, such as `7`, `1,200`, `128K` or `0:41.50`, with the words before it. The last may
/// be empty.
fn figures_in(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (words, rest) = text.split_at(
            text.find(|c: char| c.is_ascii_digit())
                .unwrap_or(text.len()),
        );
        let is_digit = |index| rest.as_bytes().get(index).is_some_and(u8::is_ascii_digit);
        let is_inside = |&(index, byte): &(usize, u8)| {
            is_digit(index) || byte == b'K' || b",.:".contains(&byte) && is_digit(index + 1)
        };
        let figure;
        (figure, text) = rest.split_at(rest.bytes().enumerate().take_while(is_inside).count());
        (words.len() + figure.len() > 0).then_some((words, figure))
    })
}

/// The name in each pair of braces.
pub fn placeholders_in(message: &str) -> impl Iterator<Item = &str> {
    (message.split('{').skip(1)).filter_map(|rest| Some(rest.split_once('}')?.0))
}

/// `message`, with what `value_of` gives for each placeholder's name.
pub fn with_placeholders<'a, T: Display>(
    message: &'a str,
    value_of: impl Fn(&'a str) -> T,
) -> impl Display {
    fmt::from_fn(move |f| {
        let mut parts = message.split('{');
        f.write_str(parts.next().unwrap_or_default())?;
        parts.try_for_each(|part| match part.split_once('}') {
            Some((name, words)) => write!(f, "{}{words}", value_of(name)),
            None => write!(f, "{{{part}"),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_german(english: &str) -> String {
        let pairs = [
            (SAMPLE_FIGURE, "1.234,5"),
            ("sprint", "Spurt"),
            ("B2B", "SERIE"),
            ("BEST {score}", "REKORD {score}"),
            ("{done} of {all}.", "Von {all}: {done}."),
        ];
        let german = Language::new(pairs.map(|(english, german)| (english.into(), german.into())));
        german.of(&english).to_string()
    }

    #[test]
    fn a_placeholder_stands_for_a_whole_figure_and_may_move() {
        assert_eq!(in_german("BEST 12,500"), "REKORD 12.500");
        assert_eq!(in_german("BEST 1:02.50"), "REKORD 1:02,50");
        assert_eq!(in_german("3 of 40."), "Von 40: 3.");
        assert_eq!(in_german("BEST EVER"), "BEST EVER");
    }

    #[test]
    fn a_digit_in_a_message_stands_for_itself() {
        assert_eq!(["B2B", "B3B"].map(in_german), ["SERIE", "B3B"]);
    }

    #[test]
    fn joined_texts_are_translated_one_by_one() {
        let joined = in_german("Good, so. - sprint · +1,000");
        assert_eq!(joined, "Good, so. - Spurt · +1.000");
    }

    #[test]
    fn a_text_that_is_longer_than_any_message_stays_as_it_is() {
        let long = "sprint · ".repeat(100);
        assert_eq!(in_german(&long), long);
    }
}
