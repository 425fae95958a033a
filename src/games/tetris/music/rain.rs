//! A wet night in town: sevenths, a clarinet, and drops that fall off the beat.

use crate::engine::cue::instruments::{
    BELL, CLARINET, MARIMBA, PIANO, ROUND_BASS, SAW_LEAD, STRINGS,
};
use crate::engine::cue::{Key, Player, Scale, Section, Tune};

pub static TUNE: Tune = Tune::new(
    Key::new("G", Scale::Minor),
    128,
    &[&DRIZZLE, &SHOWER, &DOWNPOUR, &SHOWER, &PUDDLES],
);

const LEAD: Player = Player::new(&CLARINET, 43);
const NEON: Player = Player::new(&SAW_LEAD, 46);
const CHIMES: Player = Player::new(&BELL, 61).panned(-15);
const KEYS: Player = Player::new(&PIANO, 27).panned(-20).above("A3");
const DROPS: Player = Player::new(&MARIMBA, 43).panned(50).above("D4");
const PAD: Player = Player::new(&STRINGS, 10).above("A3");
const BASS: Player = Player::new(&ROUND_BASS, 66).above("C2");
const DRUMS: Player = Player::drums(74);

const VERSE_CHORDS: &str = "Gm7 | Ebmaj7 | Cm7 | Dm7 | Gm7 | Ebmaj7 | Am7b5 D7 | Gm";
const MELODY: &[&str] = &[
    ". D6 - Bb5 - F5 G5 - | - - - - . Bb4 D5 F5 | Eb5 - G5 - Bb5 - - G5 | A5 - - F5 - - . .",
    ". D6 - Bb5 - F5 G5 - | - - - - . G5 Bb5 D6 | C6 - - Eb5 F#5 - A5 - | G5 - - .",
];
const COMPING: &str = "* - . * - . *? . | . * - . * - - .";
const DRIPS: &str = ". . 4 . . 2? . . 3 . . 5? . . 1 .";
const BOSSA: &str = "R - . V V - . R";
const BRUSHES: &str = "khr h? h khr? kh h? hr kh? | kh h? hr kh? kh hr h kh?";
const BEAT: &str = "kh . h? h? sh . h? s? h k kh . sh . h? s?";
const FILL: &str = "kh . h? h? sh . h? s? k . s s? s . t m";

static DRIZZLE: Section = Section::new(
    VERSE_CHORDS,
    &[
        LEAD.plays(MELODY),
        KEYS.plays(&[COMPING]),
        BASS.plays(&[BOSSA]),
        DRUMS.plays(&[BRUSHES]),
    ],
);

static SHOWER: Section = Section::new(
    VERSE_CHORDS,
    &[
        LEAD.plays(MELODY),
        KEYS.plays(&[COMPING]),
        DROPS.plays(&[DRIPS]),
        BASS.plays(&[BOSSA]),
        DRUMS.plays(&[BEAT, BEAT, BEAT, FILL]),
    ],
);

static DOWNPOUR: Section = Section::new(
    "Ebmaj7 | F | Dm7 | Gm7 | Cm7 | Bb/D | Ebmaj7 | Dsus D7",
    &[
        NEON.plays(&[
            "G5 - - - - F5 G5 Bb5 | A5 - F5 C5 | F5 - - - - D5 F5 A5 | G5 - D5 Bb4",
            "C5 - Eb5 G5 - - Eb5 - | D5 - F5 Bb5 - - F5 - | G5 - Bb5 D6 - - C6 Bb5 | A5 - - .",
        ]),
        PAD.plays(&["*"]),
        DROPS.plays(&["4 3? 2? 1? 5 4? 3? 2? 4 3? 2? 1? 3 2? 1? 2?"]),
        BASS.plays(&["R - R O . R V R"]),
        DRUMS.plays(&[BEAT, BEAT, BEAT, FILL]),
        DRUMS.plays(&["c | . | . | ."]),
    ],
);

static PUDDLES: Section = Section::new(
    "Gm | Gm/F | Em7b5 | Ebmaj7 | Bb/D | Cm7 | Am7b5 | D7",
    &[
        CHIMES.plays(&[
            "D5 - - G5 Bb5 - - - | D5 - - G5 Bb5 - A5 G5 | D5 - - G5 Bb5 - - - | D6 - Bb5 G5",
            "F5 - - Bb5 D6 - - - | Eb5 - - G5 C6 - Bb5 - | A5 - Eb5 G5 | F#5 - D5 .",
        ]),
        PAD.plays(&["*"]),
        DROPS.plays(&[DRIPS]),
        BASS.plays(&["R - - R - - R -"]),
        DRUMS.plays(&["kx x? x x? rx x? kx x?"]),
    ],
);
