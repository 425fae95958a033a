//! Keys. Effects are written in C major, and heard in the key of the tune that they play over.

use super::notation::{Pitch, split_name};

/// Nobody hears a higher one.
const HIGHEST_OCTAVE: u8 = 10;

/// The seven notes of a key, from the brightest mood to the darkest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scale {
    /// Major, with a raised fourth.
    Lydian,
    /// The white keys from C.
    Major,
    /// Minor, with a raised sixth.
    Dorian,
    /// The white keys from A.
    Minor,
    /// Minor, with a lowered second.
    Phrygian,
}

impl Scale {
    /// In semitones above the tonic.
    const fn degrees(self) -> [u8; 7] {
        match self {
            Self::Major => [0, 2, 4, 5, 7, 9, 11],
            Self::Lydian => [0, 2, 4, 6, 7, 9, 11],
            Self::Dorian => [0, 2, 3, 5, 7, 9, 10],
            Self::Minor => [0, 2, 3, 5, 7, 8, 10],
            Self::Phrygian => [0, 1, 3, 5, 7, 8, 10],
        }
    }
}

/// The home note and the scale of a tune, which effects follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// In semitones above C.
    tonic: u8,
    pub(crate) scale: Scale,
}

impl Key {
    pub(crate) const C_MAJOR: Self = Self::new("C", Scale::Major);

    /// The key that has this home note.
    ///
    /// # Panics
    ///
    /// Unless `tonic` is written like `C`, `F#` or `Bb`.
    pub const fn new(tonic: &str, scale: Scale) -> Self {
        let (tonic, []) = split_name(tonic.as_bytes()) else {
            panic!("a tonic is written like `C`, `F#` or `Bb`")
        };
        Self { tonic, scale }
    }

    /// The note that is to this key what `written` is to C major, and then `raised` by degrees of
    /// the scale. A sharp or a flat keeps its distance from the tonic.
    pub(crate) fn place(self, written: Pitch, raised: u8) -> Pitch {
        let (octave, name) = (written / 12, written % 12);
        let naturals = Scale::Major.degrees();
        let above_c = match naturals.iter().position(|&natural| natural == name) {
            Some(degree) => {
                let degree = degree + usize::from(raised);
                12 * (octave + (degree / 7) as u8).min(HIGHEST_OCTAVE)
                    + self.scale.degrees()[degree % 7]
            }
            None => written,
        };
        // To the nearest tonic, so that an effect keeps its register.
        (above_c + self.tonic).saturating_sub(if self.tonic > 6 { 12 } else { 0 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::cue::notation::pitch;

    #[test]
    fn a_note_keeps_its_degree_in_the_nearest_octave_of_another_key() {
        for (tonic, scale, written, raised, heard) in [
            ("C", Scale::Major, "E4", 0, "E4"),
            ("D", Scale::Minor, "E4", 0, "F4"),
            ("A", Scale::Minor, "C4", 0, "A3"),
            ("A", Scale::Minor, "A4", 3, "B4"),
            ("E", Scale::Phrygian, "D4", 0, "F4"),
            ("D", Scale::Major, "Bb4", 0, "C5"),
        ] {
            let placed = Key::new(tonic, scale).place(pitch(written.as_bytes()), raised);
            assert_eq!(placed, pitch(heard.as_bytes()), "{written} in {tonic}");
        }
    }
}
