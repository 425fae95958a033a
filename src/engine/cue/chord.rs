//! The chords under a tune, written as on a lead sheet: `Dm | Bbmaj7 | F/A | Csus C`.

use super::notation::{Pitch, STEPS_A_BAR, split_bar, split_name, split_word};

/// Its notes are in semitones above some C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    /// The root, unless another note is named after a slash.
    bass: u8,
    third: u8,
    fifth: u8,
    /// The root, or the note that is added to the triad: the bass has the root anyway.
    colour: u8,
}

impl Chord {
    const fn spelled(word: &[u8]) -> Self {
        let (root, rest) = split_name(word);
        let (kind, bass) = match rest {
            [kind @ .., b'/', letter] => (kind, split_name(&[*letter]).0),
            [kind @ .., b'/', letter, sign] => (kind, split_name(&[*letter, *sign]).0),
            kind => (kind, root),
        };
        let (third, fifth, colour) = match kind {
            b"" => (4, 7, 0),
            b"m" => (3, 7, 0),
            b"7" => (4, 7, 10),
            b"m7" => (3, 7, 10),
            b"maj7" => (4, 7, 11),
            b"m6" => (3, 7, 9),
            b"add9" => (4, 7, 2),
            b"sus" => (5, 7, 0),
            b"m7b5" => (3, 6, 10),
            _ => panic!("there is no such kind of chord"),
        };
        Self {
            bass,
            third: root + third,
            fifth: root + fifth,
            colour: root + colour,
        }
    }

    pub fn root_above(self, lowest: Pitch) -> Pitch {
        first_above(lowest, self.bass)
    }

    pub fn third_above(self, lowest: Pitch) -> Pitch {
        first_above(self.root_above(lowest), self.third)
    }

    pub fn fifth_above(self, lowest: Pitch) -> Pitch {
        first_above(self.root_above(lowest), self.fifth)
    }

    /// Counted from a fixed pitch and not from the root, so that from one chord to the next each
    /// voice moves to a note nearby.
    pub fn nth_above(self, lowest: Pitch, index: u8) -> Pitch {
        let mut notes = [self.third, self.fifth, self.colour].map(|note| first_above(lowest, note));
        notes.sort_unstable();
        notes[usize::from(index % 3)] + 12 * (index / 3)
    }
}

/// The first pitch from `lowest` on that has the name of `note`.
fn first_above(lowest: Pitch, note: u8) -> Pitch {
    lowest + (note + 12 - lowest % 12) % 12
}

/// Chords in bars.
#[derive(Debug, PartialEq, Eq)]
pub struct Chords(pub(super) &'static str);

impl Chords {
    /// The chord at `step` and the step at which it ends, or `None` after the last.
    pub const fn at(&self, step: u32) -> Option<(Chord, u32)> {
        let (mut later_bars, mut end) = (self.0.as_bytes(), 0);
        while !later_bars.is_empty() {
            let (mut words, steps_a_word, rest) = split_bar(later_bars);
            later_bars = rest;
            if step >= end + STEPS_A_BAR {
                end += STEPS_A_BAR;
                continue;
            }
            loop {
                let (word, rest) = split_word(words.trim_ascii_start());
                (words, end) = (rest, end + steps_a_word);
                if step < end {
                    return Some((Chord::spelled(word), end));
                }
            }
        }
        None
    }

    /// Reads every chord, and so checks it.
    pub(super) const fn steps(&self) -> u32 {
        let mut steps = 0;
        while let Some((_, end)) = self.at(steps) {
            steps = end;
        }
        steps
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::cue::notation::pitch;

    fn pitches(names: &str) -> Vec<Pitch> {
        names
            .split(' ')
            .map(|name| pitch(name.as_bytes()))
            .collect()
    }

    #[test]
    fn chords_share_their_bar_and_are_voiced_close_to_each_other() {
        let chords = Chords("C | F Am7");
        let voiced = |step| {
            let (chord, end) = chords.at(step).unwrap();
            let notes = (0..4).map(|index| chord.nth_above(pitch(b"G3"), index));
            (notes.collect(), end)
        };
        assert_eq!(voiced(47), (pitches("G3 C4 E4 G4"), 48));
        assert_eq!(voiced(48), (pitches("A3 C4 F4 A4"), 72));
        assert_eq!(voiced(72), (pitches("G3 C4 E4 G4"), 96));
        assert_eq!((chords.at(96), chords.steps()), (None, 96));
    }

    #[test]
    fn a_slash_names_the_bass() {
        let (chord, lowest) = (Chord::spelled(b"D/F#"), pitch(b"E2"));
        let bass = [chord.root_above(lowest), chord.fifth_above(lowest)];
        assert_eq!(bass[..], pitches("F#2 A2"));
    }

    #[test]
    #[should_panic(expected = "no such kind of chord")]
    fn an_unknown_chord_is_refused() {
        Chords("C | G13").steps();
    }
}
