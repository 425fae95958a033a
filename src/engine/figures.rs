//! How numbers and times are written for people.

use std::fmt::{self, Display, Write};

/// A tick is the only unit of time that a game has.
pub const TICKS_PER_SECOND: u32 = 60;

/// A short text that needs no allocation.
pub type Words = arrayvec::ArrayString<64>;

/// For the program's own names and figures, none of which comes near the limit.
pub fn words(text: impl Display) -> Words {
    let mut words = Words::new();
    write!(words, "{text}").expect("the text is short");
    words
}

/// A number with commas between its thousands.
#[derive(Clone, Copy)]
pub struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(f, "{small}"),
            large => write!(f, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}

/// Ticks as `M:SS.hh`, or as `H:MM:SS` from an hour on. `{:#}` leaves the hundredths out.
#[derive(Clone, Copy)]
pub struct Stopwatch(pub u32);

impl Display for Stopwatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0 / TICKS_PER_SECOND;
        let hundredths = self.0 % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
        match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) if f.alternate() => write!(f, "{minutes}:{seconds:02}"),
            (0, minutes, seconds) => write!(f, "{minutes}:{seconds:02}.{hundredths:02}"),
            (hours, minutes, seconds) => write!(f, "{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped() {
        let written = [0, 999, 1000, 12_005_060].map(|n| Grouped(n).to_string());
        assert_eq!(written, ["0", "999", "1,000", "12,005,060"]);
    }

    #[test]
    fn a_stopwatch_trades_hundredths_for_hours() {
        let written = [0, 59, 3630, 216_000 + 3660].map(|ticks| Stopwatch(ticks).to_string());
        assert_eq!(written, ["0:00.00", "0:00.98", "1:00.50", "1:01:01"]);
        assert_eq!(format!("{:#}", Stopwatch(3630)), "1:00");
    }
}
