//! The flight: a saw lead over a galloping bass, and brass where it turns to the major.

use crate::engine::cue::instruments::{BELL, BRASS, CHIP_PLUCK, SAW_BASS, SAW_LEAD, STAB, STRINGS};
use crate::engine::cue::{Key, Player, Scale, Section, Tune};

pub static TUNE: Tune = Tune::new(
    Key::new("E", Scale::Minor),
    148,
    &[&TAKE_OFF, &PURSUIT, &OPEN_SKY, &DRIFT, &PURSUIT, &OPEN_SKY],
);

const LEAD: Player = Player::new(&SAW_LEAD, 46);
const HORN: Player = Player::new(&BRASS, 46).panned(-10);
const STARS: Player = Player::new(&BELL, 56).panned(25);
const ENGINE: Player = Player::new(&CHIP_PLUCK, 34).panned(40).above("B3");
const STABS: Player = Player::new(&STAB, 27).panned(-35).above("G3");
const PAD: Player = Player::new(&STRINGS, 10).above("G3");
const BASS: Player = Player::new(&SAW_BASS, 52).above("B1");
const DRUMS: Player = Player::drums(56);

const CHASE_CHORDS: &str = "Em | Em | C | D | Em | Em | Am | Bsus B";
const CHASE: &[&str] = &[
    "E5 - - B4 E5 F#5 G5 A5 | B5 - - - G5 - E5 - | G5 - - E5 G5 A5 C6 - | A5 - - F#5 D5 - - .",
    "E5 - - B4 E5 F#5 G5 A5 | B5 - - - E6 - D6 B5 | C6 - - A5 E5 - A5 C6 | B5 - - .",
];
const TURBINE: &str = "1 3? 2? 4 1 3? 2? 4? 2 4? 3? 5 2 4? 3? 2?";
const GALLOP: &str = "R . R? R R . R? R R . R? R O . V R?";
const BEAT: &str = "kh . h? h? sh . h? k kh . h? h? sh . h? h?";
const FILL: &str = "kh . h? h? sh . h? k s s? t t m m l l";

static TAKE_OFF: Section = Section::new(
    CHASE_CHORDS,
    &[
        LEAD.plays(CHASE),
        PAD.plays(&["*"]),
        BASS.plays(&[GALLOP]),
        DRUMS.plays(&["kh h? sh h? kh kh? sh h?"]),
    ],
);

static PURSUIT: Section = Section::new(
    CHASE_CHORDS,
    &[
        LEAD.plays(CHASE),
        ENGINE.plays(&[TURBINE]),
        STABS.plays(&["* . . * . . * . | . . * . . * . ."]),
        BASS.plays(&[GALLOP]),
        DRUMS.plays(&[BEAT, BEAT, BEAT, FILL]),
    ],
);

static OPEN_SKY: Section = Section::new(
    "C | D | G | Em | C | D | Bm | Bsus B",
    &[
        HORN.plays(&[
            "E5 - - G5 - - C6 - | A5 - - F#5 - - D5 - | D5 - - G5 - - B5 D6 | B5 - - - G5 - . .",
            "E5 - - G5 - - C6 - | D6 - - A5 - - F#5 A5 | B5 - - F#5 - - D5 F#5 | F#5 - - .",
        ]),
        ENGINE.plays(&[TURBINE]),
        PAD.plays(&["*"]),
        BASS.plays(&["R R O R R O R V"]),
        DRUMS.plays(&[BEAT, BEAT, BEAT, FILL]),
        DRUMS.plays(&["c | . | . | ."]),
    ],
);

static DRIFT: Section = Section::new(
    "Am7 | Em | Cmaj7 | G | Am7 | Em | Cmaj7 | Bsus B",
    &[
        STARS.plays(&[
            "E6 - C6 A5 . G5 A5 . | B5 - G5 E5 . . . . | E6 - B5 G5 . E5 G5 . | D6 - B5 .",
            "E6 - C6 A5 . G5 A5 . | B5 - E6 G6 . . . . | E6 - B5 G5 . B5 E6 . | F#6 B5",
        ]),
        ENGINE.plays(&[TURBINE]),
        PAD.plays(&["*"]),
        BASS.plays(&["R - . R - . R R"]),
        DRUMS.plays(&["kh h? h kh? rh h? h h? | kh h? h kh? rh h? t m"]),
    ],
);
