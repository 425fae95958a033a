//! The tune: 32 bars in D minor, in eighths at 144 beats a minute. Its parts go A, A, B, C.

use crate::engine::cue::Envelope::{Held, Struck};
use crate::engine::cue::Wave::{Noise, Pulse, Triangle};
use crate::engine::cue::{Track, Tune};

pub static TUNE: Tune = Tune::new(
    208,
    Track::new(Pulse, Held, 7, &[A1, A2, A1, A3, B1, B2, C1, C2]),
    Track::new(Triangle, Held, 10, BASS),
    Track::new(Noise, Struck, 4, DRUMS),
);

const A1: &str = "D5 - . A4 D5 F5 - E5 | D5 - A5 - - G5 F5 G5 | \
                  F5 - . D5 Bb4 D5 - F5 | E5 - G5 - - E5 C5 .";
const A2: &str = "D5 - . A4 D5 F5 - G5 | A5 - C6 - - A5 F5 A5 | \
                  Bb5 - A5 G5 - D5 G5 F5 | E5 - - C#5 - - A4 .";
const A3: &str = "D5 - . A4 D5 F5 - G5 | A5 - C6 - - A5 F5 A5 | \
                  G5 - Bb5 G5 E5 - C#5 E5 | D5 - - - - - . .";
const B1: &str = "F5 - - Bb5 - - A5 F5 | G5 - - E5 - - C5 E5 | \
                  A5 - - C6 - - Bb5 G5 | A5 - - F5 - - D5 .";
const B2: &str = "G4 Bb4 D5 G5 - F5 D5 . | Bb4 D5 F5 Bb5 - A5 F5 . | \
                  A5 - E5 - G5 - C#5 - | E5 - - - - - . .";
const C1: &str = "A4 - - - - - F4 - | A4 - - - D5 - - - | \
                  D5 - - - - - Bb4 - | C5 - - - G4 - - .";
const C2: &str = "A4 - - - - - D5 - | C5 - - - F5 - - - | \
                  D5 - - - Bb4 - D5 - | E5 - - - . A4 B4 C#5";

const BASS: &[&str] = &[
    UNDER_A1, UNDER_A2, UNDER_A1, UNDER_A3, UNDER_B1, UNDER_B2, UNDER_A1, UNDER_A2,
];
const UNDER_A1: &str = "D3 - . D3 A2 . D3 A2 | D3 - . D3 A2 . D3 C3 | \
                        Bb2 - . Bb2 F3 . Bb2 F2 | C3 - . C3 G2 . C3 E3";
const UNDER_A2: &str = "D3 - . D3 A2 . D3 E3 | F3 - . F3 C3 . F3 A2 | \
                        G2 - . G2 D3 . G3 G2 | A2 - . A2 E3 . A2 C#3";
const UNDER_A3: &str = "D3 - . D3 A2 . D3 E3 | F3 - . F3 C3 . F3 A2 | \
                        G2 - . G2 A2 - . A2 | D3 - A2 - D3 - C3 -";
const UNDER_B1: &str = "Bb2 - F3 Bb3 - F3 Bb2 . | C3 - G3 C4 - G3 C3 . | \
                        F2 - C3 F3 - C3 E3 . | D3 - A3 D4 - A3 D3 .";
const UNDER_B2: &str = "G2 - D3 G3 - D3 G2 . | Bb2 - F3 Bb3 - F3 Bb2 . | \
                        A2 - E3 A3 - E3 A2 . | A2 . A2 . A2 G2 F2 E2";

const DRUMS: &[&str] = &[
    BEAT, BEAT, BEAT, FILL, BEAT, BEAT, BEAT, FILL, BEAT, BEAT, BEAT, FILL, LULL, LULL, LULL, FILL,
];
const BEAT: &str = "C3 C8 C6 C8 C3 C3 C6 C8 | C3 C8 C6 C3 . C3 C6 C8";
const FILL: &str = "C3 C8 C6 C8 C3 C3 C6 C8 | C3 C8 C6 . C6 G5 E5 C5";
const LULL: &str = "C3 . C8 . . . C8 . | C3 . C8 . . C3 C8 .";
