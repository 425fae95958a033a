//! Northern lights: long notes in the Lydian mode, over arpeggios that run three against four.

use crate::engine::cue::instruments::{BELL, CHIP_BASS, CHIP_LEAD, CHIP_PLUCK, FLUTE, STRINGS};
use crate::engine::cue::{Key, Player, Scale, Section, Tune};

pub static TUNE: Tune = Tune::new(
    Key::new("A", Scale::Lydian),
    138,
    &[&GLOW, &CURTAINS, &DANCE, &ICE, &CURTAINS, &DANCE],
);

const LEAD: Player = Player::new(&FLUTE, 51);
const DANCER: Player = Player::new(&CHIP_LEAD, 46);
const CHIMES: Player = Player::new(&BELL, 59).panned(-15);
const GLINTS: Player = Player::new(&BELL, 22).panned(-50);
const SHIMMER: Player = Player::new(&CHIP_PLUCK, 38).panned(40).above("C#4");
const PAD: Player = Player::new(&STRINGS, 10).above("G#3");
const BASS: Player = Player::new(&CHIP_BASS, 45).above("B1");
const DRUMS: Player = Player::drums(70);

const GLOW_CHORDS: &str = "Amaj7 | B/A | Amaj7 | B/A | F#m7 | G#m7 | C#m7 | B";
const MELODY: &[&str] = &[
    "E5 - - - - - G#5 A5 | B5 - F#5 D#5 | E5 - - - - - G#5 A5 | B5 - D#6 B5",
    "C#6 - - - - B5 A5 - | B5 - - - - F#5 D#5 - | E5 - - G#5 - - C#5 E5 | F#5 - - .",
];
const THREES: &str = "1 2? 4? 1 2? 4? 1 3? 5? 1 3? 5? 4 3? 2? 1?";
const PULSE: &str = "R - R R - R R R?";
const BEAT: &str = "kh . h? . ph . h? k h . kh . ph . h? h?";
const FOUR_TO_THE_FLOOR: &str = "k o? kp o? k o? kp o?";
const FILL: &str = "k . o? . kp . o? . t t m m l l s s";

static GLOW: Section = Section::new(
    GLOW_CHORDS,
    &[
        LEAD.plays(MELODY),
        SHIMMER.plays(&[THREES]),
        PAD.plays(&["*"]),
        BASS.plays(&["R - - R - - R -"]),
        DRUMS.plays(&["kh h? h kh? ph h? h h?"]),
    ],
);

static CURTAINS: Section = Section::new(
    GLOW_CHORDS,
    &[
        LEAD.plays(MELODY),
        GLINTS.plays(&[
            ". E6 C#6 G#5 | . | . G#6 E6 C#6 | .",
            ". A6 F#6 E6 | . F#6 D#6 B5 | . | . . B5 C#6 D#6 - F#6 -",
        ]),
        SHIMMER.plays(&[THREES]),
        PAD.plays(&["*"]),
        BASS.plays(&[PULSE]),
        DRUMS.plays(&[BEAT, BEAT, BEAT, FILL]),
    ],
);

static DANCE: Section = Section::new(
    "F#m7 | C#m7 | B | E/G# | Amaj7 | G#m7 | F#m7 | Bsus B",
    &[
        DANCER.plays(&[
            "A4 C#5 F#5 - - E5 F#5 A5 | G#5 - - E5 - - C#5 -",
            "B4 D#5 F#5 - - E5 F#5 B5 | G#5 - - .",
            "C#5 E5 A5 - - G#5 A5 C#6 | B5 - - F#5 - - D#5 - | A5 - - E5 - - C#5 E5 | F#5 - - .",
        ]),
        SHIMMER.plays(&["1 2? 3? 4? 5 4? 3? 2? 1 2? 3? 4? 6 5? 4? 3?"]),
        PAD.plays(&["*"]),
        BASS.plays(&["R O? R O? R O? R V"]),
        DRUMS.plays(&[
            FOUR_TO_THE_FLOOR,
            FOUR_TO_THE_FLOOR,
            FOUR_TO_THE_FLOOR,
            FILL,
        ]),
        DRUMS.plays(&["c | . | . | ."]),
    ],
);

static ICE: Section = Section::new(
    "C#m7 | G#m7 | Amaj7 | E | F#m7 | G#m7 | Amaj7 | B",
    &[
        CHIMES.plays(&[
            "G#5 - - C#6 - - E6 - | D#6 - B5 - | E5 - - A5 - - C#6 - | B5 - G#5 -",
            "C#5 - - F#5 - - A5 - | D#5 - - G#5 - - B5 - | E5 - - A5 - - C#6 - | D#6 B5 F#5 D#5",
        ]),
        SHIMMER.plays(&["1? . 3? . 2? . 4? ."]),
        PAD.plays(&["*"]),
        BASS.plays(&["R - - V"]),
        DRUMS.plays(&["kx x? x x? rx x? x x?"]),
    ],
);
