//! A round dance for a sound chip: two pulse waves, an oom-pah bass and noise.

use crate::engine::cue::instruments::{CHIP_BASS, CHIP_LEAD, CHIP_PLUCK, CLARINET};
use crate::engine::cue::{Key, Player, Scale, Section, Tune};

pub static TUNE: Tune = Tune::new(
    Key::new("D", Scale::Minor),
    144,
    &[&STEP, &ROUND, &LEAP, &BREATH, &ROUND, &LEAP],
);

const LEAD: Player = Player::new(&CHIP_LEAD, 52).panned(-10);
const SQUARE: Player = Player::new(&CLARINET, 40).panned(-10);
const SECOND: Player = Player::new(&CLARINET, 17).panned(35);
const CHORDS: Player = Player::new(&CHIP_PLUCK, 30).panned(30).above("A3");
const RIPPLE: Player = Player::new(&CHIP_PLUCK, 36).panned(30).above("D4");
const BASS: Player = Player::new(&CHIP_BASS, 62).above("C2");
const DRUMS: Player = Player::drums(62);

const DANCE_CHORDS: &str = "Dm | Dm | Gm | Dm | Bb | F | Gm A7 | Dm";
const DANCE: &[&str] = &[
    "D5 - A4 D5 F5 - E5 D5 | A5 - - G5 F5 G5 A5 . | Bb5 - G5 Bb5 D6 - C6 Bb5 | A5 - F5 - D5 - . .",
    "F5 - D5 F5 Bb5 - A5 G5 | A5 - F5 - C5 - F5 A5 | G5 Bb5 A5 G5 E5 - C#5 E5 | D5 - A4 - D5 - . .",
];
const OFF_BEATS: &str = ". * . * . * . *";
const OOM_PAH: &str = "R . V . R . V .";
const TICKING: &str = "k h? s? h? k h? s? h?";
const STAMPING: &str = "kh . h? . sh . h? h? kh . k . sh . h? .";
const FILL: &str = "kh . h? . sh . h? h? k . s? s? s . s s";

static STEP: Section = Section::new(
    DANCE_CHORDS,
    &[
        LEAD.plays(DANCE),
        CHORDS.plays(&[OFF_BEATS]),
        BASS.plays(&[OOM_PAH]),
        DRUMS.plays(&[TICKING]),
    ],
);

static ROUND: Section = Section::new(
    DANCE_CHORDS,
    &[
        LEAD.plays(DANCE),
        SECOND.plays(&[
            "F4 - A4 - | D5 - C5 A4 | G4 - Bb4 D5 | F5 E5 D5 A4",
            "Bb4 - D5 - | C5 - A4 F4 | Bb4 G4 A4 G4 | F4 - - .",
        ]),
        CHORDS.plays(&[OFF_BEATS]),
        BASS.plays(&["R . V . R O V ."]),
        DRUMS.plays(&[STAMPING, STAMPING, STAMPING, FILL]),
    ],
);

static LEAP: Section = Section::new(
    "F | C | Dm | Am | Bb | F | Gm | A7",
    &[
        LEAD.plays(&[
            "C6 - - A5 F5 A5 C6 - | G5 - - E5 C5 E5 G5 - | A5 - - F5 D5 F5 A5 D6 | C6 - A5 - E5 - . .",
            "D6 - - Bb5 F5 Bb5 D6 - | C6 - A5 G5 F5 - A5 - | G5 A5 Bb5 A5 G5 F5 E5 D5 | C#5 E5 A5 .",
        ]),
        RIPPLE.plays(&["1 2? 3? 2? 1 2? 3? 2? 1 2? 3? 4? 3 2? 1? 2?"]),
        BASS.plays(&["R O R O R O V O"]),
        DRUMS.plays(&[STAMPING, STAMPING, STAMPING, FILL]),
    ],
);

static BREATH: Section = Section::new(
    "Gm | Dm | Bb | F | Gm | Dm | Em7b5 | A7",
    &[
        SQUARE.plays(&[
            "D5 - - G5 | F5 - E5 D5 | D5 - - F5 | C5 - A4 .",
            "Bb4 - D5 G5 | A5 - F5 D5 | E5 - G5 Bb5 | A5 - E5 .",
        ]),
        RIPPLE.plays(&["1 3? 2 4? 3 2? 1 2?"]),
        BASS.plays(&["R - - R V - R -"]),
        DRUMS.plays(&["k . h? . s? . h? h?"]),
    ],
);
