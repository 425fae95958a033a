//! Effects and tunes as constant data, in a notation that the compiler checks.
//!
//! A track is a row of words, and each word lasts one step:
//!
//! | word | meaning |
//! | --- | --- |
//! | `C4`, `F#5`, `Bb2` | A note. For noise, a higher note is a brighter hiss |
//! | `C5>G3` | A note that glides to another |
//! | `-` | The note before goes on |
//! | `.` | A rest |
//! | `\|` | A bar line, which takes no time |

/// A track's level is out of this.
pub const FULL_LEVEL: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    /// A pulse that is high for half of its period: hollow.
    Square,
    /// A pulse that is high for a quarter of it: reedy.
    Pulse,
    Triangle,
    Noise,
}

/// How a note's loudness runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Envelope {
    /// Sags a little.
    Held,
    /// Dies away over the length of the note.
    Plucked,
    /// Dies away at once, like a drum.
    Struck,
}

/// Semitones above C0.
pub type Pitch = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    /// Where it begins and where it ends, or `None` for a rest.
    pub pitches: Option<(Pitch, Pitch)>,
    pub steps: u32,
}

/// One instrument and what it plays.
#[derive(Debug, PartialEq, Eq)]
pub struct Track {
    pub wave: Wave,
    pub envelope: Envelope,
    pub level: u8,
    phrases: &'static [&'static str],
    steps: u32,
}

impl Track {
    /// The phrases follow each other, so one that comes back is written only once.
    pub const fn new(
        wave: Wave,
        envelope: Envelope,
        level: u8,
        phrases: &'static [&'static str],
    ) -> Self {
        assert!(level <= FULL_LEVEL, "a track is too loud");
        let (mut notes, mut steps) = (Notes::of(phrases), 0);
        while let Some(note) = notes.read() {
            steps += note.steps;
        }
        assert!(steps > 0, "a track is empty");
        Self {
            wave,
            envelope,
            level,
            phrases,
            steps,
        }
    }

    pub const fn notes(&self) -> Notes {
        Notes::of(self.phrases)
    }

    pub const fn steps(&self) -> u32 {
        self.steps
    }
}

/// Tracks that start together and play once.
#[derive(Debug, PartialEq, Eq)]
pub struct Effect {
    pub step_millis: u32,
    pub tracks: &'static [Track],
}

impl Effect {
    pub const fn new(step_millis: u32, tracks: &'static [Track]) -> Self {
        Self {
            step_millis,
            tracks,
        }
    }

    pub const fn cue(&'static self) -> Cue {
        self.raised(0)
    }

    pub const fn raised(&'static self, semitones: u8) -> Cue {
        Cue {
            effect: self,
            semitones,
        }
    }
}

/// The call to play an effect now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub effect: &'static Effect,
    /// How much higher than it is written.
    pub semitones: u8,
}

impl Cue {
    /// A cue for each effect whose event has happened.
    pub fn each_due<const N: usize>(
        events: [(bool, &'static Effect); N],
    ) -> impl Iterator<Item = Self> {
        let due = events.into_iter().filter(|&(has_happened, _)| has_happened);
        due.map(|(_, effect)| effect.cue())
    }
}

/// A lead, a bass and drums that go round and round.
#[derive(Debug, PartialEq, Eq)]
pub struct Tune {
    pub step_millis: u32,
    pub tracks: [Track; Self::TRACKS],
}

impl Tune {
    pub const TRACKS: usize = 3;

    pub const fn new(step_millis: u32, lead: Track, bass: Track, drums: Track) -> Self {
        let are_even = lead.steps == bass.steps && lead.steps == drums.steps;
        assert!(are_even, "a tune's tracks differ in length");
        Self {
            step_millis,
            tracks: [lead, bass, drums],
        }
    }
}

/// A place in a track's notation.
#[derive(Clone)]
pub struct Notes {
    text: &'static [u8],
    later_phrases: &'static [&'static str],
}

impl Notes {
    const fn of(phrases: &'static [&'static str]) -> Self {
        Self {
            text: &[],
            later_phrases: phrases,
        }
    }

    pub const fn read(&mut self) -> Option<Note> {
        self.skip_gaps();
        if self.text.is_empty() {
            return None;
        }
        let pitches = if self.take(b'.') {
            None
        } else {
            let from = self.pitch();
            Some((from, if self.take(b'>') { self.pitch() } else { from }))
        };
        let mut steps = 1;
        self.skip_gaps();
        while self.take(b'-') {
            steps += 1;
            self.skip_gaps();
        }
        Some(Note { pitches, steps })
    }

    const fn pitch(&mut self) -> Pitch {
        /// From A to G, in semitones above C.
        const LETTERS: [Pitch; 7] = [9, 11, 0, 2, 4, 5, 7];
        let letter = self.take_one_of(b'A', b'G');
        let (sharp, flat) = (self.take(b'#'), self.take(b'b'));
        12 * self.take_one_of(b'0', b'8') + LETTERS[letter as usize] + sharp as u8 - flat as u8
    }

    const fn skip_gaps(&mut self) {
        loop {
            match (self.text, self.later_phrases) {
                ([b' ' | b'|', rest @ ..], _) => self.text = rest,
                ([], [next, later @ ..]) => {
                    (self.text, self.later_phrases) = (next.as_bytes(), later);
                }
                _ => return,
            }
        }
    }

    const fn take(&mut self, wanted: u8) -> bool {
        match self.text {
            [mark, rest @ ..] if *mark == wanted => self.text = rest,
            _ => return false,
        }
        true
    }

    /// Returns how far the mark is from `first`.
    const fn take_one_of(&mut self, first: u8, last: u8) -> u8 {
        match self.text {
            [mark, rest @ ..] if first <= *mark && *mark <= last => {
                self.text = rest;
                *mark - first
            }
            _ => panic!("a note is written like `C4`, `F#5` or `Bb2`"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn track(phrases: &'static [&'static str]) -> Track {
        Track::new(Wave::Square, Envelope::Held, 5, phrases)
    }

    #[test]
    fn notes_glides_and_rests_are_held_across_bars_and_phrases() {
        let mut notes = track(&["A4 - | - F#1>Bb2 . C0", "-"]).notes();
        let read = std::iter::from_fn(|| notes.read()).map(|note| (note.pitches, note.steps));
        let written = [
            (Some((57, 57)), 3),
            (Some((18, 34)), 1),
            (None, 1),
            (Some((0, 0)), 2),
        ];
        assert_eq!(read.collect::<Vec<_>>(), written);
    }

    #[test]
    #[should_panic(expected = "a note is written like")]
    fn a_word_that_is_no_note_is_refused() {
        track(&["C4 H4"]);
    }

    #[test]
    #[should_panic(expected = "differ in length")]
    fn the_tracks_of_a_tune_must_be_equally_long() {
        Tune::new(100, track(&["C4 -"]), track(&["C2 ."]), track(&["C7"]));
    }
}
