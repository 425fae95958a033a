//! The menus' tune: easy-going, with an electric piano that leans ahead of the beat.

use crate::engine::cue::instruments::{
    BELL, CHIP_LEAD, CHIP_PLUCK, FLUTE, PIANO, ROUND_BASS, STRINGS,
};
use crate::engine::cue::{Key, Player, Scale, Section, Tune};

pub static MENU_TUNE: Tune = Tune::new(
    Key::new("F", Scale::Major),
    108,
    &[&QUESTION, &ANSWER, &CHORUS, &INTERLUDE],
)
.fading_over(400);

const LEAD: Player = Player::new(&CHIP_LEAD, 51);
const SOLO: Player = Player::new(&FLUTE, 57);
const CHIMES: Player = Player::new(&BELL, 74).panned(15);
const KEYS: Player = Player::new(&PIANO, 33).panned(-20).above("A3");
const PAD: Player = Player::new(&STRINGS, 11).above("A3");
const RIPPLE: Player = Player::new(&CHIP_PLUCK, 41).panned(45).above("C4");
const BASS: Player = Player::new(&ROUND_BASS, 77).above("Bb1");
const DRUMS: Player = Player::drums(85);

const MOTIF: &str = "A4 - C5 F5 - - E5 F5 | G5 - - E5 - - C5 - | \
                     D5 - F5 A5 - - G5 A5 | G5 - - - - - . .";
const COMPING: &str = "* - . *? - . * .";
const STROLL: &str = "R - - . . . R . V - . . O . V? .";
const BEAT: &str = "kh . h? . rh . h? k kh . h? . rh . h? h?";
const BACKBEAT: &str = "kh . h? . sh . h? k kh . h? . sh . o? .";
const FILL: &str = "kh . h? . sh . h? k k . s? s t . m l";

static QUESTION: Section = Section::new(
    "Fmaj7 | Am7 | Bbmaj7 | Csus C | Dm7 | Am7 | Gm7 | Csus C",
    &[
        LEAD.plays(&[
            MOTIF,
            "A5 - F5 D5 - - E5 F5 | E5 - - C5 - - A4 - | Bb4 - D5 F5 - - E5 D5 | C5 - - .",
        ]),
        KEYS.plays(&[COMPING]),
        BASS.plays(&[STROLL]),
        DRUMS.plays(&[BEAT]),
    ],
);

static ANSWER: Section = Section::new(
    "Fmaj7 | Am7 | Bbmaj7 | Csus C | Dm7 | Bbmaj7 Bbm6 | F/C C7 | F",
    &[
        LEAD.plays(&[
            MOTIF,
            "A5 - C6 A5 - - G5 F5 | D5 - F5 - Db5 - F5 G5 | A5 - - F5 G5 - E5 - | F5 - - .",
        ]),
        KEYS.plays(&[COMPING]),
        RIPPLE.plays(&[". 1 2 3 . 2 3 4"]),
        BASS.plays(&[STROLL]),
        DRUMS.plays(&[BEAT, BEAT, BEAT, FILL]),
    ],
);

static CHORUS: Section = Section::new(
    "Bbmaj7 | C/Bb | Am7 | Dm7 | Gm7 | Am7 | Bbmaj7 | Csus C7",
    &[
        SOLO.plays(&[
            ". . D5 F5 A5 - F5 - | G5 - - - - E5 D5 E5 | . . C5 E5 G5 - E5 - | F5 - - - - D5 C5 D5",
            "Bb4 - D5 - G5 - - F5 | E5 - G5 - C6 - - A5 | D6 - - C6 A5 - F5 - | G5 - - .",
        ]),
        PAD.plays(&["*"]),
        RIPPLE.plays(&["1 2? 3 4? 3 2? 1 2? 3 4? 5 4? 3 2? 3 2?"]),
        BASS.plays(&["R - . R O . R V"]),
        DRUMS.plays(&[BACKBEAT, BACKBEAT, BACKBEAT, FILL]),
        DRUMS.plays(&["c | . | . | ."]),
    ],
);

static INTERLUDE: Section = Section::new(
    "Dm7 | G7 | Dm7 | G7 | Bbmaj7 | Am7 | Gm7 | Csus",
    &[
        CHIMES.plays(&[
            "A5 - - F5 - - D5 - | B4 D5 F5 . | A5 - - F5 - - C6 - | B5 - G5 .",
            "A5 - - F5 - - D5 - | G5 - - E5 - - C5 - | F5 - - D5 - - Bb4 - | C5 .",
        ]),
        KEYS.plays(&["* - - *? - - - ."]),
        PAD.plays(&["*"]),
        BASS.plays(&["R - - R - - V -"]),
        DRUMS.plays(&["kx x? x k rx x? x x?"]),
    ],
);

#[cfg(test)]
mod tests;
