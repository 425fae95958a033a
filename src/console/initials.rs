//! The three characters that sign a score or a replay.

use std::fmt::{self, Display};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Initials(pub [u8; 3]);

impl Initials {
    pub const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
}

impl Default for Initials {
    fn default() -> Self {
        Self(*b"AAA")
    }
}

impl FromStr for Initials {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let letters = <[u8; 3]>::try_from(text.to_ascii_uppercase().as_bytes()).ok();
        let letters = letters.filter(|letters| letters.iter().all(|c| Self::ALPHABET.contains(c)));
        let refusal = || {
            format!(
                "initials are three letters or digits, not `{}`",
                text.escape_debug()
            )
        };
        letters.map(Self).ok_or_else(refusal)
    }
}

impl Display for Initials {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|&c| char::from(c).fmt(f))
    }
}
