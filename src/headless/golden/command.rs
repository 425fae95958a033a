//! A command line that a POSIX shell reads back as it was meant.

use std::fmt::Display;
use std::path::Path;

/// It has no text once it is given a path that is not Unicode, which no page could show.
pub struct CommandLine(Option<String>);

impl CommandLine {
    pub fn new(program: &Path, command: &str) -> Self {
        Self(program.to_str().and_then(quoted)).word(command)
    }

    pub fn path(self, path: &Path) -> Self {
        match path.to_str() {
            Some(text) if text.starts_with('-') => self.word(&format!("./{text}")),
            Some(text) => self.word(text),
            None => Self(None),
        }
    }

    /// The flag with each of its values, of which there may be none.
    pub fn paths<'a>(self, flag: &str, paths: impl IntoIterator<Item = &'a Path>) -> Self {
        (paths.into_iter()).fold(self, |line, path| line.word(flag).path(path))
    }

    /// The same for values that are no paths.
    pub fn values(self, flag: &str, values: impl IntoIterator<Item = impl Display>) -> Self {
        (values.into_iter()).fold(self, |line, value| match value.to_string() {
            value if value.starts_with('-') => line.word(&format!("{flag}={value}")),
            value => line.word(flag).word(&value),
        })
    }

    /// What a command needs added to bless the image of this name.
    pub fn blessing(name: &str) -> Option<String> {
        Self(Some(String::new())).values("--bless-only", [name]).0
    }

    pub fn text(&self) -> Option<&str> {
        self.0.as_deref()
    }

    fn word(self, word: &str) -> Self {
        Self((self.0.zip(quoted(word))).map(|(line, word)| format!("{line} {word}")))
    }
}

fn quoted(word: &str) -> Option<String> {
    shlex::try_quote(word).ok().map(String::from)
}
