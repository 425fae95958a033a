//! What a command's output must not replace: scripts, settings, and the command's own input.

use std::path::Path;

use super::{has_extension, is_special, read_at_most, real_path};
use crate::engine::text_of;
use crate::games::Catalog;
use crate::headless::Error;
use crate::script::{MOST_FILE_BYTES, Probe, Script};

/// Room for any sensible comments above a script's first line.
const OPENING_BYTES: usize = 64 << 10;
/// Enough to rule out a picture or a page, of which a check may replace thousands.
const GLANCE_BYTES: usize = 64;

/// Refuses an output that would replace a script or settings.
pub fn ensure_replaceable(output: &Path) -> Result<(), Error> {
    ensure_spares(output, |_| false)
}

/// Like [`ensure_replaceable`], and spares the files whose [`real_path`] is that of an input.
pub fn ensure_spares(output: &Path, is_input: impl Fn(&Path) -> bool) -> Result<(), Error> {
    if !output.is_file() || is_special(output) {
        return Ok(());
    }
    let real = real_path(output);
    let is_named = |extension| has_extension(output, extension) || has_extension(&real, extension);
    let what = if is_named("play") || begins_like_a_script(output) {
        "a script"
    } else if is_named("toml") {
        "a TOML file"
    } else if is_input(&real) {
        "one of this command's inputs"
    } else {
        return Ok(());
    };
    Err(Error::BadInput(format!(
        "{}: will not replace {what}; choose another name, or delete it first",
        output.display()
    )))
}

/// Whether a new recording would cost nothing but an earlier one: the file is empty, or a replay
/// with no comment, check or `repeat` added to it.
pub fn holds_only_a_replay(path: &Path, catalog: Catalog) -> bool {
    let Some(bytes) = first_bytes(path, MOST_FILE_BYTES + 1) else {
        return false;
    };
    let only_ends = |script: Script| {
        matches!(script.probes().next(), Some((_, Probe::End(_))))
            && script.probes().count() == 1
            && !script.has_a_repeat()
    };
    // A `#` inside a word is a cell of a board.
    let text = text_of(&bytes);
    let is_comment = |line: &str| line.trim_start().starts_with('#') || line.contains(" # ");
    bytes.is_empty()
        || !text.lines().any(is_comment) && Script::parse(&bytes, catalog).is_ok_and(only_ends)
}

/// Asks less than the parser does, since a script with a mistake in it is still somebody's work.
fn begins_like_a_script(path: &Path) -> bool {
    let first_word = |count| {
        let bytes = first_bytes(path, count).unwrap_or_default();
        let text = text_of(&bytes);
        let lines = text.split(['\n', '\r']).map(str::trim);
        let statements = lines.filter(|line| !line.starts_with('#'));
        (statements.flat_map(str::split_whitespace).next()).map(str::to_ascii_lowercase)
    };
    let is_a_page_or_a_png = |word: String| word.starts_with('<') || word == "\u{fffd}png";
    !first_word(GLANCE_BYTES).is_some_and(is_a_page_or_a_png)
        && first_word(OPENING_BYTES).is_some_and(|word| word == "framecade")
}

fn first_bytes(path: &Path, count: usize) -> Option<Vec<u8>> {
    // Opening a pipe would wait for its writer.
    path.is_file().then(|| read_at_most(path, count).ok())?
}
