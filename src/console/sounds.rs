//! The console's own effects.

use crate::engine::cue::instruments::{BELL, BLIP, BRASS, CHIP_BASS, CHIP_LEAD, MARIMBA, SPARKLE};
use crate::engine::cue::{Effect, Track};

pub static MOVE: Effect = Effect::new(45, &[Track::new(&BLIP, 52, "G5")]);
pub static CONFIRM: Effect = Effect::new(50, &[Track::new(&SPARKLE, 45, "C5 G5 C6 -")]);
pub static BACK: Effect = Effect::new(55, &[Track::new(&BLIP, 55, "G4 C4 -")]);
pub static PAUSE: Effect = Effect::new(70, &[Track::new(&MARIMBA, 50, "G5 E5 C5 -")]);
pub static COIN: Effect = Effect::new(
    55,
    &[
        Track::new(&SPARKLE, 50, "D5 G5 D6 - -"),
        Track::new(&BELL, 35, ". . G6 - -"),
    ],
);

/// Two calls on the dominant, which [`GO`] answers from the tonic.
pub static READY: Effect = Effect::new(
    167,
    &[
        Track::new(&CHIP_LEAD, 55, "G4 . . . G4 ."),
        Track::new(&CHIP_BASS, 45, "G2 . . . G2 ."),
        Track::drums(55, "r . . . r . s? s?"),
    ],
);
pub static GO: Effect = Effect::new(
    400,
    &[
        Track::new(&CHIP_LEAD, 50, "C6"),
        Track::new(&BRASS, 35, "G5"),
        Track::new(&BRASS, 35, "C5"),
        Track::new(&CHIP_BASS, 50, "C3"),
        Track::drums(60, "kc"),
    ],
);

const ROLL_STEPS: u32 = 14;
/// For a record. It begins with a roll, under which the game's own last effect ends.
pub static FANFARE: Effect = Effect::new(
    85,
    &[
        Track::drums(
            55,
            ". . . . . . s? s? s? s? s? s? s s kc . . s . s ks . . s . s kc",
        ),
        Track::new(
            &BRASS,
            50,
            "E5 - G5 C6 - G5 A5 - C6 B5 - D6 E6 - - - - - - - -",
        )
        .after(ROLL_STEPS),
        Track::new(
            &BRASS,
            30,
            "C5 - E5 G5 - E5 F5 - A5 G5 - B5 C6 - - - - - - - -",
        )
        .after(ROLL_STEPS),
        Track::new(&BRASS, 25, "G4 - - - - - C5 - - D5 - - G5 - - - - - - - -").after(ROLL_STEPS),
        Track::new(
            &CHIP_BASS,
            50,
            "C3 - - - - - F2 - - G2 - - C3 - - - - - - - -",
        )
        .after(ROLL_STEPS),
    ],
)
.always_major();
