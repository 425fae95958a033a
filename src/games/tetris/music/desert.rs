//! A caravan at noon: a reed in the Phrygian mode, a lute, and hand drums.

use crate::engine::cue::instruments::{BRASS, HARP, REED, ROUND_BASS, STRINGS};
use crate::engine::cue::{Key, Player, Scale, Section, Tune};

pub static TUNE: Tune = Tune::new(
    Key::new("E", Scale::Phrygian),
    126,
    &[&CALL, &CARAVAN, &OASIS, &CARAVAN, &MIRAGE],
);

const LEAD: Player = Player::new(&REED, 51);
const HORN: Player = Player::new(&BRASS, 49);
const LOW_HORN: Player = Player::new(&BRASS, 24).panned(35);
const LUTE_SOLO: Player = Player::new(&HARP, 66).panned(-15);
const LUTE: Player = Player::new(&HARP, 30).panned(-45).above("G3");
const PAD: Player = Player::new(&STRINGS, 10).above("G3");
const BASS: Player = Player::new(&ROUND_BASS, 66).above("C2");
const DRUMS: Player = Player::drums(67);

const CALL_CHORDS: &str = "Em | F Em | Em | Dm Em | Am | G | F | Em";
const MELODY: &[&str] = &[
    "B4 - - - E5 - F5 E5 G5 - - - E5 - - - | F5 - - A5 - - G5 F5 E5 - - - - - . .",
    "B4 - - - E5 - F5 E5 G5 - - - B5 - - - | A5 - - F5 - - E5 D5 E5 - - - - - . .",
    "A5 - - - C6 - B5 A5 E5 - - - A5 - - - | G5 - - - B5 - A5 G5 D5 - - - G5 - - -",
    "F5 - - A5 - - G5 F5 C5 - D5 - F5 - - - | E5 - - .",
];
const PICKING: &str = "1 . 3 2? . 2 3 . 1 . 3 2? 4 . 3 2?";
const PLOD: &str = "R - - R . . V . R - - . O . V .";
const HANDS: &str = "k . t . x? x? t . k . x? m? t . x? x?";
const CLAPS: &str = "kx x? tp x? x x? tp x? kx x? k m? tp x? x t?";
const FILL: &str = "k . t . t? t? t . m m? m . l l? l l";

static CALL: Section = Section::new(
    CALL_CHORDS,
    &[
        LEAD.plays(MELODY),
        LUTE.plays(&[PICKING]),
        BASS.plays(&[PLOD]),
        DRUMS.plays(&[HANDS, HANDS, HANDS, FILL]),
    ],
);

static CARAVAN: Section = Section::new(
    CALL_CHORDS,
    &[
        LEAD.plays(MELODY),
        LOW_HORN.plays(&[
            "G4 B4 | A4 - - - G4 A4 B4 G4 | E4 G4 | F4 - A4 - G4 A4 B4 D5",
            "C5 | B4 | A4 | G4 - B4 A4 G4 F4 E4 -",
        ]),
        LUTE.plays(&[PICKING]),
        BASS.plays(&[PLOD]),
        DRUMS.plays(&[CLAPS, CLAPS, CLAPS, FILL]),
    ],
);

static OASIS: Section = Section::new(
    "C | G | Dm | Am | C | Dm | F | Esus Em",
    &[
        HORN.plays(&[
            "G5 - - - - E5 G5 C6 | B5 D5 | F5 - - - - D5 F5 A5 | E5 - - - C5 - - .",
            "G5 - - - - E5 G5 C6 | D6 - - C6 A5 - F5 - | A5 - - G5 F5 - C5 D5 | E5 - - .",
        ]),
        PAD.plays(&["*"]),
        LUTE.plays(&["1 2 3 4 5 4 3 2"]),
        BASS.plays(&["R - - V O - V -"]),
        DRUMS.plays(&["kh . h? k sh . h? . kh . k . sh . o? ."]),
        DRUMS.plays(&["c | . | . | ."]),
    ],
);

static MIRAGE: Section = Section::new(
    "Em | Em | F | Em | Dm | Dm | F | Em",
    &[
        LUTE_SOLO.plays(&[
            "E4 . E4 F4 G4 . E4 . B4 . A4 G4 A4 . G4 F4",
            "E4 . E4 F4 G4 . B4 . E5 - - - E5? E5? E5? .",
            "F4 . F4 G4 A4 . F4 . C5 . B4 A4 C5 . A4 F4",
            "G4 . F4 G4 E4 . B3 . E4 - - - E4? E4? E4? .",
            "D5 . D5 E5 F5 . D5 . A5 . G5 F5 G5 . F5 E5",
            "D5 . A4 . D5 E5 F5 . A5 - - - A5? A5? A5? .",
            "A5 G5 F5 . F5 E5 D5 . C5 B4 A4 . A4 G4 F4 . | E4 . G4 . B4 . G4 . E4 - - - . . . .",
        ]),
        PAD.plays(&["*"]),
        BASS.plays(&["R - - R - - R -"]),
        DRUMS.plays(&["k . x? r . x? r . l . x? r . x? r r?"]),
    ],
);
