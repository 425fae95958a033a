//! Effects and tunes, written as rows of words and synthesised as they play.
//!
//! ```
//! use framecade::sdk::sound::*;
//!
//! static COIN: Effect = Effect::new(50, &[Track::new(&SPARKLE, 50, "B5 E6 - -")]);
//!
//! static VERSE: Section = Section::new(
//!     "Am | F G",
//!     &[
//!         Player::new(&CHIP_LEAD, 45).plays(&["A4 - C5 E5 | F5 - D5 ."]),
//!         Player::new(&HARP, 30).plays(&["1 2 3 2"]),
//!         Player::new(&CHIP_BASS, 60).above("E2").plays(&["R - V -"]),
//!         Player::drums(70).plays(&["kh h sh h"]),
//!     ],
//! );
//! static TUNE: Tune = Tune::new(Key::new("A", Scale::Minor), 120, &[&VERSE]);
//! ```
//!
//! A game plays `COIN.cue()` in its [`cues`](super::Presentation::cues), and returns `Some(&TUNE)`
//! from its [`music`](super::Presentation::music).
//!
//! | Word | Meaning |
//! | --- | --- |
//! | `C4`, `F#5`, `Bb2` | A note. For noise, a higher note is a brighter hiss |
//! | `C5>G3` | A note that glides to another |
//! | `-` | The note before goes on |
//! | `.` | A rest |
//! | `k`, `s`, `p`, `r`, `h`, `o`, `x`, `c` | Kick, snare, clap, rim, hat, open hat, shaker and crash. `kh` is two at once |
//! | `t`, `m`, `l` | The high, middle and low tom |
//! | `C4?`, `h?` | The same, but softly |
//! | `R`, `T`, `V`, `O` | In a tune: the chord's root, third and fifth, and the root's octave |
//! | `1` to `9`, `*` | In a tune: the chord's notes from the bottom up, and the first three at once |
//!
//! In an effect, each word lasts one step. A tune is written in bars, which end at a `|` and with
//! each phrase. The words of a bar share it evenly, so it has 1, 2, 3, 4, 6, 8, 12, 16 or 24.
//!
//! A chord is a note's name with nothing after it, or with `m`, `7`, `m7`, `maj7`, `m6`, `add9`,
//! `sus` or `m7b5`. `C/E` has its own bass note.

pub use crate::engine::cue::instruments::{
    BELL, BLAST, BLIP, BUZZ, CHIP_BASS, CHIP_LEAD, FLUTE, HARP, LASER, MARIMBA, PIANO, ROUND_BASS,
    SAW_LEAD, SPARKLE, STRINGS, SWISH, THUD,
};
pub use crate::engine::cue::{Cue, Effect, Instrument, Key, Player, Scale, Section, Track, Tune};
