//! The tune: a theremin for the invaders, and brass for the moon base. Its bass is spare, to leave
//! room for the march.

use crate::engine::cue::instruments::{BELL, BRASS, CHIP_PLUCK, SAW_BASS, STAB, STRINGS, THEREMIN};
use crate::engine::cue::{Key, Player, Scale, Section, Tune};

pub static TUNE: Tune = Tune::new(
    Key::new("C", Scale::Minor),
    120,
    &[&SIGHTING, &DESCENT, &DEFENCE, &SIGNALS, &DEFENCE],
);

const LEAD: Player = Player::new(&THEREMIN, 47);
const HORN: Player = Player::new(&BRASS, 50);
const LOW_HORN: Player = Player::new(&BRASS, 26).panned(-35);
const BEACON: Player = Player::new(&BELL, 61).panned(20);
const RADAR: Player = Player::new(&CHIP_PLUCK, 40).panned(45).above("G3");
const STABS: Player = Player::new(&STAB, 27).above("G3");
const PAD: Player = Player::new(&STRINGS, 10).above("G3");
const BASS: Player = Player::new(&SAW_BASS, 68).above("C2");
const DRUMS: Player = Player::drums(70);

const MENACE_CHORDS: &str = "Cm | Cm | Ab | Gsus G | Cm | Cm/Eb | Fm | G";
const MENACE: &[&str] = &[
    "G4 - - - C5 - D5 Eb5 | G5 - - - - - F5 G5 | Ab5 - Eb5 C5 | D5 - - .",
    "G4 - - - C5 - D5 Eb5 | G5 - - G5>C6 C6 - - Bb5 | Ab5 - - G5 F5 - C5 D5 | B4 - - .",
];
const SWEEP: &str = "1 2? 3? 1 2? 4? 1 2? 3? 1 2? 4? 5 4? 3? 2?";
const THROB: &str = "R - . R . . R R?";
const BEAT: &str = "kh . h? k sh . h? . h k kh . sh . h? h?";
const PARADE: &str = "k . s? s? s . s? . k . ks? s? s . s? s?";
const FILL: &str = "k . s? s? s . s? . t . t m . m l l";

static SIGHTING: Section = Section::new(
    MENACE_CHORDS,
    &[
        LEAD.plays(MENACE),
        PAD.plays(&["*"]),
        BASS.plays(&[THROB]),
        DRUMS.plays(&["kh h? h kh? rh h? h h?"]),
    ],
);

static DESCENT: Section = Section::new(
    MENACE_CHORDS,
    &[
        LEAD.plays(MENACE),
        LOW_HORN.plays(&["Eb4 | Eb4 - D4 Eb4 | C4 Eb4 | G4 - F4 D4 | Eb4 | C4 Eb4 | F4 Ab4 | G4"]),
        RADAR.plays(&[SWEEP]),
        BASS.plays(&[THROB]),
        DRUMS.plays(&[BEAT, BEAT, BEAT, FILL]),
    ],
);

static DEFENCE: Section = Section::new(
    "Ab | Bb | Eb | Cm | Fm | Ab | Dm7b5 | Gsus G",
    &[
        HORN.plays(&[
            "C5 - - C5 Eb5 - Ab5 - | F5 - - D5 Bb4 - - . | Bb4 - - Bb4 Eb5 - G5 -",
            "Eb5 - - D5 C5 - - . | C5 - - C5 F5 - Ab5 - | C6 - - Bb5 Ab5 - Eb5 -",
            "F5 - - Ab5 - - F5 - | G5 - - .",
        ]),
        STABS.plays(&["* . *? *? * . . . * . *? *? * . * ."]),
        BASS.plays(&["R . V . R R V ."]),
        DRUMS.plays(&[PARADE, PARADE, PARADE, FILL]),
        DRUMS.plays(&["c | . | . | ."]),
    ],
);

static SIGNALS: Section = Section::new(
    "Cm | Abmaj7 | Cm | Abmaj7 | Fm7 | Db | Gsus | G",
    &[
        BEACON.plays(&[
            "G5 G5? . G5 C6 - . . | G5 G5? . G5 Eb5 - . . | G5 G5? . G5 Eb6 - D6 C6 | G5 .",
            "Ab5 Ab5? . Ab5 C6 - . . | Ab5 Ab5? . Ab5 F5 - . . | G5 G5? . G5 C6 - D6 - | B5 .",
        ]),
        RADAR.plays(&[SWEEP]),
        PAD.plays(&["*"]),
        BASS.plays(&["R - - - - - . R"]),
        DRUMS.plays(&["kl . h? . l? . h? k"]),
    ],
);
