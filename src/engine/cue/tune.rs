//! A tune is a round of sections, and a section is tracks over a row of chords.

use super::chord::Chords;
use super::key::Key;
use super::track::Track;

/// Music that goes round and round.
#[derive(Debug, PartialEq, Eq)]
pub struct Tune {
    pub(crate) key: Key,
    pub(crate) beats_a_minute: u32,
    pub(crate) beats_a_bar: u32,
    /// How long it takes to die away when nothing follows it.
    pub(crate) fade_millis: u32,
    /// After the last comes the first again.
    pub(crate) sections: &'static [&'static Section],
}

impl Tune {
    /// In four beats to the bar.
    ///
    /// # Panics
    ///
    /// If there is no section, or the tempo is not from 20 to 1000.
    pub const fn new(key: Key, beats_a_minute: u32, sections: &'static [&'static Section]) -> Self {
        assert!(!sections.is_empty(), "a tune is empty");
        assert!(
            matches!(beats_a_minute, 20..=1000),
            "a tempo is from 20 to 1000"
        );
        Self {
            key,
            beats_a_minute,
            beats_a_bar: 4,
            fade_millis: 120,
            sections,
        }
    }

    /// As a waltz.
    pub(crate) const fn in_three(mut self) -> Self {
        self.beats_a_bar = 3;
        self
    }

    pub(crate) const fn fading_over(mut self, millis: u32) -> Self {
        self.fade_millis = millis;
        self
    }
}

/// A row of chords, and the tracks that play over it.
#[derive(Debug, PartialEq, Eq)]
pub struct Section {
    pub(crate) chords: Chords,
    /// One that is shorter than the chords goes round until they end.
    pub(crate) tracks: &'static [Track],
    pub(crate) steps: u32,
}

impl Section {
    pub(crate) const MOST_TRACKS: usize = 8;

    /// `chords` is written in bars, as in `"Am | F G7"`. A shorter track goes round until they end.
    ///
    /// # Panics
    ///
    /// If a chord is misspelt, a track does not end with the chords, or there are more than eight.
    pub const fn new(chords: &'static str, tracks: &'static [Track]) -> Self {
        let chords = Chords(chords);
        let (steps, mut unchecked) = (chords.steps(), tracks);
        assert!(steps > 0, "a section has no chords");
        assert!(
            tracks.len() <= Self::MOST_TRACKS,
            "a section has too many tracks"
        );
        while let [track, rest @ ..] = unchecked {
            let fits = track.delay_steps == 0 && steps.is_multiple_of(track.steps);
            assert!(fits, "a track does not end with its section");
            unchecked = rest;
        }
        Self {
            chords,
            tracks,
            steps,
        }
    }
}

/// How near a game is to its end, in percent. A tune hurries by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Danger(u8);

impl Danger {
    pub const NONE: Self = Self(0);
    pub const UTMOST: Self = Self(100);

    /// None until `value` passes `safe`, and the utmost once it reaches `dire`.
    pub fn between(safe: i32, dire: i32, value: i32) -> Self {
        Self((100 * (value - safe) / (dire - safe)).clamp(0, 100) as u8)
    }

    pub fn percent(self) -> u8 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::cue::Player;

    #[test]
    #[should_panic(expected = "does not end with its section")]
    fn three_bars_do_not_go_round_in_four() {
        static THREE_BARS: [Track; 1] = [Player::drums(50).plays(&["k | s", "k"])];
        Section::new("C | F | G | C", &THREE_BARS);
    }
}
