//! The tune of a contest, whatever the game. Two leads trade bars from either side, and then
//! race each other in thirds.

use crate::engine::cue::instruments::{CHIP_LEAD, CHIP_PLUCK, SAW_BASS, SAW_LEAD, STAB, STRINGS};
use crate::engine::cue::{Key, Player, Scale, Section, Tune};

pub static MATCH_TUNE: Tune = Tune::new(
    Key::new("A", Scale::Minor),
    160,
    &[&SPARRING, &BLOWS, &RACE, &STANDOFF, &BLOWS, &CLIMB, &RACE],
);

const LEFT: Player = Player::new(&CHIP_LEAD, 49).panned(-40);
const RIGHT: Player = Player::new(&SAW_LEAD, 50).panned(40);
const FRONT: Player = Player::new(&SAW_LEAD, 42).panned(20);
const CHASER: Player = Player::new(&CHIP_LEAD, 20).panned(-40);
const STABS: Player = Player::new(&STAB, 30).above("G3");
const SPARKS: Player = Player::new(&CHIP_PLUCK, 33).above("C4");
const PAD: Player = Player::new(&STRINGS, 10).above("G3");
const BASS: Player = Player::new(&SAW_BASS, 46).above("C2");
const DRUMS: Player = Player::drums(53);

const DUEL_CHORDS: &str = "Am | Am | F | G | Am | Am | Dm | E";
const CALLS: &[&str] = &[
    "A4 . A4 C5 E5 - D5 E5 | . | F4 . A4 C5 F5 - E5 F5 | .",
    "A4 . A4 C5 E5 - D5 E5 | . | D5 . D5 F5 A5 - G5 F5 | E5 - - B4 - - . .",
];
const ANSWERS: &[&str] = &[
    ". | A5 - G5 E5 - C5 D5 E5 | . | G5 - D5 B4 - G4 B4 D5",
    ". | A5 - B5 C6 - B5 A5 E5 | . | G#5? - - E5? - - . .",
];
const JABS: &str = "* . . * . . . . | * . . * . . * .";
const RUNS: &str = "1 2? 3? 4 2? 3? 4 5? 1 2? 3? 4 2? 3? 4 3?";
const DRIVE: &str = "R R O R R O R V";
const BEAT: &str = "kh h? sh k kh h? sh h?";
const DOUBLE_TIME: &str = "kh . h? k sh . h? . kh . kh . sh . o? s?";
const FILL: &str = "kh . h? k sh . s? s t t m m l l s s";

static SPARRING: Section = Section::new(
    DUEL_CHORDS,
    &[
        LEFT.plays(CALLS),
        RIGHT.plays(ANSWERS),
        STABS.plays(&[JABS]),
        BASS.plays(&[DRIVE]),
        DRUMS.plays(&[BEAT, BEAT, BEAT, FILL]),
    ],
);

static BLOWS: Section = Section::new(
    DUEL_CHORDS,
    &[
        RIGHT.plays(CALLS),
        LEFT.plays(ANSWERS),
        STABS.plays(&[JABS]),
        SPARKS.plays(&[RUNS]),
        BASS.plays(&[DRIVE]),
        DRUMS.plays(&[DOUBLE_TIME, DOUBLE_TIME, DOUBLE_TIME, FILL]),
    ],
);

static RACE: Section = Section::new(
    "F | G | Em | Am | Dm | G | C | E7",
    &[
        FRONT.plays(&[
            "A5 - - A5 - G5 A5 C6 | B5 - - G5 - - D5 - | G5 - - G5 - E5 G5 B5 | A5 - - E5 - - C5 -",
            "F5 - - F5 - E5 F5 A5 | G5 - - B5 - - D6 - | E6 - - C6 - - G5 A5 | B5 - G#5 .",
        ]),
        CHASER.plays(&[
            "F5 - - F5 - E5 F5 A5 | G5 - - D5 - - B4 - | E5 - - E5 - B4 E5 G5 | E5 - - C5 - - A4 -",
            "D5 - - D5 - C5 D5 F5 | D5 - - G5 - - B5 - | C6 - - G5 - - E5 F5 | G#5 - E5 .",
        ]),
        PAD.plays(&["*"]),
        BASS.plays(&["R O R O R O R O"]),
        DRUMS.plays(&[DOUBLE_TIME, DOUBLE_TIME, DOUBLE_TIME, FILL]),
        DRUMS.plays(&["c | . | . | ."]),
    ],
);

static STANDOFF: Section = Section::new(
    "Am | Am/G | Fmaj7 | Em | Am | Am/G | Fmaj7 | Esus E",
    &[
        LEFT.plays(&[
            "E4 - - A4 - - C5 - | B4 - A4 . | . | . | E5 - - A5 - - C6 - | B5 - A5 . | . | .",
        ]),
        RIGHT.plays(&[". | . | A4 - - C5 - - E5 - | G5 - E5 . | . | . | A5 - - F5 - - C5 - | B4"]),
        SPARKS.plays(&[RUNS]),
        BASS.plays(&["R - . R - . R R"]),
        DRUMS.plays(&["kl . h kl s . h l? | kl . h kl s . t m"]),
    ],
);

static CLIMB: Section = Section::new(
    "Dm | Em | F | Gsus G",
    &[
        LEFT.plays(&["D5 F5 A5 F5 . . . . | E5 G5 B5 G5 . . . . | F5 A5 C6 A5 . . . . | C6 B5"]),
        RIGHT.plays(&[". . . . A4 D5 F5 D5 | . . . . B4 E5 G5 E5 | . . . . C5 F5 A5 F5 | G5?"]),
        PAD.plays(&["*"]),
        BASS.plays(&["R R R R R R R R"]),
        DRUMS.plays(&["ks ks ks ks | ks ks ks ks | ks s? ks s? ks s? ks s", FILL]),
    ],
);
