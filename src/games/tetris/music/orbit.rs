//! Full speed round the planet: an octave bass, a saw lead, and one weightless stretch.

use crate::engine::cue::instruments::{
    BRASS, CHIP_PLUCK, SAW_BASS, SAW_LEAD, STAB, STRINGS, THEREMIN,
};
use crate::engine::cue::{Key, Player, Scale, Section, Tune};

pub static TUNE: Tune = Tune::new(
    Key::new("B", Scale::Minor),
    150,
    &[&LAUNCH, &BURN, &SUNRISE, &WEIGHTLESS, &BURN, &SUNRISE],
);

const LEAD: Player = Player::new(&SAW_LEAD, 45);
const HORN: Player = Player::new(&BRASS, 24).panned(-35);
const DRIFTER: Player = Player::new(&THEREMIN, 48);
const STABS: Player = Player::new(&STAB, 28).above("A3");
const SEQUENCER: Player = Player::new(&CHIP_PLUCK, 33).panned(45).above("D4");
const PAD: Player = Player::new(&STRINGS, 9).above("A3");
const BASS: Player = Player::new(&SAW_BASS, 55).above("B1");
const DRUMS: Player = Player::drums(60);

const MOTIF: &str = "B4 - - F#5 - - B5 - | A5 - F#5 - D5 E5 F#5 - | G5 - - D5 - - B4 - | \
                     C#5 E5 A5 . | B4 - - F#5 - - B5 - | D6 C#6 A5 F#5";
const PUSHES: &str = "* . . * . . * .";
const SEQUENCE: &str = "1 3? 2 4? 1 3? 2 4? 3 5? 2 4? 3 5? 4 2?";
const GALLOP: &str = "R . O O? R . O O? R . O O? R . O V";
const BEAT: &str = "k . o? . ks . h h? k . o? . ks . h h?";
const FILL: &str = "k . o? . ks . h h? ks s? s s? kt t m l";

static LAUNCH: Section = Section::new(
    "Bm | Bm7 | G | A | Bm | D | Em7 | F#sus F#",
    &[
        LEAD.plays(&[MOTIF, "G5 - - B5 - - E5 G5 | F#5 - - ."]),
        STABS.plays(&[PUSHES]),
        BASS.plays(&["R O R O R O R O"]),
        DRUMS.plays(&["k h ks h k h ks o?"]),
    ],
);

static BURN: Section = Section::new(
    "Bm | Bm7 | G | A | Bm | D | G A | Bm",
    &[
        LEAD.plays(&[MOTIF, "G5 - - B5 A5 - C#6 - | B5 - - ."]),
        STABS.plays(&[PUSHES]),
        SEQUENCER.plays(&[SEQUENCE]),
        BASS.plays(&[GALLOP]),
        DRUMS.plays(&[BEAT, BEAT, BEAT, FILL]),
    ],
);

static SUNRISE: Section = Section::new(
    "Gmaj7 | A | F#m7 | Bm | Em7 | F#m7 | Gmaj7 | A",
    &[
        LEAD.plays(&[
            "D6 - - - - - B5 D6 | C#6 - A5 E5 | C#6 - - - - - A5 C#6 | B5 - F#5 D5",
            "E5 F#5 G5 - B5 - G5 - | F#5 G5 A5 - C#6 - A5 - | B5 - - G5 - - D6 - | E6 - - .",
        ]),
        HORN.plays(&["B4 D5 | E5 C#5 | A4 C#5 | D5 B4 | G4 B4 | A4 C#5 | D5 B4 | C#5"]),
        PAD.plays(&["*"]),
        SEQUENCER.plays(&[SEQUENCE]),
        BASS.plays(&[GALLOP]),
        DRUMS.plays(&[BEAT, BEAT, BEAT, FILL]),
        DRUMS.plays(&["c | . | . | ."]),
    ],
);

static WEIGHTLESS: Section = Section::new(
    "Em7 | Em7 | Bm | Bm | Gmaj7 | Gmaj7 | F#sus | F#",
    &[
        DRIFTER.plays(&[
            "B4 - - B4>G5 | G5 - F#5 E5 | F#5 - - D5 | B4 - - .",
            "D5 - - D5>B5 | B5 - A5 G5 | F#5 - B5 - | A#5 - - .",
        ]),
        PAD.plays(&["*"]),
        SEQUENCER.plays(&["1 . . 3 . . 5 . . 4 . . 2 . 3 ."]),
        BASS.plays(&["R - - - - - R R"]),
        DRUMS.plays(&["kh h? h h? sh h? h k | h h? kh h? sh h? h h?"]),
    ],
);
