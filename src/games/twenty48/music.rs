//! The tune: a slow waltz to think by, which dies away gently when the player stops.

use crate::engine::cue::instruments::{BELL, CLARINET, FLUTE, HARP, PIANO, ROUND_BASS, STRINGS};
use crate::engine::cue::{Key, Player, Scale, Section, Tune};

pub static TUNE: Tune = Tune::new(
    Key::new("Eb", Scale::Major),
    88,
    &[&QUESTION, &ANSWER, &WINDOW, &ANSWER, &MUSIC_BOX],
)
.in_three()
.fading_over(1500);

const LEAD: Player = Player::new(&PIANO, 88).panned(10);
const SOLO: Player = Player::new(&FLUTE, 57);
const SECOND: Player = Player::new(&CLARINET, 24).panned(40);
const CHIMES: Player = Player::new(&BELL, 66).panned(15);
const KEYS: Player = Player::new(&PIANO, 43).panned(-20).above("G3");
const RIPPLE: Player = Player::new(&HARP, 35).panned(-40).above("G3");
const PAD: Player = Player::new(&STRINGS, 11).above("G3");
const BASS: Player = Player::new(&ROUND_BASS, 93).above("Eb2");
const DRUMS: Player = Player::drums(93);

const MOTIF: &str = "G4 Bb4 Eb5 | D5 - Bb4 | C5 - - Eb5 G5 F5 | Eb5 - . | Ab4 C5 F5";
const BROKEN_CHORD: &str = "1 2 3 4 3 2";
const BRUSHES: &str = "k? . x x? x . | k? . x . r? x?";

static QUESTION: Section = Section::new(
    "Eb | Gm7 | Abmaj7 | Eb/G | Fm7 | Cm7 | Abmaj7 | Bbsus",
    &[
        LEAD.plays(&[MOTIF, "Eb5 - G4 | Ab4 - - Bb4 C5 Eb5 | Bb4 - ."]),
        KEYS.plays(&[". * *?"]),
        BASS.plays(&["R"]),
        DRUMS.plays(&[BRUSHES]),
    ],
);

static ANSWER: Section = Section::new(
    "Eb | Gm7 | Abmaj7 | Eb/G | Fm7 | Abmaj7 | Bb7 | Eb",
    &[
        LEAD.plays(&[MOTIF, "G5 - Eb5 | F5 - - Eb5 D5 Bb4 | Eb5 - ."]),
        SECOND.plays(&["Eb4 | F4 | G4 - Ab4 | Bb4 Ab4 G4 | F4 - Ab4 | C5 | Bb4 - Ab4 | G4 - ."]),
        RIPPLE.plays(&[BROKEN_CHORD]),
        BASS.plays(&["R"]),
        DRUMS.plays(&[BRUSHES]),
    ],
);

static WINDOW: Section = Section::new(
    "Cm | Gm | Ab | Eb | Fm7 | Gm7 | Abmaj7 | Bb",
    &[
        SOLO.plays(&[
            "G5 - - F5 Eb5 G5 | Bb5 - D5 | Eb5 - - D5 C5 Eb5 | G5 - Bb4",
            "C5 Eb5 Ab5 | F5 D5 Bb5 | C6 - - Bb5 G5 Eb5 | F5 - .",
        ]),
        PAD.plays(&["*"]),
        RIPPLE.plays(&[BROKEN_CHORD]),
        BASS.plays(&["R - V?"]),
        DRUMS.plays(&[BRUSHES]),
    ],
);

static MUSIC_BOX: Section = Section::new(
    "Abmaj7 | Bb/Ab | Gm7 | Cm7 | Fm7 | Eb/G | Abmaj7 | Bb7",
    &[
        CHIMES.plays(&[
            "C6 - G5 - Eb5 G5 | Bb5 - F5 | Bb5 - F5 - D5 F5 | G5 - Eb5",
            "Ab5 - Eb5 - C5 Eb5 | G5 Bb5 Eb6 | C6 - G5 - Eb5 C5 | D5 F5 .",
        ]),
        PAD.plays(&["*"]),
        KEYS.plays(&[". *? -"]),
        BASS.plays(&["R"]),
        DRUMS.plays(&[". x? x?"]),
    ],
);
