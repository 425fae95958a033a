//! How a track is written: a row of words.
//!
//! | word | meaning |
//! | --- | --- |
//! | `C4`, `F#5`, `Bb2` | A note. For noise, a higher note is a brighter hiss |
//! | `C5>G3` | A note that glides to another |
//! | `R`, `T`, `V`, `O` | For a bass: the chord's root, third and fifth, and the root's octave |
//! | `1` to `9` | For an arpeggio: the chord's notes, counted up from the player's lowest |
//! | `*` | The first three of those at once |
//! | `k`, `sh` | One [`Drum`] or several |
//! | `C4?`, `h?` | The same, but softly |
//! | `-` | The note before goes on |
//! | `.` | A rest |
//!
//! In an effect, each word lasts one step. A tune is written in bars, which end at a `|` and with
//! each phrase, and the words of a bar share it evenly: `C4 E4 | G4` is two half notes and a whole.

/// So a bar may have 1, 2, 3, 4, 6, 8, 12, 16 or 24 words, and a miscounted one is refused.
pub const STEPS_A_BAR: u32 = 48;

/// Semitones above C0.
pub type Pitch = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drum {
    Kick = b'k' as isize,
    Snare = b's' as isize,
    Clap = b'p' as isize,
    Rim = b'r' as isize,
    Hat = b'h' as isize,
    OpenHat = b'o' as isize,
    Shaker = b'x' as isize,
    Crash = b'c' as isize,
    HighTom = b't' as isize,
    MiddleTom = b'm' as isize,
    LowTom = b'l' as isize,
}

impl Drum {
    const ALL: [Self; 11] = [
        Self::Kick,
        Self::Hat,
        Self::Snare,
        Self::Shaker,
        Self::Clap,
        Self::Rim,
        Self::OpenHat,
        Self::Crash,
        Self::HighTom,
        Self::MiddleTom,
        Self::LowTom,
    ];
}

/// Drums that are struck together: a bit for each of [`Drum::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drums(u16);

impl Drums {
    pub fn each(self) -> impl Iterator<Item = Drum> {
        let struck = move |(bit, drum)| (self.0 >> bit & 1 == 1).then_some(drum);
        Drum::ALL.into_iter().enumerate().filter_map(struck)
    }

    const fn spelled(mut letters: &[u8]) -> Self {
        let mut bits = 0;
        while let [letter, rest @ ..] = letters {
            let mut bit = 0;
            while Drum::ALL[bit] as u8 != *letter {
                bit += 1;
                assert!(bit < Drum::ALL.len(), "no drum has that letter");
            }
            (bits, letters) = (bits | 1 << bit, rest);
        }
        Self(bits)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Rest,
    /// Where it begins, and where it ends.
    Pitched(Pitch, Pitch),
    Root,
    Third,
    Fifth,
    Octave,
    /// Counting from 0.
    ChordNote(u8),
    Chord,
    Drums(Drums),
}

impl Sound {
    pub const fn follows_the_chord(self) -> bool {
        !matches!(self, Self::Rest | Self::Pitched(..) | Self::Drums(_))
    }

    const fn spelled(word: &[u8]) -> Self {
        match word {
            b"." => Self::Rest,
            b"R" => Self::Root,
            b"T" => Self::Third,
            b"V" => Self::Fifth,
            b"O" => Self::Octave,
            b"*" => Self::Chord,
            [digit @ b'1'..=b'9'] => Self::ChordNote(*digit - b'1'),
            [b'a'..=b'z', ..] => Self::Drums(Drums::spelled(word)),
            _ => match split_pitch(word) {
                (pitch, []) => Self::Pitched(pitch, pitch),
                (from, [b'>', to @ ..]) => Self::Pitched(from, pitch(to)),
                _ => refuse_note(),
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub sound: Sound,
    pub is_soft: bool,
    pub steps: u32,
}

/// A place in a track's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notes {
    /// What is left of the present bar, or of a whole effect.
    words: &'static [u8],
    steps_a_word: u32,
    later_bars: &'static [u8],
    later_phrases: &'static [&'static str],
}

impl Notes {
    pub(super) const fn in_steps(words: &'static str) -> Self {
        Self {
            words: words.as_bytes(),
            ..Self::in_bars(&[])
        }
    }

    pub(super) const fn in_bars(phrases: &'static [&'static str]) -> Self {
        Self {
            words: &[],
            steps_a_word: 1,
            later_bars: &[],
            later_phrases: phrases,
        }
    }

    pub const fn read(&mut self) -> Option<Note> {
        if !self.find_word() {
            return None;
        }
        let (word, rest) = split_word(self.words);
        let (sound, is_soft) = match word {
            [sound @ .., b'?'] => (Sound::spelled(sound), true),
            sound => (Sound::spelled(sound), false),
        };
        let mut steps = self.steps_a_word;
        self.words = rest;
        while self.find_word()
            && let [b'-', rest @ ..] = self.words
        {
            (steps, self.words) = (steps + self.steps_a_word, rest);
        }
        Some(Note {
            sound,
            is_soft,
            steps,
        })
    }

