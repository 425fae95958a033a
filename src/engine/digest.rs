//! A fingerprint of a position, which replays store and later releases must reproduce.

use std::fmt::{self, Display};

/// A fingerprint of a position: 64-bit FNV-1a, over numbers written as eight little-endian bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest(pub(crate) u64);

impl Digest {
    pub(crate) const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);
    const PRIME: u64 = 0x0100_0000_01b3;

    /// Takes in a whole number or a `bool`.
    pub fn add(&mut self, number: impl Into<i128>) {
        for byte in (number.into() as u64).to_le_bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(Self::PRIME);
        }
    }

    /// Takes in each of several.
    pub fn add_all(&mut self, numbers: impl IntoIterator<Item: Into<i128>>) {
        numbers.into_iter().for_each(|number| self.add(number));
    }
}

impl Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
