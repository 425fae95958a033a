//! The bosses: a riff that leans on the flat second, with a theremin wailing over it.

use crate::engine::cue::instruments::{
    BRASS, CHIP_LEAD, CHIP_PLUCK, SAW_BASS, STAB, STRINGS, THEREMIN,
};
use crate::engine::cue::{Key, Player, Scale, Section, Tune};

pub static TUNE: Tune = Tune::new(
    Key::new("D", Scale::Phrygian),
    168,
    &[&LOOMING, &ONSLAUGHT, &WAIL, &ONSLAUGHT, &LAST_STAND, &WAIL],
);

const HORN: Player = Player::new(&BRASS, 52).panned(-15);
const LEAD: Player = Player::new(&CHIP_LEAD, 48).panned(15);
const GHOST: Player = Player::new(&THEREMIN, 44);
const ALARM: Player = Player::new(&CHIP_PLUCK, 32).panned(45).above("D4");
const STABS: Player = Player::new(&STAB, 30).panned(-30).above("A3");
const PAD: Player = Player::new(&STRINGS, 10).above("F3");
const BASS: Player = Player::new(&SAW_BASS, 50).above("C2");
const DRUMS: Player = Player::drums(54);

const RIFF_CHORDS: &str = "Dm | Eb | Dm | Cm | Dm | Eb | Gm | Eb Dm";
const HAMMER: &str = "* . . * . . * .";
const FLICKER: &str = "3 1? 2? 1? 3 1? 2? 1? 4 1? 2? 1? 3 1? 2? 1?";
const POUND: &str = "R R R O R R O R";
const BEAT: &str = "kh k? sh k kh k? sh h?";
const FILL: &str = "kh . k . s . s? s t t m m l l l l";

static LOOMING: Section = Section::new(
    RIFF_CHORDS,
    &[
        HORN.plays(&[
            "D4 - - D4 - - A4 - | Bb4 - - G4 - - Eb4 - | D4 - - D4 - - A4 - | G4 - - Eb4 - - C4 -",
            "D4 - - F4 - - A4 - | Bb4 - - Eb5 - - G5 - | D5 - - Bb4 - - G4 - | Eb4 D4",
        ]),
        STABS.plays(&[HAMMER]),
        BASS.plays(&[POUND]),
        DRUMS.plays(&["kl . h? kl . h? ks h?"]),
    ],
);

static ONSLAUGHT: Section = Section::new(
    RIFF_CHORDS,
    &[
        LEAD.plays(&[
            "D5 . D5 F5 . F5 A5 F5 | G5 . G5 Bb5 . G5 Eb5 G5 | A5 . A5 F5 . F5 D5 F5 | G5 - Eb5 C5 - . C5 Eb5",
            "D5 . D5 F5 . A5 D6 A5 | Bb5 . Bb5 Eb6 . Bb5 G5 Bb5 | D6 - Bb5 G5 - D5 G5 Bb5 | G5 Eb5 D5 .",
        ]),
        STABS.plays(&[HAMMER]),
        ALARM.plays(&[FLICKER]),
        BASS.plays(&[POUND]),
        DRUMS.plays(&[BEAT, BEAT, BEAT, FILL]),
    ],
);

static WAIL: Section = Section::new(
    "Bb | Gm | Eb | Dm | Bb | Cm | Eb | Dm",
    &[
        GHOST.plays(&[
            "F5 - - - - - D5 F5 | G5 - Bb5 D6 | Eb6 - Bb5 G5 | A5 - - .",
            "F5 - - - - - Bb5 D6 | Eb6 - C6 G5 | Bb5 - G5 Eb5 | D5 - - .",
        ]),
        ALARM.plays(&[FLICKER]),
        PAD.plays(&["*"]),
        BASS.plays(&["R O R O R O V O"]),
        DRUMS.plays(&[BEAT, BEAT, BEAT, FILL]),
        DRUMS.plays(&["c | . | . | ."]),
    ],
);

static LAST_STAND: Section = Section::new(
    "Gm | Gm | Dm | Dm | Cm | Cm | Eb | Eb",
    &[
        HORN.plays(&[
            "G4 G4 . G4 Bb4 - D5 - | . | F4 F4 . F4 A4 - D5 - | .",
            "G4 G4 . G4 C5 - Eb5 - | . | G4 Bb4 Eb5 G5 | Bb5 - - .",
        ]),
        LEAD.plays(&[". | D6 Bb5 G5 Bb5 D5 - . . | . | D6 A5 F5 A5 D5 - . . | . | Eb6 C6 G5 C6 Eb5 - . . | . | ."]),
        STABS.plays(&["* * . * . . * ."]),
        BASS.plays(&[POUND]),
        DRUMS.plays(&["ks k ks k ks k ks s", FILL]),
    ],
);
