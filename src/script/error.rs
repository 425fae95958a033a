//! What is wrong with a text file, and on which line.

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {cause}")]
pub struct ScriptError {
    pub line: u32,
    pub cause: String,
    pub kind: ErrorKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Mistake,
    /// Nothing is wrong with the file but that a later release wrote it.
    Newer,
}

impl ScriptError {
    /// Turns a cause into a mistake on that line.
    pub fn at(line: u32) -> impl Fn(String) -> Self {
        let kind = ErrorKind::Mistake;
        move |cause| Self { line, cause, kind }
    }

    pub(super) fn newer(line: u32, cause: String) -> Self {
        let kind = ErrorKind::Newer;
        Self { line, cause, kind }
    }
}

/// The number of the line that holds this byte of a text.
pub fn line_at(text: &str, offset: usize) -> u32 {
    let before = text.bytes().take(offset);
    1 + before.filter(|&byte| byte == b'\n').count() as u32
}
