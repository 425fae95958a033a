//! What sets the five strengths apart.

use super::taste::{ATTACKER, BUILDER, TIDY, Taste, Worth};
use crate::engine::Rng;
use crate::games::Strength;
use crate::games::tetris::versus::bot::hands::{Pace, TOP_PACE};

pub struct Skill {
    pub taste: &'static Taste,
    /// The piece in play included.
    pub pieces_ahead: usize,
    /// How many futures it follows.
    pub beam_width: usize,
    pub holds: bool,
    /// The most by which it misjudges a place. A little keeps two of a kind from mirroring each other.
    pub error: Worth,
    pub pace: Pace,
    /// How long it looks at a piece as a rule, before it moves it.
    usual_doubt_ticks: u32,
    /// Of a hundred pieces, how many it first moves the wrong way, and how many give it pause.
    slips: usize,
}

static SKILLS: [Skill; Strength::COUNT] = [
    Skill {
        taste: &TIDY,
        pieces_ahead: 1,
        beam_width: 1,
        holds: false,
        error: 1100,
        pace: Pace {
            ticks_a_tap: 15,
            ticks_a_piece: 110,
        },
        usual_doubt_ticks: 60,
        slips: 25,
    },
    Skill {
        taste: &TIDY,
        pieces_ahead: 2,
        beam_width: 3,
        holds: false,
        error: 300,
        pace: Pace {
            ticks_a_tap: 10,
            ticks_a_piece: 70,
        },
        usual_doubt_ticks: 32,
        slips: 12,
    },
    Skill {
        taste: &BUILDER,
        pieces_ahead: 3,
        beam_width: 6,
        holds: true,
        error: 60,
        pace: Pace {
            ticks_a_tap: 6,
            ticks_a_piece: 48,
        },
        usual_doubt_ticks: 16,
        slips: 5,
    },
    Skill {
        taste: &ATTACKER,
        pieces_ahead: 4,
        beam_width: 16,
        holds: true,
        error: 30,
        pace: Pace {
            ticks_a_tap: 4,
            ticks_a_piece: 34,
        },
        usual_doubt_ticks: 8,
        slips: 0,
    },
    Skill {
        taste: &ATTACKER,
        pieces_ahead: 6,
        beam_width: 250,
        holds: true,
        error: 12,
        pace: TOP_PACE,
        usual_doubt_ticks: 0,
        slips: 0,
    },
];

impl Skill {
    pub fn of(strength: Strength) -> &'static Self {
        strength.row_of(&SKILLS.each_ref())
    }

    pub fn slips(&self, rng: &mut Rng) -> bool {
        rng.below(100) < self.slips
    }

    /// Never twice alike, and now and then much longer.
    pub fn doubt_ticks(&self, rng: &mut Rng) -> u32 {
        let usual = self.usual_doubt_ticks;
        usual / 2 + rng.below(usual as usize + 1) as u32 + usual * u32::from(self.slips(rng))
    }
}