    /// Moves to the start of a word, and returns whether there is one.
    const fn find_word(&mut self) -> bool {
        loop {
            match (self.words, self.later_bars, self.later_phrases) {
                ([b' ', rest @ ..], ..) => self.words = rest,
                ([_, ..], ..) => return true,
                ([], [_, ..], _) => {
                    (self.words, self.steps_a_word, self.later_bars) = split_bar(self.later_bars);
                }
                ([], [], [next, later @ ..]) => {
                    (self.later_bars, self.later_phrases) = (next.as_bytes(), later);
                }
                ([], [], []) => return false,
            }
        }
    }
}

/// The first bar, how many steps each of its words lasts, and the bars after it.
pub(super) const fn split_bar(text: &[u8]) -> (&[u8], u32, &[u8]) {
    let (mut rest, mut words, mut before) = (text, 0, b' ');
    while let [mark, after @ ..] = rest
        && *mark != b'|'
    {
        words += (before == b' ' && *mark != b' ') as u32;
        (before, rest) = (*mark, after);
    }
    let is_even = STEPS_A_BAR.is_multiple_of(words);
    assert!(is_even, "a bar has a word too many or too few");
    let (bar, _) = text.split_at(text.len() - rest.len());
    match rest {
        [_bar_line, later @ ..] => (bar, STEPS_A_BAR / words, later),
        [] => (bar, STEPS_A_BAR / words, rest),
    }
}

/// What comes before the first space, and the rest.
pub(super) const fn split_word(text: &[u8]) -> (&[u8], &[u8]) {
    let mut length = 0;
    while length < text.len() && text[length] != b' ' {
        length += 1;
    }
    text.split_at(length)
}

/// A note's name, such as `F#`, in semitones above C, and the rest.
pub(super) const fn split_name(text: &[u8]) -> (u8, &[u8]) {
    /// From A to G.
    const LETTERS: [u8; 7] = [9, 11, 0, 2, 4, 5, 7];
    let [letter @ b'A'..=b'G', rest @ ..] = text else {
        refuse_note()
    };
    let natural = LETTERS[(*letter - b'A') as usize];
    match rest {
        [b'#', rest @ ..] => (natural + 1, rest),
        [b'b', ..] if natural == 0 => panic!("`Cb` is written `B`, an octave lower"),
        [b'b', rest @ ..] => (natural - 1, rest),
        _ => (natural, rest),
    }
}

pub(super) const fn pitch(word: &[u8]) -> Pitch {
    match split_pitch(word) {
        (pitch, []) => pitch,
        _ => refuse_note(),
    }
}

const fn split_pitch(text: &[u8]) -> (Pitch, &[u8]) {
    match split_name(text) {
        (name, [octave @ b'0'..=b'9', rest @ ..]) => (12 * (*octave - b'0') + name, rest),
        _ => refuse_note(),
    }
}

const fn refuse_note() -> ! {
    panic!("a note is written like `C4`, `F#5` or `Bb2`")
}

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;

    fn read(mut notes: Notes) -> Vec<(Sound, u32)> {
        let all = std::iter::from_fn(|| notes.read());
        all.map(|note| (note.sound, note.steps)).collect()
    }

    #[test]
    fn each_word_of_an_effect_lasts_a_step() {
        let written = [(Pitched(57, 57), 3), (Pitched(18, 34), 1), (Rest, 1)];
        assert_eq!(read(Notes::in_steps("A4 - - F#1>Bb2 .")), written);
    }

    #[test]
    fn words_share_their_bar_and_are_held_across_bars_and_phrases() {
        let written = [
            (Root, 24),
            (Chord, 24 + 16),
            (ChordNote(1), 16),
            (Fifth, 64),
        ];
        assert_eq!(read(Notes::in_bars(&["R * | - 2 V", "-"])), written);
    }

    #[test]
    fn a_word_may_strike_several_drums_softly() {
        let note = Notes::in_steps("sk?").read().unwrap();
        let Sound::Drums(drums) = note.sound else {
            panic!("{note:?}")
        };
        assert_eq!(Vec::from_iter(drums.each()), [Drum::Kick, Drum::Snare]);
        assert!(note.is_soft);
    }

    #[test]
    #[should_panic(expected = "a note is written like")]
    fn a_word_that_is_no_note_is_refused() {
        read(Notes::in_steps("C4 H4"));
    }

    #[test]
    #[should_panic(expected = "a word too many")]
    fn a_bar_of_seven_words_is_refused() {
        read(Notes::in_bars(&["C4 | C4 - - - - - -"]));
    }
}
