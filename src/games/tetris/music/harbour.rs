//! A jig for the harbour at dawn: each beat is three words.

use crate::engine::cue::instruments::{
    CHIP_BASS, CHIP_LEAD, CLARINET, FLUTE, HARP, MARIMBA, STAB, STRINGS,
};
use crate::engine::cue::{Key, Player, Scale, Section, Tune};

pub static TUNE: Tune = Tune::new(
    Key::new("D", Scale::Major),
    124,
    &[&JIG, &DUET, &OPEN_WATER, &DUET, &GULLS],
);

const LEAD: Player = Player::new(&CHIP_LEAD, 45).panned(-10);
const SECOND: Player = Player::new(&CLARINET, 20).panned(35);
const WHISTLE: Player = Player::new(&FLUTE, 53);
const MALLETS: Player = Player::new(&MARIMBA, 73).panned(15);
const SQUEEZEBOX: Player = Player::new(&STAB, 34).above("A3");
const PAD: Player = Player::new(&STRINGS, 10).above("A3");
const WAVES: Player = Player::new(&HARP, 24).panned(-45).above("A3");
const BASS: Player = Player::new(&CHIP_BASS, 47).above("B1");
const DRUMS: Player = Player::drums(80);

const JIG_CHORDS: &str = "D | G D | Bm G | A | D | G D/F# | Em7 A | D";
const MELODY: &[&str] = &[
    "A4 - D5 F#5 - - E5 - D5 A5 - - | B5 - A5 G5 - B5 A5 - - F#5 - .",
    "F#5 - E5 D5 - F#5 G5 - F#5 E5 - D5 | E5 - - C#5 - D5 E5 - - - . .",
    "A4 - D5 F#5 - - E5 - D5 A5 - - | B5 - C#6 D6 - B5 A5 - - F#5 - .",
    "G5 - F#5 E5 - G5 E5 - D5 C#5 - E5 | D5 - - .",
];
const OFFBEATS: &str = ". . *? * . . . . *? * . .";
const OOMPAH: &str = "R - . V - . R - . V . R?";
const BEAT: &str = "kh . h? sh . h? kh . k? sh . h?";
const FILL: &str = "kh . h? sh . k s s? s t m l";

static JIG: Section = Section::new(
    JIG_CHORDS,
    &[
        LEAD.plays(MELODY),
        SQUEEZEBOX.plays(&[OFFBEATS]),
        BASS.plays(&[OOMPAH]),
        DRUMS.plays(&["kx . x? rx . x? kx . x? rx x? x?"]),
    ],
);

static DUET: Section = Section::new(
    JIG_CHORDS,
    &[
        LEAD.plays(MELODY),
        SECOND.plays(&[
            "F#4 - A4 D5 - - A4 - - F#5 - - | G5 - F#5 D5 - G5 F#5 - - D5 - .",
            "D5 - C#5 B4 - D5 B4 - A4 G4 - B4 | C#5 - - A4 - B4 C#5 - - B4 A4 G4",
            "F#4 - A4 D5 - - A4 - - F#5 - - | G5 - A5 B5 - G5 F#5 - - D5 - .",
            "B4 - A4 G4 - B4 C#5 - B4 A4 - G4 | F#4 - - A4 - G4 F#4 - - . . .",
        ]),
        SQUEEZEBOX.plays(&[OFFBEATS]),
        BASS.plays(&[OOMPAH]),
        DRUMS.plays(&[BEAT, BEAT, BEAT, FILL]),
    ],
);

static OPEN_WATER: Section = Section::new(
    "Bm | F#m | G | D | Em | Bm | C | Asus A",
    &[
        WHISTLE.plays(&[
            "F#5 - - - - - B5 - - A5 - F#5 | A5 C#5 | D5 - - - - - G5 - - F#5 - D5 | F#5 A4",
            "B4 - - E5 - - G5 - - - F#5 G5 | B5 - F#5 D5 | E5 - - G5 - - C6 - - - B5 G5 | A5 - - .",
        ]),
        PAD.plays(&["*"]),
        WAVES.plays(&["1 2 3 4 3 2 1 2 3 5 4 3"]),
        BASS.plays(&["R - - - - R V - - - - ."]),
        DRUMS.plays(&["kx . x? x . k? sx . x? x . x?"]),
        DRUMS.plays(&["c | . | . | ."]),
    ],
);

const SWOOPS: &str = "B4 D5 G5 B5 - G5 A5 - G5 D5 - . | C#5 E5 A5 C#6 - A5 B5 - A5 E5 - .";

static GULLS: Section = Section::new(
    "G | A | F#m | Bm | G | A | Bm G | Asus A",
    &[
        MALLETS.plays(&[
            SWOOPS,
            "A5 F#5 C#5 A5 - F#5 C#6 - B5 A5 - F#5 | B5 - - F#5 - B5 D5 - F#5 B4 - .",
            SWOOPS,
            "D6 - B5 F#5 - B5 D6 - B5 G5 - B5 | D6 - A5 E5 - A5 C#6 - A5 E5 - C#5",
        ]),
        SECOND.plays(&["G4 B4 | A4 C#5 | C#5 A4 | B4 D5 | D5 B4 | C#5 E5 | F#5 G5 | E5"]),
        PAD.plays(&["*"]),
        BASS.plays(&["R - R T - . V - V O - V"]),
        DRUMS.plays(&[BEAT, BEAT, BEAT, FILL]),
    ],
);
